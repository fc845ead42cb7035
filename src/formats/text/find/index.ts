import { LIMITS } from '../../../engine/index.ts';
import { cellsOf, tooMany, type Block, type Remark } from '../block.ts';
import { withoutLabels } from '../code/names.ts';
import { KEYWORD_LINE } from '../code/nesting.ts';
import { scriptReader } from '../code/script.ts';
import { blocksOfVariable, type Variable } from '../code/variables.ts';
import { cleanText, lineFinder, LONGEST_LINE } from './clean.ts';
import { headedTable } from './headed-table.ts';
import { readLine, type Sought } from './lines.ts';
import { takenApart } from './parts.ts';
import { blocksOf, isHeading, isRow, type Line } from './runs.ts';
import { markTestInputs } from './test-inputs.ts';

/** A line that has none of these is never code. */
const CODE = /[[{(=]|<-|-> ?[a-z]\w*$|[:+] {0,80}["'‘“«`]|^\s*("""|''')/;
const UNCLOSED = /^.[\s[{(]*(?: *[-+−]?[01][ ,;]){3}/;
/** A table's row with a line break in a quoted cell. */
const LINE = /(?:[^"\n]*[,;\t])?"[^"\n]{0,80}\n[^"]{0,200}"(?=[,;\t\n]).*/y;

/** Twice the rows of a full memory of pictures. A longer text is refused before the rest is read. */
const MAX_ROWS = 2 * LIMITS.pairs * LIMITS.side;
const MAX_BLOCKS = 4 * LIMITS.pairs;

/** A console prints again what has just been typed. */
function isEcho({ bracketed, name, rows }: Block, typed?: Block): boolean {
  if (bracketed || !name || name !== typed?.name || !typed.bracketed) return false;
  return String(cellsOf(rows)) === String(cellsOf(typed.rows));
}

/** Step 1 of reading patterns: the arrays, tables and drawings in a text, and its lists of labels. */
export function findBlocks(typed: string, sought: Sought) {
  const { source, text: bare, notes } = cleanText(typed);
  const { text, lists } = withoutLabels(bare);
  const lineAt = lineFinder(text);
  const script = scriptReader({ text, lineAt });
  const remarks: Remark[] = [];
  /** In the order of the text. A variable may still change, so its blocks are taken at the end. */
  const found: (Block | Variable)[] = [];
  let [lines, rowCount, blockCount]: [Line[], number, number] = [[], 0, 0];
  let tableRow: ReturnType<typeof headedTable>;

  function add(variable: Variable) {
    const above = lines.findLast((line) => !('gap' in line));
    const [block, other] = variable.blocks;
    if (isHeading(above) && !above.firm && block.name === undefined && !other)
      block.label ??= above.label;
    for (const one of [...blocksOf(lines), variable]) found.push(one);
    lines = [];
    blockCount += variable.hidden ? 0 : variable.blocks.length;
    if (blockCount > MAX_BLOCKS) tooMany(block.rows[0].line);
  }

  /** Reads the statements on a line. Returns where they end, unless the line may be a table's. */
  function readCode(start: number, indent: number): number | undefined {
    let [end, stop, isCode] = [start - 1, ';', false];
    script.startLine(indent);
    while (stop !== '\n') {
      const statement = script.read(end + 1, indent);
      ({ end, stop } = statement);
      const { variables, unclosed, isAboutPattern } = statement;
      variables.forEach(add);
      isCode ||= isAboutPattern || variables.length > 0;
      if (unclosed && UNCLOSED.test(text.slice(unclosed.start, unclosed.start + 200)))
        remarks.push({ code: 'unclosed-bracket', line: lineAt(unclosed.start) });
    }
    return isCode || lineAt(end) > lineAt(start) ? end : undefined;
  }

  for (let at = 0; at < text.length; at++) {
    LINE.lastIndex = at;
    const stop = text.indexOf('\n', at);
    const full = (tableRow && LINE.exec(text)?.[0]) || text.slice(at, stop < 0 ? undefined : stop);
    const line = lineAt(at);
    const inTable = full.length <= LONGEST_LINE ? tableRow?.(full, line) : undefined;
    const mayBeCode = !inTable && (CODE.test(full) || KEYWORD_LINE.test(full));
    const end = mayBeCode ? readCode(at, full.search(/\S/)) : undefined;
    at = end ?? at + full.length;
    if (end !== undefined) continue;
    const read = inTable ?? readLine(full, line, sought, !isRow(lines.at(-1)));
    if (isHeading(read[0])) tableRow = headedTable(read[0]);
    lines.push(...read);
    if (isRow(read.at(-1)) && ++rowCount > MAX_ROWS) tooMany(line);
  }
  script.finish();

  const all = [...found, ...blocksOf(lines)].flatMap((one) =>
    'rows' in one ? [one] : blocksOfVariable(one).flatMap(takenApart),
  );
  for (const { rows } of all) for (const row of rows) row.note = notes.get(row.line);
  const blocks = all.filter((block, b) => !isEcho(block, all[b - 1]));
  if (blocks.length > MAX_BLOCKS) tooMany(blocks[MAX_BLOCKS].rows[0].line);
  markTestInputs(blocks, source, { text, lineAt });
  return { source, blocks, lists, remarks };
}
