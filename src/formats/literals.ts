/** A label on one line, so that it cannot end the string or the comment that holds it. */
export const oneLine = (label: string) => label.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ');

/** A cell array of labels: a row with `', '` between them, a column with `'; '`. */
export const matlabStrings = (labels: readonly string[], between = ', ') =>
  `{${labels.map((label) => `'${oneLine(label).replaceAll("'", "''")}'`).join(between)}}`;

/** A JSON string is a Python string too. */
export const pythonStrings = (labels: readonly string[]) =>
  `[${labels.map((label) => JSON.stringify(oneLine(label))).join(', ')}]`;

export const numpyMatrix = (rows: readonly (readonly (string | number)[])[]) =>
  `np.array([\n${rows.map((row) => `    [${row.join(', ')}],\n`).join('')}])`;
