import { range, seededRandom } from '../../src/engine/index.ts';

// Scripts that make a picture `x`, from forms that the reader follows and forms that it does not.
// In a form, MATRIX stands for the picture's literal, BITS for it in 0 and 1, FLAT for it by rows,
// and ART for its rows as strings.

const OCTAVE = {
  matrix: (rows) => `[${rows.map((row) => row.join(' ')).join('; ')}]`,
  flat: (values) => `[${values.join(' ')}]`,
  art: (rows) => `[${rows.map((row) => `'${row}'`).join('; ')}]`,
  known: {
    starts: [
      'x = MATRIX;',
      'x = -MATRIX;',
      'x = 2*BITS - 1;',
      'x = 1 - BITS.*2;',
      "x = MATRIX';",
      'x = double(MATRIX) / 2;',
      "x = reshape(FLAT, 3, 5)';",
      'x = reshape(FLAT, [5 3]);',
      'x = reshape(MATRIX, 3, []);',
      "x = 2*(ART == '#') - 1;",
      'x = 2*(BITS == 0) - 1;',
      'x = -ones(5); x(2, :) = 1;',
      'x = ones(5, 3); x(2:4, 2) = -1;',
    ],
    changes: [
      'x = -x;',
      "x = x';",
      'x = transpose(x);',
      'x(3) = -x(3);',
      'x(end) = 1;',
      'x([2 7]) = [1 -1];',
      'x(2, 3) = -x(2, 3);',
      'x(:, 1) = -x(:, 1);',
      'x(1:2, end) = -1;',
      '  x(4) = x(5);',
      'y = x; y(2) = -y(2);',
      '% x(1) = -x(1);',
      '%{\nx(1) = -x(1);\n%}',
      "w = x(:) * x(:)'; disp(size(x));",
      'for k = 1:2\nw = k * x;\nend',
      "s = 'x(1) = -x(1);';",
    ],
  },
  unknown: {
    starts: [
      'x = flipud(MATRIX);',
      'x = fliplr (MATRIX);',
      'x = [ones(1, 3); -1 -1 1; -1 1 -1; -1 1 -1];',
      'x = [1 1 1 - 1; -1 -1 1; -1 1 -1];',
      'o = 1; x = -1; x = [o o o; x x o; x o x];',
      'x = MATRIX .^ 2;',
      'x = MATRIX < 0;',
      'x = ~BITS;',
      'x = logical(MATRIX);',
      'x = 1 ./ (BITS - 0.5);',
      'x = MATRIX(end:-1:1, :);',
      'x = MATRIX .* MATRIX;',
      'x = [MATRIX; MATRIX];',
      'x = [MATRIX, MATRIX];',
      'x = [MATRIX -MATRIX];',
      "x = ART ~= '#';",
      'x = mod(BITS + 1, 2);',
      'x = y = MATRIX;',
      'if false\nx = -MATRIX;\nelse\nx = MATRIX;\nend',
    ],
    changes: [
      'x = rot90(x, 2);',
      'x = circshift(x, 1);',
      'x *= -1;',
      'x(2) += 2;',
      'x(1)++;',
      'x(:, 1) = [];',
      'x(end + 1, :) = 1;',
      'x = [x; x(1, :)];',
      'x(1:2:5) = -x(1:2:5);',
      'k = 2; x(k) = -x(k);',
      'x(x > 0) = -1;',
      'x (2) = -x (2);',
      'x(2) = -x(2), w = 1;',
      '[x(1), w] = deal(-x(1), 0);',
      'if false\nx(2) = -x(2);\nend',
      'if false, x(2) = -x(2); end',
      'if (false) x(2) = -x(2); end',
      'if false, x = -x; end',
      'if true\nw = 1;\nelse\nx(2) = -x(2);\nend',
      'for k = 1:2\nx(2) = -x(2);\nend',
      'for k = 1:2\nif true\nw = x(end);\nend\nx(2) = -x(2);\nend',
      'while false\nx = -x;\nendwhile',
      'switch 1\ncase 2\nx(1) = -x(1);\nend',
      "try\nerror('no');\nx(1) = -x(1);\nend",
      '#{\nx(1) = -x(1);\n#}',
      '%{\n%{\n%}\nx(1) = -x(1);\n%}',
      "eval('x(1) = -x(1);');",
      'y = -x; x = y;',
      'x = x ...\n .* -1;',
      'w = 1; ... x(1) = -x(1);\n',
    ],
  },
};

const nested = (rows) => `[${rows.map((row) => `[${row.join(', ')}]`).join(', ')}]`;

const PYTHON = {
  matrix: nested,
  flat: (values) => `[${values.join(', ')}]`,
  art: (rows) => `[${rows.map((row) => `list("${row}")`).join(', ')}]`,
  known: {
    starts: [
      'x = np.array(MATRIX)',
      'x = -np.array(MATRIX, dtype=np.int8)',
      'x = np.array(BITS) * 2 - 1',
      'x = np.array(MATRIX).T',
      'x = np.array(FLAT).reshape(5, 3)',
      "x = np.array(FLAT).reshape((3, -1), order='F')",
      'x = np.reshape(FLAT, (5, 3)).astype(float)',
      'x = np.array(MATRIX).T.flatten().reshape(5, 3)',
      "x = 2 * (np.array(ART) == '#').astype(int) - 1",
      'x = np.where(np.array(BITS) == 0, 1, -1)',
      'x = np.array(BITS)\nx[x == 0] = -1',
      'x = -np.ones((5, 3))\nx[1, :] = 1',
    ],
    changes: [
      'x = -x',
      'x *= -1',
      'x = x.copy()',
      'x[0, 1] = -x[0, 1]',
      'x[-1][0] *= -1',
      'x[1:, 2] = 1',
      'x[[0, 2], 1] = -1',
      'x[0] = x[1]',
      'y = x.copy()\ny[0, 0] *= -1',
      '# x[0, 0] *= -1',
      '"""\nx[0, 0] *= -1\n"""',
      'w = np.outer(x, x)\nnp.fill_diagonal(w, 0)\nstr(x.shape)',
      'def show(x):\n    x = x.flatten()\n    x[0] = 1\nshow(x)',
      'for i in range(2):\n    w = i * x',
    ],
  },
  unknown: {
    starts: [
      'x = MATRIX',
      'x = MATRIX * 2',
      'x = [[1, 1, 1]] + MATRIX',
      'x = [[1] * 3, [-1, -1, 1], [-1, 1, -1], [-1, 1, -1]]',
      'top = [1, 1, 1]\nx = np.array([top, [-1, -1, 1], [-1, 1, -1], [-1, 1, -1]])',
      'x = MATRIX[::-1]',
      'x = list(reversed(MATRIX))',
      'x = [[-v for v in row] for row in MATRIX]',
      'x = [list(row) for row in zip(*MATRIX)]',
      'x = np.array([1] * 3 + FLAT).reshape(6, 3)',
      'x = np.flipud(MATRIX)',
      'x = np.array(MATRIX, dtype=bool)',
      'x = np.array(BITS, dtype=np.uint8) * 2 - 1',
      'x = ~np.array(BITS)',
      'x = (np.array(BITS) + 1) % 2',
      'x = np.array(MATRIX) // -1',
      'x = np.array(MATRIX) ** 2',
      'x = np.array(MATRIX) < 0',
      'x = np.vstack([MATRIX, MATRIX])',
      'x = np.hstack([MATRIX, MATRIX])',
      'x = np.array(MATRIX) if False else -np.array(MATRIX)',
      'x = y = np.array(MATRIX)',
      'x, y = np.array(MATRIX), 1',
      'x: np.ndarray = np.array(MATRIX)',
    ],
    changes: [
      'x = x[::-1]',
      'x = x[1:]',
      'x = np.roll(x, 1)',
      'x = x * 2',
      'x += x',
      'x %= 2',
      'x[0][0] = (x[0][0] + 1) % 2',
      'x[0][0], x[1][1] = -x[0][0], -x[1][1]',
      'k = 1\nx[k][k] *= -1',
      'x[0] = [1, -1, 1]',
      'x[0:2][0] = [1, -1, 1]',
      'x[[0, 1], [1, 2]] *= -1',
      'x[x > 0] = -1',
      'x.flat[3] *= -1',
      'x.T[0] *= -1',
      'x.shape = (3, 5)',
      'x.sort()',
      'x.reverse()',
      'x[0].reverse()',
      'x.append([1, -1, 1])',
      'del x[0]',
      'np.fill_diagonal(x, 1)',
      'np.negative(x, out=x)',
      'np.negative(x, x)',
      'y = x\ny[0][0] *= -1',
      'y = x\ny *= -1',
      'y = x.copy()\ny[0][0] *= -1',
      'y = x[:]\ny[0][0] *= -1',
      'y = x.T\ny[0, 1] *= -1',
      'y = x.ravel()\ny[4] *= -1',
      'y = np.flipud(x)\ny[0, 0] *= -1',
      'y = x[0]\ny[1] *= -1',
      'ys = [x]\nys[0][0][0] *= -1',
      "ys = {'a': x}\nys['a'][0][0] *= -1",
      'ys = []\nys.append(x)\nys[0][0][0] *= -1',
      'for row in x:\n    row[0] *= -1',
      'for i, row in enumerate(x): row[0] *= -1',
      'for i in range(2):\n    x[0][0] *= -1',
      'if False:\n    x[0][0] *= -1',
      'if False: x[0][0] *= -1',
      'if False: w = 1; x[0][0] *= -1',
      'if True:\n    pass\nelse:\n    x[0][0] *= -1',
      'def train(p):\n    p[0][0] *= -1\ntrain(x)',
      'def train(n, p):\n    p[0][0] *= -1\ntrain(p=x, n=1)',
      'def turn(p):\n    p[0][0] *= -1\ndef train(q):\n    turn(q)\nw = train(x)',
      'def same(p):\n    return p\ny = same(x)\ny[0][0] *= -1',
      'def turn():\n    x[0][0] *= -1',
      'def turn():\n    global x\n    x = x[::-1]\nturn()',
      'turn = lambda p: p.sort()\nturn(x)',
      '[row.sort() for row in x]',
      "exec('x[0][0] *= -1')",
      'y = x[::-1]\nx, y = y, x',
    ],
  },
};

const R = {
  matrix: (rows) => `matrix(c(${rows.flat().join(', ')}), nrow = 5, byrow = TRUE)`,
  flat: (values) => `c(${values.join(', ')})`,
  art: () => '',
  known: {
    starts: [
      'x <- MATRIX',
      'x = -MATRIX',
      'x <- 2 * BITS - 1',
      'x <- t(MATRIX)',
      'x <- matrix(FLAT, 5, 3)',
      'x <- matrix(FLAT, ncol = 5)',
      'x <- matrix(FLAT, ncol = 3, 5, T)',
    ],
    changes: ['x <- -x', 'x = t(x)', '# x[1] <- -x[1]', 'w <- x %*% t(x)'],
  },
  unknown: {
    starts: [
      'x <- MATRIX[5:1, ]',
      'x <- matrix(rev(FLAT), 5)',
      'x <- matrix(FLAT, 10, 3)',
      'x <- (BITS + 1) %% 2',
      'x <- array(FLAT, c(5, 3))',
      'MATRIX -> x',
      'x <-\n  MATRIX',
      'x <- MATRIX *\n  -1',
      'x <- MATRIX |>\n  t()',
    ],
    changes: [
      'x[1] <- -x[1]',
      'x[1] = -x[1]',
      'x[1, 2] = -x[1, 2]',
      'x[[2]] <- -x[[2]]',
      'x <- x[-1, ]',
      'diag(x) <- 1',
      'dim(x) <- c(3, 5)',
      '-x -> x',
      'if (FALSE) x <- -x',
      'if (FALSE)\nx <- -x',
      'if (FALSE) {\nx <- -x\n}',
      'for (i in 1:2) {\nx <- -x\n}',
      'turn <- function() {\nx <<- -x\n}\nturn()',
    ],
  },
};

export const LANGUAGES = { octave: OCTAVE, python: PYTHON, r: R };

/** Every form on its own, then `mixed` seeded scripts of several forms. */
export function scriptsIn(name, mixed) {
  const { matrix, flat, art, known, unknown } = LANGUAGES[name];
  const random = seededRandom(21);
  const pick = (forms) => forms[random.sample(forms.length, 1)[0]];
  const [starts, changes] = ['starts', 'changes'].map((part) => [...known[part], ...unknown[part]]);
  const plainStarts = [known.starts[0], unknown.starts[0]];
  const plans = [
    ...starts.flatMap((start) => [[start], [start, known.changes[3]]]),
    ...plainStarts.flatMap((start) => changes.map((change) => [start, change])),
    ...range(mixed).map((n) => {
      const from = n % 2 === 0 ? known : { starts, changes };
      return [pick(from.starts), ...range(1 + (n % 3)).map(() => pick(from.changes))];
    }),
  ];
  return plans.map((forms) => {
    const ink = new Set(random.sample(15, 8));
    const rowsIn = (on, off) =>
      range(5).map((r) => range(3).map((c) => (ink.has(3 * r + c) ? on : off)));
    const text = forms
      .join('\n')
      .replaceAll('MATRIX', matrix(rowsIn(1, -1)))
      .replaceAll('BITS', matrix(rowsIn(1, 0)))
      .replaceAll('FLAT', flat(rowsIn(1, -1).flat()))
      .replaceAll('ART', art(rowsIn('#', '.').map((row) => row.join(''))));
    const isKnown = forms.every((form) => [...known.starts, ...known.changes].includes(form));
    return { text, isKnown };
  });
}
