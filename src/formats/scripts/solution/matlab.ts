import type { Solution } from '../../../course/solution/solve.ts';
import {
  isLinked,
  RULES,
  type Conventions,
  type Hamming,
  type RuleName,
} from '../../../engine/index.ts';
import type { Language } from '../../../i18n/language.ts';
import { matlabStrings } from '../../literals.ts';
import { activation, asciiStrings, matrixOf, SHOW } from '../matlab-syntax.ts';
import { linesOf } from '../script.ts';
import {
  scaleOf,
  scriptPlan,
  type LinkedSection,
  type ScriptMatrix,
  type ScriptPlan,
  type Section,
} from './plan.ts';

/** The plan, with the ways in which this copy of the script writes its data. */
interface Script extends ScriptPlan {
  readonly matrix: (rows: ScriptMatrix, columns?: string) => string;
}

/** How each rule finds W from S and its target, which is T or S. */
const WEIGHTS: Record<
  RuleName,
  (target: string, section: LinkedSection, script: Script) => string
> = {
  hebb: (target, { network }) => `W = S' * ${target}${scaleOf(network)};`,
  hebb01: (target) => `W = double(S > 0)' * double(${target} > 0);`,
  projection: (target) => `W = pinv(S) * ${target};`,
  exponential: (_, { network }) => `votes = @(o) ${network.conventions.base} .^ (o - max(o));`,
  storkey: () => `W = zeros(n);
for p = 1:m
    s = S(p, :);
    H = (W * s') * ones(1, n) - W * diag(s);
    W = W + (s' * s - diag(s) * H' - H * diag(s)) / n;
    W = W - diag(diag(W));
end`,
  given: (_, { given }, script) => `W = ${script.matrix(given)}`,
};

const printWeights = ({ width }: Section) =>
  width !== null &&
  `disp('W =');\nfor i = 1:n, disp(sprintf(' %${width}.12g', round4(W(i, :)))); end`;

const printStep = (number: string, state: string, withEnergy: boolean) =>
  withEnergy
    ? `fprintf('%d: net = [%s] -> [%s], E = %s\\n', ...
                ${number}, show(net), show(${state}), show(E));`
    : `fprintf('%d: net = [%s] -> [%s]\\n', ${number}, show(net), show(${state}));`;

const PRINT_INPUT = "    fprintf('\\n%s: %s\\n', sources(r), labels{r});";

const IMAGE_INPUTS = `inputs = [S; X];  labels = [names, tests];
sources = repelem('SX', [m, size(X, 1)]);`;

function twoLayers(script: Script, section: LinkedSection): string {
  const { network, limit } = section;
  const { rule, neuron, energy, link } = network;
  const ownWayBack = link.matrix && !energy;
  const [forth, back] = link.matrix
    ? ['x * W', ownWayBack ? 'y * V' : "y * W'"]
    : ["votes(x * S') * T", "votes(y * T') * S"];
  const thresholds = neuron.threshold === 0 ? '' : ' + theta * (sum(x) + sum(y))';
  return linesOf(
    WEIGHTS[rule]('T', section, script),
    ownWayBack && 'V = pinv(T) * S;',
    printWeights(section),
    energy && `energy = @(x, y) -x * W * y'${thresholds};`,
    `% ${script.words.recall}
a = size(X, 1);  b = size(Y, 1);
startX = [S; zeros(m, n); X; zeros(b, n)];
startY = [zeros(m, k); T; ${script.hasStartCodes ? 'C' : 'zeros(a, k)'}; Y];
labels = [names, names, tests, codeTests];
sources = repelem('STXY', [m, m, a, b]);
for r = 1:size(startX, 1)`,
    PRINT_INPUT,
    neuron.binary
      ? '    x = double(startX(r, :) > 0);  y = double(startY(r, :) > 0);'
      : '    x = startX(r, :);  y = startY(r, :);',
    energy && "    fprintf('E = %s\\n', show(energy(x, y)));",
    "    forward = any(sources(r) == 'SX');  pass = 0;  done = false;",
    !energy && '    seen = zeros(0, n + k + 1);',
    `    while ~done${limit ? ` && pass < ${limit}` : ''}
        pass = pass + 1;
        if forward, net = ${forth};  old = y;
        else,       net = ${back};  old = x;
        end
        state = f(net, old);
        if forward, y = state; else, x = state; end`,
    energy && '        E = energy(x, y);',
    `        ${printStep('pass', 'state', energy !== null)}
        done = pass > 1 && isequal(state, old);`,
    !energy &&
      `        done = done || ismember([x, y, forward], seen, 'rows');
        seen = [seen; x, y, forward];`,
    `        forward = ~forward;
    end
end`,
  );
}

function oneLayer(script: Script, section: LinkedSection): string {
  const { network, orders, limit } = section;
  const { rule, neuron, energy, link } = network;
  const { update, external, diagonal } = network.conventions;
  // Updates all at once read the state as it was before the sweep.
  const read = update === 'synchronous' ? 'old' : 'x';
  const others = diagonal ? read : `(${read} .* ((1:n) ~= j))`;
  const sum = link.matrix ? `${read} * W(:, j)` : `votes(${others} * S') * S(:, j)`;
  const extras = `${neuron.threshold === 0 ? '' : ' + theta * sum(x)'}${external ? " - I * x'" : ''}`;
  return linesOf(
    WEIGHTS[rule]('S', section, script),
    link.matrix && !diagonal && RULES[rule].diagonal === 'chosen' && 'W = W - diag(diag(W));',
    printWeights(section),
    orders && `% ${script.words.orders}\norders = ${script.matrix(orders.rows)}`,
    `% ${script.words.recall}`,
    IMAGE_INPUTS,
    'for r = 1:size(inputs, 1)',
    PRINT_INPUT,
    `    x = ${neuron.binary ? 'double(inputs(r, :) > 0)' : 'inputs(r, :)'};${external ? '  I = x;' : ''}`,
    energy &&
      `    energy = @(x) -x * W * x' / 2${extras};
    fprintf('E = %s\\n', show(energy(x)));`,
    `    seen = zeros(0, n);  sweep = 0;
    while ~ismember(x, seen, 'rows')${limit ? ` && sweep < ${limit}` : ''}
        sweep = sweep + 1;  old = x;  net = zeros(1, n);
        seen = ${update === 'random' ? 'x' : '[seen; x]'};
        for j = ${orders ? 'orders(mod(sweep - 1, size(orders, 1)) + 1, :)' : '1:n'}
            net(j) = ${sum}${external ? ' + I(j)' : ''};
            x(j) = f(net(j), x(j));
        end`,
    energy && '        E = energy(x);',
    `        ${printStep('sweep', 'x', energy !== null)}
    end
end`,
  );
}

/** MAXNET from the activations in `net`. */
function maxnetLines({ epsilon, clip, stop }: Partial<Conventions>, indent: string): string {
  const positive = 'net .* (net >= 1e-9)';
  const output = `y = ${typeof clip === 'number' ? `min(${positive}, ${clip})` : positive};`;
  const print = printStep('step', 'y', false);
  const iteration = `    step = step + 1;
    net = y - epsilon * (sum(y) - y);  ${output}
    ${print}
end`;
  return linesOf(
    `epsilon = ${epsilon ?? '1 / (numel(net) + 1)'};
step = 0;  ${output}
${print}
while any(y > 0 & y < max(y) - 1e-9)`,
    iteration,
    stop === 'unchanged' && `if nnz(y) == 1\n${iteration}`,
  ).replace(/^/gm, indent);
}

function scoringLayer(script: Script, section: Section<Hamming>): string {
  const { conventions, bias } = section.network;
  return linesOf(
    `W = ${conventions.gain} * S';  bias = ${bias};`,
    printWeights(section),
    `% ${script.words.recall}`,
    IMAGE_INPUTS,
    'for r = 1:size(inputs, 1)',
    PRINT_INPUT,
    '    net = inputs(r, :) * W + bias;',
    maxnetLines(conventions, '    '),
    'end',
  );
}

function sectionLines(script: Script, section: Section): string {
  const { network, comment, title } = section;
  const lines = !isLinked(network)
    ? scoringLayer(script, { ...section, network })
    : (network.sides.includes('code') ? twoLayers : oneLayer)(script, { ...section, network });
  return `\n% ${comment}\nfprintf('\\n${title}\\n');\n${lines}`;
}

function dataLines(script: Script, strings: (labels: readonly string[]) => string): string {
  const { words, size, withCodes, matrix } = script;
  return linesOf(
    `m = ${size.m};  n = ${size.n};${withCodes ? `  k = ${size.k};` : ''}
% ${words.patterns}
names = ${strings(script.names)};
S = ${matrix(script.S, 'n')}`,
    withCodes && `% ${words.codes}\nT = ${matrix(script.T, 'k')}`,
    `% ${words.tests}\ntests = ${strings(script.tests)};\nX = ${matrix(script.X, 'n')}`,
    script.hasStartCodes && `% ${words.startCodes}\nC = ${matrix(script.C, 'k')}`,
    withCodes &&
      `% ${words.codeTests}\ncodeTests = ${strings(script.codeTests)};\nY = ${matrix(script.Y, 'k')}`,
  );
}

/** It defines no function by name, since MATLAB and Octave want those in different places. */
function scriptOf(solution: Solution, language: Language, inAppendix: boolean): string {
  const plan = scriptPlan(solution, language, inAppendix);
  const { words, neuron, sections, maxnet } = plan;
  function matrix(rows: ScriptMatrix, columns = 'n'): string {
    if (!rows) return `[];  % ${words.omitted}`;
    return rows.length > 0 ? matrixOf(rows, inAppendix) : `zeros(0, ${columns});`;
  }
  const script = { ...plan, matrix };
  const lines = linesOf(
    `% ${plan.title}`,
    sections.length > 0 && dataLines(script, inAppendix ? matlabStrings : asciiStrings),
    SHOW,
    neuron && `% ${words.activation}`,
    neuron && neuron.threshold !== 0 && `theta = ${neuron.threshold};`,
    neuron && `f = @(net, old) ${activation(neuron, false)};`,
    ...sections.map((section) => sectionLines(script, section)),
    maxnet &&
      `\nfprintf('\\nMAXNET\\n');\nnet = ${matrixOf([maxnet.activations], inAppendix)}\n${maxnetLines(maxnet.conventions, '')}`,
  );
  return `${lines}\n`;
}

/** A worked solution as a file for MATLAB and Octave. It is all ASCII, so its comments are in English. */
export const solutionInMatlab = (solution: Solution) => scriptOf(solution, 'en', false);

/** The same program as an appendix prints it, in the paper's language. */
export const solutionListing = (solution: Solution, language: Language) =>
  scriptOf(solution, language, true);
