import type { Vector } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { Label } from '../diagram/figure.tsx';
import type { Placed } from '../diagram/geometry.ts';
import { HEADING_LINE, HEADING_TYPE } from '../diagram/surface.ts';
import type { ShownRun } from '../runs/run.ts';

const MARGIN = 4;
const OVERHANG = 36;
/** The room that a heading needs in any language. */
const NAME_WIDTH = { picture: 150, image: 165 };

interface BamLabelsProps {
  run: ShownRun;
  image: Placed;
  code: Placed;
  /** The image neurons' states and, after a pass back, their net inputs. */
  states: Vector;
  nets?: Vector;
  /** The diagram's width, where its neurons begin, and the size of the type beside them. */
  width: number;
  top: number;
  small: number;
  /** 0 where there is no room for the picture. */
  pictureWidth: number;
}

/** What only a slide adds to a BAM: its layers' names, the pixels' numbers and sums, and their picture. */
export function BamLabels(props: BamLabelsProps) {
  const { run, image, code, states, nets, width, top, small, pictureWidth } = props;
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { grid, numbers } = run.notation.image;
  const wide = pictureWidth > 0;
  const heading = {
    y: HEADING_LINE,
    size: Math.min(HEADING_TYPE, width / 21),
    tone: 'muted',
  } as const;
  // On a wide slide, each layer's name starts a little before its neurons, and clear of the name before it.
  const imageName = Math.max(image.points[0].x - OVERHANG, NAME_WIDTH.picture);
  const codeName = Math.max(code.points[0].x - OVERHANG, imageName + NAME_WIDTH.image);
  const names = wide
    ? ({ image: { x: imageName }, code: { x: codeName, anchor: 'start' } } as const)
    : ({ image: { x: MARGIN }, code: { x: width - MARGIN, anchor: 'end' } } as const);
  const edge = image.points[0].x - image.radius;
  const sum = { x: edge - 2 * small, size: small, anchor: 'end', tone: 'strong' } as const;

  return (
    <>
      <Label {...heading} {...names.image} anchor="start">
        {words.imageNeurons(image.points.length)}
      </Label>
      <Label {...heading} {...names.code}>
        {words.codeNeurons(code.points.length)}
      </Label>
      {image.radius >= 6 && (
        <>
          {nets && (
            <Label {...sum} y={top - 8}>
              net
            </Label>
          )}
          {image.points.map(({ y }, i) => (
            <g key={i}>
              {nets && (
                <Label {...sum} y={y}>
                  {formatNumber(language, nets[i])}
                </Label>
              )}
              <Label x={edge - 5} y={y} size={small - 1} anchor="end" tone="muted">
                {numbers[i]}
              </Label>
            </g>
          ))}
        </>
      )}
      {wide && (
        <>
          <Label {...heading} x={MARGIN} anchor="start">
            {words.now}
          </Label>
          <Picture
            grid={grid}
            image={states}
            against={run.origin?.image}
            size={pictureWidth * Math.max(1, grid.rows / grid.cols)}
            at={{ x: MARGIN, y: top }}
          />
        </>
      )}
    </>
  );
}
