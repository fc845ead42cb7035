import { labWords } from '../../../i18n/en/lab.ts';
import { readingWords } from '../../../i18n/en/reading.ts';
import { solutionWords } from '../../../i18n/en/solution.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { wordFault } from '../../../i18n/faults.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import shared from '../../../lab/lab.module.css';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field, TextArea } from '../../../ui/controls/field.tsx';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Card, Hint, Message, Stack } from '../../../ui/layout.tsx';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import { Feedback } from './feedback.tsx';
import { useQuestion, type Choices } from './use-question.ts';
import { useWorking } from './use-working.ts';
import styles from './working.module.css';

function Choice<Value extends string | number>(props: Parameters<typeof Select<Value>>[0]) {
  return (
    <Field stacked label={props.label}>
      <Select {...props} />
    </Field>
  );
}

/** The student says which numbers they have worked out, types them, and sees what differs and why. */
export function CheckForm(choices: Choices) {
  const language = useLanguage();
  const { check: words, faults } = useWords(workingWords);
  const title = useWords(labWords).tabs.check;
  const stepNames = useWords(solutionWords).steps.names;
  const { networks } = useCommonWords();
  const { working, textOf, choose, type } = useWorking();
  const { model, parts, part, inputs, test, hasStart, listing, steps, step, question } =
    useQuestion(choices, working);
  const text = textOf(part);
  const { number = 0, order } = steps.at(step) ?? {};
  const job = useJob(
    'checking.compare',
    question && text.trim() !== '' && { question, number, text },
  );
  const tables = [faults, readingWords(language).faults];
  const badText = job.status === 'failed' && tables.some((table) => job.fault.code in table);

  return (
    <Card title={title}>
      <div className={shared.split}>
        <Stack>
          {choices.models.length > 1 && (
            <Choice
              label={words.network}
              value={model.kind}
              options={choices.models.map(({ kind }) => ({ value: kind, text: networks[kind] }))}
              onChange={(network) => choose({ network })}
            />
          )}
          <Choice
            label={words.part}
            value={part}
            options={optionsOf(parts, words.parts)}
            onChange={(next) => choose({ part: next })}
          />
          {part !== 'weights' && test && (
            <Choice
              label={words.input}
              value={test.place}
              options={inputs.map(({ place, name }) => ({ value: place, text: name }))}
              onChange={(next) => choose({ test: next })}
            />
          )}
          {steps.length > 0 && (
            <Choice
              label={steps[0].name === 'pass' ? words.pass : words.step}
              value={step}
              options={steps.map(({ name, number: at, layer }, value) => ({
                value,
                text:
                  name === 'pass' && layer !== 'pairs'
                    ? `${at}: ${words.passes[layer]}`
                    : stepNames[name](at),
              }))}
              onChange={(next) => choose({ pass: next })}
            />
          )}
          {order?.some((place, at) => place !== at) && (
            <Hint>{words.order(order.map((place) => place + 1).join(' '))}</Hint>
          )}
          <Field stacked label={words.numbers}>
            <TextArea
              className={styles.numbers}
              rows={part === 'weights' ? 18 : 6}
              spellCheck={false}
              value={text}
              onChange={({ target }) => type(part, target.value)}
            />
          </Field>
          {text.length > LAB_LIMITS.working && <Hint>{words.notKept}</Hint>}
        </Stack>
        <div className={styles.outcome}>
          {job.status === 'idle' && listing.status !== 'failed' && (
            <Hint>{part === 'weights' || hasStart ? words.hint : words.noInput}</Hint>
          )}
          {question && job.output && <Feedback comparison={job.output} question={question} />}
          {badText ? (
            <div role="status">
              <Message tone="caution">{wordFault(language, job.fault, ...tables)}</Message>
            </div>
          ) : (
            <JobStatus job={question ? job : listing} />
          )}
        </div>
      </div>
    </Card>
  );
}
