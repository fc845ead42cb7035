import { useMemo } from 'react';
import { LIMITS, type NetworkKind } from '../../engine/index.ts';
import type { JobOutput } from '../../jobs/runner/job-table.ts';
import { keepResult, useJob } from '../../jobs/runner/use-job.ts';
import { layoutOf } from '../../prepare/bits.ts';
import { componentsFor } from '../../prepare/components.ts';
import { ranked } from '../../prepare/ranking.ts';
import type { Pipeline } from '../../prepare/settings.ts';
import { classSizes } from '../../prepare/split.ts';
import type { Table } from '../../prepare/table.ts';

/** From this many cells, a step's worker is worth ending for the memory that it holds. */
const LARGE = 1_000_000;

type Options = { readonly keep: true; readonly once: boolean };

/** The rows as they go to be scaled. */
export type Rows = JobOutput<'data.split'>;

type Scaled = JobOutput<'data.scale'>;

function useRows(table: Table, pipeline: Pipeline, options: Options) {
  const { label, excluded, shape, missing, testShare, seed } = pipeline;
  const split = useJob(
    'data.split',
    { table, label, excluded, shape, missing, testShare, seed, split: pipeline.split },
    options,
  );
  const raw = split.output;
  const pictures = pipeline.normalise && raw?.picture && { parts: raw.parts, picture: raw.picture };
  const normalise = useJob('data.normalise', pictures, options);
  const [wanted, normal] = [Boolean(pictures), normalise.output];
  const rows = useMemo(
    (): Rows | undefined => (wanted ? raw && normal && { ...raw, ...normal } : raw),
    [wanted, raw, normal],
  );
  return { split, normalise, rows };
}

function useSelection(pipeline: Pipeline, options: Options, rows?: Rows, scaled?: Scaled) {
  const { selection, best, population, generations, cost } = pipeline;
  // Information does not depend on the scaling.
  const rank = useJob(
    'data.rank',
    selection === 'ranking' && rows && { train: rows.parts.train },
    options,
  );
  const search = selection === 'genetic' &&
    rows &&
    scaled && {
      train: scaled.parts.train,
      kept: rows.varying,
      span: scaled.span,
      seed: pipeline.geneticSeed,
      population,
      generations,
      cost,
    };
  const genetic = useJob('data.genetic', search, options);
  const [information, evolution] = [rank.output, genetic.output];
  const selected = useMemo(() => {
    if (selection === 'none') return rows?.varying;
    if (selection === 'genetic') return evolution?.kept;
    return rows && information && ranked(information, rows.varying).slice(0, best);
  }, [rows, selection, information, evolution, best]);

  /** Takes the search so far as its result, which is what a run of that many generations gives. */
  function settle(soFar: JobOutput<'data.genetic'>): Partial<Pipeline> {
    const shorter = { generations: soFar.history.length };
    if (search) keepResult('data.genetic', { ...search, ...shorter }, soFar);
    return shorter;
  }
  return { rank, genetic, selected, settle };
}

function useProjection(
  pipeline: Pipeline,
  options: Options,
  scaled?: Scaled,
  kept?: readonly number[],
) {
  const { projection, gamma } = pipeline;
  const given = useMemo(
    () => scaled && kept && { parts: scaled.parts, span: scaled.span, kept },
    [scaled, kept],
  );
  const kernel = projection === 'kernel' ? { gamma } : null;
  const components = useJob(
    'data.components',
    projection !== 'none' && given && { ...given, kernel },
    options,
  );
  const pca = components.output?.pca;
  const coordinates = useJob(
    'data.coordinates',
    given && pca && { parts: given.parts, pca, count: componentsFor(pca, pipeline) },
    options,
  );
  return { components, coordinates, reduced: projection === 'none' ? given : coordinates.output };
}

/** Every step's job and result for a table. A step with nothing to work on yet is idle. */
export function usePipelineRun(table: Table, pipeline: Pipeline) {
  const options = { keep: true, once: table.lines.length * table.columns.length > LARGE } as const;
  const { scaling, levels, perClass } = pipeline;
  const { split, normalise, rows } = useRows(table, pipeline, options);
  const scale = useJob('data.scale', rows && { parts: rows.parts, scaling }, options);
  const selection = useSelection(pipeline, options, rows, scale.output);
  const projection = useProjection(pipeline, options, scale.output, selection.selected);
  const { reduced } = projection;

  // What the memory would be is known before any of it is made.
  const picture = pipeline.projection === 'none' ? (rows?.picture ?? null) : null;
  const plan = useMemo(() => {
    if (!reduced) return undefined;
    const sizes = classSizes(reduced.parts.train.labels);
    const prototypes = sizes.reduce((sum, size) => sum + Math.min(size, perClass), 0);
    const layout = layoutOf(reduced.kept, levels, picture);
    return { prototypes, layout, fits: layout !== null && prototypes <= LIMITS.pairs };
  }, [reduced, perClass, levels, picture]);

  const features = reduced && { kept: reduced.kept, span: reduced.span };
  const training = features && { ...features, train: reduced.parts.train };
  const cluster = useJob(
    'data.cluster',
    plan?.fits && training && { ...training, perClass },
    options,
  );
  const [layout, centres] = [plan?.layout, cluster.output];
  const bits = useJob(
    'data.bits',
    features && layout && centres && { ...features, test: reduced.parts.test, centres, layout },
    options,
  );

  const trial = (kind: NetworkKind, rule?: Pipeline['bamRule']) =>
    // The nearest prototype is what the other networks are judged against, and it is quick.
    (kind === 'hamming' || pipeline.networks.includes(kind)) &&
    rows &&
    bits.output && {
      prototypes: bits.output.prototypes,
      packedBits: bits.output.packedBits,
      classes: rows.classes,
      labels: rows.parts.test.labels,
      // Only the BAM's answer depends on how the classes are coded.
      coding: kind === 'bam' ? pipeline.coding : 'binary',
      model: { kind, rule },
    };
  const scores = {
    bam: useJob('data.bam', trial('bam', pipeline.bamRule), options),
    hamming: useJob('data.hamming', trial('hamming'), options),
    hopfield: useJob('data.hopfield', trial('hopfield', pipeline.hopfieldRule), options),
  };

  const memory = rows &&
    scale.output &&
    reduced &&
    layout &&
    bits.output && {
      ...rows,
      ...reduced,
      ...bits.output,
      layout,
      curves: scale.output.curves,
      pca: projection.components.output?.pca ?? null,
    };
  return {
    split,
    normalise,
    rows,
    scale,
    ...selection,
    ...projection,
    plan,
    training,
    cluster,
    bits,
    scores,
    memory,
  };
}

export type PipelineRun = ReturnType<typeof usePipelineRun>;

/** All that the steps before the evaluation have made. */
export type DataMemory = NonNullable<PipelineRun['memory']>;
