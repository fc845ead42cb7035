import { diagramWords } from '../../i18n/en/diagram.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { Room } from '../../networks/diagram/figure.tsx';
import { MaxnetAnswer, MaxnetDiagram } from '../../networks/hamming/maxnet-alone.tsx';
import { maxnetSum } from '../../networks/hamming/maxnet-sum.ts';
import { MaxnetTable } from '../../networks/hamming/maxnet-table.tsx';
import type { MaxnetRun } from '../../networks/runs/run.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import { readAddress } from '../../networks/sums/address.ts';
import { SpeltSum } from '../../networks/sums/spelt-sum.tsx';
import { usePointed } from '../../networks/sums/use-inspected.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import type { RecallStop } from './captions/narrator.ts';
import { NumbersFrame } from './numbers-pane.tsx';
import styles from './panes.module.css';
import { UnderDiagram } from './under-diagram.tsx';

interface MaxnetPanesProps {
  run: MaxnetRun;
  stop: RecallStop;
  travelling: boolean;
  withNumbers: boolean;
}

/** MAXNET from typed activations, at one stop. It has no input and no memory to show. */
export function MaxnetPanes({ run, stop, travelling, withNumbers }: MaxnetPanesProps) {
  const { numbers } = useWords(presentWords);
  const words = useWords(recallWords);
  const { start } = useWords(diagramWords).alone;
  const { steps, epsilon, clip } = run;
  const { step } = stop.frame;
  const address = readAddress(usePointed(), 'hamming');
  const pointed = address?.of === 'net' && address.step <= step ? address : null;
  const sum = pointed && maxnetSum(steps, epsilon, pointed);

  return (
    <>
      <Pane className={styles.main} label="MAXNET">
        <div className={styles.network}>
          <Room className={styles.fill}>
            {(box) => (
              <MaxnetDiagram {...{ run, travelling, sum, box }} step={pointed?.step ?? step} />
            )}
          </Room>
          <UnderDiagram>
            {pointed && sum ? (
              <SpeltSum
                sum={sum}
                where={pointed.step === 0 ? start : words.steps.title.hamming(pointed.step)}
                terms={Array.from(sum.terms)}
                sourceOf={(neuron) => words.neuron(neuron + 1)}
                binary={false}
              />
            ) : (
              stop.answered && <MaxnetAnswer run={run} />
            )}
          </UnderDiagram>
        </div>
      </Pane>
      {withNumbers && (
        <Pane className={classes(styles.side, styles.broad)} label={numbers}>
          <NumbersFrame>
            <MaxnetTable
              {...{ steps, step, sum, clip, start }}
              alone
              known={step + Number(!travelling)}
              nameOf={(neuron) => String(neuron + 1)}
            />
          </NumbersFrame>
        </Pane>
      )}
    </>
  );
}
