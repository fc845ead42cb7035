// npm run bench runs the usual parts. Name parts to run those alone, or say "all".
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

const USUAL = ['engine', 'jobs', 'presses', 'frames', 'blocks'];
const ALL = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));

const asked = process.argv.slice(2);
const parts = asked.length === 0 ? USUAL : asked.includes('all') ? ALL : asked;
const unknown = parts.find((part) => !ALL.includes(part));
if (unknown) {
  console.error(`There is no part called "${unknown}". The parts are: ${ALL.join(', ')}.`);
  process.exit(2);
}

const outDir = 'test-results/bench';
const files = { BENCH_REPORT: `${outDir}/report.md`, BENCH_FINDINGS: `${outDir}/findings.txt` };
mkdirSync(outDir, { recursive: true });
for (const file of Object.values(files)) writeFileSync(file, '');

function say(text) {
  console.log(text);
  appendFileSync(files.BENCH_REPORT, `${text}\n`);
}

say(`${cpus().length} cores of ${cpus()[0]?.model}; Node.js ${process.versions.node}.`);
const seconds = [];
for (const part of parts) {
  const start = performance.now();
  // Bundled as the app is, and in a process of its own, so that no part warms up another.
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr: join(import.meta.dirname, `${part}.bench.ts`), outDir, emptyOutDir: false },
  });
  const { status } = spawnSync(process.execPath, [join(outDir, `${part}.bench.js`)], {
    stdio: 'inherit',
    env: { ...process.env, ...files },
  });
  if (status !== 0) appendFileSync(files.BENCH_FINDINGS, `FAILED: the part "${part}" crashed\n`);
  seconds.push(`${part} ${Math.round((performance.now() - start) / 1000)} s`);
}

const findings = readFileSync(files.BENCH_FINDINGS, 'utf8').split('\n').filter(Boolean);
say(`\n${findings.map((line) => `- ${line}`).join('\n') || 'No aim was missed.'}`);
console.log(`\nTook: ${seconds.join(', ')}. The tables are in ${files.BENCH_REPORT}.`);
if (findings.some((line) => line.startsWith('FAILED'))) process.exitCode = 1;
