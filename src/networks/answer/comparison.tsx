import { Fragment } from 'react';
import { answerWords } from '../../i18n/en/answer.ts';
import { edit } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { brief } from '../../ui/brief.ts';
import { Button } from '../../ui/controls/button.tsx';
import { takeAsSource } from '../../workspace/edits/input.ts';
import type { ShownRun } from '../runs/run.ts';
import styles from './answer.module.css';
import { Headline } from './headline.tsx';
import { readingOf } from './reading.ts';

/** One line that sets the answers side by side. An agreed answer is green only if every network is right. */
export function Comparison({ runs }: { runs: readonly ShownRun[] }) {
  const words = useWords(answerWords).compare;
  const { quote } = useCommonWords();
  // A digit or a letter can stand in a sentence bare; a word needs quotes.
  const named = (name: string) => (name.length > 1 ? quote(brief(name)) : name);
  // With no stored pairs there are no labels to compare.
  if (runs.every(({ network }) => network.memory.pairs.length === 0)) return null;
  const readings = runs.map(readingOf);
  const [{ label, meant }] = readings;
  const agreed = readings.length > 1 && readings.every((reading) => reading.label === label);
  const worst = (['miss', 'code-only', 'neutral'] as const).find((outcome) =>
    readings.some((reading) => reading.outcome === outcome),
  );
  const moved = readings.find(({ nearer }) => nearer !== null);

  return (
    <p className={styles.comparison}>
      {agreed ? (
        <Headline outcome={worst ?? 'hit'}>
          {words.together(readings.length, label && named(label))}
        </Headline>
      ) : (
        readings.map(({ kind, label: answer, outcome }) => (
          <Fragment key={kind}>
            <Headline
              outcome={outcome}
            >{`${words.alone(kind, answer && named(answer))}.`}</Headline>{' '}
          </Fragment>
        ))
      )}{' '}
      {moved ? (
        <Button small onClick={() => edit(takeAsSource(moved.nearer ?? 0))}>
          {words.takeAsSource(named(moved.label ?? ''))}
        </Button>
      ) : worst === 'miss' ? (
        words.meant(named(meant ?? ''))
      ) : (
        worst === 'code-only' && words.codeOnly
      )}
    </p>
  );
}
