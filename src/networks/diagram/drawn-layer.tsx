import { memo, useMemo } from 'react';
import type { Layer, LayerNotation, Vector } from '../../engine/index.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { inLine, MOST_NEURONS, type Placed, type Point } from './geometry.ts';
import { CellFrame, plotAt, type Plot } from './heat-tile.tsx';
import { Neurons } from './neurons.tsx';

/** A layer as a column of neurons or, where they are too many, as a picture. */
export type LayerPlace =
  { readonly placed: Placed; plot?: undefined } | { readonly plot: Plot; placed?: undefined };

const LARGEST_RADIUS = { image: 13, code: 18 };

/** The place of a layer in a column of some width. A long code is folded into a picture. */
export function placeLayer(
  layer: Layer,
  notation: LayerNotation,
  column: { x: number; width: number; top: number; bottom: number },
  most = MOST_NEURONS,
): LayerPlace {
  const { x, width, top, bottom } = column;
  const { length } = notation.order;
  if (length <= most)
    return {
      placed: inLine(notation, { x, y: top }, { x, y: bottom }, LARGEST_RADIUS[layer]),
    };
  const rows = [16, 8, 4, 2, 1].find((count) => length % count === 0) ?? 1;
  const grid = notation.grid.rows > 1 ? notation.grid : { rows, cols: length / rows, depth: 1 };
  return { plot: plotAt(grid, { x, y: (top + bottom) / 2 }, width, bottom - top) };
}

/** Where a picture's edges meet it. */
export const sideOf = ({ grid, pitch, x, y }: Plot, side: 'left' | 'right'): Point => ({
  x: side === 'left' ? x : x + grid.cols * pitch,
  y: y + (grid.rows * pitch) / 2,
});

interface PlottedImageProps {
  plot: Plot;
  image: Vector;
  against?: Vector | null;
  /** The unit whose cell gets a frame. */
  framed?: number;
}

/** An image at its place in a drawing. */
export const PlottedImage = memo(function PlottedImage({
  plot,
  image,
  against,
  framed,
}: PlottedImageProps) {
  const { grid, pitch, x, y } = plot;
  const at = useMemo(() => ({ x, y }), [x, y]);
  return (
    <>
      <Picture {...{ grid, image, against, at }} size={pitch * Math.max(grid.rows, grid.cols)} />
      <CellFrame plot={plot} unit={framed} />
    </>
  );
});

interface DrawnLayerProps {
  place: LayerPlace;
  states: Vector;
  binary: boolean;
  clean?: Vector | null;
  ringed?: number;
  addressOf: (unit: number) => string;
}

export function DrawnLayer({ place: { placed, plot }, ringed, ...layer }: DrawnLayerProps) {
  if (placed) return <Neurons {...layer} placed={placed} ringed={[ringed]} />;
  return <PlottedImage plot={plot} image={layer.states} against={layer.clean} framed={ringed} />;
}
