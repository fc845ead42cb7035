import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { appendixOf } from '../../src/formats/scripts/appendix.ts';
import { matlabListing, matlabScript } from '../../src/formats/scripts/matlab.ts';
import { numpyScript } from '../../src/formats/scripts/numpy.ts';
import { renamePair } from '../../src/workspace/edits/memory.ts';
import { removePair } from '../../src/workspace/edits/pair-list.ts';
import { resize } from '../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { ALL_DIGITS_PRESET, withPreset } from '../../src/workspace/presets.ts';
import {
  assigned,
  edited,
  HEBB_CASES,
  numbersIn,
  referenceCase,
  referenceVariant,
  VARIANT_NUMBERS,
  variantWorkspace,
  withHopfield,
} from '../support/lab.ts';

const folder = mkdtempSync(join(tmpdir(), 'recall-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const OCTAVE = process.env.OCTAVE ?? 'octave-cli';

function run(command, file, script) {
  writeFileSync(join(folder, file), script);
  return execFileSync(command, [file], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
}

const PROGRAMS = [
  ['Octave', (worksheet) => run(OCTAVE, 'bam_lab.m', matlabScript(worksheet))],
  [
    'Python',
    (worksheet) => run(process.env.PYTHON ?? 'python3', 'bam_lab.py', numpyScript(worksheet, 'uk')),
  ],
];

/** A printout's weights, and each recall's numbers. */
function read(output) {
  const [weights, ...recalls] = output.split(/^[STD]: .*$/m);
  const lines = (text, pattern) =>
    [...text.matchAll(pattern)].map((match) => match.slice(1).map(numbersIn));
  const steps = (text, pattern) => lines(text, pattern).map(([net, state]) => ({ net, state }));
  return {
    weights: numbersIn(weights),
    recalls: recalls.map((text) => ({
      scores: lines(text, /^h = (.*)$/gm).flat(2),
      outputs: lines(text, /^MAXNET -> (.*)$/gm).flat(2),
      hopfield: steps(text, /^Hopfield \d+: net = (.*) -> (.*)$/gm),
      bam: steps(text, /^\d+: net = (.*) -> (.*), E/gm),
      energies: lines(text, /E = (.*)$/gm).flat(2),
    })),
  };
}

const near = (values) => values.map((value) => expect.closeTo(value, 3));

const start = variantWorkspace(1);
const under = (conventions, workspace) => withHopfield(changeConventions(conventions)(workspace));
const WORKSHEETS = [
  ...[4, 11].map((number) => [`block ${number}`, assigned(variantWorkspace(number, 'block'))]),
  ['one pair', assigned(edited(start, removePair(2), removePair(1)))],
  ['ten pairs', assigned(withPreset(start, ALL_DIGITS_PRESET))],
  [
    'a 7 × 5 grid by rows',
    under({ numbering: 'rows' }, resize({ rows: 7, cols: 5, depth: 1 })(start)),
  ],
  ['no comparisons and no distortions', { ...assigned(start), comparisons: [], distortions: [] }],
  ['random updates', under({ update: 'random', seed: 5, numbering: 'rows' }, variantWorkspace(7))],
  ['0/1 states', under({ states: 'binary', scale: 'pixels', threshold: 0.2 }, variantWorkspace(5))],
  [
    'awkward labels',
    assigned(
      edited(start, renamePair(0, 'it\'s "%d" \\n\n{x}'), renamePair(1, 'Їжак'), renamePair(2, '')),
    ),
  ],
];

describe.each(PROGRAMS)('%s', (_, print) => {
  test.each([0, ...VARIANT_NUMBERS])('prints the reference numbers of variant %i', (variant) => {
    const { workspace, weights, recalls, scores } = referenceVariant(variant);
    const printed = read(print(assigned(workspace)));
    expect(printed.weights).toEqual(weights.flat());
    expect(printed.recalls.map(({ bam }) => bam)).toEqual(
      Object.values(recalls).flatMap((list) => list.map(({ steps }) => steps)),
    );
    expect(printed.recalls.flatMap((recall) => recall.scores)).toEqual(scores.flat());
  });

  test.each(HEBB_CASES.map((one) => [one.name, one]))('prints those of %s', (__, reference) => {
    const { worksheet, expected } = referenceCase(reference);
    const { recalls } = read(print(worksheet));
    expect(expected.length).toBeGreaterThan(0);
    for (const { at, steps } of expected) {
      if (reference.network === 'hamming') {
        expect(recalls[at].scores).toEqual(near(steps[0].net));
        expect(recalls[at].outputs).toEqual(near(steps.at(-1).state));
      } else {
        const wanted = steps.map(({ net, state }) => ({ net: near(net), state }));
        expect(recalls[at][reference.network]).toEqual(wanted);
      }
    }
  });

  test.each(WORKSHEETS)('prints the numbers of the report’s appendix: %s', (__, worksheet) => {
    const { output, whole } = appendixOf(worksheet, 'uk');
    expect([whole, read(print(worksheet))]).toEqual([true, read(output)]);
  });
});

test.each(WORKSHEETS)('the appendix is what its listing and the file print: %s', (_, worksheet) => {
  const { output } = appendixOf(worksheet, 'uk');
  expect(run(OCTAVE, 'bam_lab.m', matlabListing(worksheet, 'uk'))).toBe(output);
  expect(run(OCTAVE, 'bam_lab.m', matlabScript(worksheet))).toBe(output);
});
