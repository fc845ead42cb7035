import { memo } from 'react';
import { carriers, isLinked, sameVector } from '../../engine/index.ts';
import { answerWords } from '../../i18n/en/answer.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { CodeBits, isShortVector } from '../../ui/grid/code-bits.tsx';
import { imageLayout } from '../../ui/grid/cells.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import type { ShownRun } from '../runs/run.ts';
import styles from './answer.module.css';
import { Headline } from './headline.tsx';
import { labelOf, readingOf } from './reading.ts';
import { headlineOf, verdictText } from './verdict-text.ts';

function AnswerLabel({ label }: { label: string | null }) {
  const { none } = useWords(answerWords).answer;
  return (
    <>
      {label === null && <span className="visually-hidden">{none}</span>}
      <span
        aria-hidden={label === null || undefined}
        className={styles.label}
        title={label ?? undefined}
      >
        {label ?? '?'}
      </span>
    </>
  );
}

/** A network's answer. Its status starts with the label, where pairs are stored, and goes on with the verdict. */
export const AnswerCard = memo(function AnswerCard({ run }: { run: ShownRun }) {
  const common = useCommonWords();
  const words = useWords(answerWords);
  const { network, result, side } = run;
  const { pairs } = network.memory;
  const { image, code } = result;
  const asVector = isShortVector(run.notation.image.grid);
  const reading = readingOf(run);
  const { label, outcome } = reading;
  const isLong = label !== null && label.length > 3;
  const hasCodeLayer = network.sides.includes('code');
  // A network that links the image to itself has no code, though the pair that it finds has one.
  const showsCode = hasCodeLayer || !(asVector || isLinked(network));
  // Hand calculations stop after the first pass, whose code can differ from the settled one.
  const first = hasCodeLayer && side === 'image' ? result.steps[0].state : null;
  const firstLabel = first && labelOf(pairs, carriers(pairs, first));

  return (
    <div className={classes(styles.answer, styles[outcome])}>
      {image && !asVector && (
        <Picture
          grid={imageLayout(run.notation.image.grid)}
          image={image}
          size={56}
          label={words.answer.recalledImage}
        />
      )}
      <div role="status" className={classes(styles.status, isLong && styles.long)}>
        {pairs.length > 0 && <AnswerLabel label={label} />}{' '}
        <div className={styles.facts}>
          <p>
            <Headline outcome={outcome}>{`${headlineOf(common, words, run, reading)}.`}</Headline>{' '}
            {verdictText(words, run, reading)}
          </p>{' '}
          <p className={styles.codes}>
            {image && asVector && <CodeBits of="image" code={image} />}
            {code && showsCode && <CodeBits code={code} />}
            {first && !(code && sameVector(first, code)) && (
              <span>
                {words.answer.firstPass} <CodeBits code={first} />{' '}
                {firstLabel && common.quote(firstLabel)}
              </span>
            )}
          </p>
        </div>
      </div>
    </div>
  );
});
