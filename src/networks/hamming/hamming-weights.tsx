import { useMemo } from 'react';
import { range, type Hamming } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber, formatWithHalf, isRounded } from '../../i18n/numbers.ts';
import { shortLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { CellTable, headCell, type TableCell } from '../../ui/matrix/cell-table.tsx';
import { tint } from '../../ui/matrix/scale.ts';
import { isLit } from '../linked/focus.ts';
import { netCells } from '../linked/nets.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import { footRow, stateCell } from '../panel/weights.tsx';
import styles from '../panel/workings.module.css';
import { netAddress, weightAddress } from '../sums/address.ts';
import { unitOf } from '../sums/sum.ts';
import { pointing } from '../view-state.ts';
import { litLines, scoresAreKnown } from './focus.ts';

/** All the weights have one size, and a table of them in full colour would glare. */
const STRENGTH = 0.45;

/** The first layer's W, with a row for each pixel. x times a column, plus the bias, gives the net input under it. */
export function HammingWeights({ run, frame, sum, travelling }: WorkingsProps<Hamming>) {
  const language = useLanguage();
  const words = useWords(recallWords).weights;
  const { networks } = useCommonWords();
  const { network, notation, probe, origin, result } = run;
  const { memory, bias, conventions } = network;
  const pairs = range(memory.pairs.length);
  const pixels = notation.image.order;

  const { names, weights } = useMemo(
    () => ({
      names: network.memory.pairs.map((_, p, all) => headCell(shortLabel(all, p))),
      weights: pixels.map((i) =>
        network.weights.map((ofPair, p): TableCell => ({
          kind: 'value',
          text: formatWithHalf(language, ofPair[i]),
          tint: tint(STRENGTH * Math.sign(ofPair[i]), 1),
          address: weightAddress('hamming', p, i),
        })),
      ),
    }),
    [network, pixels, language],
  );

  const lines = litLines(sum);
  const emphasis = sum?.address.of === 'weight' ? 'chosen' : 'lit';
  const scored = unitOf(sum, 0);
  const { net } = result.steps[0];
  const netCell = netCells(language, { kind: 'hamming', step: 0, net, unit: scored });
  const known = scoresAreKnown(frame, travelling);
  const rows = [
    [headCell('i'), headCell('x'), ...names],
    ...pixels.map((i, r) => [
      headCell(r + 1),
      { ...stateCell(probe[i], false), mark: origin !== null && probe[i] * origin.image[i] < 0 },
      ...weights[r].map((cell, p): TableCell =>
        isLit(lines, { from: i, to: p }) ? { ...cell, emphasis } : cell,
      ),
    ]),
    footRow(
      '+ b',
      pairs.map(() => ({ kind: 'value', text: formatNumber(language, bias) })),
    ),
    footRow(
      isRounded(conventions.gain) || isRounded(bias) ? 'net ≈' : 'net',
      pairs.map((p) => (known ? netCell(p) : { kind: 'value' })),
    ),
  ];
  return (
    <CellTable
      label={words.of(networks.hamming)}
      rows={rows}
      className={styles.weights}
      inSight={scored === undefined ? undefined : netAddress('hamming', 0, scored)}
      {...pointing}
    />
  );
}
