import { ListChecks } from 'lucide-react';
import { memo } from 'react';
import {
  differences,
  energyAfter,
  transitionOf,
  type Bam,
  type Hopfield,
} from '../../engine/index.ts';
import { canListStableStates } from '../../engine/stable-states.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { decimalsFor, formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { codeLayout } from '../../ui/grid/cells.ts';
import { CodeBits, isShortVector } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Term } from '../glossary/term.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import workings from '../panel/workings.module.css';
import { useStepPage } from '../panel/use-step-page.ts';
import { framesOf } from '../runs/frames.ts';
import { unitOf } from '../sums/sum.ts';
import { goToFrame } from '../view-state.ts';
import { Nets, valuesInARow } from './nets.tsx';
import styles from './step-cards.module.css';

const StableStates = onDemand(async () => (await import('./stable-states.tsx')).StableStates);

const CARDS = 3;

interface StepCardProps extends WorkingsProps<Bam | Hopfield> {
  step: number;
  /** The first card on show explains its terms. */
  first: boolean;
}

function StepCard({ run, frame, sum, step, first }: StepCardProps) {
  const language = useLanguage();
  const words = useWords(recallWords).steps;
  const { kind } = run.network;
  const { steps, period, verdict } = run.result;
  const { from, to, before, net, state } = transitionOf(run, step);

  const { grid } = run.notation.image;
  const isVector = grid.rows === 1 && grid.depth === 1;
  const asSigns = to === 'code' || isShortVector(grid);
  const energy = energyAfter(run, step);
  // The first pass fills an empty layer.
  const fresh = from !== to && step === 0 && !run.startCode;
  const ends = step === steps.length - 1 && (verdict !== 'cycle' || period);
  const ending = period ? words.repeats(step + 1 - period) : words.settled;
  const change = ends ? ending : fresh ? '' : words.changed(differences(before, state).length);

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
            grid={isVector ? codeLayout(grid.cols, valuesInARow(grid.cols)) : grid}
            image={state}
            against={fresh ? null : before}
            size={state.length > 40 ? 72 : 55}
            label={words.state}
          />
        )}
      </div>
      <p>
        {energy !== null && (
          <>
            {first ? <Term name="energy">E</Term> : 'E'} ={' '}
            {formatNumber(language, energy, decimalsFor([energy]))}
            {change && ' · '}
          </>
        )}
        {change}
      </p>
    </li>
  );
}

/** Every pass or sweep: its net inputs, the state that they set, and the energy. */
export const StepCards = memo(function StepCards(props: WorkingsProps<Bam | Hopfield>) {
  const { run, frame, sum } = props;
  const words = useWords(recallWords).steps;
  const page = useStepPage(frame.step, sum, run.result.steps.length, CARDS);
  return (
    <div className={workings.steps}>
      <div className={workings.title}>
        <h3>
          <Term name="net">{words.all}</Term>
        </h3>
        <Pager page={page} label={words.all} />
      </div>
      <ol className={styles.cards}>
        {page.shown.map((step) => (
          <StepCard key={step} {...props} step={step} first={step === page.first} />
        ))}
      </ol>
      {canListStableStates(run.network) && (
        <DialogButton
          small
          className={styles.stableStates}
          icon={ListChecks}
          heading={words.stable}
          content={() => <StableStates run={run} />}
        >
          {words.stable}
        </DialogButton>
      )}
    </div>
  );
});
