import { useMemo, useState } from 'react';
import { formatNumber } from '../../../i18n/numbers.ts';
import { parseNumber } from '../../../i18n/parse-number.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import type { Worksheet } from '../../../course/worksheet.ts';
import { exerciseOf, type Exercise } from '../../../course/checking/practice.ts';
import { talkingPoints } from '../../../course/checking/talking-points.ts';
import type { Results } from '../../../course/results.ts';
import { sameNumber } from '../../../course/checking/tolerance.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextInput } from '../../../ui/controls/field.tsx';
import { Card, Hint, Message, Row } from '../../../ui/layout.tsx';
import { Subscripted } from '../../../ui/subscripted.tsx';
import shared from '../../../lab/lab.module.css';
import { OutcomeBadge } from '../../../lab/outcome-badge.tsx';
import { useLabView } from '../view-state.ts';
import styles from './working.module.css';

function Question({ exercise, focused }: { exercise: Exercise; focused: boolean }) {
  const language = useLanguage();
  const words = useWords(workingWords).practice;
  const [text, setText] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const { question, given, answer, divisor, working } = exercise;
  const closed = useLabView((state) => state.closed);
  const open = closed === null;
  // After an edit of the memory the question has other numbers, to which the verdict does not apply.
  const right = closed?.answer === answer ? closed.right : undefined;

  function submit(guess: number | boolean) {
    setUnreadable(Number.isNaN(guess));
    if (Number.isNaN(guess)) return;
    const hit = sameNumber(Number(guess), Number(answer), divisor);
    useLabView.setState(({ record }) => ({
      closed: { answer, right: hit },
      record: { right: record.right + Number(hit), asked: record.asked + 1 },
    }));
  }

  return (
    <>
      <p className={styles.question}>{question}</p>
      <div className={styles.given}>
        {given.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      {open && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            submit(parseNumber(text));
          }}
        >
          <Row>
            {typeof answer === 'boolean' ? (
              <>
                <Button autoFocus={focused} onClick={() => submit(true)}>
                  {words.yes}
                </Button>
                <Button onClick={() => submit(false)}>{words.no}</Button>
              </>
            ) : (
              <>
                <Field label={words.answer}>
                  <TextInput
                    size={6}
                    autoFocus={focused}
                    value={text}
                    aria-invalid={unreadable}
                    onChange={({ target }) => setText(target.value)}
                  />
                </Field>
                <Button look="primary" type="submit">
                  {words.submit}
                </Button>
              </>
            )}
            <Button look="quiet" onClick={() => useLabView.setState({ closed: { answer } })}>
              {words.reveal}
            </Button>
          </Row>
        </form>
      )}
      {open && unreadable && <Message tone="problem">{words.notNumber}</Message>}
      <div role="status" className={styles.lines}>
        {!open && (
          <p>
            {right !== undefined && (
              <OutcomeBadge outcome={right ? 'hit' : 'miss'}>
                {right ? words.right : words.wrong}
              </OutcomeBadge>
            )}{' '}
            {words.answerIs(
              typeof answer === 'boolean'
                ? words[answer ? 'yes' : 'no'].toLowerCase()
                : formatNumber(language, answer, 4),
            )}
          </p>
        )}
        {!open &&
          working.map((line, at) => (
            <p key={at}>
              <Subscripted text={line} />
            </p>
          ))}
      </div>
      {!open && (
        <Row>
          <Button
            autoFocus
            look="primary"
            onClick={() =>
              useLabView.setState(({ question: at }) => ({ question: at + 1, closed: null }))
            }
          >
            {words.next}
          </Button>
        </Row>
      )}
    </>
  );
}

/** Questions of the kinds that are asked at the defence. */
export function Practice({ worksheet, results }: { worksheet: Worksheet; results: Results }) {
  const language = useLanguage();
  const { practice: words, theory } = useWords(workingWords);
  const seed = useWorkspace(({ lab }) => lab.seed ?? 0);
  const { question, record } = useLabView();
  const [first] = useState(question);
  const exercise = useMemo(
    () => exerciseOf(worksheet, seed, question, language),
    [worksheet, seed, question, language],
  );
  const points = useMemo(
    () => talkingPoints(worksheet, results, language),
    [worksheet, results, language],
  );
  return (
    <div className={shared.halves}>
      <Card
        title={words.title}
        actions={record.asked > 0 && <Hint>{words.record(record.right, record.asked)}</Hint>}
      >
        <Hint>{words.number(question + 1)}</Hint>
        <Question
          key={`${question} ${exercise.answer}`}
          exercise={exercise}
          focused={question !== first}
        />
      </Card>
      <Card title={theory.title}>
        <Hint>{theory.hint}</Hint>
        {points.map(({ question: asked, answer, own }) => (
          <details key={asked} className={styles.point}>
            <summary>{asked}</summary>
            <p>{answer}</p>
            {own && <p>{own}</p>}
          </details>
        ))}
      </Card>
    </div>
  );
}
