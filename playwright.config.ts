import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/serve-dist.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  reporter: 'list',
  use: {
    baseURL: process.env.RECALL_LAB_URL,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    launchOptions: { executablePath: process.env.RECALL_LAB_BROWSER ?? '/usr/bin/chromium' },
  },
});
