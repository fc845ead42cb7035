/** The signs that LaTeX sets by name, as \textbackslash{}. The others only need a backslash. */
const NAMED = new Map([
  ['\\', 'backslash'],
  ['~', 'asciitilde'],
  ['^', 'asciicircum'],
  ['<', 'less'],
  ['>', 'greater'],
  ['|', 'bar'],
]);

export const toTexText = (text: string) =>
  `\\text{${text.replace(/[\\~^<>|#$%&_{}]/g, (sign) => (NAMED.has(sign) ? `\\text${NAMED.get(sign)}{}` : `\\${sign}`))}}`;

export const fromTexText = (tex: string) =>
  tex
    .slice('\\text{'.length, -1)
    .replace(
      /\\text([a-z]+)\{\}|\\(.)/g,
      (all, name: string, sign?: string) =>
        sign ?? [...NAMED].find((entry) => entry[1] === name)?.[0] ?? all,
    );
