import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

/** TypeScript cannot take a service worker's types together with the page's. */
declare const self: Window & {
  /** The build puts the list of its files here. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
};

/** The page is kept under an address of its own, so that its usual ones still go to the server. */
const KEPT_PAGE = 'index.html?kept';

/** How long a poor connection may hold up the page. */
const PATIENCE_SECONDS = 3;

const folder = new URL('./', location.href).pathname;

precacheAndRoute(
  self.__WB_MANIFEST.map((file) =>
    file.url === 'index.html' ? { ...file, url: KEPT_PAGE } : file,
  ),
);

// The server is asked first, so a visit with a connection always opens the latest release.
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && [folder, `${folder}index.html`].includes(url.pathname),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        fetchDidSucceed: ({ response }) =>
          response.status < 500
            ? Promise.resolve(response)
            : Promise.reject(new Error('Server down')),
      },
      new PrecacheFallbackPlugin({ fallbackURL: KEPT_PAGE }),
    ],
  }),
);

// The first visit's tab works offline too, with no reload.
clientsClaim();

// Taking over deletes the files of the release before. So it waits for a page of this release to ask.
self.addEventListener('message', () => void self.skipWaiting());
