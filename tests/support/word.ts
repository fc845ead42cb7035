import { strFromU8, unzipSync } from 'fflate';

const parts = (xml, tag) => xml.match(new RegExp(`<${tag}>.*?</${tag}>`, 'g')) ?? [];

const textOf = (xml) => xml.replace(/<[^>]*>/g, '').replaceAll('\u00a0', ' ');

const numbersIn = (text) => (text.replaceAll('−', '-').match(/-?\d+(\.\d+)?/g) ?? []).map(Number);

/** What a Word file shows: its text, its formulas' matrices, and the numbers in a table's cells. */
export function readWord(bytes) {
  const xml = strFromU8(unzipSync(bytes)['word/document.xml']);
  return {
    text: parts(xml, 'w:p').map(textOf).join('\n'),
    matrices: parts(xml, 'm:m')
      .filter((matrix) => !textOf(matrix).includes('net'))
      .map((matrix) =>
        parts(matrix, 'm:mr').map((row) => parts(row, 'm:e').map(textOf).flatMap(numbersIn)),
      ),
    /** The rows under the head of the table with this caption, less their first cell. */
    table(caption) {
      const [table] = parts(xml.slice(xml.indexOf(`– ${caption}<`)), 'w:tbl');
      return parts(table, 'w:tr')
        .slice(1)
        .map((row) => parts(row, 'w:tc').slice(1).map(textOf).map(numbersIn));
    },
  };
}
