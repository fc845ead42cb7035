import type { Worksheet } from '../../course/worksheet.ts';
import type { Language } from '../../i18n/language.ts';
import { matlabStrings } from '../literals.ts';
import { activation, asciiStrings, matrixOf, SHOW } from './matlab-syntax.ts';
import { linesOf, scriptData, type Rows, type ScriptData } from './script.ts';

function hammingLines({ words, hamming, neuron }: ScriptData) {
  if (!hamming) return null;
  const output = (net: string) =>
    hamming.clip === null
      ? `${net} .* (${net} >= 1e-9)`
      : `min(${net} .* (${net} >= 1e-9), ${hamming.clip})`;
  const iteration = `z = z - epsilon * (sum(z) - z);  z = ${output('z')};`;
  return linesOf(
    `        % ${words.hamming}`,
    `        h = ${hamming.scores(neuron.binary ? "(2 * x - 1) * S'" : "x * S'")};`,
    `        z = ${output('h')};  epsilon = ${hamming.epsilon};`,
    '        while any(z > 0 & z < max(z) - 1e-9)',
    `            ${iteration}`,
    '        end',
    hamming.stop === 'unchanged' && `        if nnz(z) == 1, ${iteration} end`,
    "        fprintf('h = [%s]\\nMAXNET -> [%s]\\n', show(h), show(z));",
  );
}

function hopfieldLines({ words, hopfield }: ScriptData) {
  if (!hopfield) return null;
  const { update, external, orders } = hopfield;
  const together = update === 'synchronous';
  return linesOf(
    `        % ${words.hopfield}`,
    '        v = x;  seen = x;  sweep = 0;  done = false;',
    '        while ~done',
    '            sweep = sweep + 1;  net = zeros(1, n);',
    together
      ? `            net = v * V${external ? ' + x' : ''};  v = f(net, v);`
      : linesOf(
          `            for i = ${orders ? 'orders(mod(sweep - 1, size(orders, 1)) + 1, :)' : '1:n'}`,
          `                net(i) = v * V(:, i)${external ? ' + x(i)' : ''};  v(i) = f(net(i), v(i));`,
          '            end',
        ),
    "            fprintf('Hopfield %d: net = [%s] -> [%s]\\n', ...",
    '                    sweep, show(net), show(v));',
    together
      ? "            done = ismember(v, seen, 'rows');  seen = [seen; v];"
      : '            done = isequal(v, seen);  seen = v;',
    '        end',
  );
}

/** It defines no function by name, since MATLAB and Octave want those in different places. */
function scriptOf(worksheet: Worksheet, language: Language, inReport: boolean): string {
  const data = scriptData(worksheet, language, inReport);
  const strings = inReport ? matlabStrings : asciiStrings;
  const { words, S, T, D, neuron, scale, hopfield } = data;
  const matrix = ({ values }: Rows) =>
    values ? matrixOf(values, inReport) : `[];  % ${words.omitted}`;
  const comparisons = linesOf(hammingLines(data), hopfieldLines(data));
  const bias = neuron.threshold === 0 ? '' : ' + theta * (sum(x) + sum(y))';
  return linesOf(
    `% ${words.title}
% ${words.patterns(data.byRows)}
names = ${strings(S.labels)};
S = ${matrix(S)}
T = ${matrix(T)}
% ${words.distorted}
distorted = ${strings(D.labels)};
D = ${matrix(D)}
[m, n] = size(S);  k = size(T, 2);  d = size(D, 1);
${SHOW}

% ${words.weights}
W = S' * T${scale};
disp('W =');
for i = 1:n, disp(sprintf('%8g', round4(W(i, :)))); end`,
    hopfield &&
      `V = S' * S${scale};${hopfield.diagonal ? '' : '  V = V - diag(diag(V));'}  % ${words.hopfield}`,
    hopfield?.orders && `% ${words.orders}\norders = ${matrixOf(hopfield.orders, inReport)}`,
    `\n% ${words.tieRule}`,
    neuron.threshold !== 0 && `theta = ${neuron.threshold};`,
    `f = @(net, old) ${activation(neuron, data.exact)};

% ${words.tests}
X = [S; zeros(m, n); D];
Y = [zeros(m, k); T; zeros(d, k)];`,
    neuron.binary && `X = double(X > 0);  Y = double(Y > 0);  % ${words.binary}`,
    `labels = [names, names, distorted];
sources = repelem('STD', [m, m, d]);
for r = 1:size(X, 1)
    x = X(r, :);  y = Y(r, :);
    fprintf('\\n%s: %s\\n', sources(r), labels{r});
    forward = sources(r) ~= 'T';`,
    comparisons !== '' && `    if forward\n${comparisons}\n    end`,
    `    pass = 0;  changed = true;
    while changed || pass < 2
        pass = pass + 1;
        if forward, net = x * W;  old = y;
        else,       net = y * W'; old = x;
        end
        state = f(net, old);
        if forward, y = state; else, x = state; end
        E = -x * W * y'${bias};
        fprintf('%d: net = [%s] -> [%s], E = %s\\n', ...
                pass, show(net), show(state), show(E));
        changed = any(state ~= old);
        forward = ~forward;
    end
end
`,
  );
}

/**
 * The lab as a file for MATLAB and Octave. MATLAB before R2020a reads a file in the system's code
 * page, so this one is all ASCII, and its comments are in English.
 */
export const matlabScript = (worksheet: Worksheet) => scriptOf(worksheet, 'en', false);

/** The same program as a report prints it, in the report's language. */
export const matlabListing = (worksheet: Worksheet, language: Language) =>
  scriptOf(worksheet, language, true);
