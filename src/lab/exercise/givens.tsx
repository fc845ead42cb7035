import { memo } from 'react';
import { rulesOf } from '../../course/rules-in-words.ts';
import type { Worksheet } from '../../course/worksheet.ts';
import { range } from '../../engine/index.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { Card, Hint } from '../../ui/layout.tsx';
import styles from './exercise.module.css';

const SIZE = 104;

function Numbering({ grid, notation }: Worksheet) {
  return (
    <div aria-hidden className={styles.numbering}>
      {range(grid.cols).map((col) => (
        <div key={col}>
          {range(grid.rows).map((row) => (
            <span key={row}>{notation.image.numbers[col * grid.rows + row]}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** All that the student works from: their pairs, their distortions and the conventions. */
export const Givens = memo(function Givens({
  worksheet,
  title,
}: {
  worksheet: Worksheet;
  title?: string;
}) {
  const words = useWords(exerciseWords).givens;
  const { quote } = useCommonWords();
  const { grid, pairs, distortions, aim } = worksheet;
  return (
    <Card title={title ?? words.title} className={styles.givens}>
      {aim && <p>{aim}</p>}
      <h3>{words.stored}</h3>
      <div className={styles.figures}>
        {pairs.map(({ label, image, code }) => (
          <figure key={label}>
            <Picture {...{ grid, image }} size={SIZE} label={quote(label)} />
            <figcaption>{label}</figcaption>
            <CodeBits code={code} />
          </figure>
        ))}
      </div>
      <h3>{words.distorted}</h3>
      <div className={styles.figures}>
        {distortions.map(({ label, image, original }, at) => (
          <figure key={at}>
            <Picture
              {...{ grid, image }}
              against={original}
              size={SIZE}
              label={words.distortedOne(quote(label))}
            />
            <figcaption>{label}</figcaption>
          </figure>
        ))}
      </div>
      <Hint>{words.dots}</Hint>
      <h3>{words.rules}</h3>
      <div className={styles.rules}>
        <Numbering {...worksheet} />
        <p>{rulesOf(useLanguage(), worksheet).join(' ')}</p>
      </div>
    </Card>
  );
});

/** On a phone the task is far above, so its pairs come along while W is typed. */
export const PairsAtHand = memo(function PairsAtHand({ worksheet }: { worksheet: Worksheet }) {
  return (
    <div aria-hidden className={styles.atHand}>
      {worksheet.pairs.map(({ label, image, code }) => (
        <div key={label}>
          <Picture grid={worksheet.grid} image={image} size={56} />
          <CodeBits code={code} />
        </div>
      ))}
    </div>
  );
});
