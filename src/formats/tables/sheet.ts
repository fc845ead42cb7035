import { Fault } from '../../engine/index.ts';
import { TABLE_LIMITS, type TableFault } from '../../prepare/table.ts';

/** Text is trimmed, and an empty cell is ''. Only a workbook has cells that are numbers already. */
export type Cell = string | number;

export interface SheetRow {
  /** From 1, as a spreadsheet counts it. */
  readonly line: number;
  readonly cells: readonly Cell[];
}

/** The rows of a file that are not empty, before anything is made of them. */
export interface Sheet {
  readonly rows: readonly SheetRow[];
  /** `null` for a workbook. */
  readonly delimiter: string | null;
}

export function refuseTable(detail: TableFault): never {
  throw new Fault(detail);
}

export function filledCount(cells: readonly Cell[]): number {
  let count = 0;
  for (const cell of cells) if (cell !== '') count++;
  return count;
}

/** Refuses a table past the limits. `spare` rows are allowed for what may yet prove a title or a note. */
export function checkSize(rows: number, columns: number, spare = 0): void {
  const limits = TABLE_LIMITS;
  if (rows > limits.rows + spare) refuseTable({ code: 'too-many-rows', limit: limits.rows });
  if (columns > limits.columns) {
    refuseTable({ code: 'too-many-columns', count: columns, limit: limits.columns });
  }
  if (rows * columns > limits.cells) refuseTable({ code: 'too-many-cells', limit: limits.cells });
}

/** Adds a row unless it is empty, and stops the reading as soon as the limits are clearly past. */
export function addRow(rows: SheetRow[], line: number, cells: readonly Cell[]): void {
  const filled = filledCount(cells);
  if (filled > 0) checkSize(rows.push({ line, cells }), filled, 1000);
}
