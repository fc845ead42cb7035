import { create } from 'zustand';
import type { Verdict } from '../../engine/index.ts';
import type { Candidate } from './models.ts';
import type { CountBy, Testbed } from './testbed.ts';

export const TABS = ['pairs', 'confusion', 'finals', 'disagreements', 'capacity'] as const;

interface Choices {
  /** The candidate to look at in detail, with the networks that Recall showed when it was chosen. */
  readonly network: { readonly id: string; readonly among: string } | null;
  /** A place in the levels of damage. */
  readonly level: number;
  readonly by: CountBy;
  readonly tab: (typeof TABS)[number];
  /** The pair whose curves are drawn; −1 is all of them. */
  readonly pair: number;
  /** Whether every network and rule has a curve, and not only those that Recall shows. */
  readonly everyModel: boolean;
  readonly finals: Verdict | 'all';
  /** The sizes that capacity is tried with; `null` is the memory's own. */
  readonly pixels: number | null;
  readonly bits: number | null;
  /** The share of ink in its random images, in percent. */
  readonly ink: number;
}

/** Outlives the view, so that it is as it was left after a look at an example. */
export const useChoices = create<Choices>(() => ({
  network: null,
  level: 1,
  by: 'right',
  tab: 'pairs',
  pair: -1,
  everyModel: false,
  finals: 'all',
  pixels: null,
  bits: null,
  ink: 50,
}));

export const choose = (change: Partial<Choices>) => useChoices.setState(change);

/** The networks that are measured. */
export interface Lineup {
  candidates: readonly Candidate[];
  /** The one that is looked at in detail. */
  selected: Candidate;
  /** Those that the charts draw: the shown ones and the selected one, or all. */
  drawn: readonly Candidate[];
  select: (id: string) => void;
}

/** What both halves of the view are given. */
export interface Chosen extends Lineup {
  testbed: Testbed;
  level: number;
  by: CountBy;
}

/** `null` if none of the networks that Recall shows is among the candidates. */
export function useLineup(candidates: readonly Candidate[]): Lineup | null {
  const network = useChoices((choices) => choices.network);
  const everyModel = useChoices((choices) => choices.everyModel);
  const shown = candidates.filter((candidate) => candidate.shown);
  if (shown.length === 0) return null;
  const among = shown.map(({ id }) => id).join();
  // A choice lapses when Recall goes on to other networks or rules.
  const chosen = candidates.find(({ id }) => id === network?.id);
  const selected = chosen && (chosen.shown || network?.among === among) ? chosen : shown[0];
  return {
    candidates,
    selected,
    drawn: candidates.filter((one) => everyModel || one.shown || one === selected),
    select: (id) => choose({ network: { id, among } }),
  };
}
