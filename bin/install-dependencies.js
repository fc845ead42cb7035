// Brings node_modules in line with the lockfile. The npm scripts run it, so a fresh clone just works.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @returns {Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (/** @type {string} */ lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

// npm lists what it has installed in a lockfile of its own. Optional packages are per platform.
const installed = packagesIn('node_modules/.package-lock.json');
const upToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || (path in installed ? installed[path].version === version : optional),
);

if (!upToDate) {
  console.error('Installing the dependencies…');
  const flags = [
    '--include=dev --no-save --no-audit --no-fund',
    // Without this, npm would run `prepare`, which runs this script.
    '--ignore-scripts',
    // These are inherited from an outer `npm install --global` or `npm pack --dry-run --json`.
    '--global=false --location=project --dry-run=false --json=false',
  ];
  // A shell finds npm.cmd on Windows. Standard output stays clean for `npm pack --json`.
  const { status } = spawnSync(`npm install ${flags.join(' ')}`, {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
