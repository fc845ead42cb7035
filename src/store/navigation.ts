import { create } from 'zustand';
import type { Edit } from '../workspace/workspace.ts';
import { edit } from './workspace-store.ts';

export const VIEWS = ['recall', 'robustness', 'report', 'data'] as const;

/** The lecturer's page has an address, and no tab in the header. */
export const ADDRESSED = [...VIEWS, 'teaching'] as const;

export type View = (typeof ADDRESSED)[number];

export const useView = create<View>(() => 'recall');

/** How far each view was scrolled when it was left. */
export const scrollPlaces = new Map<View, number>();

/** Shows a view as it was left. */
export function returnTo(view: View): void {
  useView.setState(view, true);
}

/** Shows a view from its top. */
export function goTo(view: View): void {
  scrollPlaces.delete(view);
  returnTo(view);
}

/** Shows the Recall view with these changes made, as one undo step. */
export function openInRecall(...changes: Edit[]): void {
  edit((workspace) => changes.reduce((result, change) => change(result), workspace));
  goTo('recall');
}
