import { SlidersHorizontal } from 'lucide-react';
import { flipCount, worksheetFor } from '../../course/assignment.ts';
import { hasPublicVariant } from '../../course/built-in-lab.ts';
import { entriesOf } from '../../course/exercise.ts';
import { revise } from '../../course/setting/drafting.ts';
import { CODINGS, NETWORK_KINDS, unitCount } from '../../engine/index.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Checkbox, optionsOf, Select } from '../../ui/controls/choice.tsx';
import { Field, NumberField, TextArea, TextInput } from '../../ui/controls/field.tsx';
import { ConventionsForm } from '../../ui/conventions/conventions-form.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Card, Hint, Message, Row } from '../../ui/layout.tsx';
import {
  CLASS_LIMITS,
  EXERCISE_LIMITS,
  fitsExercise,
  TASKS,
} from '../../workspace/class-limits.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { LAB_LIMITS } from '../../workspace/lab-work.ts';
import { unusualOf } from '../../workspace/models.ts';
import { changeDraft } from '../../store/assignments.ts';
import styles from './teaching.module.css';

const COMPARABLE = NETWORK_KINDS.filter((kind) => kind !== 'bam');

const set = (changed: Partial<Assignment>) => changeDraft(revise(changed));

/** Typing in one field is one undo step. */
const type = (changed: Partial<Assignment>) =>
  changeDraft(revise(changed), String(Object.keys(changed)));

/** Some of `all`, in its order, with one of them switched. */
const switched = <Item,>(all: readonly Item[], some: readonly Item[], item: Item) =>
  all.filter((one) => some.includes(one) !== (one === item));

export function AboutCard({ assignment: { title, aim } }: { assignment: Assignment }) {
  const words = useWords(teachingWords).about;
  return (
    <Card title={words.title}>
      <Field stacked label={words.name}>
        <TextInput
          value={title}
          maxLength={LAB_LIMITS.field}
          onChange={({ target }) => type({ title: target.value })}
        />
      </Field>
      <Field stacked label={words.aim}>
        <TextArea
          rows={2}
          value={aim}
          maxLength={CLASS_LIMITS.aim}
          onChange={({ target }) => type({ aim: target.value })}
        />
      </Field>
      <Hint>{words.hint}</Hint>
    </Card>
  );
}

export function RulesCard({ assignment }: { assignment: Assignment }) {
  const { names } = useWords(conventionWords);
  const words = useWords(teachingWords).rules;
  const { tasks } = useWords(exerciseWords);
  const common = useCommonWords();
  const { grid, glyphs, coding, comparisons, exercise, conventions, variants } = assignment;
  const codings = glyphs.every(({ code }) => code) ? (['own', ...CODINGS] as const) : CODINGS;
  const sheet = worksheetFor(assignment, 1);
  const fits = fitsExercise(assignment);
  const form = () => (
    <ConventionsForm
      value={conventions}
      models={[sheet.model, ...sheet.comparisons]}
      image={sheet.notation.image}
      pairCount={Math.max(...variants.map(({ store }) => store.length))}
      onChange={(changed) => set({ conventions: { ...conventions, ...changed } })}
    />
  );

  return (
    <Card title={words.title}>
      <div>
        <Checkbox
          checked={exercise.length > 0}
          disabled={!fits}
          onChange={(on) => set({ exercise: on ? TASKS : [] })}
        >
          <strong>{words.exercise}</strong>
        </Checkbox>
        <Hint>{fits ? words.aboutExercise : words.tooLarge(EXERCISE_LIMITS)}</Hint>
      </div>
      {exercise.length > 0 && hasPublicVariant(assignment) && (
        <Message tone="caution">{words.publicVariants}</Message>
      )}
      {exercise.length > 0 && (
        <div role="group" aria-label={words.tasks} className={styles.tasks}>
          {TASKS.map((task) => (
            <Checkbox
              key={task}
              checked={exercise.includes(task)}
              onChange={() => set({ exercise: switched(TASKS, exercise, task) })}
            >
              {tasks[task]} ({words.entries(entriesOf(sheet, task).length)})
            </Checkbox>
          ))}
        </div>
      )}
      <div className={styles.fields}>
        <Field stacked label={words.codes}>
          <Select
            label={words.codes}
            value={coding}
            options={optionsOf(codings, { ...common.codings, own: words.ownCodes })}
            onChange={(next) => set({ coding: next })}
          />
        </Field>
        <NumberField
          stacked
          label={words.flips}
          value={flipCount(assignment)}
          min={0}
          max={unitCount(grid)}
          onChange={(flips) => type({ flips })}
        />
      </div>
      <Row role="group" aria-label={words.compare} className={styles.comparisons}>
        <span aria-hidden>{words.compare}</span>
        {COMPARABLE.map((kind) => (
          <Checkbox
            key={kind}
            checked={comparisons.includes(kind)}
            onChange={() => set({ comparisons: switched(COMPARABLE, comparisons, kind) })}
          >
            {common.networks[kind]}
          </Checkbox>
        ))}
      </Row>
      <Row>
        <DialogButton icon={SlidersHorizontal} heading={words.conventions} content={form}>
          {words.conventions}
        </DialogButton>
        <Hint>
          {unusualOf(conventions)
            .map((name) => names[name])
            .join(', ') || words.usual}
        </Hint>
      </Row>
    </Card>
  );
}
