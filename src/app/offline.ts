import { savedWorkWords } from '../i18n/en/saved-work.ts';
import { JOB_FAILED_EVENT } from '../jobs/runner/run-job.ts';
import { notify } from '../store/notices.ts';

/** The development server and the single file have no release to compare, and nothing to keep. */
const IS_SITE = import.meta.env.MODE === 'production';

/** The first screen's own requests, and the user's first press, go before the caching. */
const CACHE_AFTER_MS = 2000;

const entryScriptOf = (page: Document) =>
  page.querySelector('script[type=module][src*="assets/"]')?.getAttribute('src');

/** The entry script's name changes with any change of the app. `undefined` if the server does not say. */
async function isLatestRelease(): Promise<boolean | undefined> {
  try {
    const response = await fetch(location.pathname, { cache: 'no-store' });
    const served = entryScriptOf(
      new DOMParser().parseFromString(await response.text(), 'text/html'),
    );
    return served ? served === entryScriptOf(document) : undefined;
  } catch {
    return undefined;
  }
}

function offerReload(): void {
  notify({
    id: 'release',
    tone: 'offer',
    text: (language) => savedWorkWords(language).notices.newRelease,
    action: {
      label: (language) => savedWorkWords(language).notices.reload,
      run: () => location.reload(),
    },
  });
}

let registration: ServiceWorkerRegistration | undefined;

/** An old page keeps its files and offers a reload. A new page lets the new files take their place. */
async function checkRelease(): Promise<void> {
  const latest = await isLatestRelease();
  if (latest === false) offerReload();
  if (latest) registration?.waiting?.postMessage('take over');
}

async function keepFiles(): Promise<void> {
  // Browsers have no service workers over plain HTTP, and some have none in a private window.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  registration = await workers?.register('./service-worker.js').catch(() => undefined);
  if (!registration) return;
  const checkIfWaiting = () => void (registration?.waiting && checkRelease());
  const watchInstalling = () =>
    registration?.installing?.addEventListener('statechange', checkIfWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  checkIfWaiting();
}

/** Has the browser keep the app for use offline, and looks out for a new release. Call it once the first screen is shown. */
export function startOffline(): void {
  if (!IS_SITE) return;
  setTimeout(() => void keepFiles(), CACHE_AFTER_MS);
  // A download that lost its connection is begun again.
  addEventListener('online', () => void keepFiles());
  // A file of the app that is no longer on the server is the first sign of a new release.
  for (const type of ['vite:preloadError', JOB_FAILED_EVENT, 'online'])
    addEventListener(type, () => void checkRelease());
  document.addEventListener('visibilitychange', () => document.hidden || void checkRelease());
}
