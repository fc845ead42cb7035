import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const DATA = `Optical Recognition of Handwritten Digits (the test part)

E. Alpaydin and C. Kaynak (1998), UCI Machine Learning Repository, https://doi.org/10.24432/C50P49
Licensed under CC BY 4.0, https://creativecommons.org/licenses/by/4.0/`;

/** Only a style sheet refers to the font, so no module shows it. */
const FONT = 'node_modules/@fontsource-variable/inter';

/** The service worker is built after the notices are written. */
const SERVICE_WORKER = 'node_modules/workbox-precaching';

/** Notices by package. Vite's own `build.license` leaves out the worker's packages and the font. */
const notices = new Map<string, string>();

/** A package's dependencies come with it, since some, like docx, ship theirs already bundled. */
function addPackage(folder: string): void {
  const { name, version, license, dependencies } = JSON.parse(
    readFileSync(`${folder}/package.json`, 'utf8'),
  ) as { name: string; version: string; license: string; dependencies?: object };
  const title = `${name} ${version} (${license})`;
  if (notices.has(title) || name.startsWith('@types/')) return;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  notices.set(title, [title, ...texts].join('\n\n'));
  for (const other of Object.keys(dependencies ?? {})) {
    const nested = `${folder}/node_modules/${other}`;
    addPackage(existsSync(nested) ? nested : `node_modules/${other}`);
  }
}

function allNotices(): string {
  addPackage(FONT);
  const own = `Recall Lab\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  return `${[own, DATA, ...[...notices.values()].sort()].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

/** Notes the packages that a bundle holds. The page and the worker each need it. */
export const collectLicenses = (): Plugin => ({
  name: 'collect-licenses',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = /^(?!\0).*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
      if (folder) addPackage(folder);
    }
  },
});

export const licenseFile: Plugin = {
  name: 'license-file',
  generateBundle() {
    addPackage(SERVICE_WORKER);
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: allNotices() });
  },
};

/** The single file travels alone, so it carries the notices itself. */
export const licenseComment: Plugin = {
  name: 'license-comment',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => `${html}<!--\n${allNotices().replace(/--!?>/g, '- ->')}-->\n`,
  },
};
