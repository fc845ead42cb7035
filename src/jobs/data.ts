import { range } from '../engine/index.ts';
import { toCsv } from '../formats/csv.ts';
import type { FileBytes } from '../formats/read-file.ts';
import { EXAMPLES } from '../formats/tables/examples.ts';
import { readTableBytes, type ReadOptions } from '../formats/tables/read-table.ts';
import type { Language } from '../i18n/language.ts';
import { evaluate, type Trial } from '../prepare/evaluate.ts';
import { packBits, unpackBits } from '../prepare/packed-bits.ts';
import * as steps from '../prepare/steps.ts';
import { rowOf, type PackedFrame } from '../prepare/table.ts';
import type { Report } from './runner/job-table.ts';

// One job a step.
export * from '../prepare/steps.ts';

export const example = ({ name }: { name: keyof typeof EXAMPLES }) => EXAMPLES[name]();

export const read = ({ file, ...options }: ReadOptions & { file: FileBytes }, report: Report) =>
  readTableBytes(file, options, report);

export { isDataTable } from '../formats/tables/is-data-table.ts';

export { handwritingMemory as handwriting } from '../formats/tables/handwriting-memory.ts';

export function bits(job: Parameters<typeof steps.bits>[0]) {
  const { bits: unpacked, ...made } = steps.bits(job);
  return { ...made, packedBits: packBits(unpacked) };
}

function score(job: Trial & { packedBits: Uint8Array }, report: Report) {
  const length = job.labels.length * job.prototypes[0].image.length;
  return evaluate(job, unpackBits(job.packedBits, 0, length), report);
}

// A job for each network, so that a slow one does not hold up the others.
export { score as bam, score as hamming, score as hopfield };

/** Some rows of a CSV file: a column of lines, columns of names, then features. */
interface CsvPart {
  readonly lines: Uint32Array;
  readonly named: readonly { names: readonly string[]; indices: Int16Array | Uint8Array }[];
  readonly features?: { frame: PackedFrame; kept: readonly number[] };
}

export function csv(
  job: { head: readonly string[]; parts: readonly CsvPart[]; language: Language },
  report: Report,
) {
  const pieces = [new Blob([toCsv([job.head], job.language)])];
  for (const [p, { lines, named, features }] of job.parts.entries()) {
    const columns = features?.kept.map((f) => features.frame.columns[f]) ?? [];
    for (let first = 0; first < lines.length; first += 500) {
      report((p + first / lines.length) / job.parts.length);
      const cells = range(Math.min(500, lines.length - first)).map((r) => [
        lines[first + r],
        ...named.map(({ names, indices }) => names[indices[first + r]] ?? ''),
        ...rowOf({ columns }, first + r).map((value) => Number(value.toPrecision(12))),
      ]);
      // Only the first piece keeps its byte-order mark.
      pieces.push(new Blob([toCsv(cells, job.language).slice(1)]));
    }
  }
  return new Blob(pieces);
}
