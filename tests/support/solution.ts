import { describeSolution } from '../../src/course/solution/paper/paper.ts';
import { problemOf, recallInput } from '../../src/course/solution/problem.ts';
import { solve } from '../../src/course/solution/solve.ts';
import { addTests } from '../../src/course/solution/test-edits.ts';
import { seededRandom } from '../../src/engine/index.ts';
import { setActivations, setGivenWeights } from '../../src/workspace/edits/given.ts';
import { setRule, showNetworks } from '../../src/workspace/edits/networks.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { readCases } from './cases.ts';
import { edited } from './lab.ts';
import { randomEdits } from './random-edits.ts';

export const solutionOf = (workspace) => solve(problemOf(workspace));

export const paperOf = (workspace, language = 'en') => ({
  blocks: describeSolution(solutionOf(workspace), language),
});

/** Plain vectors as a memory, shown on these networks. */
export function vectorWorkspace(pairs, networks) {
  const [{ image, code } = FIRST_WORKSPACE.input] = pairs;
  return showNetworks(networks)({
    ...FIRST_WORKSPACE,
    grid: { rows: 1, cols: image.length, depth: 1 },
    pairs,
    input: { side: 'image', image, code, source: null },
  });
}

function workspaceOf({ network, options, pairs, recalls, scores }) {
  const { rule, weights, ...conventions } = options;
  if (network === 'maxnet') {
    const start = vectorWorkspace([], ['hamming']);
    return edited(start, changeConventions(conventions), setActivations(scores));
  }
  const tests = recalls.map(({ probe: { image, code } }, at) => ({
    label: `t${at + 1}`,
    side: image ? 'image' : 'code',
    probe: image ?? code,
    ...(image && code && { startCode: code }),
  }));
  return edited(
    vectorWorkspace(pairs, [network]),
    ...(weights ? [setGivenWeights(network, weights)] : rule ? [setRule(network, rule)] : []),
    changeConventions(conventions),
    addTests(tests),
  );
}

/** The reference cases as problems, each with the steps of its test inputs as they are written. */
export const REFERENCE_PROBLEMS = ['homework', 'conventions', 'exercises', 'edges']
  .flatMap(readCases)
  .map((reference) => {
    const { name, network, options, recalls = [reference] } = reference;
    const off = options.states === 'binary' && ['bam', 'hopfield'].includes(network) ? 0 : -1;
    const expected = recalls.map(({ steps }) =>
      steps.map(({ net, state }) => ({ net, state: state.map((value) => Math.max(value, off)) })),
    );
    return { name, reference, workspace: workspaceOf(reference), expected };
  });

/** Steps, with their numbers to be compared to three decimals. */
export const nearSteps = (expect, steps) =>
  steps.map(({ net, state }) => ({
    net: net.map((value) => expect.closeTo(value, 3)),
    state: state.map((value) => expect.closeTo(value, 3)),
  }));

/** Workspaces along a walk of random edits, which now and then keeps its input as a test input. */
export function randomProblems(count, seed) {
  const randomEdit = randomEdits(seededRandom(seed));
  let workspace = FIRST_WORKSPACE;
  return Array.from({ length: count }, (_, at) => {
    workspace = edited(workspace, ...Array(4).fill(randomEdit));
    if (at % 3 === 0) workspace = addTests([recallInput(workspace)])(workspace);
    return workspace;
  });
}
