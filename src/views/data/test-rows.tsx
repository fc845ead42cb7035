import { unitCount, type Vector } from '../../engine/index.ts';
import { unpackBits } from '../../prepare/packed-bits.ts';
import type { DataMemory } from '../../store/data/use-run.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading, Hint } from '../../ui/layout.tsx';
import { useChosenPage } from './choices.ts';
import styles from './data.module.css';
import { useShortNames } from './names.ts';
import { Gallery, InkPicture, longest, THUMBNAIL } from './pictures.tsx';
import { useDataWords } from './study.ts';

interface TestRowsProps {
  title: string;
  memory: DataMemory;
  /** Which of the test rows to show. */
  rows: readonly number[];
  predicted: Int16Array;
  onOpen: (row: { label: number; bits: Vector }) => void;
}

/** A paged gallery of test rows, each with its class and the network's answer. */
export function TestRows({ title, memory, rows, predicted, onOpen }: TestRowsProps) {
  const words = useDataWords().evaluate;
  const { classes, layout, packedBits, ink, lines } = memory;
  const { labels } = memory.parts.test;
  const short = useShortNames(classes, 24);
  const large = (ink?.shape ?? layout.grid).rows > 16;
  const page = useChosenPage(title, rows.length, large ? 16 : 36);
  if (rows.length === 0) return <Hint>{words.nothing}</Hint>;

  const neurons = unitCount(layout.grid);
  const pixels = ink ? ink.levels.length / labels.length : 0;

  function tile(row: number) {
    const bits = unpackBits(packedBits, row * neurons, neurons);
    const [truth, answer] = [labels[row], predicted[row]];
    const label = words.open(lines.test[row], classes[truth], classes[answer] ?? words.none);
    return (
      <li key={row}>
        <button
          type="button"
          className={styles.tile}
          aria-label={label}
          title={label}
          onClick={() => onOpen({ label: truth, bits })}
        >
          {ink ? (
            <InkPicture
              shape={ink.shape}
              ink={ink.levels.subarray(row * pixels, (row + 1) * pixels)}
            />
          ) : (
            <Picture grid={layout.grid} image={bits} size={THUMBNAIL} />
          )}
          {`${short[truth]} → ${short[answer] ?? '?'}`}
        </button>
      </li>
    );
  }
  return (
    <>
      <Gallery label={title} letters={2 * longest(short) + 3}>
        {page.shown.map((at) => tile(rows[at]))}
      </Gallery>
      <Heading>
        <Hint>{words.openHint}</Hint>
        <Pager page={page} label={title} />
      </Heading>
    </>
  );
}
