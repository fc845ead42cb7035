import { create } from 'zustand';

export const TABS = ['exercise', 'tasks', 'report', 'check', 'practice'] as const;

export type Tab = (typeof TABS)[number];

interface LabViewState {
  readonly tab: Tab;
  readonly question: number;
  /** Once its answer has been seen, the question cannot be scored again. */
  readonly closed: { readonly answer: number | boolean; readonly right?: boolean } | null;
  readonly record: { readonly right: number; readonly asked: number };
}

/** Outlasts a visit to the Recall view, and is not saved. */
export const useLabView = create<LabViewState>(() => ({
  tab: 'tasks',
  question: 0,
  closed: null,
  record: { right: 0, asked: 0 },
}));

export function showTab(tab: Tab): void {
  useLabView.setState({ tab });
  scrollTo(0, 0);
}
