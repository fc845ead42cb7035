import { useMemo } from 'react';
import { range, type Bam, type Notation } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { limitOf } from '../../ui/matrix/scale.ts';
import { DrawnLayer, placeLayer, PlottedImage, sideOf } from '../diagram/drawn-layer.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, pathOf, reversed, type Box, type Point } from '../diagram/geometry.ts';
import { CellFrame, HeatTile, plotAt, unitUnder } from '../diagram/heat-tile.tsx';
import { Signals } from '../diagram/signals.tsx';
import { PICTURE_MEASURES, surfaceOf, type Surface } from '../diagram/surface.ts';
import { litLines, neuronAddress, transitionAt } from '../linked/focus.ts';
import {
  netCaption,
  PictureHeadings,
  SIGNAL_SIZE,
  PictureConnections,
} from '../linked/picture-parts.tsx';
import { useShownLink } from '../linked/wiring.ts';
import { layersAt } from '../runs/frames.ts';
import { weightAddress } from '../sums/address.ts';

/** A longer code is drawn as a picture, and its bits' tiles a page at a time. */
const MOST_BITS = 16;
const TILES_A_PAGE = 8;

/** More tiles stand in a zigzag, so that each has a level line of its own between the others. */
const MOST_IN_ONE_COLUMN = 3;

/** Shares of the width. */
const SHARE = { image: 0.27, toTiles: 0.08, toCodePicture: 0.04, codePicture: 0.14 };
const CODE_NEURONS_WIDTH = 42;
const CAPTION_EMS = 5.8;
const GAP = { across: 4, down: 10 };

/** From left to right: the image, the tiles, their captions, and the code. */
function layoutOf(notation: Notation, { width, height }: Box, surface: Surface, count: number) {
  const { type, headingHeight: top, levelWithInput } = PICTURE_MEASURES[surface];
  const { grid } = notation.image;
  const room = height - top;
  const imageWidth = SHARE.image * width;
  const imageHeight = levelWithInput ? Math.min(room, (imageWidth * grid.rows) / grid.cols) : room;
  const centre = { x: imageWidth / 2, y: top + imageHeight / 2 };

  const columns = count > MOST_IN_ONE_COLUMN ? 2 : 1;
  const pitch = room / (count + columns - 1);
  const inset = ((columns - 1) * pitch) / 2;
  const longCode = notation.code.order.length > MOST_BITS;
  const codeWidth = longCode ? SHARE.codePicture * width : CODE_NEURONS_WIDTH;
  const codeColumn = {
    x: width - codeWidth / 2,
    width: codeWidth - GAP.across,
    top: top + inset,
    bottom: height - inset,
  };
  const left = imageWidth + SHARE.toTiles * width;
  const right = width - codeWidth - (longCode ? SHARE.toCodePicture * width : 0);
  const tileWidth = (right - CAPTION_EMS * type - left) / columns;
  const levels = range(count).map((at) => top + inset + (at + 0.5) * pitch);
  return {
    image: plotAt(grid, centre, imageWidth - GAP.across, imageHeight),
    code: placeLayer('code', notation.code, codeColumn, MOST_BITS),
    tiles: levels.map((y, at) => {
      const x = left + ((at % columns) + 0.5) * tileWidth;
      return plotAt(grid, { x, y }, tileWidth - GAP.across, columns * pitch - GAP.down);
    }),
    codeX: codeColumn.x,
    captionType: Math.min(type, pitch * 0.8),
    levels,
    left,
    right,
  };
}

/** A large BAM: its image as a picture, and the weights into each bit as a tile in the image's shape. */
export function BamPictures(props: DiagramProps<Bam>) {
  const { run, frame, sum, box, travelling, unwired } = props;
  const language = useLanguage();
  const { notation, origin } = run;
  const transition = transitionAt(run, frame);
  const { link, from } = useShownLink(run, transition.from);
  const lines = litLines(run, frame, sum);
  const layers = layersAt(run, frame, !travelling);

  const { order, numbers } = notation.code;
  const pageSize = order.length > MOST_BITS ? TILES_A_PAGE : MOST_BITS;
  const first = Math.floor((numbers[lines.col ?? order[0]] - 1) / pageSize) * pageSize;
  const { bits, weights, limit } = useMemo(() => {
    const shown = order.slice(first, first + pageSize);
    const into = (bit: number) =>
      unwired ? [] : ((from === 'code' ? link.matrix?.row(bit) : link.matrix?.column(bit)) ?? []);
    const values = shown.map(into);
    return { bits: shown, weights: values, limit: limitOf(values) };
  }, [link, from, order, first, pageSize, unwired]);

  const layout = layoutOf(notation, box, surfaceOf(props), bits.length);
  const { image, code, tiles, levels, left, right, captionType } = layout;
  const curves = levels.map((y) => curveBetween(sideOf(image, 'right'), { x: left, y }, 'across'));
  /** From a tile on to its neuron, or to the code's picture. */
  const onward = (y: number) =>
    code.plot
      ? `H${right}${pathOf(curveBetween({ x: right, y }, sideOf(code.plot, 'left'), 'across'))}`
      : `H${layout.codeX}`;
  const bitAddress = neuronAddress(run, frame, 'code');

  function addressAt(point: Point) {
    const pixel = unitUnder(image, point);
    if (pixel !== undefined) return neuronAddress(run, frame, 'image')(pixel);
    const bit = code.plot && unitUnder(code.plot, point);
    if (bit !== undefined) return bitAddress(bit);
    const at = tiles.findIndex((tile) => unitUnder(tile, point) !== undefined);
    return at < 0
      ? undefined
      : weightAddress('bam', unitUnder(tiles[at], point) ?? 0, bits[at], from);
  }

  return (
    <Figure label={useWords(recallWords).diagram.bam} {...{ box, addressAt }}>
      <PictureHeadings
        {...props}
        weights={useWords(diagramWords).diagram.weightsOfBits(bits.length, order.length)}
      />
      <PictureConnections
        d={curves.map((curve, at) => pathOf(curve) + onward(levels[at])).join('')}
      />
      {travelling && (
        <Signals
          key={frame.step}
          size={SIGNAL_SIZE}
          signals={curves.map((curve) => ({
            curve: transition.to === 'code' ? curve : reversed(curve),
            value: 1,
          }))}
        />
      )}
      <PlottedImage
        plot={image}
        image={layers.image ?? []}
        against={origin?.image}
        framed={lines.row}
      />
      <DrawnLayer
        place={code}
        states={layers.code ?? []}
        binary={notation.binary}
        ringed={lines.col}
        addressOf={bitAddress}
      />
      {bits.map((bit, at) => (
        <g key={at}>
          <HeatTile {...tiles[at]} values={weights[at]} limit={limit} />
          {(lines.col ?? bit) === bit && <CellFrame plot={tiles[at]} unit={lines.row} />}
          <Label
            x={right - 2}
            y={levels[at] - captionType * 0.6}
            anchor="end"
            size={captionType}
            tone={bit === lines.col ? 'strong' : 'muted'}
            address={bitAddress(bit)}
          >
            {netCaption(language, props, bit)}
          </Label>
        </g>
      ))}
    </Figure>
  );
}
