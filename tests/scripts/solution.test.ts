import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addTests } from '../../src/course/solution/test-edits.ts';
import { NETWORKS, randomPatterns } from '../../src/engine/index.ts';
import { printedLines } from '../../src/formats/scripts/solution/appendix.ts';
import { solutionInMatlab, solutionListing } from '../../src/formats/scripts/solution/matlab.ts';
import { solutionInNumpy } from '../../src/formats/scripts/solution/numpy.ts';
import { setActivations, setGivenWeights } from '../../src/workspace/edits/given.ts';
import { renamePair } from '../../src/workspace/edits/memory.ts';
import { setRule, showNetworks } from '../../src/workspace/edits/networks.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { ALL_DIGITS_PRESET, FIRST_WORKSPACE, withPreset } from '../../src/workspace/presets.ts';
import { edited, numbersIn } from '../support/lab.ts';
import {
  nearSteps,
  randomProblems,
  REFERENCE_PROBLEMS,
  solutionOf,
  vectorWorkspace,
} from '../support/solution.ts';

const folder = mkdtempSync(join(tmpdir(), 'recall-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const all = (...edits) =>
  edited(FIRST_WORKSPACE, showNetworks(['bam', 'hamming', 'hopfield']), ...edits);
const AWKWARD = 'it\'s "%d" \\n\n{x} Їжак';

const OTHER_PROBLEMS = Object.entries({
  ...Object.fromEntries(
    ['bam', 'hopfield'].flatMap((kind) =>
      NETWORKS[kind].rules.map((rule) => [
        `ten digits, ${kind}, ${rule}`,
        edited(
          withPreset(FIRST_WORKSPACE, ALL_DIGITS_PRESET),
          showNetworks([kind]),
          setRule(kind, rule),
        ),
      ]),
    ),
  ),
  ...Object.fromEntries(
    randomProblems(80, 2).map((workspace, at) => [`random edits ${at}`, workspace]),
  ),
  'random updates by rows': all(
    changeConventions({ update: 'random', seed: 5, numbering: 'rows' }),
  ),
  'a given matrix by rows': all(
    changeConventions({ numbering: 'rows' }),
    setGivenWeights('hopfield', randomPatterns(15, 15)),
  ),
  'random updates that never settle': edited(
    vectorWorkspace([], ['hopfield']),
    setGivenWeights('hopfield', [
      [0, 1],
      [-1, 0],
    ]),
    changeConventions({ update: 'random' }),
  ),
  '0/1 states': all(
    changeConventions({ states: 'binary', scale: 'pixels', threshold: 0.2, external: true }),
  ),
  'MAXNET beside the others': all(setActivations([0.2, 0.4, 0.6, 0.8])),
  'MAXNET with one neuron': edited(vectorWorkspace([], ['hamming']), setActivations([3])),
  'one pattern of one value': vectorWorkspace(
    [{ label: 'A', image: [1], code: [1] }],
    ['bam', 'hamming', 'hopfield'],
  ),
  'no test inputs': all((workspace) => ({ ...workspace, lab: { ...workspace.lab, tests: [] } })),
  'awkward labels': all(
    renamePair(0, AWKWARD),
    renamePair(1, ''),
    addTests([{ label: AWKWARD, side: 'code', probe: [1, 0, -1] }]),
  ),
}).map(([name, workspace]) => ({ name, workspace }));

const PROBLEMS = [...REFERENCE_PROBLEMS, ...OTHER_PROBLEMS].map((problem, at) => ({
  ...problem,
  at,
  solution: solutionOf(problem.workspace),
}));

const END = '<end>';

/** Runs every script in one process, each with no variables from the one before. */
const PROGRAMS = {
  Octave: {
    command: process.env.OCTAVE ?? 'octave-cli',
    ending: 'm',
    run: (name) => `clear; ${name}; fprintf('${END}');`,
  },
  Python: {
    command: process.env.PYTHON ?? 'python3',
    ending: 'py',
    run: (name) => `import runpy; runpy.run_path('${name}.py'); print('${END}', end='')`,
  },
};

function outputsOf(program, write) {
  const { command, ending, run } = PROGRAMS[program];
  for (const { at, solution } of PROBLEMS)
    writeFileSync(join(folder, `problem${at}.${ending}`), write(solution));
  writeFileSync(
    join(folder, `every.${ending}`),
    PROBLEMS.map(({ at }) => run(`problem${at}`)).join('\n'),
  );
  const options = { cwd: folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 };
  return execFileSync(command, [`every.${ending}`], options).split(END);
}

const stepsIn = (text) =>
  [...text.matchAll(/^\d+: net = \[(.*)\] -> \[(.*)\]/gm)].map(([, net, state]) => ({
    net: numbersIn(net),
    state: numbersIn(state),
  }));

/** A listing leaves out a matrix that is too large to print, and then cannot run. */
function listing(solution) {
  const text = solutionListing(solution, 'uk');
  return text.includes('= [];') ? solutionInMatlab(solution) : text;
}

describe.each([
  ['the MATLAB file', 'Octave', solutionInMatlab],
  ['the appendix’s listing', 'Octave', listing],
  ['the NumPy file', 'Python', (solution) => solutionInNumpy(solution, 'uk')],
])('%s', (_, program, write) => {
  let outputs;
  beforeAll(() => void (outputs = outputsOf(program, write)), 300_000);

  test.each(PROBLEMS)(
    'prints what the appendix says, and the reference steps: $name',
    (problem) => {
      const { at, solution, expected = [] } = problem;
      expect(outputs[at]).toBe(`${[...printedLines(solution)].join('\n')}\n`);
      const recalls = outputs[at].split('\n\n');
      expected.forEach((steps, t) => {
        const own = recalls.find((text) =>
          new RegExp(`^([XY]: t${t + 1}|MAXNET)$`, 'm').test(text),
        );
        expect(stepsIn(own)).toEqual(nearSteps(expect, steps));
      });
    },
  );
});

test('the MATLAB file is all ASCII', () => {
  for (const { solution } of PROBLEMS) expect(solutionInMatlab(solution)).toMatch(/^[\n -~]*$/);
});
