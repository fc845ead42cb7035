import type { Solution } from '../../../course/solution/solve.ts';
import {
  isLinked,
  RULES,
  type Conventions,
  type Hamming,
  type Neuron,
  type RuleName,
} from '../../../engine/index.ts';
import type { Language } from '../../../i18n/language.ts';
import { numpyMatrix, pythonStrings } from '../../literals.ts';
import { linesOf } from '../script.ts';
import {
  scaleOf,
  scriptPlan,
  type LinkedSection,
  type ScriptMatrix,
  type ScriptPlan,
  type Section,
} from './plan.ts';

const matrix = (rows: ScriptMatrix, columns = 'n') =>
  rows?.length ? numpyMatrix(rows) : `np.zeros((0, ${columns}))`;

/** NumPy's own cut-off can take rounding noise for a singular value. */
const pinv = (name: string) => `np.linalg.pinv(${name}, 1e-10)`;

/** How each rule finds W from S and its target, which is T or S. */
const WEIGHTS: Record<RuleName, (target: string, section: LinkedSection) => string> = {
  hebb: (target, { network }) => `W = S.T @ ${target}${scaleOf(network)}`,
  hebb01: (target) => `W = np.maximum(S, 0).T @ np.maximum(${target}, 0)`,
  projection: (target) => `W = ${pinv('S')} @ ${target}`,
  exponential: (_, { network }) =>
    `votes = lambda o: np.float_power(${network.conventions.base}, o - o.max())`,
  storkey: () => `W = np.zeros((n, n))
for s in S:
    H = (W @ s)[:, None] - W * s
    W = W + (np.outer(s, s) - s[:, None] * H.T - H * s) / n
    np.fill_diagonal(W, 0)`,
  given: (_, { given }) => `W = ${matrix(given)}`,
};

const printWeights = ({ width }: Section) =>
  width !== null &&
  `print("W =")\nfor row in round4(W):\n    print("".join(f" {w:${width}.12g}" for w in row))`;

const printStep = (number: string, state: string, energy?: string | null) =>
  `print(f"{${number}}: net = [{show(net)}] -> [{show(${state})}]${energy ? `, E = {show(${energy})}` : ''}")`;

const eachInput = (plan: ScriptPlan, groups: string) => `# ${plan.words.recall}
for source, labels, rows in [${groups}]:
    for r, row in enumerate(rows):
        print(f"\\n{source}: {labels[r]}")`;

const IMAGES = '("S", names, S), ("X", tests, X)';

const signals = ({ binary }: Neuron, name: string) => (binary ? `np.maximum(${name}, 0)` : name);

function twoLayers(plan: ScriptPlan, section: LinkedSection): string {
  const { network, limit } = section;
  const { rule, neuron, link } = network;
  const thresholds = neuron.threshold === 0 ? '' : ' + theta * (x.sum() + y.sum())';
  const energy = network.energy && `-x @ W @ y${thresholds}`;
  const ownWayBack = link.matrix && !energy;
  const [forth, back] = link.matrix
    ? ['x @ W', ownWayBack ? 'y @ V' : 'y @ W.T']
    : ['votes(S @ x) @ T', 'votes(T @ y) @ S'];
  const startCode = plan.hasStartCodes
    ? `${signals(neuron, 'C[r]')} if source == "X" else np.zeros(k)`
    : 'np.zeros(k)';
  return linesOf(
    WEIGHTS[rule]('T', section),
    ownWayBack && `V = ${pinv('T')} @ S`,
    printWeights(section),
    eachInput(plan, '("S", names, S), ("T", names, T), ("X", tests, X), ("Y", code_tests, Y)'),
    `        forward = source in "SX"
        if forward:
            x, y = ${signals(neuron, 'row')}, ${startCode}
        else:
            x, y = np.zeros(n), ${signals(neuron, 'row')}`,
    energy && `        print(f"E = {show(${energy})}")`,
    !energy && '        seen = []',
    `        for step in ${limit ? `range(1, ${limit} + 1)` : 'count(1)'}:
            net, old = (${forth}, y) if forward else (${back}, x)
            state = f(net, old)
            x, y = (x, state) if forward else (state, y)
            ${printStep('step', 'state', energy)}
            if step > 1 and (state == old).all():
                break`,
    !energy &&
      `            if [*x, *y, forward] in seen:
                break
            seen.append([*x, *y, forward])`,
    '            forward = not forward',
  );
}

function oneLayer(plan: ScriptPlan, section: LinkedSection): string {
  const { network, orders, limit } = section;
  const { rule, neuron, link } = network;
  const { update, external, diagonal } = network.conventions;
  // Updates all at once read the state as it was before the sweep.
  const read = update === 'synchronous' ? 'old' : 'x';
  const others = diagonal ? read : `(${read} * (np.arange(n) != j))`;
  const sum = link.matrix ? `${read} @ W[:, j]` : `votes(S @ ${others}) @ S[:, j]`;
  const extras = `${neuron.threshold === 0 ? '' : ' + theta * x.sum()'}${external ? ' - I @ x' : ''}`;
  const energy = network.energy && `-x @ W @ x / 2${extras}`;
  return linesOf(
    WEIGHTS[rule]('S', section),
    link.matrix && !diagonal && RULES[rule].diagonal === 'chosen' && 'np.fill_diagonal(W, 0)',
    printWeights(section),
    orders && `# ${plan.words.orders}\norders = ${matrix(orders.rows)} - 1`,
    eachInput(plan, IMAGES),
    `        x, seen = ${neuron.binary ? signals(neuron, 'row') : 'row.copy()'}, []`,
    external && '        I = x.copy()',
    energy && `        print(f"E = {show(${energy})}")`,
    `        while list(x) not in ${update === 'random' ? 'seen[-1:]' : 'seen'}${limit ? ` and len(seen) < ${limit}` : ''}:
            seen.append(list(x))
            old, net = x.copy(), np.zeros(n)
            for j in ${orders ? 'orders[(len(seen) - 1) % len(orders)]' : 'range(n)'}:
                net[j] = ${sum}${external ? ' + I[j]' : ''}
                x[j] = f(net[j], old[j])
            ${printStep('len(seen)', 'x', energy)}`,
  );
}

function maxnetFunction({ epsilon, clip, stop }: Partial<Conventions>): string {
  const output = `np.where(net >= 1e-9, ${typeof clip === 'number' ? `np.minimum(net, ${clip})` : 'net'}, 0)`;
  return linesOf(
    `

def maxnet(net):
    epsilon = ${epsilon ?? '1 / (len(net) + 1)'}`,
    stop === 'unchanged' && '    repeated = False',
    `    for step in count():
        y = ${output}
        ${printStep('step', 'y')}
        if not ((y > 0) & (y < y.max() - 1e-9)).any():`,
    stop === 'unchanged'
      ? `            if repeated or np.count_nonzero(y) != 1:
                break
            repeated = True`
      : '            break',
    '        net = y - epsilon * (y.sum() - y)\n\n',
  );
}

function scoringLayer(plan: ScriptPlan, section: Section<Hamming>): string {
  const { conventions, bias } = section.network;
  return linesOf(
    `W, bias = ${conventions.gain} * S.T, ${bias}`,
    printWeights(section),
    maxnetFunction(conventions),
    eachInput(plan, IMAGES),
    '        maxnet(row @ W + bias)',
  );
}

function sectionLines(plan: ScriptPlan, section: Section): string {
  const { network, comment, title } = section;
  const lines = !isLinked(network)
    ? scoringLayer(plan, { ...section, network })
    : (network.sides.includes('code') ? twoLayers : oneLayer)(plan, { ...section, network });
  return `\n\n# ${comment}\nprint("\\n${title}")\n${lines}`;
}

function dataLines(plan: ScriptPlan): string {
  const { words, size, withCodes } = plan;
  return linesOf(
    withCodes ? `m, n, k = ${size.m}, ${size.n}, ${size.k}` : `m, n = ${size.m}, ${size.n}`,
    `# ${words.patterns}\nnames = ${pythonStrings(plan.names)}\nS = ${matrix(plan.S)}`,
    withCodes && `# ${words.codes}\nT = ${matrix(plan.T, 'k')}`,
    `# ${words.tests}\ntests = ${pythonStrings(plan.tests)}\nX = ${matrix(plan.X)}`,
    plan.hasStartCodes && `# ${words.startCodes}\nC = ${matrix(plan.C, 'k')}`,
    withCodes &&
      `# ${words.codeTests}\ncode_tests = ${pythonStrings(plan.codeTests)}\nY = ${matrix(plan.Y, 'k')}`,
  );
}

function activationLines({ words }: ScriptPlan, neuron: Neuron): string {
  const atThreshold = neuron.atThreshold === null ? 'old' : neuron.signal(neuron.atThreshold);
  const [theta, over] = neuron.threshold === 0 ? ['0', 'net'] : ['theta', 'net - theta'];
  return linesOf(
    neuron.threshold !== 0 && `\n\ntheta = ${neuron.threshold}`,
    `

def f(net, old):
    # ${words.activation}
    return np.where(abs(${over}) < 1e-9, ${atThreshold}, np.where(net > ${theta}, 1, ${neuron.signal(-1)}))`,
  );
}

/** A worked solution as a Python program, which prints just what the MATLAB one does. */
export function solutionInNumpy(solution: Solution, language: Language): string {
  const plan = scriptPlan(solution, language, false);
  const { neuron, sections, maxnet } = plan;
  const lines = linesOf(
    `# ${plan.title}\nfrom itertools import count\n\nimport numpy as np`,
    sections.length > 0 && `\n${dataLines(plan)}`,
    `

def round4(values):
    return np.floor(values * 1e4 + 0.50001) / 1e4


def show(values):
    return " ".join(f"{value:.12g}" for value in round4(np.ravel(values)))`,
    neuron && activationLines(plan, neuron),
    ...sections.map((section) => sectionLines(plan, section)),
    maxnet && maxnetFunction(maxnet.conventions),
    maxnet && `print("\\nMAXNET")\nmaxnet(np.array([${maxnet.activations.join(', ')}], float))`,
  );
  return `${lines}\n`;
}
