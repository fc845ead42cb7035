import { useMemo } from 'react';
import { NETWORKS, type Verdict } from '../../engine/index.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { grammar } from '../../i18n/grammar.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { Heading, Hint } from '../../ui/layout.tsx';
import { choose, useChoices } from './choices.ts';
import styles from './robustness.module.css';
import { openExample, useStoredWords, type SurveyProps } from './testbed.ts';
import { Tile, TILES_A_PAGE } from './tile.tsx';

/** A longer code does not fit in a tile. */
const MOST_BITS = 8;

/** Every final state, with the size of its basin. */
export function Gallery({
  testbed: { pairs, grid, inputs, codes },
  model,
  survey: { finals },
}: SurveyProps) {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(robustnessWords).finals;
  const hasCodes = NETWORKS[model.kind].sides.includes('code');
  const verdicts = { ...common.verdicts, stored: useStoredWords(codes).storedState };
  const { num, percent, names } = useMemo(() => grammar(language), [language]);
  const wanted = useChoices((choices) => choices.finals);
  const kinds = useMemo(() => {
    const found = new Map<Verdict | 'all', number[]>([['all', [...finals.verdicts.keys()]]]);
    finals.verdicts.forEach((verdict, at) => {
      if (!found.has(verdict)) found.set(verdict, []);
      found.get(verdict)?.push(at);
    });
    return found;
  }, [finals]);
  const kind = kinds.has(wanted) ? wanted : 'all';
  const states = kinds.get(kind) ?? [];
  const page = usePage(states.length, TILES_A_PAGE);
  const [n, k] = [pairs[0].image.length, pairs[0].code.length];
  const share = (size: number) => percent(size / finals.total, 1);

  function tileOf(at: number) {
    const [verdict, matches] = [finals.verdicts[at], finals.matches[at]];
    const source = verdict === 'stored' ? matches[0] : undefined;
    return (
      <Tile
        key={at}
        grid={grid}
        image={finals.images.subarray(at * n, (at + 1) * n)}
        onOpen={() => openExample(model, inputs.image(finals.examples[at]), source)}
      >
        {hasCodes && verdict !== 'cycle' && k <= MOST_BITS && (
          <CodeBits code={finals.codes.subarray(at * k, (at + 1) * k)} />
        )}
        <strong>
          {verdicts[verdict]} {names(matches.slice(0, 5).map((pair) => pairLabel(pairs, pair)))}
        </strong>{' '}
        <small>
          {words.basin(finals.basins[at])} · {share(finals.basins[at])}
        </small>
      </Tile>
    );
  }

  return (
    <>
      <Heading>
        <h3>{words.title}</h3>
        <Select
          small
          label={words.kind}
          value={kind}
          options={[...kinds].map(([value, members]) => ({
            value,
            text: `${value === 'all' ? words.all : verdicts[value]}: ${num(members.length)} · ${share(members.reduce((sum, at) => sum + finals.basins[at], 0))}`,
          }))}
          onChange={(value) => {
            choose({ finals: value });
            page.turnTo(0);
          }}
        />
        <Pager page={page} label={words.title} />
      </Heading>
      <Hint>{inputs.exact ? words.hint : words.sampleHint}</Hint>
      <ul aria-label={words.title} className={styles.tiles}>
        {page.shown.map((at) => tileOf(states[at]))}
      </ul>
    </>
  );
}
