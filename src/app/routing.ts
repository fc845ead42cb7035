import { goTo, useView, VIEWS, type View } from '../store/navigation.ts';

export const addressOf = (view: View) => `#/${view}`;

/** Holds the view and the address's fragment together, so that Back and a reload keep the place. */
export function startRouting(): void {
  const addressed = () => VIEWS.find((view) => addressOf(view) === location.hash) ?? 'recall';
  const follow = () => goTo(addressed());
  follow();
  addEventListener('hashchange', follow);
  useView.subscribe((view) => {
    if (view !== addressed()) location.hash = addressOf(view);
    scrollTo(0, 0);
  });
}
