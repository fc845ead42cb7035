import { chromium } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const WINDOWS = process.platform === 'win32';

const COMMANDS = WINDOWS
  ? ['chrome.exe', 'msedge.exe']
  : [
      // It has no windows to open, so the tests take two thirds of the time.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      'microsoft-edge',
      'microsoft-edge-stable',
    ];

const within = (folders, paths) =>
  paths.flatMap((path) => folders.filter(Boolean).map((folder) => join(folder, path)));

function usualPlaces(env) {
  if (WINDOWS) {
    return within(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      [
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    );
  }
  if (process.platform === 'darwin') {
    return within(
      ['/Applications', join(homedir(), 'Applications')],
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((n) => `${n}.app/Contents/MacOS/${n}`),
    );
  }
  return within(
    ['/usr/bin', '/snap/bin', '/opt/google/chrome', '/opt/microsoft/msedge'],
    [...COMMANDS, 'msedge'],
  );
}

// Ubuntu's chromium-browser can be a stub that only asks for a snap. On Windows, --version opens a window.
const works = (path) =>
  existsSync(path) && (WINDOWS || spawnSync(path, ['--version']).status === 0);

/** The path of an installed Chrome, Chromium or Edge, if there is one. */
export function findBrowser(env = process.env) {
  const onPath = (commands) => within((env.PATH ?? '').split(delimiter), commands);
  const named = env.RECALL_LAB_BROWSER;
  if (named) {
    const found = [named, ...onPath([named])].find(works);
    if (!found)
      throw new Error(`RECALL_LAB_BROWSER is "${named}", which is not a working browser.`);
    return found;
  }
  return [
    env.CHROME_BIN,
    env.CHROME_PATH,
    ...onPath(COMMANDS),
    ...usualPlaces(env),
    chromium.executablePath(),
  ].find((path) => path && works(path));
}

function installBrowser() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit', env });
  const root = process.getuid?.() === 0;
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (root && /^ID=debian$/m.test(release)) {
    console.log("No Chrome, Chromium or Edge was found. Installing Debian's headless Chromium…");
    run('apt-get', 'update');
    run(
      'apt-get',
      'install',
      '--yes',
      '--no-install-recommends',
      'chromium-headless-shell',
      'fonts-liberation',
    );
  } else {
    console.log("No Chrome, Chromium or Edge was found. Installing Playwright's Chromium…");
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(
      process.execPath,
      cli,
      'install',
      '--no-shell',
      ...(root ? ['--with-deps'] : []),
      'chromium',
    );
  }
}

/** The path of a browser to test with. If there is none, it installs one, or throws. */
export function ensureBrowser() {
  const found = findBrowser();
  if (found) return found;
  const advice = 'Install Chrome, Chromium or Edge, or set RECALL_LAB_BROWSER to the path of one.';
  try {
    installBrowser();
  } catch (cause) {
    throw new Error(`A browser could not be installed. ${advice}`, { cause });
  }
  const installed = findBrowser();
  if (!installed) throw new Error(`The installed browser does not start. ${advice}`);
  return installed;
}

export default function chooseBrowser() {
  process.env.RECALL_LAB_BROWSER = ensureBrowser();
  console.log(`Testing in ${process.env.RECALL_LAB_BROWSER}`);
}
