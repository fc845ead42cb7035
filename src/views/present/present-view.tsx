import { useMemo, useState } from 'react';
import { NETWORK_KINDS } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import type { Edit } from '../../workspace/workspace.ts';
import { useTravelling } from '../../networks/diagram/signals.tsx';
import { NoRun } from '../../networks/panel/panel.tsx';
import { PlayButtons, usePlayer } from '../../networks/playback/playback.tsx';
import { useNetworkRun } from '../../networks/runs/use-network-run.ts';
import { setView, useViewState } from '../../networks/view-state.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import { SlideShell } from '../../networks/slides/slide-shell.tsx';
import { captionOf } from './captions/recall.ts';
import { storingCaption, storingLength } from './captions/storing.ts';
import { momentsOf } from './moments.ts';
import styles from './panes.module.css';
import { hasEnergy, RecallPanes } from './recall-panes.tsx';
import { StoringPanes } from './storing-panes.tsx';
import { MODES, useKeptPlace } from './use-position.ts';

const STEP_MS = 2400;

/** One of the user's own networks, stored and then recalled, a step at a time. */
export function PresentView() {
  const language = useLanguage();
  const { networks } = useCommonWords();
  const { inFull } = useWords(recallWords);
  const words = useWords(presentWords);
  const workspace = useWorkspace();
  const kind = useViewState((view) => view.presented);
  const [numbers, setNumbers] = useState(false);
  const [{ mode, place }, setPlace] = useKeptPlace(kind);
  const [take, setTake] = useState(0);
  const [landed, setLanded] = useState(0);
  const networkRun = useNetworkRun(workspace, kind, !useResultsHidden());
  const run = networkRun?.run;
  const moments = useMemo(() => (run ? momentsOf(run) : []), [run]);
  const length = !run ? 1 : mode === 'store' ? storingLength(run) : moments.length;
  const at = Math.min(place, length - 1);

  function go(to: number, play: boolean, next = mode) {
    setView({ chosen: null });
    const travels = play && next === 'recall' && to > 0 && !moments[to]?.answered;
    setPlace({ mode: next, place: to });
    if (travels) setTake((last) => last + 1);
  }
  const player = usePlayer({ at, length, go }, STEP_MS);
  const travelling = useTravelling(take) && landed !== take && at > 0 && !moments[at]?.answered;

  /** A clicker runs on from storing into recall, and back. */
  function step(by: number) {
    if (!Number.isFinite(by)) player.jump(by > 0 ? length - 1 : 0);
    else if (run && mode === 'store' && at + by === length) go(0, false, 'recall');
    else if (run && mode === 'recall' && at + by < 0) go(storingLength(run) - 1, false, 'store');
    else player.jump(at + by);
  }
  /** Another input starts again, so that its answer is hidden too. */
  function onEdit(change: Edit, gesture?: unknown) {
    edit(change, gesture);
    player.jump(0);
  }

  const caption = !run
    ? { title: inFull[kind], detail: '' }
    : mode === 'store'
      ? storingCaption(language, run, at)
      : captionOf(language, run, moments[at]);
  const top = (
    <>
      <Segmented
        label={words.network}
        value={kind}
        options={optionsOf(NETWORK_KINDS, networks)}
        onChange={(presented) => {
          setView({ presented });
          player.jump(0);
        }}
      />
      <Segmented
        label={words.mode}
        value={mode}
        options={optionsOf(MODES, words.modes)}
        onChange={(next) => go(0, false, next)}
      />
      {mode === 'recall' && (
        <Button aria-pressed={numbers} onClick={() => setNumbers(!numbers)}>
          {words.numbers}
        </Button>
      )}
    </>
  );

  return (
    <SlideShell
      {...{ top, caption }}
      controls={<PlayButtons player={player} />}
      onStep={step}
      onLand={() => setLanded(take)}
    >
      {!run ? (
        <Pane label={inFull[kind]} className={styles.notice}>
          {networkRun ? <NoRun networkRun={networkRun} /> : <ResultsHidden />}
        </Pane>
      ) : mode === 'store' ? (
        <StoringPanes {...{ workspace, run }} count={at} />
      ) : (
        <RecallPanes
          key={kind}
          {...{ workspace, onEdit, run, travelling }}
          moment={moments[at]}
          side={numbers ? 'numbers' : hasEnergy(run) ? 'energy' : null}
        />
      )}
    </SlideShell>
  );
}
