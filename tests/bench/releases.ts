// Earlier releases, built from git's history with their own dependencies, to time today's code against.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { note } from './measure.ts';

const RELEASES = {
  '0.1.0': { commit: '8268a91', entry: `export * from './src/engine/index.ts';` },
  '0.2.0': {
    commit: '763b501',
    site: true,
    entry: `export { curves } from './src/jobs/robustness.ts';
      export { fragile } from './src/jobs/flips.ts';
      export { writeFile } from './src/formats/workspace/write.ts';
      export { damagedRandom } from './tests/bench/memories.ts';`,
  },
};

async function buildInto(folder, { commit, entry, site }) {
  const input = execFileSync('git', ['archive', commit], { maxBuffer: 1e8, stdio: 'pipe' });
  const root = mkdtempSync(join(tmpdir(), 'recall-lab-'));
  const run = (command) => execSync(command, { cwd: root, stdio: 'pipe' });
  try {
    execFileSync('tar', ['-x', '-C', root], { input });
    run('npm ci --ignore-scripts --include=dev --no-audit --prefer-offline');
    if (site) {
      run('npx vite build');
      cpSync(join(root, 'dist'), join(folder, 'site'), { recursive: true });
    }
    writeFileSync(join(root, 'code.ts'), entry);
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      build: { ssr: 'code.ts', outDir: join(folder, 'code'), emptyOutDir: true },
    });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** A release's `code` and the folder of its `site`, built once and kept; `null` if it cannot be built. */
export async function release(version) {
  const { commit } = RELEASES[version];
  const folder = resolve('node_modules/.cache/recall-lab', commit);
  try {
    if (!existsSync(join(folder, 'package.json'))) {
      console.log(`Building ${version}, once…`);
      await buildInto(folder, RELEASES[version]);
    }
  } catch (error) {
    const [reason] = String(error.stderr || error.message)
      .trim()
      .split('\n');
    note(
      `The comparison with ${version} is skipped. It needs commit ${commit} in git's history, tar and npm ci: ${reason}`,
    );
    return null;
  }
  const code = await import(/* @vite-ignore */ pathToFileURL(join(folder, 'code/code.js')).href);
  return { code, site: join(folder, 'site') };
}
