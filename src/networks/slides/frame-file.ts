import { captionedSvg, drawingOf, svgElement } from '../../ui/chart/svg-file.ts';
import type { SlideCaption } from './slide-caption.ts';

/** The stage's drawings and its lines marked `data-saved`, as they stand on screen, under the caption: a slide in the light theme. */
export function frameFile(panes: Element, { title, detail }: SlideCaption): string {
  const figures = [...panes.querySelectorAll<SVGSVGElement>('[data-room] > svg')].map((svg) => ({
    ...drawingOf(svg),
    bounds: svg.getBoundingClientRect(),
  }));
  const scale = figures.length > 0 ? figures[0].width / figures[0].bounds.width : 0;
  const lines = [...panes.querySelectorAll('[data-saved]')].map((line) => {
    const size = parseFloat(getComputedStyle(line).fontSize) * scale;
    return {
      drawing: svgElement(
        'text',
        { y: size, 'font-size': size, 'font-weight': 700 },
        line.textContent,
      ),
      bounds: line.getBoundingClientRect(),
    };
  });
  const parts = [...figures, ...lines];
  const edge = (side: 'left' | 'top' | 'right' | 'bottom') =>
    parts.map(({ bounds }) => bounds[side]);
  const [left, top] = [Math.min(...edge('left')), Math.min(...edge('top'))];
  const all = svgElement('g', {});
  for (const { drawing, bounds } of parts) {
    const placed = svgElement('g', {
      transform: `translate(${(bounds.left - left) * scale} ${(bounds.top - top) * scale})`,
    });
    placed.append(drawing);
    all.append(placed);
  }
  const size = {
    width: Math.ceil((Math.max(...edge('right')) - left) * scale) || 0,
    height: Math.ceil((Math.max(...edge('bottom')) - top) * scale) || 0,
  };
  return captionedSvg(all, size, { title, about: [detail], enlarged: 1.6 });
}
