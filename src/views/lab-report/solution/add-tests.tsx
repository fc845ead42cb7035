import { Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import { recallInput, type Problem } from '../../../course/solution/problem.ts';
import { addTests, roomForTests } from '../../../course/solution/test-edits.ts';
import { blankImage, NETWORKS, type Layer } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { randomSeed } from '../../../store/random-seed.ts';
import { handOver } from '../../../store/incoming.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { optionsOf, Segmented, Select } from '../../../ui/controls/choice.tsx';
import { Field, NumberField } from '../../../ui/controls/field.tsx';
import { Hint, Message, Row } from '../../../ui/layout.tsx';
import { damaged, flipsFor } from '../../../workspace/damage.ts';
import { LAB_LIMITS, type TestInput } from '../../../workspace/lab-work.ts';
import styles from './solution.module.css';
import { TypedTests } from './typed-tests.tsx';

const WAYS = ['type', 'damage', 'draw'] as const;

const EVERY_PATTERN = -1;

/** Adds test inputs, and tells whether there was room for them. */
export type Add = (tests: readonly TestInput[]) => boolean;

function DamagedTests({ problem: { pairs }, add }: { problem: Problem; add: Add }) {
  const words = useWords(labWords).solution.damage;
  const [picked, pick] = useState(EVERY_PATTERN);
  const [inPercent, setInPercent] = useState(false);
  const [amounts, setAmounts] = useState({ count: 1, percent: 20 });
  const n = pairs[0].image.length;
  const which = picked < pairs.length ? picked : EVERY_PATTERN;
  const flips = inPercent ? flipsFor(amounts.percent, n) : Math.min(amounts.count, n);
  const labels = pairs.map((_, p) => pairLabel(pairs, p));

  function addDamaged() {
    const tests = pairs.map(({ image }, p) => ({
      label: `${labels[p]}′`,
      side: 'image' as const,
      probe: damaged(image, flips, randomSeed()),
      original: image,
    }));
    add(which === EVERY_PATTERN ? tests : [tests[which]]);
  }

  return (
    <Row className={styles.damage}>
      <Field label={words.pattern}>
        <Select
          label={words.pattern}
          value={which}
          options={[
            { value: EVERY_PATTERN, text: words.every },
            ...labels.map((text, value) => ({ value, text })),
          ]}
          onChange={pick}
        />
      </Field>
      <Row>
        <NumberField
          key={String(inPercent)}
          label={words.flip}
          value={inPercent ? amounts.percent : flips}
          min={0}
          max={inPercent ? 100 : n}
          digits={inPercent ? 1 : 0}
          onChange={(amount) =>
            setAmounts({ ...amounts, [inPercent ? 'percent' : 'count']: amount })
          }
        />
        <Select
          label={words.measure}
          value={inPercent ? 'percent' : 'count'}
          options={optionsOf(['count', 'percent'], words.measures)}
          onChange={(measure) => setInPercent(measure === 'percent')}
        />
      </Row>
      <Button icon={Plus} onClick={addDamaged}>
        {words.add}
      </Button>
      <Hint>{words.flips(flips, n)}</Hint>
    </Row>
  );
}

/** The ways to add test inputs. */
export function AddTests(props: { problem: Problem; onAdded: (count: number) => void }) {
  const { problem, onAdded } = props;
  const words = useWords(labWords).solution;
  const ways = WAYS.filter((one) => one !== 'damage' || problem.pairs.length > 0);
  const [picked, pick] = useState<(typeof WAYS)[number]>('type');
  const way = ways.includes(picked) ? picked : 'type';
  const [refused, setRefused] = useState(0);
  const room = useWorkspace(roomForTests);
  const sides = [...new Set<Layer>(problem.models.flatMap(({ kind }) => NETWORKS[kind].sides))];

  const add: Add = (tests) => {
    const fits = tests.length <= room;
    setRefused(fits ? 0 : tests.length);
    if (!fits) return false;
    edit(addTests(tests));
    onAdded(tests.length);
    return true;
  };

  return (
    <div className={styles.add}>
      <Row>
        <Segmented
          small
          label={words.ways.label}
          value={way}
          options={optionsOf(ways, words.ways)}
          onChange={pick}
        />
        <Button small icon={Upload} onClick={() => handOver('patterns', { text: '' })}>
          {words.importTests}
        </Button>
      </Row>
      {way === 'type' && <TypedTests {...{ problem, sides, add }} />}
      {way === 'damage' && <DamagedTests {...{ problem, add }} />}
      {way === 'draw' && (
        <Row>
          <Button
            icon={Plus}
            onClick={() => add([{ label: '', side: 'image', probe: blankImage(problem.grid) }])}
          >
            {words.addBlank}
          </Button>
          <Button icon={Plus} onClick={() => add([recallInput(useWorkspace.getState())])}>
            {words.addRecallInput}
          </Button>
        </Row>
      )}
      {refused > room && <Message tone="problem">{words.noRoom(LAB_LIMITS.tests, room)}</Message>}
    </div>
  );
}
