import type { Layer, NetworkKind } from '../../engine/index.ts';

/** Where a number is. The view keeps this, never the value, so a sum follows every edit. */
export type Address =
  | { readonly of: 'net'; readonly step: number; readonly unit: number }
  | { readonly of: 'weight'; readonly row: number; readonly col: number; readonly from: Layer }
  /** A unit as a sender, in whichever step is on show. */
  | {
      readonly of: 'unit';
      readonly layer: Layer;
      readonly unit: number;
      readonly ofInput?: boolean;
    };

export const netAddress = (network: NetworkKind, step: number, unit: number) =>
  `${network} net ${step} ${unit}`;

/** `row` and `col` index the network's own `weights`; `from` is the layer that the link leaves. */
export const weightAddress = (
  network: NetworkKind,
  row: number,
  col: number,
  from: Layer = 'image',
) => `${network} weight ${row} ${col} ${from}`;

/** A pixel of the input is a unit of `all` the networks. */
export const unitAddress = (network: NetworkKind | 'all', layer: Layer, unit: number) =>
  `${network} unit ${layer} ${unit}`;

/** An address, if it is in this network. */
export function readAddress(text: string | null, kind: NetworkKind): Address | null {
  const [network, of, first, second, from] = text?.split(' ') ?? [];
  if (network !== kind && network !== 'all') return null;
  if (of === 'unit')
    return { of, layer: first as Layer, unit: Number(second), ofInput: network === 'all' };
  return of === 'net'
    ? { of, step: Number(first), unit: Number(second) }
    : { of: 'weight', row: Number(first), col: Number(second), from: from as Layer };
}
