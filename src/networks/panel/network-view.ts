import type { ComponentType } from 'react';
import type { Network } from '../../engine/index.ts';
import type { answerWords } from '../../i18n/en/answer.ts';
import type { recallWords } from '../../i18n/en/recall.ts';
import type { DiagramProps } from '../diagram/figure.tsx';
import type { TermName } from '../glossary/term.tsx';
import type { Frame } from '../runs/frames.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Sum } from '../sums/sum.ts';

export type RecallWords = ReturnType<typeof recallWords>;
export type AnswerWords = ReturnType<typeof answerWords>;

/** What a panel's workings are drawn from. */
export interface WorkingsProps<N extends Network> {
  run: ShownRun<N>;
  frame: Frame;
  /** What is being pointed at. */
  sum: Sum | null;
  travelling: boolean;
  /** It is the only network on screen. */
  alone?: boolean;
}

/** All that the Recall view and the slides need to show one kind of network. */
export interface NetworkView<N extends Network> {
  /** Its own settings, in the panel's heading. */
  readonly Controls: ComponentType;
  readonly Diagram: ComponentType<DiagramProps<N>>;
  /** Its numbers at a frame. */
  readonly Numbers: ComponentType<WorkingsProps<N>>;
  /** The diagram and the numbers, as its panel lays them out. */
  readonly Workings: ComponentType<WorkingsProps<N>>;
  stepTitle(words: RecallWords, step: number): string;
  /** The term that explains that title. */
  stepTerm(step: number): TermName;
  /** What a step computes, as `Formula` takes it. */
  formula(run: ShownRun<N>, step: number): string;
  /** How the recall went, in a sentence. */
  course(words: AnswerWords, run: ShownRun<N>, judged: boolean): string;
}
