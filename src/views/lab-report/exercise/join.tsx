import { ArrowRight } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { pairsOf } from '../../../course/assignment.ts';
import { enrol } from '../../../course/class-edits.ts';
import { exerciseWords } from '../../../i18n/en/exercise.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextInput } from '../../../ui/controls/field.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Card, Hint } from '../../../ui/layout.tsx';
import { CLASS_LIMITS } from '../../../workspace/class-limits.ts';
import { variantFor, type Assignment } from '../../../workspace/classwork.ts';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import { useLabView } from '../view-state.ts';
import { commit } from './commit.ts';
import { CopyOffer, resume, useSavedCopies } from './saved-copies.tsx';
import styles from '../../../lab/exercise/exercise.module.css';

/** The first thing that a student sees of an assignment: it asks who they are. */
export function Join({ assignment }: { assignment: Assignment }) {
  const words = useWords(exerciseWords).join;
  const { handIn, untitled } = useWords(labWords);
  const { wholeNumber } = useCommonWords();
  const [{ typed, name, group }, setFields] = useState({ typed: '', name: '', group: '' });
  const [refused, setRefused] = useState(false);
  const earlier = useSavedCopies(assignment);
  const given = Number(/^\s*(?:№|#)?\s*(\d+)\.?\s*$/.exec(typed)?.[1]);
  const number = given >= 1 && given <= CLASS_LIMITS.students ? given : null;
  const variant = number && variantFor(assignment, number);

  function start(event: SubmitEvent) {
    event.preventDefault();
    setRefused(number === null);
    if (number === null) return;
    useLabView.setState({ tab: 'exercise' });
    const own = earlier.find((one) => one.number === number && one.name === name.trim());
    if (own) resume(own);
    else commit(enrol({ number, name, group }));
  }

  const field = (key: 'typed' | 'name' | 'group') => ({
    value: { typed, name, group }[key],
    maxLength: LAB_LIMITS.field,
    onChange: ({ target }: { target: HTMLInputElement }) =>
      setFields({ typed, name, group, [key]: target.value }),
  });

  return (
    <Card title={assignment.title.trim() || untitled} className={styles.join}>
      {assignment.aim.trim() && <p>{assignment.aim}</p>}
      {earlier.map((copy, at) => (
        <CopyOffer
          key={copy.record.key}
          copy={copy}
          text={at === 0 ? words.begun : words.anotherCopy}
        />
      ))}
      <form onSubmit={start}>
        <div>
          <Field stacked label={words.number}>
            <TextInput
              required
              inputMode="numeric"
              aria-invalid={refused && !number}
              {...field('typed')}
            />
          </Field>
          <div role="status" className={styles.variant}>
            {variant ? (
              <>
                <strong>{words.variant(variant)}</strong>
                {pairsOf(assignment, assignment.variants[variant - 1].store.slice(0, 6)).map(
                  ({ label, image }) => (
                    <Picture key={label} {...{ label, image }} grid={assignment.grid} size={35} />
                  ),
                )}
              </>
            ) : (
              <Hint>{typed.trim() ? wholeNumber(1, CLASS_LIMITS.students) : words.gives}</Hint>
            )}
          </div>
        </div>
        <Field stacked label={handIn.fields.student}>
          <TextInput autoComplete="name" {...field('name')} />
        </Field>
        <Field stacked label={handIn.fields.group}>
          <TextInput {...field('group')} />
        </Field>
        <Button type="submit" look="primary" icon={ArrowRight}>
          {words.start}
        </Button>
      </form>
      <Hint>{words.kept}</Hint>
      {assignment.exercise.length > 0 && <Hint>{words.exercise}</Hint>}
    </Card>
  );
}
