import { useEffect, useState } from 'react';
import type { NetworkKind } from '../../engine/index.ts';

export const MODES = ['store', 'recall'] as const;

/** Where the presentation is. A stop past the last is the last. */
export interface Position {
  readonly network: NetworkKind;
  readonly mode: (typeof MODES)[number];
  readonly stop: number;
}

type HistoryEntry = ({ show?: string } & Partial<Position>) | null;

/** Safari throws after 100 writes to the history in 30 seconds. */
const WRITE_AFTER_MS = 400;

export const startOf = (network: NetworkKind): Position => ({ network, mode: 'store', stop: 0 });

/** The position among the chosen networks. It is kept in the browser's history, so a reload returns to it. */
export function usePosition(networks: readonly NetworkKind[]) {
  const [wanted, setPosition] = useState<Position>(() => {
    const {
      network = networks[0],
      mode = 'store',
      stop = 0,
    } = (history.state as HistoryEntry) ?? {};
    return { network, mode, stop };
  });
  if (!networks.includes(wanted.network)) setPosition(startOf(networks[0]));
  useEffect(() => {
    const timer = setTimeout(() => {
      const entry = history.state as HistoryEntry;
      if (entry?.show) history.replaceState({ ...entry, ...wanted }, '');
    }, WRITE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return [wanted, setPosition] as const;
}

/** The section after or before a position: each network is stored and then recalled. */
export function nextSection(
  networks: readonly NetworkKind[],
  { network, mode }: Position,
  by: 1 | -1,
): Position | undefined {
  const stop = by > 0 ? 0 : Infinity;
  const sections = networks.flatMap((network) => MODES.map((mode) => ({ network, mode, stop })));
  const now = sections.findIndex((one) => one.network === network && one.mode === mode);
  return sections[now + by];
}
