import { create } from 'zustand';
import type { Incoming } from '../formats/read-file.ts';
import { returnTo, useView, type View } from './navigation.ts';
import { closeSlideShow } from './slide-show.ts';

export type { Incoming };

/** Patterns go to Import, and a table goes to Data. */
export type IncomingKind = 'patterns' | 'table';

const NOTHING = { patterns: null, table: null };

const useWaiting = create<Record<IncomingKind, Incoming | null>>(() => NOTHING);

/** What Import or Data is to show in its dialog. It waits here while that view loads. */
export const useHandedOver = (kind: IncomingKind) => useWaiting((waiting) => waiting[kind]);

let origin: View = 'recall';

/** The view that was shown when the open dialog was asked for. */
export const originOfHandOver = () => origin;

/** Opens the dialog for this kind of thing, from any view. `null` closes it. */
export function handOver(kind: IncomingKind, incoming: Incoming | null): void {
  if (incoming && !useWaiting.getState()[kind]) origin = useView.getState();
  if (incoming && kind === 'patterns') closeSlideShow();
  if (incoming) returnTo(kind === 'patterns' ? 'recall' : 'data');
  useWaiting.setState({ ...NOTHING, [kind]: incoming });
}

// A dialog does not wait for the user to come back to its view.
useView.subscribe(() => useWaiting.setState(NOTHING));
