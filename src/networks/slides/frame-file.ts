import { captionedSvg, svgElement } from '../../ui/chart/svg-file.ts';
import { shapesIn, type Shape } from './html-to-svg.ts';
import type { SlideCaption } from './slide-caption.ts';

/** A caption's type is this much larger than on a page, for the back of a room. */
const ENLARGED = 1.6;

/** What the panes hold, in the light theme and with every table scrolled back to its start. */
function shapesOnPaper(panes: Element): Shape[] {
  const { dataset } = document.documentElement;
  const { theme = 'light' } = dataset;
  const scrolled = [...panes.querySelectorAll('[data-saved-whole], [data-saved-whole] *')]
    .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
    .filter(({ left, top }) => left > 0 || top > 0);
  dataset.theme = 'light';
  for (const { element } of scrolled) element.scrollTo(0, 0);
  const shapes = [...panes.children].flatMap(shapesIn);
  // The page is back as it was before it is next painted.
  for (const { element, left, top } of scrolled) element.scrollTo(left, top);
  dataset.theme = theme;
  return shapes;
}

/** The whole slide under its caption, as an SVG file. */
export function frameFile(panes: Element, { title, detail }: SlideCaption): string {
  const shapes = shapesOnPaper(panes);
  const edges = (side: 'left' | 'top' | 'right' | 'bottom') =>
    shapes.map(({ bounds }) => bounds[side]);
  const [left, top] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  const size = {
    width: Math.ceil(Math.max(left, ...edges('right')) - left) || 0,
    height: Math.ceil(Math.max(top, ...edges('bottom')) - top) || 0,
  };
  const all = svgElement('g', { transform: `translate(${-left} ${-top})` });
  all.append(...shapes.map(({ drawing }) => drawing));
  return captionedSvg(all, size, { title, about: detail.split('\n'), enlarged: ENLARGED });
}
