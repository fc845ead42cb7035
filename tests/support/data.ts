import { EXAMPLES } from '../../src/formats/tables/examples.ts';
import { readTable } from '../../src/formats/tables/read-table.ts';
import { prepareMemory } from '../../src/prepare/memory.ts';
import { packBits } from '../../src/prepare/packed-bits.ts';
import { likelyPipeline } from '../../src/prepare/settings.ts';
import { plain } from '../../src/prepare/values.ts';
import * as jobs from '../../src/jobs/data.ts';

export const quiet = () => {};

export const readCsv = (text, options) => readTable(new File([text], 'table.csv'), options);

export const withPlainValues = (table) => ({ ...table, values: table.values.map(plain) });

export const handwriting = async () => withPlainValues(await EXAMPLES.handwriting());

export const pipelineFor = (table, changes) => ({ ...likelyPipeline(table), ...changes });

export function prepare(table, changes = {}) {
  const pipeline = pipelineFor(table, changes);
  const memory = prepareMemory(table, pipeline);
  const { parts, kept, span } = memory;
  return { ...memory, pipeline, training: { train: parts.train, kept, span } };
}

const NETWORK_JOBS = { bam: jobs.bam, hamming: jobs.hamming, hopfield: jobs.hopfield };

export function scoreOf(memory, model = { kind: 'hamming' }) {
  const { labels } = memory.parts.test;
  return NETWORK_JOBS[model.kind](
    { ...memory, packedBits: packBits(memory.bits), labels, model, coding: memory.pipeline.coding },
    quiet,
  );
}

export function accuracyOf(memory, model) {
  const { right, predicted } = scoreOf(memory, model);
  return right / predicted.length;
}

export const frameOf = (rows, labels = rows.map(() => 0)) => ({
  columns: rows[0].map((_, f) => Float64Array.from(rows, (row) => row[f])),
  labels: Uint8Array.from(labels),
});
