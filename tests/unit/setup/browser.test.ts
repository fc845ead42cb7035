import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { findBrowser } from '../../support/browser.ts';

// The stand-ins for browsers are shell scripts.
describe.skipIf(process.platform === 'win32')('finding a browser', () => {
  const PATH = mkdtempSync(join(tmpdir(), 'recall-lab-'));
  afterAll(() => rmSync(PATH, { recursive: true }));
  for (const [name, status] of Object.entries({
    'chromium-browser': 1,
    'microsoft-edge': 0,
    own: 0,
  })) {
    writeFileSync(join(PATH, name), `#!/bin/sh\nexit ${status}\n`, { mode: 0o755 });
  }

  test('takes one on PATH, and passes over a stub that does not start', () => {
    expect(findBrowser({ PATH })).toBe(join(PATH, 'microsoft-edge'));
  });

  test('prefers the one that a variable names', () => {
    expect(findBrowser({ PATH, RECALL_LAB_BROWSER: 'own' })).toBe(join(PATH, 'own'));
    expect(findBrowser({ PATH, CHROME_BIN: join(PATH, 'own') })).toBe(join(PATH, 'own'));
  });

  test('does not swap a named browser for another', () => {
    expect(() => findBrowser({ PATH, RECALL_LAB_BROWSER: 'missing' })).toThrow(/"missing"/);
  });
});
