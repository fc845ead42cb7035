import type { Neuron } from '../../engine/index.ts';
import { matlabStrings, oneLine } from '../literals.ts';

const isAscii = (text: string) => /^[ -~]*$/.test(text);

/** A cell array of labels in ASCII alone. Both programs decode bytes alike, and characters otherwise. */
export function asciiStrings(labels: readonly string[]): string {
  const literals = labels
    .map(oneLine)
    .map((label) =>
      isAscii(label)
        ? matlabStrings([label]).slice(1, -1)
        : `native2unicode(uint8([${new TextEncoder().encode(label).join(' ')}]), 'UTF-8')`,
    );
  return `{${literals.join(labels.map(oneLine).every(isAscii) ? ', ' : ', ...\n    ')}}`;
}

/** So many values of a row fit on a line of a report. */
const ACROSS = 20;

export function matrixOf(
  rows: readonly (readonly (string | number)[])[],
  inReport: boolean,
): string {
  const gap = (at: number) => (inReport && at % ACROSS === 0 ? ' ...\n        ' : ' ');
  const lines = rows.map((row) => row.map((x, at) => (at === 0 ? x : gap(at) + x)).join(''));
  return `[${lines.join('\n     ')}];`;
}

/** f(net, old). Net inputs that are whole numbers can be compared `exact`ly. */
export function activation(neuron: Neuron, exact: boolean): string {
  const atThreshold = neuron.atThreshold === null ? null : neuron.signal(neuron.atThreshold);
  const from = neuron.threshold === 0 ? 'net' : 'net - theta';
  const theta = neuron.threshold === 0 ? '0' : 'theta';
  const [above, below, tied] = exact
    ? [`(net > ${theta})`, `(net < ${theta})`, `(net == ${theta})`]
    : [`(${from} >= 1e-9)`, `(${from} <= -1e-9)`, `(abs(${from}) < 1e-9)`];
  const sign = neuron.binary ? `double${above}` : exact ? `sign(${from})` : `${above} - ${below}`;
  if (atThreshold === null) return `${sign} + ${tied} .* old`;
  return atThreshold === 0 ? sign : `${sign} ${atThreshold > 0 ? '+' : '-'} ${tied}`;
}

/** How a script prints numbers: four decimals, and a half goes up whatever the noise in it. */
export const SHOW = `round4 = @(v) floor(v * 1e4 + 0.50001) / 1e4;
show = @(v) strtrim(sprintf('%.12g ', round4(v)));`;
