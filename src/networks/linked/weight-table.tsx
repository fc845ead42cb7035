import { useMemo } from 'react';
import type { Bam, Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { decimalsFor, formatNumber, isRounded } from '../../i18n/numbers.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import {
  CellTable,
  GAP,
  headCell,
  valueCell,
  type TableCell,
} from '../../ui/matrix/cell-table.tsx';
import { limitOf } from '../../ui/matrix/scale.ts';
import type { WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/workings.module.css';
import { footRow, stateCell } from '../panel/weights.tsx';
import { netAddress, weightAddress } from '../sums/address.ts';
import { unitOf } from '../sums/sum.ts';
import { pointing } from '../view-state.ts';
import { focusOf, isLit, litLines, transitionAt } from './focus.ts';
import { farLayer, useShownLink, weightAt } from './wiring.ts';
import { netCells } from './nets.tsx';

/**
 * W, with a row for each pixel. From the image, x on the left times a column gives the net input
 * under it; from the code, y at the foot times a row gives the net input on its right. In a sweep
 * that updates in turn, x is what one unit sees, so only that unit's net input is shown.
 */
export function WeightTable({ run, frame, sum, travelling }: WorkingsProps<Bam | Hopfield>) {
  const language = useLanguage();
  const words = useWords(recallWords).weights;
  const { networks } = useCommonWords();
  const { network, notation, origin } = run;
  const { kind } = network;
  const far = farLayer(run);
  const transition = transitionAt(run, frame);
  const { from } = useShownLink(run, transition.from);
  const [pixels, targets] = [notation.image.order, notation[far].order];

  const { weights, rounded } = useMemo(() => {
    const values = pixels.map((i) => targets.map((j) => weightAt({ network }, from, i, j)));
    const limit = limitOf(values);
    const digits = decimalsFor(values.flat());
    const cells = values.map((row, r) =>
      row.map((value, c): TableCell => ({
        ...valueCell(language, value, limit, digits),
        address: weightAddress(kind, pixels[r], targets[c], from),
      })),
    );
    return { weights: cells, rounded: values.flat().some((value) => isRounded(value, digits)) };
  }, [network, kind, from, pixels, targets, language]);

  const forward = transition.to === far;
  const unit = transition.order && frame.step >= 0 ? focusOf(frame, sum) : undefined;
  const known = (target: number) =>
    frame.step >= 0 && !travelling && (!transition.order || target === unit);
  // A unit's own signal is shown as it is: the zero on the diagonal keeps it out of the sum.
  const sent =
    unit === undefined
      ? network.neuron.signals(transition.source)
      : transition
          .seenBy(unit)
          .slice()
          .fill(network.neuron.signal(transition.source[unit]), unit, unit + 1);
  const result = network.neuron.signals(transition.state);
  const netCell = netCells(language, {
    kind,
    step: frame.step,
    net: transition.net,
    unit: unitOf(sum, frame.step),
  });
  const { binary } = notation;
  // Rounded weights need not add up to the net input, which comes from the exact ones.
  const net = rounded ? 'net ≈' : 'net';
  const pixelCell = (i: number): TableCell =>
    forward
      ? {
          ...stateCell(sent[i], binary),
          mark: origin !== null && (sent[i] || (binary ? -1 : 0)) * origin.image[i] < 0,
        }
      : known(i)
        ? stateCell(result[i], binary)
        : GAP;
  const lines = litLines(run, frame, sum);
  const emphasis = sum?.address.of === 'weight' ? 'chosen' : 'lit';
  const back = (cell: TableCell) => (far === 'code' ? [cell] : []);
  const foot = (name: string, cellOf: (target: number) => TableCell) =>
    footRow(name, [...targets.map(cellOf), ...back(GAP)]);

  const rows = [
    [
      headCell('i'),
      headCell('x'),
      ...targets.map((_, c) => headCell(c + 1)),
      ...back(forward ? GAP : headCell(net)),
    ],
    ...pixels.map((i, r) => [
      headCell(r + 1),
      pixelCell(i),
      ...weights[r].map((cell, c): TableCell =>
        isLit(lines, { from: i, to: targets[c] }) ? { ...cell, emphasis } : cell,
      ),
      ...back(!forward && known(i) ? netCell(i) : { kind: 'value' }),
    ]),
    ...(transition.external
      ? [
          foot('+ I', (j) =>
            known(j)
              ? { kind: 'state', text: formatNumber(language, transition.external?.[j] ?? 0) }
              : GAP,
          ),
        ]
      : []),
    foot(forward ? net : '', (j) => (forward && known(j) ? netCell(j) : { kind: 'value' })),
    foot(far === 'code' ? 'y' : 'x′', (j) =>
      !forward
        ? stateCell(sent[j], binary)
        : known(j)
          ? stateCell(result[j], binary)
          : { kind: 'state' },
    ),
  ];
  const active = forward && !travelling ? focusOf(frame, sum) : undefined;
  return (
    <CellTable
      label={words.of(networks[kind])}
      rows={rows}
      className={styles.weights}
      inSight={active === undefined ? undefined : netAddress(kind, frame.step, active)}
      {...pointing}
    />
  );
}
