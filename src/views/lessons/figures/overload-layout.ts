import type { Box, Point } from '../../../networks/diagram/geometry.ts';
import { isNarrow } from './board.tsx';

/** Where a chart is drawn, and the size of its type. */
export interface ChartArea extends Point, Box {
  readonly size: number;
}

/** The recalled picture with its side, the shelf with its patterns to a row and their pitch, and the chart. */
interface OverloadLayout {
  readonly picture: Point;
  readonly side: number;
  readonly shelf: Point;
  readonly across: number;
  readonly pitch: number;
  readonly area: ChartArea;
}

/** In lines of type. */
const LINES = { title: 1.8, overChart: 0.7, besidePicture: 2.5, besideOnPhone: 1 };

/** Over a chart, the shelf takes at most this share of the height. */
const SHELF_OVER_CHART = 0.42;

/** The largest pitch at which so many patterns fit a box, `across` to a row, and their height then. */
function shelfIn({ width, height }: Box, patterns: number, across: number) {
  const rows = Math.ceil(patterns / across);
  const pitch = Math.min(width / across, height / rows);
  return { across, pitch, height: pitch * rows };
}

const areaFrom = ({ x, y }: Point, box: Box, size: number): ChartArea => ({
  x,
  y: y + LINES.overChart * size,
  width: box.width - x,
  height: box.height - y - LINES.overChart * size,
  size,
});

/** The picture on the left. On the right, the shelf over the chart. */
function wideLayout(box: Box, size: number, patterns: number, hasChart: boolean): OverloadLayout {
  const title = LINES.title * size;
  const side = Math.min(box.width * 0.34, box.height - title - 4);
  const x = side + LINES.besidePicture * size;
  const centred = (height: number) => (box.height - height + title) / 2;
  const width = box.width - x;
  const shelf = hasChart
    ? shelfIn({ width, height: box.height * SHELF_OVER_CHART - title }, patterns, 14)
    : shelfIn({ width, height: box.height - title }, patterns, 8);
  return {
    ...shelf,
    side,
    picture: { x: 0, y: centred(side) },
    shelf: { x, y: hasChart ? title : centred(shelf.height) },
    area: areaFrom({ x, y: title + shelf.height }, box, size),
  };
}

/** The picture beside the shelf, and the chart under both. */
function phoneChartLayout(box: Box, size: number, patterns: number): OverloadLayout {
  const title = LINES.title * size;
  const side = Math.min(box.width * 0.42, box.height * 0.4);
  const x = side + LINES.besideOnPhone * size;
  const room = { width: box.width - x, height: box.height * SHELF_OVER_CHART - title };
  const shelf = shelfIn(room, patterns, 8);
  return {
    ...shelf,
    side,
    picture: { x: 0, y: title },
    shelf: { x, y: title },
    area: areaFrom({ x: 0, y: title + Math.max(side, shelf.height) }, box, size),
  };
}

/** The picture over the shelf, with no room for a chart. */
function phoneLayout(box: Box, size: number, patterns: number): OverloadLayout {
  const title = LINES.title * size;
  const side = Math.min(box.width * 0.6, box.height * 0.46);
  const y = side + 2 * title;
  const shelf = shelfIn({ width: box.width, height: box.height - y }, patterns, 10);
  return {
    ...shelf,
    side,
    picture: { x: (box.width - side) / 2, y: title },
    shelf: { x: (box.width - shelf.pitch * shelf.across) / 2, y },
    area: areaFrom({ x: 0, y: y + shelf.height }, box, size),
  };
}

export function overloadLayout(box: Box, size: number, patterns: number, hasChart: boolean) {
  if (!isNarrow(box)) return wideLayout(box, size, patterns, hasChart);
  return (hasChart ? phoneChartLayout : phoneLayout)(box, size, patterns);
}
