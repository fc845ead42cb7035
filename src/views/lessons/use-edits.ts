import { useMemo } from 'react';
import { useProgress, type EditHistory } from './progress.ts';
import type { Change } from './step.ts';

type Edits = EditHistory<unknown>;

function withEdit(history: Edits, now: unknown, gesture: unknown): Edits {
  if (now === history.now) return history;
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.now];
  return { past, now, future: [], gesture };
}

const undone = ({ past, now, future }: Edits): Edits =>
  past.length === 0
    ? { past, now, future }
    : { past: past.slice(0, -1), now: past.at(-1), future: [now, ...future] };

const redone = ({ past, now, future }: Edits): Edits =>
  future.length === 0
    ? { past, now, future }
    : { past: [...past, now], now: future[0], future: future.slice(1) };

/** A step's state as the learner has edited it. */
export function useEdits(start: unknown) {
  const state = useProgress(({ edits }) => edits.get(start)?.now ?? start);
  const actions = useMemo(() => {
    const update = (next: (history: Edits) => Edits) =>
      useProgress.setState(({ edits }) => ({
        edits: new Map(edits).set(
          start,
          next(edits.get(start) ?? { past: [], now: start, future: [] }),
        ),
      }));
    const change: Change<unknown> = (edit, gesture) =>
      update((history) => withEdit(history, edit(history.now), gesture));
    return { change, undo: () => update(undone), redo: () => update(redone) };
  }, [start]);
  return { state, ...actions };
}
