import type { ReactNode } from 'react';
import type { LessonWords } from '../../i18n/lessons/index.ts';
import type { Said } from '../../i18n/lessons/phrasing.ts';
import type { Workspace } from '../../workspace/workspace.ts';

export interface Question {
  readonly options: readonly string[];
  /** The options that are right; `null` until that is revealed. */
  readonly right: readonly number[] | null;
}

/** What is on screen between two presses of Next. */
export interface Stop extends Said {
  readonly figure: ReactNode;
  /** Signals travel along the connections as it is reached. */
  readonly travels?: boolean;
  readonly question?: Question;
  /** A slider or a switch, which stands in place of the task. */
  readonly control?: ReactNode;
  /** What the button that opens the Recall view opens. */
  readonly opens?: Workspace;
}

/** Changes in a row with one `gesture` (a stroke, a drag) are undone together. */
export type Change<State> = (change: (state: State) => State, gesture?: unknown) => void;

export interface Scene<State> {
  readonly state: State;
  readonly change: Change<State>;
  readonly words: LessonWords;
}

/** One idea. Steps with the same `start` share their state, so what the learner has changed carries on. */
export interface Step {
  readonly start: unknown;
  /** Its words and figures are a function of the state alone, so they cannot be out of date. */
  stops(scene: Scene<unknown>): Stop[];
}

export const step = <State>(start: State, stops: (scene: Scene<State>) => Stop | Stop[]): Step => ({
  start,
  stops: (scene) => [stops(scene as Scene<State>)].flat(),
});

/** A question and then its answer. `options` are its texts, each with whether it is right. */
export function predict(
  options: readonly (readonly [text: string, right: boolean])[],
  stopOf: (revealed: boolean) => Stop,
): Stop[] {
  const texts = options.map(([text]) => text);
  const right = options.flatMap(([, isRight], at) => (isRight ? [at] : []));
  return [
    {
      ...stopOf(false),
      travels: false,
      opens: undefined,
      question: { options: texts, right: null },
    },
    { ...stopOf(true), question: { options: texts, right } },
  ];
}

/** Of some round guesses, the nearest to what was measured is the right one. */
export function nearestOf(guesses: readonly number[], measured: number): number {
  const off = guesses.map((guess) => Math.abs(guess - measured));
  return off.indexOf(Math.min(...off));
}

/** Edits the workspace that is a part of a state. */
export const onWorkspace =
  <State extends { workspace: Workspace }>(change: Change<State>): Change<Workspace> =>
  (edit, gesture) =>
    change((state) => ({ ...state, workspace: edit(state.workspace) }), gesture);
