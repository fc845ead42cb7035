import {
  differences,
  energyAfter,
  transitionOf,
  type Bam,
  type Hopfield,
} from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import { CodeBits, isShortVector } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/workings.module.css';
import { useStepPage } from '../panel/use-step-page.ts';
import { framesOf } from '../runs/frames.ts';
import { unitOf } from '../sums/sum.ts';
import { goToFrame } from '../view-state.ts';
import { Nets } from './nets.tsx';

const CARDS = 3;

function StepCard({ run, frame, sum, step }: WorkingsProps<Bam | Hopfield> & { step: number }) {
  const language = useLanguage();
  const words = useWords(recallWords).steps;
  const { kind } = run.network;
  const { steps, period, verdict } = run.result;
  const { from, to, before, net, state } = transitionOf(run, step);

  const asSigns = to === 'code' || isShortVector(run.notation.image.grid);
  const energy = energyAfter(run, step);
  const facts = energy === null ? [] : [`E = ${formatNumber(language, energy)}`];
  // The first pass fills an empty layer.
  const fresh = from !== to && step === 0 && !run.startCode;
  if (step < steps.length - 1 || (verdict === 'cycle' && !period)) {
    if (!fresh) facts.push(words.changed(differences(before, state).length));
  } else facts.push(period ? words.repeats(step + 1 - period) : words.settled);

  return (
    <li className={styles.step} aria-current={step === frame.step ? 'step' : undefined}>
      <button
        type="button"
        className={styles.stepTitle}
        onClick={() =>
          goToFrame(
            framesOf(run).findIndex((one) => one.step === step),
            true,
          )
        }
      >
        {from === to ? words.title[kind](step + 1) : `${step + 1} · ${words.towards[to]}`}
        {period && step >= steps.length - period ? ` · ${words.inCycle}` : ''}
      </button>
      <div className={styles.stepBody} data-signs={asSigns || undefined}>
        <Nets
          {...{ kind, step, net }}
          grid={run.notation[to].grid}
          unit={unitOf(sum, step)}
          label={words.nets[kind](step + 1)}
        />
        {asSigns ? (
          <CodeBits of={to} code={state} width={84} />
        ) : (
          <Picture
            grid={run.notation.image.grid}
            image={state}
            against={fresh ? null : before}
            size={state.length > 40 ? 72 : 55}
            label={words.state}
          />
        )}
      </div>
      <p>{facts.join(' · ')}</p>
    </li>
  );
}

/** Every pass or sweep: its net inputs, the state that they set, and the energy. */
export function StepCards(props: WorkingsProps<Bam | Hopfield>) {
  const { run, frame, sum } = props;
  const title = useWords(recallWords).steps.all;
  const page = useStepPage(frame.step, sum, run.result.steps.length, CARDS);
  return (
    <div className={styles.steps}>
      <div className={styles.title}>
        <h3>{title}</h3>
        <Pager page={page} label={title} />
      </div>
      <ol>
        {page.shown.map((step) => (
          <StepCard key={step} {...props} step={step} />
        ))}
      </ol>
    </div>
  );
}
