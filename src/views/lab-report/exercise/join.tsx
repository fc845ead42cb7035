import { ArrowRight } from 'lucide-react';
import { useMemo, useState, type SubmitEvent } from 'react';
import { pairsOf } from '../../../course/assignment.ts';
import { enrol } from '../../../course/class-edits.ts';
import { showClasswork } from '../../../course/edits.ts';
import { readWorkspace } from '../../../formats/workspace/read.ts';
import { exerciseWords } from '../../../i18n/en/exercise.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { same } from '../../../jobs/runner/same.ts';
import { listRecords, wholeText } from '../../../storage/work-records.ts';
import { openOwnWorkspace } from '../../../store/open-workspace.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextInput } from '../../../ui/controls/field.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Card, Hint, Message } from '../../../ui/layout.tsx';
import { CLASS_LIMITS } from '../../../workspace/class-limits.ts';
import { variantFor, type Assignment } from '../../../workspace/classwork.ts';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import { useLabView } from '../view-state.ts';
import { commit } from './commit.ts';
import styles from '../../../lab/exercise/exercise.module.css';

/** The latest work of each student who has begun this assignment in this browser. */
function begunHere(assignment: Assignment) {
  const found = listRecords().flatMap((record) => {
    if (!record.text.includes('"classwork":{')) return [];
    try {
      const { workspace, received } = readWorkspace(wholeText(record));
      const { number = null, assignment: theirs } = workspace.lab.classwork ?? {};
      const name = workspace.personal.title.student?.trim() ?? '';
      return number !== null && same(theirs, assignment)
        ? [{ record, received, workspace, number, name }]
        : [];
    } catch {
      // Earlier work lists what cannot be read.
      return [];
    }
  });
  return found.filter(
    (one) => one === found.find(({ number, name }) => number === one.number && name === one.name),
  );
}

function resume({ workspace, ...origin }: ReturnType<typeof begunHere>[number]): void {
  const shown = workspace.lab.classwork?.onScreen ? workspace : showClasswork(workspace);
  openOwnWorkspace(shown, origin);
}

/** The first thing that a student sees of an assignment: it asks who they are. */
export function Join({ assignment }: { assignment: Assignment }) {
  const words = useWords(exerciseWords).join;
  const { honest } = useWords(exerciseWords).ending;
  const { handIn, untitled } = useWords(labWords);
  const { wholeNumber } = useCommonWords();
  const [{ typed, name, group }, setFields] = useState({ typed: '', name: '', group: '' });
  const [refused, setRefused] = useState(false);
  const earlier = useMemo(() => begunHere(assignment), [assignment]);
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
      {earlier.map((one) => (
        <Message
          key={one.record.key}
          actions={
            <Button onClick={() => resume(one)}>{words.resume(one.number, one.name)}</Button>
          }
        >
          {words.begun}
        </Message>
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
      {assignment.exercise.length > 0 && <Hint>{`${words.exercise} ${honest}`}</Hint>}
    </Card>
  );
}
