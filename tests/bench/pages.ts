import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { ensureBrowser } from '../support/browser.ts';
import { installProbe } from './in-page.ts';

/** Serves a built site until the process ends, and gives its address. */
export async function serve(folder) {
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

export const launch = () => chromium.launch({ executablePath: ensureBrowser() });

/** A laptop's window on an address, with the probe of in-page.ts. `texts` become its `files`. */
export async function openPage(browser, address, texts = {}) {
  const page = await browser.newPage({
    locale: 'en-GB',
    viewport: { width: 1366, height: 768 },
    // Filling the offline cache would run beside whatever is measured first.
    serviceWorkers: 'block',
  });
  await page.addInitScript(installProbe);
  const devtools = await page.context().newCDPSession(page);
  await page.goto(address);
  return {
    page,
    devtools,
    slowDown: (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
    /** Runs `act(probe, files)` in the page, and waits until nothing is loading or calculating. */
    perform: async (act) => {
      const wanted = Object.entries(texts).filter(([key]) => String(act).includes(`files.${key}`));
      await page.evaluate((entries) => {
        const toFile = ([key, [name, text]]) => [key, new File([text], name)];
        window.files = Object.fromEntries(entries.map(toFile));
      }, wanted);
      return page.evaluate(`probe.time(() => (${String(act)})(probe, files))`);
    },
  };
}
