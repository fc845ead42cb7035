import { ArrowRight, Check, X } from 'lucide-react';
import { useId } from 'react';
import { brokenBy, keepsRule, type Cure } from '../../engine/cures/cure.ts';
import type { Subject, Trial } from '../../engine/cures/index.ts';
import { follow, isDamaged } from '../../engine/cures/trial.ts';
import { range, sameVector, type Grid, type Pair } from '../../engine/index.ts';
import { cureEffect, cureTitle } from '../../i18n/diagnosis/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { labelsOf, pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useNotation } from '../../ui/grid/notation.ts';
import { Hint } from '../../ui/layout.tsx';
import { StateFigure } from './state-figure.tsx';
import styles from './why.module.css';

interface CureCardProps {
  cure: Cure;
  before: Trial;
  pairs: readonly Pair[];
  grid: Grid;
  subject?: Subject;
  onApply: (cure: Cure) => void;
}

const MOST_SHOWN = 3;
const SIZE = 45;

/** One cure: what it changes, and how the memory fares before and after. */
export function CureCard({ cure, before, pairs, grid, subject, onApply }: CureCardProps) {
  const language = useLanguage();
  const common = useCommonWords();
  const why = useWords(whyWords);
  const words = why.cures;
  const notation = useNotation();
  const titleId = useId();
  const changes = (p: number, layer: 'image' | 'code') =>
    !sameVector(pairs[p][layer], cure.pairs[p][layer]);
  const changed = range(pairs.length).filter((p) => changes(p, 'image') || changes(p, 'code'));
  const broken = brokenBy(cure, before);
  // A damaged input keeps its damage, on its source as the cure has it.
  const probe =
    cure.probe ??
    (subject && isDamaged(pairs, subject) && follow(subject, pairs, cure.pairs).probe);

  const result = (caption: string, trial: Trial) => {
    const right = trial.subject?.hit ?? trial.back === pairs.length;
    return (
      <StateFigure caption={caption} grid={grid} size={SIZE} image={trial.subject?.ending.image}>
        <span className={styles.verdict} data-right={right}>
          {right ? <Check aria-hidden /> : <X aria-hidden />}
          {trial.subject &&
            (right ? common.outcomes.hit : common.verdicts[trial.subject.ending.verdict])}
        </span>
        <small>{words.back(trial.back, pairs.length)}</small>
      </StateFigure>
    );
  };

  return (
    <li className={styles.cure} aria-labelledby={titleId}>
      <div className={styles.what}>
        <h4 id={titleId}>{cureTitle(language, cure, notation)}</h4>
        <Hint>
          {keepsRule(cure) && cure.model.rule && <b className={styles.badge}>{words.keepsRule}</b>}
          {cureEffect(language, cure)} {broken.length > 0 && words.breaks(labelsOf(pairs, broken))}
        </Hint>
        <div className={styles.figures}>
          {probe && subject && !sameVector(probe, subject.probe) && (
            <StateFigure
              caption={why.input}
              grid={grid}
              size={SIZE}
              against={subject.probe}
              {...{ [subject.side]: probe }}
            />
          )}
          {changed.slice(0, MOST_SHOWN).map((p) => (
            <StateFigure
              key={p}
              caption={common.quote(pairLabel(pairs, p))}
              grid={grid}
              size={SIZE}
              against={pairs[p].image}
              image={changes(p, 'image') ? cure.pairs[p].image : null}
              code={changes(p, 'code') ? cure.pairs[p].code : null}
            />
          ))}
          {changed.length > MOST_SHOWN && (
            <Hint>{why.split.rest(changed.length - MOST_SHOWN)}</Hint>
          )}
        </div>
      </div>
      <div className={styles.change}>
        {result(words.before, before)}
        <ArrowRight aria-hidden className={styles.arrow} />
        {result(words.after, cure.after)}
      </div>
      <Button aria-describedby={titleId} onClick={() => onApply(cure)}>
        {words.apply}
      </Button>
    </li>
  );
}
