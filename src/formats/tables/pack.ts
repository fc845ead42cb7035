import { range } from '../../engine/index.ts';
import type { Column, Frame, Table } from '../../prepare/table.ts';

/*
 * Large arrays travel as blobs. A blob goes from one worker to the next, and into IndexedDB, by
 * reference, so the page that passes it on never copies it.
 */

export interface PackedTable {
  readonly columns: readonly Column[];
  readonly lines: Uint32Array;
  /** 64-bit floats, column after column. */
  readonly values: Blob;
}

export interface PackedFrame {
  readonly labels: Uint8Array;
  readonly values: Blob;
}

const pack = (columns: readonly Float64Array[]) => new Blob(columns as Float64Array<ArrayBuffer>[]);

async function unpack(blob: Blob, rows: number): Promise<Float64Array[]> {
  const all = new Float64Array(await blob.arrayBuffer());
  return range(all.length / rows).map((c) => all.subarray(c * rows, (c + 1) * rows));
}

export const packTable = (table: Table): PackedTable => ({ ...table, values: pack(table.values) });

export async function unpackTable(table: PackedTable): Promise<Table> {
  return { ...table, values: await unpack(table.values, table.lines.length) };
}

export function packFrame({ columns, labels }: Frame): PackedFrame {
  return { labels, values: pack(columns) };
}

export async function unpackFrame({ values, labels }: PackedFrame): Promise<Frame> {
  return { labels, columns: await unpack(values, labels.length) };
}

/** One row of a blob of signed bytes that holds `width` of them a row. */
export async function byteRow(blob: Blob, width: number, row: number): Promise<Int8Array> {
  return new Int8Array(await blob.slice(row * width, (row + 1) * width).arrayBuffer());
}
