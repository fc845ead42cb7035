import { range } from '../engine/index.ts';
import { bitsOf, thermometer, unitFrame, type FeatureLayout } from './bits.ts';
import { glimpseOf, project, spanOfComponents, type Components } from './components.ts';
import type { PictureLayout } from './encoder.ts';
import { likenessOf } from './evaluate.ts';
import { featuresOf, type FeatureOptions } from './features.ts';
import { evolve, type Evolution, type GeneticOptions } from './genetic.ts';
import { inker, inkOfRows, specimensOf } from './ink.ts';
import { fitKernelPca } from './kernel-pca.ts';
import { NORMAL_PICTURE, normalised } from './normalise.ts';
import { fitPca } from './pca.ts';
import { centresOf, type Centre } from './prototypes.ts';
import { informationOf } from './ranking.ts';
import { scaleParts, type Scaling } from './scale.ts';
import type { Span } from './statistics.ts';
import {
  mapParts,
  refuseToPrepare,
  rowOf,
  type PackedFrame,
  type Parts,
  type Progress,
  type Table,
} from './table.ts';
import { tune } from './tune.ts';

// The pipeline's steps. Each takes only what it depends on, so a late change leaves the early ones be.

type Rows = { readonly parts: Parts<PackedFrame> };

/** The features that go on, and their values that stand for 0 and 1. */
interface Kept {
  readonly kept: readonly number[];
  readonly span: Span;
}

type Training = Kept & { readonly train: PackedFrame };

/** Does some work on both parts, with one progress for the two. */
function onBoth<Result>(
  parts: Parts<PackedFrame>,
  progress: Progress | undefined,
  work: (part: PackedFrame, progress: Progress) => Result,
): Parts<Result> {
  const all = parts.train.labels.length + parts.test.labels.length;
  let done = 0;
  return mapParts(parts, (part) => {
    const result = work(part, (share) => progress?.((done + share * part.labels.length) / all));
    done += part.labels.length;
    return result;
  });
}

export function split(job: FeatureOptions & { table: Table }, progress?: Progress) {
  const features = featuresOf(job.table, job, progress);
  const { parts, picture } = features;
  const ink = picture && { shape: picture, levels: inkOfRows(parts.test, picture) };
  return { ...features, ink, specimens: picture ? specimensOf(parts.train, picture) : [] };
}

export function normalise(job: Rows & { picture: PictureLayout }, progress?: Progress) {
  const picture = NORMAL_PICTURE;
  const inkOf = inker(job.picture);
  const pixels = range(picture.rows * picture.cols);
  const values = Float64Array.from(range(picture.ink + 1));
  const parts = onBoth(job.parts, progress, (part, tell) => {
    const { labels } = part;
    const columns = pixels.map(() => ({ codes: new Uint8Array(labels.length), values }));
    labels.forEach((_, r) => {
      tell(r / labels.length);
      const levels = normalised(inkOf(rowOf(part, r)), job.picture);
      for (let f = 0; f < levels.length; f++) columns[f].codes[r] = levels[f];
    });
    return { columns, labels };
  });
  const varying = pixels.filter((f) =>
    parts.train.columns[f].codes.some((code, _, all) => code !== all[0]),
  );
  if (varying.length === 0) refuseToPrepare({ code: 'no-features' });
  return { parts, picture, varying, specimens: specimensOf(parts.train, picture) };
}

export const scale = (job: Rows & { scaling: Scaling }, progress?: Progress) =>
  scaleParts(job.parts, job.scaling, progress);

export const rank = ({ train }: { train: PackedFrame }, progress?: Progress) =>
  informationOf(train, progress);

export function genetic(
  job: GeneticOptions & Training,
  report?: (share: number, soFar?: Evolution) => void,
) {
  const placed = (evolution: Evolution): Evolution => ({
    ...evolution,
    kept: evolution.kept.map((f) => job.kept[f]),
  });
  const tell = (soFar: Evolution) =>
    report?.(soFar.history.length / job.generations, placed(soFar));
  return placed(evolve(unitFrame(job.train, job.kept, job.span), job, tell));
}

export function components(
  { parts, kept, kernel }: Rows & Pick<Kept, 'kept'> & { kernel: { gamma: number | null } | null },
  progress?: Progress,
) {
  const pca = kernel
    ? fitKernelPca(parts.train, kept, kernel.gamma)
    : fitPca(parts.train, kept, progress);
  return { pca, ...glimpseOf(pca, parts) };
}

export function coordinates(job: Rows & { pca: Components; count: number }, progress?: Progress) {
  const parts = onBoth(job.parts, progress, (part, tell) =>
    project(job.pca, part, job.count, tell),
  );
  return { parts, span: spanOfComponents(parts.train), kept: range(parts.train.columns.length) };
}

export const cluster = (job: Training & { perClass: number }, progress?: Progress) =>
  centresOf(unitFrame(job.train, job.kept, job.span), job.perClass, progress);

export function bits(
  job: Kept & { test: PackedFrame; centres: readonly Centre[]; layout: FeatureLayout },
) {
  const test = unitFrame(job.test, job.kept, job.span);
  const write = thermometer(job.layout);
  const prototypes = job.centres.map(({ mean, ...centre }) => ({ ...centre, image: write(mean) }));
  return { prototypes, likeness: likenessOf(prototypes), bits: bitsOf(test, job.layout) };
}

export const choose = (job: Training & { classes: readonly string[] }, progress?: Progress) =>
  tune(unitFrame(job.train, job.kept, job.span), job.classes, progress);
