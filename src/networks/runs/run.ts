import type {
  Bam,
  FaultDetail,
  Hopfield,
  Model,
  Network,
  NetworkKind,
  Notation,
  Run,
  Step,
} from '../../engine/index.ts';
import type { JobProgress } from '../../ui/job-status.tsx';
import type { Origin } from '../../workspace/source.ts';

/** A network's recall of the input, with all that it takes to show it. Whatever is drawn from one adds up. */
export interface ShownRun<N extends Network = Network> extends Run<N> {
  readonly model: Model;
  readonly notation: Notation;
  readonly origin: Origin | null;
  /** Codes are hidden, so the answer is judged by its whole image. */
  readonly byImage?: boolean;
}

export type LinkedRun = ShownRun<Bam | Hopfield>;

/** MAXNET's contest from typed activations, which involves no memory and no input. */
export interface MaxnetRun {
  readonly steps: readonly Step[];
  readonly epsilon: number;
  readonly clip: number | null;
}

/** A panel's run, or the reason why it has none. */
export interface NetworkRun {
  readonly kind: NetworkKind;
  readonly run?: ShownRun;
  readonly maxnet?: MaxnetRun;
  readonly fault?: FaultDetail;
  readonly job?: JobProgress;
}
