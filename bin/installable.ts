import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** An iPhone takes the home screen's icon from the page, and not from the manifest. */
const appleIcon: Plugin = {
  name: 'apple-icon',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
  ],
};

const icons = [192, 512].flatMap((side) =>
  ['any', 'maskable'].map((purpose) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  })),
);

/** Builds the service worker with the list of files to keep, and the manifest for a home screen. */
export const installable = () => [
  appleIcon,
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/app',
    filename: 'service-worker.ts',
    // src/app/offline.ts registers it, once the first screen is ready.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['index.html', 'icon*', 'assets/*'],
      // Firefox has no service workers that are modules.
      rollupFormat: 'iife',
    },
    // Standard output stays clean for `npm pack --json`.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    manifest: {
      name: 'Recall Lab',
      short_name: 'Recall Lab',
      background_color: '#f3f4f8',
      theme_color: '#1b2030',
      icons,
    },
  }),
];
