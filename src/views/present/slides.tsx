import type { ReactNode } from 'react';
import type { NetworkKind } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import type { Language } from '../../i18n/language.ts';
import { NoRun } from '../../networks/panel/panel.tsx';
import type { MaxnetRun, NetworkRun, ShownRun } from '../../networks/runs/run.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import type { SlideCaption } from '../../networks/slides/slide-caption.ts';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import { maxnetCaption, maxnetFrames } from './captions/maxnet.ts';
import { recallCaption } from './captions/recall.ts';
import { storingCaption } from './captions/storing.ts';
import { MaxnetPanes } from './maxnet-panes.tsx';
import styles from './panes.module.css';
import { RecallPanes } from './recall-panes.tsx';
import { recallStops, stopsAt, storingStops } from './stops.ts';
import { StoringPanes } from './storing-panes.tsx';
import type { Position } from './use-position.ts';

/** What the panes need besides their stop. */
interface PaneProps {
  workspace: Workspace;
  onEdit: (change: Edit, gesture?: unknown) => void;
  travelling: boolean;
  withNumbers: boolean;
}

export interface Slide {
  /** Signals travel when it is reached from the slide before. */
  readonly sendsSignals: boolean;
  caption(): SlideCaption;
  panes(props: PaneProps): ReactNode;
}

const storingSlides = (language: Language, run: ShownRun) =>
  storingStops(run).map((stop): Slide => ({
    sendsSignals: false,
    caption: () => storingCaption(language, run, stop),
    panes: ({ workspace }) => <StoringPanes {...{ workspace, run, stop }} />,
  }));

const recallSlides = (language: Language, run: ShownRun) =>
  recallStops(run).map((stop): Slide => ({
    sendsSignals: stop.frame.step >= 0 && !stop.answered,
    caption: () => recallCaption(language, run, stop),
    panes: (props) => <RecallPanes key={run.network.kind} {...props} {...{ run, stop }} />,
  }));

const maxnetSlides = (language: Language, run: MaxnetRun) =>
  stopsAt(maxnetFrames(run.steps)).map((stop): Slide => ({
    sendsSignals: stop.frame.step > 0 && !stop.answered,
    caption: () => maxnetCaption(language, run, stop),
    panes: ({ travelling, withNumbers }) => (
      <MaxnetPanes {...{ run, stop, travelling, withNumbers }} />
    ),
  }));

/** Says why a network has nothing to show. */
function noticeSlide(language: Language, kind: NetworkKind, networkRun: NetworkRun | null): Slide {
  const title = recallWords(language).inFull[kind];
  return {
    sendsSignals: false,
    caption: () => ({ title, detail: '' }),
    panes: () => (
      <Pane label={title} className={styles.notice}>
        {networkRun ? <NoRun networkRun={networkRun} /> : <ResultsHidden />}
      </Pane>
    ),
  };
}

/** The slides of one section. MAXNET alone stores nothing, so it has the same slides in either mode. */
export function slidesOf(
  language: Language,
  { network, mode }: Pick<Position, 'network' | 'mode'>,
  networkRun: NetworkRun | null,
): Slide[] {
  if (networkRun?.maxnet) return maxnetSlides(language, networkRun.maxnet);
  if (!networkRun?.run) return [noticeSlide(language, network, networkRun)];
  return (mode === 'store' ? storingSlides : recallSlides)(language, networkRun.run);
}
