import {
  bam,
  hopfield,
  type Keys,
  type Layer,
  type Pair,
  type RuleName,
} from '../../engine/index.ts';

export type LayerKeys = Partial<Record<Layer, Keys>>;

/** A rule's keys for the links that leave each layer. The Hopfield link shares the image's. */
export function keys({ pairs, rule }: { pairs: readonly Pair[]; rule: RuleName }): LayerKeys {
  const { links } = bam(pairs, { rule });
  return { image: links.image.keys, code: links.code.keys };
}

export function weights(job: {
  pairs: readonly Pair[];
  kind: 'bam' | 'hopfield';
  rule: RuleName;
  keys?: Keys;
}) {
  const { pairs, kind, rule } = job;
  return (
    kind === 'bam'
      ? bam(pairs, { rule, keys: { image: job.keys } })
      : hopfield(pairs, { rule, keys: job.keys })
  ).weights;
}
