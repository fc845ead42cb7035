import { useEffect, useLayoutEffect, useState } from 'react';
import type { NetworkKind } from '../../engine/index.ts';
import { setView } from '../../networks/view-state.ts';

export const MODES = ['store', 'recall'] as const;

interface Place {
  readonly mode: (typeof MODES)[number];
  readonly place: number;
}

type Entry = { show?: string; kept?: Place & { kind: NetworkKind } } | null;

/** Safari throws after 100 writes to the history in 30 seconds. */
const WRITE_AFTER_MS = 400;

/** The presentation's place. It is kept in the stage's step of the history, so a reload returns to it. */
export function useKeptPlace(kind: NetworkKind) {
  const [kept] = useState(() => (history.state as Entry)?.kept);
  const [now, setPlace] = useState<Place>(kept ?? { mode: 'recall', place: 0 });
  useLayoutEffect(() => kept && setView({ presented: kept.kind }), [kept]);
  useEffect(() => {
    const timer = setTimeout(() => {
      const entry = history.state as Entry;
      if (entry?.show) history.replaceState({ ...entry, kept: { ...now, kind } }, '');
    }, WRITE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [now, kind]);
  return [now, setPlace] as const;
}
