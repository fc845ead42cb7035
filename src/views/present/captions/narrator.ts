import type { Network } from '../../../engine/index.ts';
import type { presentWords } from '../../../i18n/en/present.ts';
import type { Frame } from '../../../networks/runs/frames.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';

export type CaptionWords = ReturnType<typeof presentWords>['captions'];

/** How a network comes by its weights. Each way has its own captions. */
export type WayOfStoring = keyof ReturnType<typeof presentWords>['storing']['how'] | 'given';

/** A stop of a recall. The last one reveals the answer. */
export interface RecallStop {
  readonly frame: Frame;
  /** The frame of the stop before, which may be several steps back. */
  readonly previous: Frame;
  readonly answered?: boolean;
}

/** What Present needs in order to talk its audience through one kind of network. */
export interface Narrator<N extends Network> {
  wayOfStoring(run: ShownRun<N>): WayOfStoring;
  /** The frames to stop at: few enough for a lecture, however long the recall is. */
  frames(run: ShownRun<N>): Frame[];
  caption(words: CaptionWords, run: ShownRun<N>, stop: RecallStop): SlideCaption;
  /** The neuron whose sum is written out at a frame, while nothing is pointed at. */
  featuredNeuron(run: ShownRun<N>, frame: Frame): number | undefined;
}

/** Joins the sentences that apply. */
export const sentences = (...all: (string | false)[]) => all.filter(Boolean).join(' ');

/** Whether each image neuron is a pixel. A plain vector has none, and a grey pixel takes several neurons. */
export const hasPixels = ({ notation }: ShownRun) =>
  notation.image.grid.rows > 1 && notation.image.grid.depth === 1;
