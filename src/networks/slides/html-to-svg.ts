import { drawingOf, svgElement } from '../../ui/chart/svg-file.ts';

/** A part of the page as an SVG element, and where it lies in the window. */
export interface Shape {
  readonly drawing: Element;
  readonly bounds: DOMRect;
}

/** Controls, and words that only a screen reader gets. */
const LEFT_OUT = 'select, input, button > .lucide, .visually-hidden, [data-unsaved]';

const isIconButton = (element: Element) =>
  element.matches('button') &&
  element.textContent === '' &&
  element.querySelector('.lucide') !== null;

const TRANSPARENT = 'rgba(0, 0, 0, 0)';

const sizeOf = ({ x, y, width, height }: DOMRect) => ({ x, y, width, height });

function figureShape(svg: SVGSVGElement, bounds: DOMRect): Shape {
  const { drawing, width } = drawingOf(svg);
  const transform = `translate(${bounds.x} ${bounds.y}) scale(${bounds.width / width})`;
  const placed = svgElement('g', { transform });
  placed.append(drawing);
  return { drawing: placed, bounds };
}

function canvasShape(canvas: HTMLCanvasElement, bounds: DOMRect): Shape {
  const drawing = svgElement('image', {
    ...sizeOf(bounds),
    preserveAspectRatio: 'none',
    'image-rendering': 'pixelated',
  });
  drawing.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', canvas.toDataURL());
  return { drawing, bounds };
}

/** The line round a box: its outline, a border on every side, or a shadow that is only a ring. */
function lineAround(style: CSSStyleDeclaration): { colour: string; width: number } | null {
  if (style.outlineStyle === 'solid')
    return { colour: style.outlineColor, width: parseFloat(style.outlineWidth) };
  if (style.borderStyle === 'solid')
    return { colour: style.borderTopColor, width: parseFloat(style.borderTopWidth) };
  const ring = /^(.+) 0px 0px 0px ([\d.]+)px/.exec(style.boxShadow);
  return ring && { colour: ring[1], width: Number(ring[2]) };
}

function boxShapes(style: CSSStyleDeclaration, bounds: DOMRect): Shape[] {
  const { backgroundColor, borderTopLeftRadius } = style;
  const line = lineAround(style);
  if (backgroundColor === TRANSPARENT && !line) return [];
  const drawing = svgElement('rect', {
    ...sizeOf(bounds),
    rx: Math.min(parseFloat(borderTopLeftRadius), bounds.height / 2),
    fill: backgroundColor === TRANSPARENT ? 'none' : backgroundColor,
    ...(line && { stroke: line.colour, 'stroke-width': line.width }),
  });
  return [{ drawing, bounds }];
}

/** A colour scale's legend, as a strip for each colour of its gradient. */
function gradientShapes({ backgroundImage }: CSSStyleDeclaration, bounds: DOMRect): Shape[] {
  if (!backgroundImage.startsWith('linear-gradient')) return [];
  const colours = backgroundImage.match(/rgba?\(.*?\)/g) ?? [];
  const width = bounds.width / colours.length;
  return colours.map((fill, at) => ({
    drawing: svgElement('rect', { ...sizeOf(bounds), x: bounds.x + at * width, width, fill }),
    bounds,
  }));
}

/** The lines into which the browser has broken a text. */
function linesOf(node: Text): Range[] {
  const lines: Range[] = [];
  for (const { 0: letters, index } of node.data.matchAll(/[^ \n]+/g)) {
    const word = new Range();
    word.setStart(node, index);
    word.setEnd(node, index + letters.length);
    const line = lines.at(-1);
    if (line?.getBoundingClientRect().top === word.getBoundingClientRect().top)
      line.setEnd(node, word.endOffset);
    else lines.push(word);
  }
  return lines;
}

function textShapes(node: Text, style: CSSStyleDeclaration): Shape[] {
  return linesOf(node).map((line) => {
    const bounds = line.getBoundingClientRect();
    const attributes = {
      x: bounds.x,
      y: bounds.y + bounds.height / 2,
      dy: '0.35em',
      // The file's font is not the page's, and each piece of a formula must still end where the next begins.
      textLength: bounds.width,
      fill: style.color,
      'font-size': style.fontSize,
      'font-style': style.fontStyle,
      'font-weight': style.fontWeight,
      ...(!style.fontFamily.includes('sans-serif') && { 'font-family': 'Times New Roman, serif' }),
    };
    return { drawing: svgElement('text', attributes, line.toString()), bounds };
  });
}

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * All that an element holds: drawings, canvases, boxes and text. What has scrolled out of sight is
 * left out, except inside an element marked `data-saved-whole`.
 */
export function shapesIn(parent: Element): Shape[] {
  const style = getComputedStyle(parent);
  const shapes = Array.from(parent.childNodes).flatMap((child) => {
    if (child instanceof Text) return textShapes(child, style);
    return child instanceof Element && !child.matches(LEFT_OUT) ? shapesOf(child) : [];
  });
  if (style.overflow === 'visible' || parent.closest('[data-saved-whole]')) return shapes;
  const inSight = parent.getBoundingClientRect();
  return shapes.filter(({ bounds }) => overlap(bounds, inSight));
}

function shapesOf(element: Element): Shape[] {
  const style = getComputedStyle(element);
  const bounds = element.getBoundingClientRect();
  if (style.display === 'none' || style.visibility === 'hidden' || isIconButton(element)) return [];
  if (element instanceof SVGSVGElement) return [figureShape(element, bounds)];
  if (element instanceof HTMLCanvasElement) return [canvasShape(element, bounds)];
  return [...boxShapes(style, bounds), ...gradientShapes(style, bounds), ...shapesIn(element)];
}
