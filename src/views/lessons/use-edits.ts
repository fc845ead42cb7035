import { useMemo, useState } from 'react';
import type { Change } from './step.ts';

interface History<State> {
  readonly past: readonly State[];
  readonly now: State;
  readonly future: readonly State[];
  readonly gesture?: unknown;
}

/** What the learner has made of each starting state, with an undo of its own. None of it is saved. */
export function useEdits<State>(start: State) {
  const [histories, setHistories] = useState<ReadonlyMap<State, History<State>>>(new Map());
  const actions = useMemo(() => {
    const update = (next: (history: History<State>) => History<State>) =>
      setHistories((all) =>
        new Map(all).set(start, next(all.get(start) ?? { past: [], now: start, future: [] })),
      );
    const change: Change<State> = (edit, gesture) =>
      update((history) => {
        const now = edit(history.now);
        if (now === history.now) return history;
        const continues = gesture !== undefined && gesture === history.gesture;
        return {
          past: continues ? history.past : [...history.past, history.now],
          now,
          future: [],
          gesture,
        };
      });
    return {
      change,
      undo: () =>
        update(({ past, now, future }) =>
          past.length === 0
            ? { past, now, future }
            : { past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] },
        ),
      redo: () =>
        update(({ past, now, future }) =>
          future.length === 0
            ? { past, now, future }
            : { past: [...past, now], now: future[0], future: future.slice(1) },
        ),
    };
  }, [start]);
  return { state: histories.get(start)?.now ?? start, ...actions };
}
