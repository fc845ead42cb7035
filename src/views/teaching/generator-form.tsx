import { Sparkles } from 'lucide-react';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { gridOf } from '../../course/glyphs.ts';
import { ALPHABETS, type Alphabet } from '../../course/setting/alphabets.ts';
import { asRedrawn, USUALLY_DISTORTED, withVariants } from '../../course/setting/drafting.ts';
import { GOALS, type Found, type Order } from '../../course/setting/generator.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { same } from '../../jobs/runner/same.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { randomSeed } from '../../store/random-seed.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Select } from '../../ui/controls/choice.tsx';
import { Field, NumberField } from '../../ui/controls/field.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Message, Row } from '../../ui/layout.tsx';
import { CLASS_LIMITS, EXERCISE_LIMITS } from '../../workspace/class-limits.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { changeDraft } from '../../store/assignments.ts';
import { GridFields } from './grid-fields.tsx';
import styles from './teaching.module.css';

const SOURCES = [...(Object.keys(ALPHABETS) as Alphabet[]), 'own'] as const;

/** Outlasts a visit to the other steps. */
const useForm = create(() => ({
  source: 'latin' as (typeof SOURCES)[number],
  grid: gridOf(ALPHABETS.latin[0]),
  count: 30,
  stored: 3,
  distorted: USUALLY_DISTORTED,
  goal: 'clean' as Order['goal'],
}));

const take = ({ assignment }: Order, { grid, coding, variants }: Found) =>
  changeDraft(withVariants({ grid, coding, variants, glyphs: assignment.glyphs }));

export function GeneratorForm({ assignment }: { assignment: Assignment }) {
  const words = useWords(teachingWords).generator;
  const form = useForm();
  const [order, setOrder] = useState<Order>();
  const job = useJob('teaching.variants', order);
  const { found, offers = [] } = job.output ?? {};
  const enough = order && found?.variants.length === order.count;
  useEffect(() => {
    if (enough && found) take(order, found);
  }, [enough, order, found]);

  function set(changed: Partial<typeof form>) {
    const next = { ...form, ...changed };
    useForm.setState({ ...next, distorted: Math.min(next.distorted, next.stored) });
    setOrder(undefined);
  }
  function generate() {
    const { source, grid, ...rest } = form;
    const coding = assignment.coding === 'own' && source !== 'own' ? 'binary' : assignment.coding;
    const glyphs = source === 'own' ? assignment.glyphs : asRedrawn(assignment, ALPHABETS[source]);
    setOrder({ ...rest, assignment: { ...assignment, grid, coding, glyphs }, seed: randomSeed() });
  }
  const number = (name: 'count' | 'stored' | 'distorted', max: number) => (
    <NumberField
      stacked
      label={words[name]}
      value={form[name]}
      min={1}
      max={max}
      onChange={(value) => set({ [name]: value })}
    />
  );
  const offer = (one: Found, text: string) =>
    order && (
      <Button
        key={text}
        small
        onClick={() => {
          take(order, one);
          useForm.setState({ grid: one.grid });
        }}
      >
        {text}
      </Button>
    );
  const made = [found, ...offers].find((one) => same(one?.variants, assignment.variants));

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        generate();
      }}
    >
      <div className={styles.fields}>
        <Field stacked label={words.source}>
          <Select
            label={words.source}
            value={form.source}
            options={optionsOf(SOURCES, words.sources)}
            onChange={(source) =>
              set({
                source,
                grid: source === 'own' ? assignment.grid : gridOf(ALPHABETS[source][0]),
              })
            }
          />
        </Field>
        <GridFields grid={form.grid} onChange={(grid) => set({ grid })} />
      </div>
      <div className={styles.thirds}>
        {number('count', CLASS_LIMITS.variants)}
        {number('stored', EXERCISE_LIMITS.stored)}
        {number('distorted', form.stored)}
      </div>
      <Field stacked label={words.goal}>
        <Select
          label={words.goal}
          value={form.goal}
          options={optionsOf(GOALS, words.goals)}
          onChange={(goal) => set({ goal })}
        />
      </Field>
      <Button type="submit" look="primary" icon={Sparkles}>
        {words.generate}
      </Button>
      <JobStatus job={job} doing={words.searching} />
      <div role="status">
        {made && words.made(made.variants.length)}
        {found && !enough && !made && (
          <Message
            tone="caution"
            actions={
              <Row>
                {offers.map((one) =>
                  offer(
                    one,
                    one.coding === found.coding
                      ? words.otherGrid(one.grid.rows, one.grid.cols, one.variants.length)
                      : words.orthogonal(one.variants.length),
                  ),
                )}
                {found.variants.length > 0 && offer(found, words.takeThese(found.variants.length))}
              </Row>
            }
          >
            {(found.exhaustive ? words.onlyExist : words.onlyFound)(found.variants.length)}{' '}
            {offers.length === 0 && words.noOffer}
          </Message>
        )}
      </div>
    </form>
  );
}
