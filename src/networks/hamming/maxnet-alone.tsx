import { Pencil } from 'lucide-react';
import { survivors } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { edit } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { setActivations } from '../../workspace/edits/given.ts';
import answerStyles from '../answer/answer.module.css';
import { Figure, Label, Room } from '../diagram/figure.tsx';
import type { Box } from '../diagram/geometry.ts';
import { useTravelling } from '../diagram/signals.tsx';
import { SumBox } from '../panel/sum-box.tsx';
import panelStyles from '../panel/panel.module.css';
import styles from '../panel/workings.module.css';
import type { MaxnetRun } from '../runs/run.ts';
import { netAddress, readAddress } from '../sums/address.ts';
import { SpeltSum } from '../sums/spelt-sum.tsx';
import type { Sum } from '../sums/sum.ts';
import { usePointed } from '../sums/use-inspected.ts';
import { setView, useViewState } from '../view-state.ts';
import { highest } from './hamming-diagram.tsx';
import { competitorsThatFit } from './hamming-layout.ts';
import { Maxnet } from './maxnet-figure.tsx';
import { iterationFormula, startFormula } from './maxnet-formula.ts';
import { maxnetSum } from './maxnet-sum.ts';
import { MaxnetTable } from './maxnet-table.tsx';

const TYPE = { narrow: 13, wide: 16, from: 420 };
const WIDEST_COLUMN = 170;

/** The winner by its number, or why there is none. */
export function MaxnetAnswer({ run: { steps } }: { run: MaxnetRun }) {
  const words = useWords(diagramWords).alone;
  const iterations = steps.length - 1;
  const { state } = steps[iterations];
  const left = survivors(state).map((neuron) => neuron + 1);
  return (
    <div className={answerStyles.answer}>
      <div role="status" className={answerStyles.status}>
        {left.length === 1 && <span className={answerStyles.label}>{left[0]}</span>}{' '}
        <p className={answerStyles.facts}>
          {left.length === 1
            ? words.wins(left[0], iterations, state[left[0] - 1])
            : left.length > 1
              ? words.tie(left)
              : words.noWinner}
        </p>
      </div>
    </div>
  );
}

interface MaxnetDiagramProps {
  run: MaxnetRun;
  step: number;
  travelling: boolean;
  sum: Sum | null;
  box: Box;
}

/** The neurons' outputs as bars. Where not all fit, those that start highest are shown. */
export function MaxnetDiagram({ run, step, travelling, sum, box }: MaxnetDiagramProps) {
  const words = useWords(diagramWords).alone;
  const { best } = useWords(recallWords).diagram;
  const { steps, epsilon } = run;
  const activations = steps[0].net;
  const shown = highest(activations, competitorsThatFit(box.width));
  const size = box.width < TYPE.from ? TYPE.narrow : TYPE.wide;
  const pitch = Math.min(WIDEST_COLUMN, box.width / shown.length);
  const partly = shown.length < activations.length;
  return (
    <Figure label={words.diagram} box={box}>
      {partly && (
        <Label x={0} y={size / 2} size={size} anchor="start" tone="muted">
          {best(shown.length, activations.length)}
        </Label>
      )}
      <Maxnet
        {...{ steps, step, travelling, epsilon, pitch, size }}
        competitors={shown.map((unit, place) => ({
          unit,
          name: String(unit + 1),
          x: box.width / 2 + (place - (shown.length - 1) / 2) * pitch,
          address: step < 0 ? undefined : netAddress('hamming', step, unit),
        }))}
        top={partly ? 1.5 * size : 0}
        bottom={box.height}
        lit={sum?.address.of === 'net' ? sum.address.unit : undefined}
      />
    </Figure>
  );
}

/** The workings of MAXNET alone, at the step that playback has reached or that is pointed at. */
function MaxnetWorkings({ run }: { run: MaxnetRun }) {
  const words = useWords(recallWords);
  const { start } = useWords(diagramWords).alone;
  const { steps, epsilon, clip } = run;
  const at = useViewState((view) => view.at);
  const address = readAddress(usePointed(), 'hamming');
  const sum = address && maxnetSum(steps, epsilon, address);
  const step = sum?.address.of === 'net' ? sum.address.step : Math.min(at, steps.length - 1);
  const travelling = useTravelling(useViewState((view) => view.take)) && step === at && step > 0;
  const title = step === 0 ? start : words.steps.title.hamming(step);
  return (
    <>
      <div className={panelStyles.workings}>
        <div className={styles.hamming} data-layout="stacked">
          <Room className={styles.diagram}>
            {(box) => <MaxnetDiagram {...{ run, step, travelling, sum, box }} />}
          </Room>
          <MaxnetTable
            {...{ steps, step, sum, clip, start }}
            alone
            known={steps.length}
            nameOf={(neuron) => String(neuron + 1)}
          />
        </div>
      </div>
      <SumBox
        title={title}
        term={step === 0 ? 'maxnet' : 'iteration'}
        formula={step === 0 ? startFormula(clip) : iterationFormula(clip)}
      >
        {sum && (
          <SpeltSum
            sum={sum}
            where={title}
            terms={Array.from(sum.terms)}
            sourceOf={(neuron) => words.neuron(neuron + 1)}
            binary={false}
          />
        )}
      </SumBox>
    </>
  );
}

/** The Hamming panel's body while MAXNET starts from typed activations. */
export function MaxnetAlone({ run }: { run: MaxnetRun }) {
  const words = useWords(diagramWords).alone;
  return (
    <>
      <MaxnetAnswer run={run} />
      <Row>
        <Button
          small
          icon={Pencil}
          aria-haspopup="dialog"
          onClick={() => setView({ typing: 'hamming' })}
        >
          {words.edit}
        </Button>
        <Button small onClick={() => edit(setActivations(null))}>
          {words.leave}
        </Button>
        <Hint>{words.about}</Hint>
      </Row>
      <div className={panelStyles.details} data-workings>
        <MaxnetWorkings run={run} />
      </div>
    </>
  );
}
