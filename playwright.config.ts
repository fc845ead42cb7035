import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: ['./tests/support/browser.ts', './tests/support/serve-dist.ts'],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // The default is half of the cores. A test often waits, so even two cores keep two busy.
  workers: Math.max(2, Math.ceil(availableParallelism() / 2)),
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // The global set-up sets both variables, and each worker then reads this file again.
  use: {
    baseURL: process.env.RECALL_LAB_URL,
    actionTimeout: 45_000,
    viewport: { width: 1366, height: 768 },
    // It would download the whole app in every test. tests/browser/offline.spec.ts allows it.
    serviceWorkers: 'block',
    locale: 'en-GB',
    launchOptions: { executablePath: process.env.RECALL_LAB_BROWSER },
  },
});
