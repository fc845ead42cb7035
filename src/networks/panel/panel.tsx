import { memo } from 'react';
import { answerWords } from '../../i18n/en/answer.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { wordFault } from '../../i18n/faults.ts';
import { edit } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NotationContext } from '../../ui/grid/notation.ts';
import { Guard } from '../../ui/guard.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Heading, Message } from '../../ui/layout.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { setInputSide } from '../../workspace/edits/input.ts';
import { AnswerCard } from '../answer/answer-card.tsx';
import { useTravelling } from '../diagram/signals.tsx';
import { Term } from '../glossary/term.tsx';
import { networkView } from '../network-views.ts';
import { frameAt, frameOfSum, framesOf } from '../runs/frames.ts';
import type { ShownRun, NetworkRun } from '../runs/run.ts';
import { useInspected } from '../sums/use-inspected.ts';
import { setView, useViewState } from '../view-state.ts';
import styles from './panel.module.css';
import { SumBox } from './sum-box.tsx';

const SumLine = onDemand(async () => (await import('../sums/sum-line.tsx')).SumLine);
const MaxnetPanel = onDemand(async () => (await import('../hamming/maxnet-alone.tsx')).MaxnetAlone);

interface NoRunProps {
  networkRun: NetworkRun;
  /** Opens the editor of the weights, on a page that has it. */
  onTypeWeights?: () => void;
}

/** Why a network has no run, with the way out where there is one. */
export function NoRun({ networkRun: { job, fault }, onTypeWeights }: NoRunProps) {
  const language = useLanguage();
  const words = useWords(recallWords);
  if (!fault) return job && <JobStatus job={job} />;
  const remedy =
    fault.code === 'probe-needs-image'
      ? { text: words.enterImage, onClick: () => edit(setInputSide('image')) }
      : fault.code.startsWith('weights-') &&
        onTypeWeights && { text: words.weights.type, onClick: onTypeWeights };
  return (
    <Message
      actions={
        remedy && (
          <Button small onClick={remedy.onClick}>
            {remedy.text}
          </Button>
        )
      }
    >
      {wordFault(language, fault)}
    </Message>
  );
}

const Top = memo(function Top({ kind }: { kind: NetworkRun['kind'] }) {
  const { why } = useWords(answerWords);
  const { Controls } = networkView(kind);
  return (
    <Heading className={styles.top}>
      <h2>
        <Term name={kind}>{useCommonWords().networks[kind]}</Term>
      </h2>
      <Controls />
      <Button small aria-haspopup="dialog" onClick={() => setView({ why: { network: kind } })}>
        {why.button}
      </Button>
    </Heading>
  );
});

const Details = memo(function Details({ run, alone }: { run: ShownRun; alone: boolean }) {
  const words = useWords(recallWords);
  const played = useViewState(({ at }) => frameAt(run, at));
  const over = useViewState(({ at }) => at >= framesOf(run).length);
  const sum = useInspected(run, played);
  const frame = frameOfSum(run, played, sum);
  const moving = useTravelling(useViewState((view) => view.take));
  const travelling = moving && !over && frame.step === played.step && frame.unit === played.unit;
  const view = networkView(run);
  // A pixel of the input only lights its weights: whoever points at it is about to draw.
  const spelt = sum?.address.of === 'unit' && sum.address.ofInput ? null : sum;
  return (
    <NotationContext value={run.notation}>
      <div className={styles.workings}>
        <view.Workings {...{ run, frame, sum, travelling, alone }} />
      </div>
      <SumBox
        title={view.stepTitle(words, frame.step)}
        term={view.stepTerm(frame.step)}
        formula={view.formula(run, frame.step)}
      >
        {spelt && <SumLine run={run} sum={spelt} />}
      </SumBox>
    </NotationContext>
  );
});

interface PanelProps {
  networkRun: NetworkRun;
  /** The run whose workings are shown, which may be a frame or two older. */
  settled?: ShownRun;
  alone: boolean;
}

/** A network's region: its answer to the input, and its workings. */
export const Panel = memo(function Panel({ networkRun, settled, alone }: PanelProps) {
  const { kind, run, maxnet } = networkRun;
  return (
    <section
      aria-label={useCommonWords().networks[kind]}
      className={styles.panel}
      data-network={kind}
    >
      <Top kind={kind} />
      <Guard resetKey={networkRun}>
        {maxnet ? (
          <MaxnetPanel run={maxnet} />
        ) : run ? (
          <AnswerCard run={run} />
        ) : (
          <div role="status">
            <NoRun networkRun={networkRun} onTypeWeights={() => setView({ typing: kind })} />
          </div>
        )}
      </Guard>
      {run && settled && (
        <div className={styles.details} data-workings>
          <Guard resetKey={settled}>
            <Details run={settled} alone={alone} />
          </Guard>
        </div>
      )}
    </section>
  );
});
