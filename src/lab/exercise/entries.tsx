import { Fragment, type CSSProperties } from 'react';
import { tablesOf, type EntryTable } from '../../course/exercise.ts';
import { testOf } from '../../course/results.ts';
import { fraction, divisorOf } from '../../course/working.ts';
import { wordingOf } from '../../course/wording.ts';
import { bamOf, type Worksheet } from '../../course/worksheet.ts';
import { range } from '../../engine/index.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import type { Task } from '../../workspace/classwork.ts';
import { Entry, type Typing } from './entry.tsx';
import styles from './exercise.module.css';

interface EntriesProps {
  worksheet: Worksheet;
  task: Task;
  typed: readonly string[];
  wrong: readonly boolean[];
  /** The right values, to show under the wrong ones. */
  solution?: readonly number[];
  onType?: Typing;
}

const MOST_IN_BAND = 8;

/** Units in runs that stay together: for pixels, a column or a row of the picture. */
function bandsOf({ grid, notation }: Worksheet, units: number): number[][] {
  const line = notation.byRows ? grid.cols : grid.rows;
  const size =
    units !== grid.rows * grid.cols ? MOST_IN_BAND : line > 2 && line <= MOST_IN_BAND ? line : 5;
  return range(Math.ceil(units / size)).map((band) =>
    range(units).slice(band * size, (band + 1) * size),
  );
}

/** A task's numbers as a grid of fields: W a row for each pixel, and a recall a line for each input. */
export function Entries({ worksheet, task, typed, wrong, solution, onType }: EntriesProps) {
  const words = useWords(exerciseWords);
  const say = wordingOf(useLanguage(), worksheet);
  const tables = tablesOf(worksheet, task);
  const divisor = divisorOf(bamOf(worksheet));
  const roomy = divisor > 1 && styles.fractions;

  function entry({ start, cols, part }: EntryTable, row: number, col: number, name: string) {
    const at = start + row * cols + col;
    return (
      <Entry
        key={col}
        {...{ at, name, onType }}
        text={typed[at] ?? ''}
        wrong={wrong[at] ?? false}
        number={part === 'weights' ? undefined : col + 1}
        expected={
          solution && wrong[at] ? fraction(solution[at], part === 'state' ? 1 : divisor) : undefined
        }
      />
    );
  }

  if (task === 'weights') {
    const [table] = tables;
    return (
      <div
        className={classes(styles.weights, roomy)}
        style={{ '--cols': table.cols } as CSSProperties}
      >
        {bandsOf(worksheet, table.rows).map((band) => (
          <div key={band[0]} className={styles.matrix}>
            <small aria-hidden>i \ j</small>
            {range(table.cols).map((j) => (
              <small key={j} aria-hidden>
                {j + 1}
              </small>
            ))}
            {band.map((i) => (
              <Fragment key={i}>
                <small aria-hidden>{i + 1}</small>
                {range(table.cols).map((j) => entry(table, i, j, words.weight(i + 1, j + 1)))}
              </Fragment>
            ))}
          </div>
        ))}
      </div>
    );
  }

  return range(tables[0].rows).map((index) => {
    const { side, probe } = testOf(worksheet, task, index);
    const subject = say.subject({ kind: task, index });
    return (
      <div key={index} role="group" aria-label={subject} className={styles.recall}>
        <div className={styles.input}>
          {side === 'image' && <Picture grid={worksheet.grid} image={probe} size={48} />}
          <h3>{subject}</h3>
          {side === 'code' && <CodeBits code={probe} />}
        </div>
        {tables.map((table) => {
          const part = table.part === 'net' ? words.net : words.state;
          return (
            <div key={table.part} className={classes(styles.vector, table.part === 'net' && roomy)}>
              <span aria-hidden>{part.all}</span>
              <div>
                {bandsOf(worksheet, table.cols).map((band) => (
                  <div key={band[0]} className={styles.band}>
                    {band.map((unit) => entry(table, index, unit, part.one(unit + 1)))}
                  </div>
                ))}
              </div>
            </div>
          );
        })}
      </div>
    );
  });
}
