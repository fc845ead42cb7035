import { appendFileSync } from 'node:fs';
import { seededRandom } from '../../src/engine/index.ts';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** How long `run` takes, less any time that other programs kept it waiting for the processor. */
async function timeOf(run) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  await run();
  const { user, system } = process.cpuUsage(used);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

/**
 * The median milliseconds of each contender. They take turns, each round on a fresh input from
 * `prepare(round)`, so that a noisy moment falls on all of them. The warm-up rounds are dropped.
 */
export async function race(contenders, { prepare, rounds = 9, warmUp = 2 } = {}) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  const [entries, random] = [Object.entries(contenders), seededRandom(1)];
  for (let round = -warmUp; round < rounds; round++) {
    const input = await prepare?.(round + warmUp);
    // Each pays for collecting the garbage of the one before, so the order is shuffled.
    for (const at of random.sample(entries.length, entries.length)) {
      const [name, run] = entries[at];
      const took = await timeOf(() => run(input));
      if (round >= 0) times[name].push(took);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export function ms(value) {
  if (value >= 1000) return `${(value / 1000).toFixed(1)} s`;
  return `${value.toFixed(value < 1 ? 2 : value < 10 ? 1 : 0)} ms`;
}

export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;

export const percent = (share) => `${Math.round(100 * share)}%`;

function append(variable, text) {
  if (process.env[variable]) appendFileSync(process.env[variable], `${text}\n`);
}

/** Prints a paragraph, and keeps it in the run's report. */
export function note(text) {
  console.log(`\n${text}`);
  append('BENCH_REPORT', `\n${text}`);
}

/** A figure for a table. One that misses its aim is marked, and listed at the end of the run. */
export function aim(what, figure, wanted, met) {
  if (met) return figure;
  append('BENCH_FINDINGS', `Missed: ${what}: ${figure}; the aim is ${wanted}`);
  return `**${figure}**`;
}

/** Fails the run. It is for what noise or a slow machine cannot explain. */
export const fail = (text) => append('BENCH_FINDINGS', `FAILED: ${text}`);

/** Two runs of the same code differ by far less than this. */
export const CLEARLY_SLOWER = 1.5;

/** Today's time as a share of a release's in the same run. Clearly more fails. */
export function shareOfRelease(what, now, then, version) {
  if (then === undefined) return '—';
  if (now > CLEARLY_SLOWER * then)
    fail(`${what} takes ${ms(now)}, and took ${ms(then)} in ${version}`);
  return percent(now / then);
}

/** How many times as long ten times the size takes. Far past the aim, it is no longer linear, and fails. */
export function growth(what, small, large, most) {
  const ratio = large / small;
  if (ratio > 3 * most) fail(`${what} takes ${times(ratio)} as long for ten times the size`);
  return aim(`${what}, for ten times the size`, times(ratio), `at most ${most}×`, ratio <= most);
}

/** Prints rows of the same keys as a Markdown table. */
export function report(title, rows) {
  const keys = Object.keys(rows[0]);
  const lines = [keys, ...rows.map((row) => keys.map((key) => String(row[key] ?? '—')))];
  const widths = keys.map((_, c) => Math.max(3, ...lines.map((line) => line[c].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  const written = (line) => `| ${line.map((cell, c) => cell.padEnd(widths[c])).join(' | ')} |`;
  note(`${title}\n\n${lines.toSpliced(1, 0, rule).map(written).join('\n')}`);
}
