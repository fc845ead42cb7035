import { CircleHelp } from 'lucide-react';
import { memo } from 'react';
import { answerWords } from '../../i18n/en/answer.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { wordFault } from '../../i18n/faults.ts';
import { edit } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Formula } from '../../ui/formula.tsx';
import { NotationContext } from '../../ui/grid/notation.ts';
import { Guard } from '../../ui/guard.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Heading, Hint, Message } from '../../ui/layout.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { setInputSide } from '../../workspace/edits/input.ts';
import { AnswerCard } from '../answer/answer-card.tsx';
import { useTravelling } from '../diagram/signals.tsx';
import { networkView } from '../network-views.ts';
import { frameAt, frameOfSum, framesOf } from '../runs/frames.ts';
import type { ShownRun, NetworkRun } from '../runs/run.ts';
import { useInspected } from '../sums/use-inspected.ts';
import { setView, useViewState } from '../view-state.ts';
import styles from './panel.module.css';

const SumLine = onDemand(async () => (await import('../sums/sum-line.tsx')).SumLine);
const HowItWorks = onDemand(async () => (await import('../how/how-it-works.tsx')).HowItWorks);

/** Why a network has no run, with the way out where there is one. */
export function NoRun({ networkRun: { job, fault } }: { networkRun: NetworkRun }) {
  const language = useLanguage();
  const words = useWords(recallWords);
  if (!fault) return job && <JobStatus job={job} />;
  const remedy = fault.code === 'probe-needs-image' && (
    <Button small onClick={() => edit(setInputSide('image'))}>
      {words.enterImage}
    </Button>
  );
  return <Message actions={remedy}>{wordFault(language, fault)}</Message>;
}

const Top = memo(function Top({ kind, canAsk }: { kind: NetworkRun['kind']; canAsk: boolean }) {
  const words = useWords(recallWords);
  const { why } = useWords(answerWords);
  const { Controls } = networkView(kind);
  return (
    <Heading className={styles.top}>
      <h2 title={words.inFull[kind]}>{useCommonWords().networks[kind]}</h2>
      <Controls />
      {canAsk && (
        <Button small aria-haspopup="dialog" onClick={() => setView({ why: { network: kind } })}>
          {why.button}
        </Button>
      )}
      <DialogButton
        small
        wide
        look="quiet"
        icon={CircleHelp}
        label={words.how[kind]}
        heading={words.how[kind]}
        content={() => <HowItWorks kind={kind} />}
      />
    </Heading>
  );
});

const Details = memo(function Details({ run }: { run: ShownRun }) {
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
        <view.Workings {...{ run, frame, sum, travelling }} />
      </div>
      <div className={styles.foot} data-open={spelt !== null || undefined}>
        <div className={styles.sum}>
          {spelt ? (
            <SumLine run={run} sum={spelt} />
          ) : (
            <>
              <span>
                <strong>{view.stepTitle(words, frame.step)}: </strong>
                <Formula text={view.formula(run, frame.step)} />
              </span>
              <Hint>{words.sum.point}</Hint>
            </>
          )}
        </div>
      </div>
    </NotationContext>
  );
});

/** A network's region: its answer to the input, and the workings of the `settled` run, which may be a few frames older. */
export const Panel = memo(function Panel({
  networkRun,
  settled,
}: {
  networkRun: NetworkRun;
  settled?: ShownRun;
}) {
  const { kind, run } = networkRun;
  return (
    <section
      aria-label={useCommonWords().networks[kind]}
      className={styles.panel}
      data-network={kind}
    >
      <Top kind={kind} canAsk={run !== undefined} />
      <Guard resetKey={run}>
        {run ? (
          <AnswerCard run={run} />
        ) : (
          <div role="status">
            <NoRun networkRun={networkRun} />
          </div>
        )}
      </Guard>
      {run && settled && (
        <div className={styles.details} data-workings>
          <Guard resetKey={settled}>
            <Details run={settled} />
          </Guard>
        </div>
      )}
    </section>
  );
});
