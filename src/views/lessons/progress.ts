import { create } from 'zustand';
import type { LessonPosition } from './path.ts';

/** What the learner has made of one starting state, with an undo of its own. */
export interface EditHistory<State> {
  readonly past: readonly State[];
  readonly now: State;
  readonly future: readonly State[];
  readonly gesture?: unknown;
}

interface Progress {
  /** `null` until the learner first moves in this visit. */
  readonly position: LessonPosition | null;
  /** The option chosen at this stop, and the state that it was a guess about. */
  readonly guess: { readonly option: number; readonly state: unknown } | null;
  /** By starting state. */
  readonly edits: ReadonlyMap<unknown, EditHistory<unknown>>;
}

/**
 * The stop, the guess and the edits belong together: an answer is about the edited input. All three
 * last while the lessons are closed, and none outlasts a reload.
 */
export const useProgress = create<Progress>(() => ({
  position: null,
  guess: null,
  edits: new Map(),
}));
