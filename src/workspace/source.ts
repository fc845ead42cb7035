import { range, type Layer } from '../engine/index.ts';
import type { Signs, Source, StoredPair, Workspace } from './workspace.ts';

/** A source as the memory sees it now. */
export interface Origin {
  /** Empty for the user's drawing. */
  readonly label: string;
  readonly image: Signs;
  /** `null` where the source is not stored. */
  readonly code: Signs | null;
  /** The stored pairs that count as the right answer. */
  readonly meant: readonly number[];
}

export function originOf(pairs: readonly StoredPair[], source: Source | null): Origin | null {
  if (!source) return null;
  if (source.kind === 'pair') return { ...pairs[source.index], meant: [source.index] };
  if (source.kind === 'drawing') return { label: '', image: source.image, code: null, meant: [] };
  const meant = range(pairs.length).filter((p) => pairs[p].label === source.label);
  const code = meant.length > 0 ? pairs[meant[0]].code : null;
  return { label: source.label, image: source.image, code, meant };
}

type MemoryAndInput = Pick<Workspace, 'pairs' | 'input'>;

/** A layer of the input as the user last drew, typed or chose it: without random damage. */
export function undamagedOf({ pairs, input }: MemoryAndInput, layer: Layer): Signs {
  return input.drawn?.[layer] ?? originOf(pairs, input.source)?.[layer] ?? input[layer];
}

/** What a layer of the input is compared with, to mark its flips: its source, or else what the user drew. */
export function originalOf({ pairs, input }: MemoryAndInput, layer: Layer): Signs | undefined {
  return originOf(pairs, input.source)?.[layer] ?? input.drawn?.[layer];
}
