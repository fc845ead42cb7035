export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The median milliseconds of each contender. They take turns, each round on a fresh input from
 * `prepare(round)`, so that a noisy moment falls on all of them. The warm-up rounds are dropped.
 */
export async function race(contenders, { prepare, rounds = 9, warmUp = 2 } = {}) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    const input = await prepare?.(round + warmUp);
    for (const [name, run] of Object.entries(contenders)) {
      const start = performance.now();
      await run(input);
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

export const times = (ratio) => `${ratio.toFixed(1)}×`;

/** Marks a figure against its goal. A missed goal fails the run. */
export function goal(text, met) {
  if (!met) process.exitCode = 1;
  return `${text} ${met ? 'met' : 'MISSED'}`;
}

/** Prints rows of the same keys as a Markdown table. */
export function report(title, rows) {
  const keys = Object.keys(rows[0]);
  const lines = [keys, keys.map(() => '---'), ...rows.map((row) => keys.map((key) => row[key]))];
  const widths = keys.map((_, c) => Math.max(...lines.map((line) => String(line[c]).length)));
  console.log(`\n${title}\n`);
  for (const line of lines) {
    console.log(`| ${line.map((cell, c) => String(cell).padEnd(widths[c])).join(' | ')} |`);
  }
}
