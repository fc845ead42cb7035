import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ensureBrowser } from '../../support/browser.ts';

vi.mock('node:child_process');
vi.mock('node:fs', () => ({ existsSync: () => true, readFileSync: vi.fn() }));
vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => '/cache/chromium' } }));

describe.skipIf(process.platform === 'win32')('with no browser', () => {
  const commands = () =>
    vi
      .mocked(execFileSync)
      .mock.calls.map(([command, args]) => [command, ...(args as string[])].join(' '));

  function machine(system, user) {
    vi.mocked(readFileSync).mockReturnValue(`NAME="Linux"\nID=${system}\n`);
    vi.spyOn(process, 'getuid').mockReturnValue(user);
  }

  beforeEach(() => {
    vi.stubEnv('RECALL_LAB_BROWSER', '');
    vi.spyOn(console, 'log').mockImplementation(() => {});
    vi.mocked(spawnSync).mockImplementation(() => ({ status: commands().length > 0 ? 0 : 1 }));
  });
  afterEach(() => void vi.resetAllMocks().unstubAllEnvs());

  test("root on Debian gets Debian's package, and is told", () => {
    machine('debian', 0);
    expect(ensureBrowser()).toBeTruthy();
    expect(commands()).toEqual([
      'apt-get update',
      expect.stringMatching(/^apt-get install .*chromium/),
    ]);
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('Installing'));
  });

  test.each([
    ['debian', 1000],
    ['ubuntu', 0],
  ])("%s, user %i, gets Playwright's", (system, user) => {
    machine(system, user);
    ensureBrowser();
    expect(commands()).toEqual([expect.stringMatching(/cli\.js install .*chromium$/)]);
  });

  test('a failed install fails the run, with advice', () => {
    machine('debian', 1000);
    vi.mocked(execFileSync).mockImplementation(() => {
      throw new Error('no network');
    });
    expect(ensureBrowser).toThrow(/RECALL_LAB_BROWSER/);
  });
});
