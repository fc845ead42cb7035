import { PenLine, RotateCcw, SquareArrowOutUpRight } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { lessonWords } from '../../i18n/lessons/index.ts';
import { openWorkspace } from '../../store/open-workspace.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NotationContext } from '../../ui/grid/notation.ts';
import { useUndoKeys } from '../../ui/use-undo-keys.ts';
import { notationOf } from '../../workspace/models.ts';
import { FIRST_WORKSPACE } from '../../workspace/presets.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { useTravelling } from '../../networks/diagram/signals.tsx';
import { openHandwriting } from '../../networks/input/handwriting.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import { closeSlideShow } from '../../store/slide-show.ts';
import { SlideShell } from '../../networks/slides/slide-shell.tsx';
import { goToFrame } from '../../networks/view-state.ts';
import { withSetup } from './setups.ts';
import { Answers, Task } from './activities.tsx';
import { Travelling } from './figures/board.tsx';
import styles from './lessons.module.css';
import { keepStep, keptStep, LAST_STOP, PATH, stepsOf, type LessonPosition } from './path.ts';
import { useProgress } from './progress.ts';
import { useEdits } from './use-edits.ts';
import { LessonMenu, Steps } from './navigation.tsx';

/** Pixels are numbered and states written in the usual way, whatever the user's conventions are. */
const NOTATION = notationOf(FIRST_WORKSPACE);

function openSetup(setup: Workspace): void {
  openWorkspace((workspace) => withSetup(workspace, setup));
  goToFrame(0);
  closeSlideShow();
}

function goOnToHandwriting(): void {
  void openHandwriting();
  closeSlideShow();
}

/** One path of lessons. Nothing in it touches the user's own work until that is asked for. */
export function Lessons() {
  const words = useWords(lessonWords);
  const { openInRecall } = useCommonWords();
  const [kept] = useState(keptStep);
  const position = useProgress((progress) => progress.position ?? kept);
  const { at } = position;
  const { lesson, step } = PATH[at];
  const { state, change, undo, redo } = useEdits(step.start);
  useUndoKeys(undo, redo, true);
  const stops = useMemo(() => step.stops({ state, change, words }), [step, state, change, words]);
  const reached = Math.min(position.stop, stops.length - 1);
  const { title, detail, task, figure, travels, question, control, opens } = stops[reached];
  /** How many moves there have been, and whether the last one was forward. */
  const [moves, setMoves] = useState({ count: 0, onward: false });
  const travelling = useTravelling(moves.count) && moves.onward && travels === true;
  // A guess is about the state that it was made on, and lapses when that changes.
  const guess = useProgress(({ guess }) => (guess && guess.state === state ? guess.option : null));
  useEffect(() => keepStep(at), [at]);

  function go(to: LessonPosition, onward = false) {
    useProgress.setState({ position: to, guess: null });
    setMoves({ count: moves.count + 1, onward });
  }
  function move(by: number) {
    const stop = reached + by;
    if (!Number.isFinite(by)) return go({ at: stepsOf(lesson).at(by > 0 ? -1 : 0) ?? at, stop: 0 });
    // An ending stays on show when an edit makes the way to it longer.
    if (stops[stop]) go({ at, stop: stop === stops.length - 1 ? LAST_STOP : stop }, by > 0);
    else if (PATH[at + by]) go({ at: at + by, stop: by > 0 ? 0 : LAST_STOP }, by > 0);
  }
  function answer(option: number) {
    if (question?.right) return;
    move(1);
    useProgress.setState({ guess: { option, state } });
  }

  const verdict =
    guess === null ? '' : `${words.path.verdict(question?.right?.includes(guess) === true)} `;
  const isLast = reached === stops.length - 1;
  const top = (
    <div className={styles.top}>
      <LessonMenu lesson={lesson} onChoose={(first) => go({ at: first, stop: 0 })} />
      {state !== step.start && (
        <Button
          look="quiet"
          className={styles.tool}
          icon={RotateCcw}
          label={words.path.reset}
          onClick={() => change(() => step.start)}
        >
          <span>{words.path.reset}</span>
        </Button>
      )}
      {opens && (
        <Button
          look="quiet"
          className={styles.tool}
          icon={SquareArrowOutUpRight}
          label={openInRecall}
          onClick={() => openSetup(opens)}
        >
          <span>{openInRecall}</span>
        </Button>
      )}
    </div>
  );
  const after = (
    <div className={styles.actions}>
      <div className={styles.activity}>
        {question ? (
          <Answers {...{ question, guess }} onAnswer={answer} />
        ) : at === PATH.length - 1 ? (
          <Button look="primary" icon={PenLine} onClick={goOnToHandwriting}>
            {words.path.handwriting}
          </Button>
        ) : (
          control
        )}
        <Task>{question || control ? undefined : task}</Task>
      </div>
      <Steps
        at={at}
        isFirst={reached === 0}
        {...{ isLast }}
        asks={question?.right === null}
        onMove={move}
        onChoose={(to) => go({ at: to, stop: 0 })}
      />
    </div>
  );

  return (
    <NotationContext value={NOTATION}>
      <SlideShell
        className={styles.lessons}
        caption={{ title: verdict + title, detail }}
        position={position}
        onStep={move}
        onFinishAnimation={() => setMoves({ ...moves, onward: false })}
        {...{ top, after }}
      >
        <Pane key={lesson} className={styles.pane} label={words[lesson].name}>
          <Travelling value={travelling}>{figure}</Travelling>
        </Pane>
      </SlideShell>
    </NotationContext>
  );
}
