import { useMemo } from 'react';
import type { Hopfield } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { PlottedImage, sideOf } from '../diagram/drawn-layer.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, pathOf, type Point } from '../diagram/geometry.ts';
import { CellFrame, HeatTile, plotAt, unitUnder } from '../diagram/heat-tile.tsx';
import { Signals } from '../diagram/signals.tsx';
import { PICTURE_MEASURES, surfaceOf } from '../diagram/surface.ts';
import { litLines, neuronAddress } from '../linked/focus.ts';
import {
  netCaption,
  PictureHeadings,
  SIGNAL_SIZE,
  PictureConnections,
} from '../linked/picture-parts.tsx';
import { weightAt } from '../linked/wiring.ts';
import { layersAt } from '../runs/frames.ts';
import { weightAddress } from '../sums/address.ts';

/** Each of the two pictures' share of the width. */
const PICTURE_SHARE = 0.44;

/** A large Hopfield network: its state as a picture, and the weights into one neuron as another. */
export function HopfieldPictures(props: DiagramProps<Hopfield>) {
  const { run, frame, sum, box, travelling, unwired } = props;
  const language = useLanguage();
  const { network, notation, origin } = run;
  const { grid, order, numbers } = notation.image;
  const { type, headingHeight, levelWithInput } = PICTURE_MEASURES[surfaceOf(props)];
  const lines = litLines(run, frame, sum);
  const unit = lines.col ?? order[0];
  const weights = useMemo(
    () => numbers.map((_, i) => (unwired ? 0 : weightAt({ network }, 'image', i, unit))),
    [network, numbers, unit, unwired],
  );

  const width = PICTURE_SHARE * box.width;
  const captionHeight = 2 * type;
  const room = box.height - headingHeight - captionHeight;
  const height = levelWithInput ? Math.min(room, (width * grid.rows) / grid.cols) : room;
  const y = headingHeight + height / 2;
  const state = plotAt(grid, { x: width / 2, y }, width - 4, height);
  const tile = { ...state, x: state.x + box.width - width };
  const curve = curveBetween(sideOf(state, 'right'), sideOf(tile, 'left'), 'across');
  const addressOf = neuronAddress(run, frame, 'image');

  function addressAt(point: Point) {
    const [neuron, sender] = [unitUnder(state, point), unitUnder(tile, point)];
    if (neuron !== undefined) return addressOf(neuron);
    return sender === undefined ? undefined : weightAddress('hopfield', sender, unit);
  }

  return (
    <Figure label={useWords(recallWords).diagram.hopfield} {...{ box, addressAt }}>
      <PictureHeadings {...props} weights={useWords(diagramWords).diagram.weightsOfPixel} />
      <PictureConnections d={pathOf(curve)} />
      {travelling && (
        <Signals
          key={`${frame.step} ${frame.updated}`}
          size={SIGNAL_SIZE}
          signals={[{ curve, value: 1 }]}
        />
      )}
      <PlottedImage
        plot={state}
        image={layersAt(run, frame, !travelling).image ?? []}
        against={origin?.image}
        framed={lines.col}
      />
      <HeatTile {...tile} values={weights} />
      <CellFrame plot={tile} unit={lines.row} />
      <Label
        x={box.width - width / 2}
        y={tile.y + tile.pitch * grid.rows + captionHeight / 2}
        size={type}
        tone={unit === lines.col ? 'strong' : 'muted'}
        address={addressOf(unit)}
      >
        {netCaption(language, props, unit)}
      </Label>
    </Figure>
  );
}
