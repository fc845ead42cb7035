import type { Bam, Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import type { Language } from '../../i18n/language.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useWords } from '../../ui/appearance.ts';
import { Label, type DiagramProps } from '../diagram/figure.tsx';
import { PICTURE_MEASURES, surfaceOf } from '../diagram/surface.ts';
import { neuronName } from '../panel/neuron-name.ts';
import { netAddress } from '../sums/address.ts';
import { neuronAddress } from './focus.ts';
import { farLayer } from './wiring.ts';

type Props = DiagramProps<Bam | Hopfield>;

export const SIGNAL_SIZE = 9;

/** In a narrower diagram, the two headings would meet. */
const ROOM_FOR_BOTH = 400;

/** The headings of a diagram of pictures: the state's on a slide, and the weights'. */
export function PictureHeadings(props: Props & { weights: string }) {
  const { box, captioned, weights } = props;
  const words = useWords(recallWords).diagram;
  const { type } = PICTURE_MEASURES[surfaceOf(props)];
  const heading = { y: type * 0.7, size: type, tone: 'muted' } as const;
  return (
    <>
      {captioned && box.width > ROOM_FOR_BOTH && (
        <Label {...heading} x={2} anchor="start">
          {words.now}
        </Label>
      )}
      <Label {...heading} x={box.width} anchor="end">
        {weights}
      </Label>
    </>
  );
}

/** Lines that each stand for all the edges into a neuron. */
export const PictureConnections = ({ d }: { d: string }) => (
  <path d={d} fill="none" stroke="var(--line-strong)" strokeWidth={1.5} />
);

/** The name of a neuron of the far layer, with its net input once the frame has computed that. */
export function netCaption(language: Language, { run, frame, travelling }: Props, unit: number) {
  const layer = farLayer(run);
  const name = neuronName(language, run.notation, layer, run.notation[layer].numbers[unit]);
  const computed =
    neuronAddress(run, frame, layer)(unit) === netAddress(run.network.kind, frame.step, unit);
  if (travelling || !computed) return name;
  return `${name}: ${formatNumber(language, run.result.steps[frame.step].net[unit])}`;
}
