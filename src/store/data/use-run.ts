import { useMemo } from 'react';
import { LIMITS, range, type NetworkKind } from '../../engine/index.ts';
import type { PackedTable } from '../../formats/tables/pack.ts';
import { layoutOf } from '../../prepare/bits.ts';
import { componentsFor } from '../../prepare/pca.ts';
import { ranked } from '../../prepare/ranking.ts';
import type { Pipeline } from '../../prepare/settings.ts';
import { classSizes } from '../../prepare/split.ts';
import type { JobOutput } from '../../worker/job-table.ts';
import { keepResult, useStep } from './use-step.ts';

type Split = JobOutput<'data.split'>;
type Scaled = JobOutput<'data.scale'>;

function useReduction(pipeline: Pipeline, split?: Split, scaled?: Scaled) {
  const { reduction, best, population, generations, cost, pcaGoal, components, variance } =
    pipeline;
  // Information does not depend on the scaling.
  const rank = useStep(
    'data.rank',
    reduction === 'ranking' && split && { train: split.parts.train },
  );
  const search = reduction === 'genetic' &&
    split &&
    scaled && {
      train: scaled.parts.train,
      kept: split.varying,
      span: scaled.span,
      seed: pipeline.geneticSeed,
      population,
      generations,
      cost,
    };
  const genetic = useStep('data.genetic', search);
  const pca = useStep('data.components', reduction === 'pca' && scaled && { parts: scaled.parts });

  const [information, evolution, projected] = [rank.result, genetic.result, pca.result];
  const reduced = useMemo(() => {
    if (!split || !scaled) return undefined;
    const { parts, span } = projected ?? scaled;
    const keep = (kept?: readonly number[]) => kept && { parts, span, kept };
    if (reduction === 'none') return keep(split.varying);
    if (reduction === 'genetic') return keep(evolution?.kept);
    if (reduction === 'ranking') {
      return keep(information && ranked(information, split.varying).slice(0, best));
    }
    if (!projected) return undefined;
    const most = pcaGoal === 'variance' ? componentsFor(projected.pca, variance) : components;
    return keep(range(Math.min(most, projected.pca.components.length)));
  }, [
    split,
    scaled,
    reduction,
    information,
    evolution,
    projected,
    best,
    pcaGoal,
    components,
    variance,
  ]);

  /** Takes the search so far as its result, which is what a run of that many generations gives. */
  function settle(soFar: JobOutput<'data.genetic'>): Partial<Pipeline> {
    const shorter = { generations: soFar.history.length };
    if (search) keepResult('data.genetic', { ...search, ...shorter }, soFar);
    return shorter;
  }
  return { rank, genetic, pca, reduced, settle };
}

/** Every step's job and result for a table. A step with nothing to work on yet is idle. */
export function useRun(table: PackedTable, pipeline: Pipeline) {
  const { label, excluded, shape, missing, testShare, seed, scaling, levels, perClass } = pipeline;
  const split = useStep('data.split', {
    table,
    label,
    excluded,
    shape,
    missing,
    testShare,
    seed,
    split: pipeline.split,
  });
  const scale = useStep('data.scale', split.result && { parts: split.result.parts, scaling });
  const reduction = useReduction(pipeline, split.result, scale.result);
  const { reduced } = reduction;

  // What the memory would be is known before any of it is made.
  const picture = pipeline.reduction === 'pca' ? null : (split.result?.picture ?? null);
  const plan = useMemo(() => {
    if (!reduced) return undefined;
    const sizes = classSizes(reduced.parts.train.labels);
    const prototypes = sizes.reduce((sum, size) => sum + Math.min(size, perClass), 0);
    const layout = layoutOf(reduced.kept, levels, picture);
    return { prototypes, layout, fits: layout !== null && prototypes <= LIMITS.pairs };
  }, [reduced, perClass, levels, picture]);

  const selection = reduced && { kept: reduced.kept, span: reduced.span };
  const training = selection && { ...selection, train: reduced.parts.train };
  const cluster = useStep('data.cluster', plan?.fits && training && { ...training, perClass });
  const [layout, centres] = [plan?.layout, cluster.result];
  const bits = useStep(
    'data.bits',
    selection && layout && centres && { ...selection, test: reduced.parts.test, centres, layout },
  );

  const trial = (kind: NetworkKind, rule?: Pipeline['bamRule']) =>
    pipeline.networks.includes(kind) &&
    split.result &&
    bits.result && {
      prototypes: bits.result.prototypes,
      bits: bits.result.bits,
      classes: split.result.classes,
      labels: split.result.parts.test.labels,
      // Only the BAM's answer depends on how the classes are coded.
      coding: kind === 'bam' ? pipeline.coding : 'binary',
      spec: { kind, rule },
    };
  const scores = {
    bam: useStep('data.bam', trial('bam', pipeline.bamRule)),
    hamming: useStep('data.hamming', trial('hamming')),
    hopfield: useStep('data.hopfield', trial('hopfield', pipeline.hopfieldRule)),
  };

  const memory = split.result &&
    scale.result &&
    reduced &&
    layout &&
    bits.result && {
      ...split.result,
      ...reduced,
      ...bits.result,
      layout,
      curves: scale.result.curves,
      pca: reduction.pca.result?.pca ?? null,
    };
  return { split, scale, ...reduction, plan, training, cluster, bits, scores, memory };
}

export type Run = ReturnType<typeof useRun>;

/** All that the steps before the evaluation have made. */
export type DataMemory = NonNullable<Run['memory']>;
