import { create } from 'zustand';
import type { Layer, NetworkKind } from '../engine/index.ts';
import type { Brush } from '../ui/grid/use-painting.ts';

/** How the Recall view is being looked at. None of it is the user's work, so none is saved or undone. */
interface ViewState {
  /** An index into each trace's frames. */
  readonly at: number;
  /** Counts the steps forward, each of which sends the signals on their way. */
  readonly take: number;
  /** The addresses of the thing under the pointer, and of the one last focused or tapped. */
  readonly hovered: string | null;
  readonly chosen: string | null;
  readonly brush: Brush;
  readonly pad: boolean;
  readonly showFragile: boolean;
  /** The vector field holds text that is not the input yet, so the answers are not for it. */
  readonly inputUnread: boolean;
  /** The network whose own numbers are being typed: its weights, or MAXNET's activations. */
  readonly typing: NetworkKind | null;
  readonly why: { network: NetworkKind; stored?: { index: number; side: Layer } } | null;
}

export const useViewState = create<ViewState>(() => ({
  at: 0,
  take: 0,
  hovered: null,
  chosen: null,
  brush: 'ink',
  pad: false,
  showFragile: false,
  inputUnread: false,
  typing: null,
  why: null,
}));

export const setView = useViewState.setState;

/** Moves the playback. With `play`, the step's signals travel first. */
export function goToFrame(at: number, play = false): void {
  setView(({ take }) => ({ at, take: take + Number(play), chosen: null }));
}

/** Gives a table's cells, and a diagram's neurons and edges, their hover, focus and tap. */
export const pointing = {
  onHover: (hovered: string | null) => setView({ hovered }),
  onChoose: (chosen: string) => setView({ chosen, hovered: null }),
};

/** The same for a picture or a heat map, whose cells are places. */
export function pointingAt<Place>(addressOf: (place: Place) => string) {
  return {
    onHover: (place: Place | null) => pointing.onHover(place && addressOf(place)),
    onChoose: (place: Place) => pointing.onChoose(addressOf(place)),
  };
}
