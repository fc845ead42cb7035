import type { Layer, NetworkKind } from '../../../engine/index.ts';

/** Where a number is. The view keeps this, never the value, so a sum follows every edit. */
export type Address =
  | {
      readonly network: NetworkKind;
      readonly of: 'net';
      readonly step: number;
      readonly unit: number;
    }
  | {
      readonly network: NetworkKind;
      readonly of: 'weight';
      readonly row: number;
      readonly col: number;
      readonly from: Layer;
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

export function readAddress(text: string): Address {
  const [network, of, first, second, from] = text.split(' ') as [
    NetworkKind,
    Address['of'],
    string,
    string,
    Layer,
  ];
  return of === 'net'
    ? { network, of, step: Number(first), unit: Number(second) }
    : { network, of, row: Number(first), col: Number(second), from };
}
