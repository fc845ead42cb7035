import { memo, useState } from 'react';
import { divisorOf, weightWorking } from '../../../course/working.ts';
import { weightsInto, range, type Bam, type Grid } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { useNotation } from '../../../ui/grid/notation.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Card, Hint, Row } from '../../../ui/layout.tsx';
import {
  CellTable,
  GAP,
  headCell,
  signCell,
  valueCell,
  type TableCell,
} from '../../../ui/matrix/cell-table.tsx';
import { Legend } from '../../../ui/matrix/legend.tsx';
import { limitOf } from '../../../ui/matrix/scale.ts';
import { Formula } from '../../../ui/formula.tsx';
import styles from './tasks.module.css';

/** A page of the tables. */
const SHOWN = { pairs: 3, pixels: 15, bits: 5 };

function ChosenSum({ network, address }: { network: Bam; address: string | undefined }) {
  const words = useWords(labWords).weights;
  const { image, code } = useNotation();
  if (!address) return <p className={styles.sum}>{words.choose}</p>;
  const [i, j] = address.split(' ').map(Number);
  return (
    <p className={styles.sum}>
      <Formula
        text={`w_{${image.numbers[i]},${code.numbers[j]}} = ${weightWorking(network, i, j).text}`}
      />
    </p>
  );
}

/** Task 1: each pair's outer product, and their sum. */
export const WeightsCard = memo(function WeightsCard({
  grid,
  network,
}: {
  grid: Grid;
  network: Bam;
}) {
  const language = useLanguage();
  const { weights: words, patterns } = useWords(labWords);
  const { quote } = useCommonWords();
  const { pairs } = network.memory;
  const shown = usePage(pairs.length, SHOWN.pairs);
  const pixels = usePage(pairs[0].image.length, SHOWN.pixels);
  const bits = usePage(pairs[0].code.length, SHOWN.bits);
  const [chosen, choose] = useState<string>();
  const notation = useNotation();
  const across = pixels.shown.map((place) => notation.image.order[place]);
  const down = bits.shown.map((place) => notation.code.order[place]);
  const weights = down.map((j) => weightsInto(network.links.image, j));
  const limit = Math.max(1, limitOf(weights));
  const divisor = divisorOf(network);
  const total = divisor === 1 ? words.total : words.divided(divisor);

  const cell = (i: number, j: number, value: number): TableCell => ({
    ...valueCell(language, value, limit),
    address: `${i} ${j}`,
    emphasis: chosen === `${i} ${j}` ? 'chosen' : undefined,
  });
  const numbers = [GAP, ...pixels.shown.map((i) => headCell(i + 1))];
  const table = (label: string, rows: TableCell[][]) => (
    <CellTable label={label} rows={[numbers, ...rows]} onChoose={choose} />
  );

  return (
    <Card
      title={words.title}
      actions={
        <>
          {(
            [
              [patterns.pairs, shown],
              [words.pixels, pixels],
              [words.bits, bits],
            ] as const
          ).map(
            ([label, page]) =>
              page.total > page.size && (
                <Row key={label}>
                  <Hint>{label}</Hint>
                  <Pager page={page} label={label} />
                </Row>
              ),
          )}
          <Legend limit={limit} />
        </>
      }
    >
      <Hint>{words.hint}</Hint>
      <div className={styles.products}>
        {shown.shown.map((p) => {
          const { image, code } = pairs[p];
          const title = words.product(quote(pairLabel(pairs, p)));
          return (
            <div key={p}>
              <h3 className={styles.term}>
                <Picture grid={grid} image={image} size={20} />
                {p > 0 && '+ '}
                {title}
              </h3>
              {table(title, [
                [headCell('t \\ s'), ...across.map((i) => signCell(image[i]))],
                ...down.map((j) => [
                  signCell(code[j]),
                  ...across.map((i) => cell(i, j, image[i] * code[j])),
                ]),
              ])}
            </div>
          );
        })}
        <div>
          <h3 className={styles.term}>= {total}</h3>
          {table(
            total,
            range(weights.length).map((at) => [
              headCell(bits.shown[at] + 1),
              ...across.map((i) => cell(i, down[at], weights[at][i])),
            ]),
          )}
        </div>
      </div>
      <div aria-live="polite">
        <ChosenSum network={network} address={chosen} />
      </div>
    </Card>
  );
});
