import type { Vector } from '../../engine/index.ts';
import { exportWords } from '../../i18n/en/export.ts';
import { layoutText } from '../layout.ts';
import { matlabStrings, numpyMatrix, pythonStrings } from '../literals.ts';
import { rounded, type Writer } from './named-matrix.ts';

interface Syntax {
  readonly extension: string;
  readonly start: readonly string[];
  readonly comment: string;
  strings(name: string, texts: readonly string[]): string;
  matrix(name: string, rows: number[][]): string;
}

function code(syntax: Syntax): Writer {
  const part = (name: string, title: string, rows: readonly Vector[]) =>
    [
      `${syntax.comment} ${title}`,
      ...(rows.length > 0
        ? [
            syntax.matrix(
              name,
              rows.map((row) => Array.from(row, (value) => rounded(value))),
            ),
          ]
        : []),
    ].join('\n');
  const file = (parts: string[]) => `${[...syntax.start, ...parts].join('\n\n')}\n`;
  return {
    extension: syntax.extension,
    mimeType: 'text/plain',
    patterns({ labels, images, codes, layout }, language) {
      const { titles } = exportWords(language);
      return file([
        syntax.strings('labels', labels),
        part('images', titles.images(layout), images),
        ...(codes ? [part('codes', titles.codes, codes)] : []),
        `${syntax.comment} layout: ${layoutText(layout)}`,
      ]);
    },
    sheets: (sheets) => file(sheets.map(({ name, title, rows }) => part(name, title, rows))),
  };
}

export const matlab = code({
  extension: 'm',
  start: [],
  comment: '%',
  strings: (name, texts) => `${name} = ${matlabStrings(texts, '; ')};`,
  matrix: (name, rows) => `${name} = [\n${rows.map((row) => `  ${row.join(' ')}`).join(';\n')}\n];`,
});

export const numpy = code({
  extension: 'py',
  start: ['import numpy as np'],
  comment: '#',
  strings: (name, texts) => `${name} = ${pythonStrings(texts)}`,
  matrix: (name, rows) => `${name} = ${numpyMatrix(rows)}`,
});
