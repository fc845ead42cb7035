import { ArrowUpRight } from 'lucide-react';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading, PlainTable } from '../../ui/layout.tsx';
import styles from './robustness.module.css';
import { openExample, useStoredWords, type SurveyProps } from './testbed.ts';

const SIZE = 35;

/** For each pair, the damage that it always survives and the least that breaks it. */
export function Limits({
  testbed: { pairs, grid, inputs, codes },
  model,
  survey,
  by,
}: SurveyProps) {
  const common = useCommonWords();
  const all = useWords(robustnessWords);
  const words = all.limits;
  const stored = useStoredWords(codes);
  const title = stored.limitsTitle;
  const page = usePage(pairs.length, 10);

  function rowOf(pair: number) {
    const { image } = pairs[pair];
    const label = pairLabel(pairs, pair);
    const found = survey.breaks[by][pair];
    const survived = inputs.levels.findLast((flips) => flips < (found?.flips ?? Infinity));
    const example = found && inputs.image(found.input);
    return [
      <span key="pair" className={styles.named}>
        <Picture {...{ grid, image }} size={SIZE} />
        {label}
      </span>,
      survived === undefined ? words.never : words.upTo(survived),
      found && example ? (
        <button
          key="example"
          type="button"
          className={styles.example}
          aria-label={`${common.quote(label)}, ${all.flips(found.flips)}. ${common.openInRecall}`}
          title={common.openInRecall}
          onClick={() => openExample(model, example, pair)}
        >
          {all.flips(found.flips)}
          <Picture grid={grid} image={example} against={image} size={SIZE} />
          <ArrowUpRight aria-hidden size={14} />
        </button>
      ) : (
        words.unbroken
      ),
    ];
  }

  return (
    <>
      <Heading>
        <h3>{title}</h3>
        <Pager page={page} label={title} />
      </Heading>
      <PlainTable
        label={title}
        head={[
          stored.one,
          ...(inputs.exact
            ? [words.survives, words.breaks]
            : [words.survivesSample, words.breaksSample]),
        ]}
        rows={page.shown.map(rowOf)}
      />
    </>
  );
}
