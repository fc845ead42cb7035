import { useEffect, useEffectEvent, useState } from 'react';
import { LIMITS, unitCount } from '../../engine/index.ts';
import { same } from '../../jobs/runner/same.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { levelsThatFit } from '../../prepare/bits.ts';
import { classSizes } from '../../prepare/split.ts';
import type { DataMemory } from '../../store/data/use-run.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Pager } from '../../ui/controls/pager.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading, Hint, Message } from '../../ui/layout.tsx';
import { useChosenPage } from './choices.ts';
import { useShortNames } from './names.ts';
import { Gallery, longest, THUMBNAIL, Tile } from './pictures.tsx';
import { Setting, Status, Step } from './step.tsx';
import { useDataWords, type StudyProps } from './study.ts';

/** Sets the levels and prototypes by cross-validation. A change to an earlier step calls it off. */
function Chooser({ pipeline, change, run }: StudyProps) {
  const words = useDataWords().bits;
  const classes = run.rows?.classes;
  const wanted = run.training && classes && { ...run.training, classes };
  const [asked, ask] = useState<typeof wanted>();
  const job = useJob('data.choose', same(asked, wanted) && asked, { keep: true });
  const result = job.output;
  const apply = useEffectEvent(change);
  useEffect(() => {
    if (result) apply({ levels: result.levels, perClass: result.perClass });
  }, [result, asked]);
  return (
    <>
      <Button
        disabled={!wanted || (job.status !== 'idle' && job.status !== 'done')}
        onClick={() => ask(wanted)}
      >
        {words.choose}
      </Button>
      <Status job={job} />
      {result?.levels === pipeline.levels && result.perClass === pipeline.perClass && (
        <Hint role="status">{words.chosen(result.levels, result.perClass, result.accuracy)}</Hint>
      )}
    </>
  );
}

/** Says how the memory would pass the limits of the Recall view, and offers the nearest setting that does not. */
function TooLarge({ pipeline, change, run: { plan, reduced } }: StudyProps) {
  const words = useDataWords().bits;
  if (!plan || !reduced) return null;
  const features = reduced.kept.length;
  const trained = classSizes(reduced.parts.train.labels).filter(Boolean).length;
  const [name, most, text] = plan.layout
    ? [
        'perClass',
        Math.floor(LIMITS.pairs / trained),
        words.tooManyPrototypes(plan.prototypes, LIMITS.pairs),
      ]
    : [
        'levels',
        levelsThatFit(features, pipeline.levels),
        words.tooManyBits(features, pipeline.levels, LIMITS.pixels),
      ];
  const fix = (
    <Button small onClick={() => change({ [name]: most })}>
      {words.lower(most)}
    </Button>
  );
  return (
    <Message tone="problem" actions={fix}>
      {text}
    </Message>
  );
}

function Prototypes({ memory }: { memory: DataMemory }) {
  const words = useDataWords().bits;
  const { prototypes, layout, classes, span } = memory;
  const { grid } = layout;
  const spare = grid.rows * grid.cols - layout.cells.length;
  const short = useShortNames(classes, 24);
  const page = useChosenPage(
    'prototypes',
    prototypes.length,
    grid.rows * grid.cols > 256 ? 16 : 30,
  );
  const title = words.memory(prototypes.length, unitCount(grid));
  return (
    <>
      <Heading>
        <h4>{title}</h4>
        <Pager page={page} label={title} />
      </Heading>
      <Gallery label={title} letters={longest(short)}>
        {page.shown.map((at) => {
          const { label, image, size } = prototypes[at];
          return (
            <Tile key={at} title={words.prototype(classes[label], size)}>
              <Picture grid={grid} image={image} size={THUMBNAIL} />
              {short[label]}
            </Tile>
          );
        })}
      </Gallery>
      <Hint>
        {words.code(span.low, span.high)} {!layout.pictorial && words.packed}{' '}
        {!layout.pictorial && spare > 0 && words.spare(spare)}
      </Hint>
    </>
  );
}

export function BitsStep(study: StudyProps) {
  const words = useDataWords().bits;
  const { plan, memory, cluster, bits } = study.run;
  const controls = (
    <>
      <Setting {...study} name="levels" label={words.levels} />
      <Setting {...study} name="perClass" label={words.perClass} />
      <Chooser {...study} />
    </>
  );
  return (
    <Step
      name="bits"
      controls={controls}
      summary={memory && words.memory(memory.prototypes.length, unitCount(memory.layout.grid))}
      warning={plan?.fits === false && <TooLarge {...study} />}
      hint={words.hint}
      jobs={[cluster, bits]}
    >
      {plan?.fits === false || (memory && <Prototypes memory={memory} />)}
    </Step>
  );
}
