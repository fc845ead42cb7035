import { ADDRESSED, returnTo, scrollPlaces, useView, type View } from '../store/navigation.ts';
import { LINK } from './saved-work/link-address.ts';

export const addressOf = (view: View) => `#/${view}`;

/** Holds the view and the address's fragment together, so that Back and a reload keep the place. */
export function startRouting(): void {
  const addressed = () => ADDRESSED.find((view) => addressOf(view) === location.hash) ?? 'recall';
  // A link names its view only once it has opened.
  const follow = () => LINK.test(location.hash) || returnTo(addressed());
  follow();
  addEventListener('hashchange', follow);
  // The browser would scroll on Back while the view that is being left is still on screen.
  history.scrollRestoration = 'manual';
  useView.subscribe((view, left) => {
    scrollPlaces.set(left, scrollY);
    if (view !== addressed()) location.hash = addressOf(view);
  });
}
