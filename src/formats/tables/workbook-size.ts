import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Fault } from '../../engine/index.ts';
import { TABLE_LIMITS } from '../../prepare/table.ts';
import { checkCells, checkSize, refuseTable, SPARE_ROWS } from './sheet.ts';

const SHEET = /worksheets\/[^/]+\.xml$/;

/** A cell's address, the end of a value, or the end of a row. A cell that is only formatted has no value. */
const MARKS = / r="([A-Z]+)(\d+)"|[^>]<\/(?:\w+:)?v>|<\/(?:\w+:)?is>|<\/(?:\w+:)?(row)>/g;

const CHUNK = 2 ** 14;

const columnNumber = (letters: string) =>
  letters.split('').reduce((number, letter) => 26 * number + parseInt(letter, 36) - 9, 0);

/** Counts a sheet's filled rows and cells as its XML comes, and refuses it once they are too many. */
function sheetCounter() {
  const decoder = new TextDecoder();
  let [rest, rows, cells, width] = ['', 0, 0, 0];
  let address = { column: '', line: '' };
  let lastFilled = address;
  return (chunk: Uint8Array) => {
    const xml = rest + decoder.decode(chunk, { stream: true });
    const cut = Math.max(xml.lastIndexOf('>') + 1, xml.length - 100);
    rest = xml.slice(cut);
    for (const [, column, line, rowEnd] of xml.slice(0, cut).matchAll(MARKS)) {
      if (column) address = { column, line };
      else if (!rowEnd) [cells, lastFilled] = [cells + 1, address];
      else if (cells > 0) {
        checkSize(++rows, cells, SPARE_ROWS);
        cells = 0;
        // The parser fills the whole rectangle up to the farthest value.
        width = Math.max(width, columnNumber(lastFilled.column));
        checkCells(width * Number(lastFilled.line));
      }
    }
  };
}

function countSheets(bytes: Uint8Array): void {
  const archive = new Unzip((file) => {
    if (!SHEET.test(file.name)) return;
    const count = sheetCounter();
    file.ondata = (error, chunk) => {
      if (error) throw error;
      count(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK) archive.push(bytes.subarray(at, at + CHUNK));
}

/** Refuses a workbook past the limits. The parser can only read one whole, which takes far longer. */
export function checkWorkbookSize(bytes: Uint8Array): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) unpacked += originalSize;
      return false;
    },
  });
  const limit = TABLE_LIMITS.unpackedMegabytes;
  if (unpacked > limit * 2 ** 20) refuseTable({ code: 'workbook-too-large', limit });

  try {
    countSheets(bytes);
  } catch (error) {
    // Read as a stream, a sound archive can seem to end early. Only the parser may call it broken.
    if (error instanceof Fault) throw error;
  }
}
