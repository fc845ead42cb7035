// Runs every *.bench.ts here, or those whose names hold an argument: npm run bench -- recall
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''))
  .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));

const outDir = 'test-results/bench';
for (const name of names) {
  // Bundled as the app is, and in a process of its own, so that no benchmark warms up another.
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr: join(import.meta.dirname, `${name}.bench.ts`), outDir },
  });
  const { status } = spawnSync(process.execPath, [join(outDir, `${name}.bench.js`)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
