import react from '@vitejs/plugin-react';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { BROWSERS } from './bin/browsers.js';
import { installable } from './bin/installable.ts';
import { collectLicenses, licenseComment, licenseFile } from './bin/licenses.ts';

/** What a page opened from file:// needs besides inlined scripts and styles. */
const fromFile: Plugin = {
  name: 'from-file',
  enforce: 'pre',
  config: () => ({
    // It joins the site in dist/.
    build: { emptyOutDir: false, copyPublicDir: false, modulePreload: false },
    // Such a page may start only a classic worker, and only from a blob.
    worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
  }),
  resolveId(id, importer) {
    return id.endsWith('?worker') ? this.resolve(`${id}&inline`, importer) : null;
  },
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(
        '/icon.svg',
        `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`,
      ),
  },
};

const singleFile = [
  fromFile,
  licenseComment,
  viteSingleFile({ outputFileName: 'recall-lab.html' }),
];

export default defineConfig(({ mode }) => ({
  // Relative URLs let dist/ work from any sub-path of a static host.
  base: './',
  plugins: [
    react(),
    collectLicenses(),
    mode === 'single-file' ? singleFile : [licenseFile, installable()],
  ],
  build: {
    // For the styles too.
    target: Object.entries(BROWSERS).map(([name, version]) => `${name}${version}`),
    modulePreload: { polyfill: false },
    // The encoding detector and the Word writer are large, and load on demand.
    chunkSizeWarningLimit: 1500,
    // The first screen in one chunk compresses better than in the twenty that lazy views cut it into.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'app', tags: ['$initial'] }],
        },
      },
    },
  },
  worker: {
    format: 'es',
    plugins: () => [collectLicenses()],
    // WebKit runs a worker's entry again when a chunk imports from it, and every job is then
    // answered twice. So all that the entry imports is a chunk apart.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'jobs', tags: ['$initial'], test: (id) => !/runner.worker\.ts/.test(id) },
          ],
        },
      },
    },
  },
  server: { host: '127.0.0.1' },
  test: {
    // Nothing is timed: the limit only ends a test that hangs.
    testTimeout: 120_000,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Rendering makes much short-lived garbage, which a larger young heap collects less often.
    execArgv: ['--max-semi-space-size=128'],
    setupFiles: ['tests/support/languages.ts'],
    projects: [
      {
        extends: true,
        // These files share their loaded modules. One that uses a store resets it first.
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          exclude: ['tests/unit/setup'],
          isolate: false,
        },
      },
      // These replace Node's own modules.
      { extends: true, test: { name: 'setup', include: ['tests/unit/setup/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['tests/component/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: ['tests/support/component-setup.ts'],
        },
      },
    ],
  },
}));
