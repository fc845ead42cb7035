import type { Layer, NetworkKind } from '../../../engine/index.ts';

export interface WhyProps {
  network: NetworkKind;
  /** A stored pair that does not come back from one side. Without it, the subject is the input. */
  stored?: { index: number; side: Layer };
  onClose: () => void;
}

export function WhyPanel(_props: WhyProps) {
  return null;
}
