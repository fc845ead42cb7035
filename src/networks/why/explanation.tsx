import { ArrowRight } from 'lucide-react';
import type { Diagnosis, Question } from '../../engine/diagnosis/index.ts';
import type { Grid, Pair } from '../../engine/index.ts';
import { causeTitle, wordCause } from '../../i18n/diagnosis/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { useNotation } from '../../ui/grid/notation.ts';
import { Hint, Stack } from '../../ui/layout.tsx';
import { GapBars, SplitBars } from './bars.tsx';
import { StateFigure } from './state-figure.tsx';
import styles from './why.module.css';

interface ExplanationProps {
  pairs: readonly Pair[];
  grid: Grid;
  question: Question;
  diagnosis: Diagnosis;
}

const ABOUT_DISTANCE = ['nearer', 'tie', 'far', 'nearest'];

/** The causes in words, beside the recall and the numbers in pictures. */
export function Explanation({ pairs, grid, question, diagnosis }: ExplanationProps) {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(whyWords);
  const notation = useNotation();
  const { nearer, ending, causes, splits, gaps } = diagnosis;
  const outcome = nearer === null ? diagnosis.outcome : 'neutral';
  const { side, probe, meant } = question;
  const [root, ...rest] = causes;
  const own = gaps.find(({ pair }) => meant.includes(pair))?.pair;
  const against = own === undefined ? null : pairs[own].image;
  const figure = { grid, size: 80, against };
  const clash =
    root.kind === 'identical' || root.kind === 'opposite' ? [root.pair, root.other] : [];

  return (
    <div className={styles.explanation}>
      <Stack>
        <div className={styles.root} data-outcome={outcome}>
          <h3>{causeTitle(language, root)}</h3>
          <p>{wordCause(language, root, pairs, notation)}</p>
          {clash.length > 0 && (
            <div className={styles.figures}>
              {clash.map((p) => (
                <StateFigure
                  key={p}
                  caption={common.quote(pairLabel(pairs, p))}
                  grid={grid}
                  size={50}
                  image={pairs[p].image}
                  code={pairs[p].code}
                />
              ))}
            </div>
          )}
        </div>
        {rest.map((cause) => (
          <p key={cause.kind}>
            <strong>{causeTitle(language, cause)}.</strong>{' '}
            {wordCause(language, cause, pairs, notation)}
          </p>
        ))}
        {outcome !== 'hit' && (
          <Hint>{diagnosis.outcome === 'neutral' ? words.noSource : words.soundArithmetic}</Hint>
        )}
      </Stack>
      <Stack>
        <div className={styles.figures}>
          <StateFigure caption={words.input} {...figure} {...{ [side]: probe }} />
          <ArrowRight aria-hidden className={styles.arrow} />
          <StateFigure caption={words.ending} {...figure} image={ending.image} code={ending.code}>
            {common.verdicts[ending.verdict]}
          </StateFigure>
          {own !== undefined && outcome !== 'hit' && (
            <StateFigure
              caption={words.meant(pairLabel(pairs, own))}
              {...figure}
              image={against}
              code={pairs[own].code}
            />
          )}
        </div>
        {(splits.length === 0 || causes.some(({ kind }) => ABOUT_DISTANCE.includes(kind))) && (
          <GapBars {...{ pairs, grid, gaps, own }} query={question} />
        )}
        {splits.length > 0 && <SplitBars {...{ pairs, grid, splits }} />}
      </Stack>
    </div>
  );
}
