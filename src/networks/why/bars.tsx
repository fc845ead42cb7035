import { useState } from 'react';
import type { Gap, Split } from '../../engine/diagnosis/index.ts';
import {
  range,
  zeroCount,
  type Grid,
  type Pair,
  type Query,
  type Vector,
} from '../../engine/index.ts';
import { formatShare } from '../../i18n/diagnosis/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { useNotation } from '../../ui/grid/notation.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading, Hint } from '../../ui/layout.tsx';
import { Term } from '../glossary/term.tsx';
import styles from './why.module.css';

interface Bar {
  readonly name: string;
  readonly note?: string;
  readonly image?: Vector;
  readonly value: number;
  readonly text: string;
  readonly strong?: boolean;
}

interface Stored {
  pairs: readonly Pair[];
  grid: Grid;
}

const MOST_COMPETITORS = 5;

/** A table whose values are drawn as bars on either side of zero. */
function Bars({ label, grid, bars }: { label: string; grid: Grid; bars: readonly Bar[] }) {
  const values = bars.map(({ value }) => value);
  const low = Math.min(0, ...values);
  const span = Math.max(0, ...values) - low || 1;
  const percent = (length: number) => `${(100 * length) / span}%`;
  return (
    <table aria-label={label} className={styles.bars}>
      <tbody>
        {bars.map(({ name, note, image, value, text, strong }, row) => (
          <tr key={row} data-strong={strong || undefined}>
            <th scope="row">
              <div>
                {image && <Picture grid={grid} image={image} size={20} />}
                <span>{name}</span> <small>{note}</small>
              </div>
            </th>
            <td className={styles.track}>
              <i style={{ left: percent(-low) }} />
              <span
                data-minus={value < 0 || undefined}
                style={{ left: percent(Math.min(0, value) - low), width: percent(Math.abs(value)) }}
              />
            </td>
            <td>{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A net input as the pair's signal and each other pair's crosstalk. */
export function SplitBars({ pairs, grid, splits }: Stored & { splits: readonly Split[] }) {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(whyWords).split;
  const notation = useNotation();
  const [chosen, choose] = useState(0);
  const { pair, shares, net, wanted, external, threshold } = splits[chosen] ?? splits[0];
  const valued = (value: number) => ({ value, text: formatShare(language, value) });
  const barOf = (p: number): Bar => ({
    name: pairLabel(pairs, p),
    note: p === pair ? words.signal : words.crosstalk,
    image: pairs[p].image,
    ...valued(shares[p]),
  });
  const competitors = range(pairs.length)
    .filter((p) => p !== pair)
    .sort((a, b) => Math.abs(shares[b]) - Math.abs(shares[a]));
  const lumped =
    competitors.length > MOST_COMPETITORS + 1 ? competitors.splice(MOST_COMPETITORS) : [];
  const rest = Number(lumped.reduce((sum, p) => sum + shares[p], 0).toFixed(9));
  const bars = [pair, ...competitors].map(barOf);
  if (lumped.length > 0) {
    bars.push({ name: words.rest(lumped.length), note: words.crosstalk, ...valued(rest) });
  }
  if (external !== 0) bars.push({ name: words.external, ...valued(external) });
  bars.push({ name: words.net, strong: true, ...valued(net) });

  return (
    <div className={styles.chart}>
      <Heading>
        <h3>
          <Term name="net">{words.title}</Term>
        </h3>
        <Select
          small
          label={words.unit}
          value={chosen}
          options={splits.map(({ layer, unit }, value) => ({
            value,
            text: (layer === 'image' ? common.pixel : common.bit)(notation[layer].numbers[unit]),
          }))}
          onChange={choose}
        />
      </Heading>
      <Bars label={words.title} grid={grid} bars={bars} />
      <Hint>{words.needs(pairLabel(pairs, pair), wanted, threshold)}</Hint>
    </div>
  );
}

/** The input's distance from the nearest pairs, and from the one that was meant. */
export function GapBars(props: Stored & { gaps: readonly Gap[]; own?: number; query: Query }) {
  const { pairs, grid, gaps, own, query } = props;
  const language = useLanguage();
  const words = useWords(whyWords).distances;
  const bars = gaps
    .filter(({ pair }, rank) => rank < MOST_COMPETITORS || pair === own)
    .map(({ pair, distance }) => ({
      name: pairLabel(pairs, pair),
      image: pairs[pair].image,
      value: distance,
      text: formatNumber(language, distance),
      strong: pair === own,
    }));
  return (
    <div className={styles.chart}>
      <h3>{words.title}</h3>
      <Bars label={words.title} grid={grid} bars={bars} />
      <Hint>
        {words[query.side]} {zeroCount(query.probe) > 0 && words.unknown}
      </Hint>
    </div>
  );
}
