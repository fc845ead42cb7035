import type { Model } from '../../engine/index.ts';
import type { Disagreements as Found } from '../../engine/robustness/disagreements.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Heading, Hint } from '../../ui/layout.tsx';
import type { Chosen } from './choices.ts';
import { Live } from './live.tsx';
import { useModelName } from './models.ts';
import styles from './robustness.module.css';
import { openExample, useStoredWords, type Testbed } from './testbed.ts';
import { Tile, TILES_A_PAGE } from './tile.tsx';

interface ExamplesProps {
  testbed: Testbed;
  models: readonly [Model, Model];
  found: Found;
}

function Examples({ testbed: { pairs, grid, inputs, codes }, models, found }: ExamplesProps) {
  const { networks, rules } = useCommonWords();
  const words = useWords(robustnessWords).disagreements;
  const stored = useStoredWords(codes);
  const [first, second] = models.map(useModelName());
  const title = words.title(first, second);
  // A tile has room only for what tells the two apart.
  const shortNames = models.map(({ kind, rule }) =>
    rule && models[0].kind === models[1].kind ? rules[rule].name : networks[kind],
  );
  const page = usePage(found.inputs.length, TILES_A_PAGE);

  function tileOf(at: number) {
    const image = inputs.image(found.inputs[at]);
    const nearest = found.nearest[at];
    return (
      <Tile
        key={at}
        {...{ grid, image }}
        against={pairs[nearest].image}
        onOpen={() => openExample(models[0], image, nearest)}
      >
        {shortNames.map((name, which) => {
          const answer = found.answers[which][at];
          return (
            <span key={name}>
              {name}: <strong>{answer < 0 ? '—' : pairLabel(pairs, answer)}</strong>{' '}
            </span>
          );
        })}
      </Tile>
    );
  }

  return (
    <>
      <Heading>
        <h3>{title}</h3>
        <Pager page={page} label={title} />
      </Heading>
      <p>{words.found(found.inputs.length, found.total)}</p>
      {found.inputs.length > 0 && (
        <Hint>
          {words.hint} {stored.dash}
        </Hint>
      )}
      <ul aria-label={title} className={styles.tiles}>
        {page.shown.map(tileOf)}
      </ul>
    </>
  );
}

/** The inputs that the selected network answers differently from another that Recall shows. */
export function Disagreements({ testbed, candidates, selected }: Chosen) {
  const words = useWords(robustnessWords).disagreements;
  const nameOf = useModelName();
  const { model } = selected;
  const others = candidates.filter((one) => one.shown && one !== selected).map((one) => one.model);
  // The network with no rule answers with the nearest image, so it is the best one to compare with.
  const other = others.find(({ rule }) => !rule) ?? others.at(0);
  const input = other && { pairs: testbed.pairs, model, other };
  const job = useJob('robustness.disagreements', input, { rest: true });
  if (!other) return <p>{words.alone(nameOf(model))}</p>;
  return (
    <Live job={job}>
      {job.status === 'done' && (
        <Examples testbed={testbed} models={[model, other]} found={job.output} />
      )}
    </Live>
  );
}
