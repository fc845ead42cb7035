import {
  LIMITS,
  NETWORKS,
  unusualIn,
  type ConventionName,
  type Layer,
} from '../../engine/index.ts';
import { capacitySizes, hasOneStepError } from '../../engine/robustness/capacity.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useWords } from '../../ui/appearance.ts';
import { NumberField } from '../../ui/controls/field.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { choose, useChoices, type Lineup } from './choices.ts';
import { Live } from './live.tsx';
import { learns, useModelName } from './models.ts';
import { OneStepChart } from './one-step-chart.tsx';
import styles from './robustness.module.css';
import { ShareChart } from './share-chart.tsx';
import { useStoredWords } from './testbed.ts';

interface CapacityProps extends Lineup {
  codes: boolean;
  /** The memory's own, which the experiment starts with. */
  sizes: Readonly<Record<Layer, number>>;
}

/** Whether a state is stable does not depend on how the updates are ordered. */
const OF_ORDER: readonly ConventionName[] = ['update', 'seed', 'order'];

/** Given weights cannot store random pairs, so their network takes part with its first rule. */
function learnersOf({ candidates, drawn }: Lineup) {
  const learners = drawn.flatMap((one) =>
    learns(one.model) ? one : (candidates.find(({ model }) => model.kind === one.model.kind) ?? []),
  );
  return [...new Set(learners)];
}

/** What becomes of random pairs as more and more of them are stored. */
export function Capacity({ codes, sizes, ...lineup }: CapacityProps) {
  const words = useWords(robustnessWords).capacity;
  const { names } = useWords(conventionWords);
  const stored = useStoredWords(codes);
  const nameOf = useModelName();
  const pixels = useChoices((choices) => choices.pixels ?? sizes.image);
  const bits = useChoices((choices) => choices.bits ?? sizes.code);
  const ink = useChoices((choices) => choices.ink);

  const learners = learnersOf(lineup);
  // A typed order of updates fits only the memory's own size.
  const models = learners.map(({ model }) => ({ ...model, order: null }));
  const readsCodes = models.some(({ kind }) => NETWORKS[kind].sides.includes('code'));
  const random = { pixels, bits: readsCodes ? bits : 1, ink: ink / 100 };
  const job = useJob('robustness.capacity', { random, models }, { rest: true });
  const points = job.status === 'done' ? job.output : 'interim' in job && job.interim;

  const unusual = [...new Set(models.flatMap(unusualIn))].filter(
    (name) => !OF_ORDER.includes(name),
  );
  const about = [
    words.images(pixels, ink),
    ...(readsCodes ? [words.codes(bits)] : []),
    ...(unusual.length > 0 ? [words.unusual(unusual.map((name) => names[name]).join(', '))] : []),
  ];
  const xs = capacitySizes(pixels);
  const lines = learners.map(({ model, style }, at) => ({
    model,
    style,
    name: nameOf(model),
    results: (points || []).map(({ counts }) => counts[at]),
  }));
  const oneLayer = lines.filter(({ model }) => hasOneStepError(model));

  return (
    <>
      <Row className={styles.fields}>
        <NumberField
          label={words.pixels}
          value={pixels}
          min={1}
          max={LIMITS.pixels}
          onChange={(value) => choose({ pixels: value })}
        />
        <NumberField
          label={words.ink}
          value={ink}
          min={1}
          max={99}
          onChange={(value) => choose({ ink: value })}
        />
        {readsCodes && (
          <NumberField
            label={words.bits}
            value={bits}
            min={1}
            max={LIMITS.bits}
            onChange={(value) => choose({ bits: value })}
          />
        )}
      </Row>
      {!lineup.drawn.every(({ model }) => learns(model)) && <Hint>{words.notGiven}</Hint>}
      <Live job={job}>
        {points && (
          <>
            <ShareChart
              title={stored.capacityTitle}
              about={about}
              fileName="capacity"
              names={{ x: stored.inMemory, y: words.kept, total: stored.tried }}
              xs={xs.slice(0, points.length)}
              lastX={xs.at(-1)}
              lines={lines.map(({ name, style, results }) => ({
                name,
                style,
                counts: results.map(({ kept }) => kept),
                totals: results.map(({ tried }) => tried),
              }))}
            />
            <Hint>
              {about.join(' ')} {stored.staysStored} {readsCodes && words.shortCodes}
            </Hint>
            {oneLayer.length > 0 ? (
              <OneStepChart {...{ about, pixels, xs }} xTitle={stored.inMemory} lines={oneLayer} />
            ) : (
              <Hint>{words.oneStep.absent}</Hint>
            )}
          </>
        )}
      </Live>
    </>
  );
}
