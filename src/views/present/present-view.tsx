import { useMemo, useState } from 'react';
import { presentWords } from '../../i18n/en/present.ts';
import { useTravelling } from '../../networks/diagram/signals.tsx';
import { PlayButtons, usePlayer } from '../../networks/playback/playback.tsx';
import { useNetworkRun } from '../../networks/runs/use-network-run.ts';
import { SlideShell } from '../../networks/slides/slide-shell.tsx';
import { useResultsHidden } from '../../store/exercise.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import type { Edit } from '../../workspace/workspace.ts';
import { slidesOf } from './slides.tsx';
import { MODES, nextSection, usePosition, type Position } from './use-position.ts';

const STEP_MS = 2400;

/** The user's own networks, each stored and then recalled, a step at a time. */
export function PresentView() {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(presentWords);
  const workspace = useWorkspace();
  const { networks } = workspace.settings;
  const [position, setPosition] = usePosition(networks);
  const { network, mode } = position;
  const [withNumbers, setWithNumbers] = useState(false);
  /** How many times signals have been sent, and whether the present stop was reached by sending them. */
  const [signals, setSignals] = useState({ count: 0, sent: false });
  const networkRun = useNetworkRun(workspace, network, !useResultsHidden());
  /** MAXNET alone, and a network that cannot run, have a single section. */
  const hasModes = networkRun?.run !== undefined;
  const slides = useMemo(
    () => slidesOf(language, { network, mode }, networkRun),
    [language, network, mode, networkRun],
  );
  const { length } = slides;
  const at = Math.min(position.stop, length - 1);

  function go(stop: number, onward: boolean) {
    const sent = onward && slides[stop].sendsSignals;
    setPosition({ ...position, stop });
    setSignals(({ count }) => ({ count: count + Number(sent), sent }));
  }
  const player = usePlayer({ at, length, go }, STEP_MS);
  const travelling = useTravelling(signals.count) && signals.sent;

  function open(section: Position) {
    player.jump(0);
    setPosition(section);
  }
  /** Where a step past either end leads. Nothing is skipped while the network is still being trained. */
  function beyond(by: 1 | -1) {
    if (networkRun?.job?.status === 'pending') return undefined;
    const outermost = by > 0 ? 'recall' : 'store';
    return nextSection(networks, { ...position, mode: hasModes ? mode : outermost }, by);
  }
  /** A clicker runs on from storing into recall, and from there into the next network. */
  function step(by: number) {
    if (!Number.isFinite(by)) return player.jump(by > 0 ? length - 1 : 0);
    if (at + by >= 0 && at + by < length) return player.jump(at + by);
    const section = beyond(by > 0 ? 1 : -1);
    if (section) open(section);
  }
  /** Another input starts again, so that its answer is hidden too. */
  function onEdit(change: Edit, gesture?: unknown) {
    edit(change, gesture);
    player.jump(0);
  }

  const top = (
    <>
      <Segmented
        label={words.network}
        value={network}
        options={optionsOf(networks, common.networks)}
        onChange={(next) => open({ network: next, mode, stop: 0 })}
      />
      {!networkRun?.maxnet && (
        <Segmented
          label={words.mode}
          value={mode}
          options={optionsOf(MODES, words.modes)}
          onChange={(next) => open({ network, mode: next, stop: 0 })}
        />
      )}
      {(mode === 'recall' || networkRun?.maxnet) && (
        <Button aria-pressed={withNumbers} onClick={() => setWithNumbers(!withNumbers)}>
          {words.numbers}
        </Button>
      )}
    </>
  );
  // The buttons run on as the clicker does, so to them each neighbouring section is one more stop.
  const [earlier, later] = [beyond(-1) ? 1 : 0, beyond(1) ? 1 : 0];
  const buttons = {
    ...player,
    at: earlier + at,
    last: earlier + player.last + later,
    jump: (to: number) => step(to - earlier - at),
  };

  return (
    <SlideShell
      {...{ top, position }}
      caption={slides[at].caption()}
      before={<PlayButtons player={buttons} />}
      onStep={step}
      onFinishAnimation={() => setSignals({ ...signals, sent: false })}
    >
      {slides[at].panes({ workspace, onEdit, travelling, withNumbers })}
    </SlideShell>
  );
}
