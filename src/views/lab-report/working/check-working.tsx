import { useMemo } from 'react';
import { layerOfPass, range } from '../../../engine/index.ts';
import { wordFault } from '../../../i18n/faults.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { readingWords } from '../../../i18n/en/reading.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { bamOf, type Worksheet } from '../../../course/worksheet.ts';
import type { Target } from '../../../course/checking/check-working.ts';
import { CHECK_KINDS, type Results } from '../../../course/results.ts';
import { wordingOf } from '../../../course/wording.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field, TextArea } from '../../../ui/controls/field.tsx';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Card, Hint, Message, Stack } from '../../../ui/layout.tsx';
import { WORKING_PARTS } from '../../../workspace/lab-work.ts';
import shared from '../../../lab/lab.module.css';
import { Feedback } from './feedback.tsx';
import { useWorking } from './use-working.ts';
import styles from './working.module.css';

/** The lab's worksheet with the Recall view's input as one more distortion, where that is an image of the same memory. */
function useOwnInput(worksheet: Worksheet) {
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const { side, withCode, image } = useWorkspace((workspace) => workspace.input);
  return useMemo(() => {
    if (pairs !== worksheet.pairs || side !== 'image' || withCode) return null;
    const own = {
      label: '',
      nth: 0,
      pair: null,
      original: image,
      image,
      flips: [],
      origin: 'hand',
    } as const;
    const passes = bamOf(worksheet).recall({ image }).steps.length;
    return {
      worksheet: { ...worksheet, distortions: [...worksheet.distortions, own] },
      check: { kind: 'distorted', index: worksheet.distortions.length, side, passes } as const,
    };
  }, [worksheet, pairs, side, withCode, image]);
}

export function CheckWorking({ worksheet, results }: { worksheet: Worksheet; results: Results }) {
  const own = useOwnInput(worksheet);
  const language = useLanguage();
  const { check: words, faults } = useWords(workingWords);
  const title = useWords(labWords).tabs.check;
  const { part, text, kept, choose, type, ...chosen } = useWorking();
  const checks = useMemo(() => CHECK_KINDS.flatMap((kind) => results[kind]), [results]);
  const inputs = useMemo(() => {
    const say = wordingOf(language, worksheet);
    const subjects = [
      ...checks.map((check) => say.subject(check)),
      ...(own ? [words.ownInput] : []),
    ];
    return subjects.map((subject, value) => ({ value, text: subject }));
  }, [language, worksheet, checks, own, words]);
  const test = Math.min(chosen.test, inputs.length - 1);
  const { kind, index, side, passes } = checks.at(test) ?? own!.check;
  const asked = own?.worksheet ?? worksheet;
  const pass = Math.min(chosen.pass, passes - 1);
  const input = useMemo(() => {
    const target: Target = part === 'weights' ? { part } : { part, kind, index, pass };
    return text.trim() === '' ? null : { worksheet: asked, target, text };
  }, [asked, part, kind, index, pass, text]);
  const job = useJob('report.marking', input);
  const tables = [faults, readingWords(language).faults];
  const badText = job.status === 'failed' && tables.some((table) => job.fault.code in table);

  return (
    <Card title={title}>
      <div className={shared.split}>
        <Stack>
          <Field stacked label={words.part}>
            <Select
              label={words.part}
              value={part}
              options={optionsOf(WORKING_PARTS, words.parts)}
              onChange={(next) => choose({ part: next })}
            />
          </Field>
          {part !== 'weights' && (
            <>
              <Field stacked label={words.input}>
                <Select
                  label={words.input}
                  value={test}
                  options={inputs}
                  onChange={(next) => choose({ test: next })}
                />
              </Field>
              <Field stacked label={words.pass}>
                <Select
                  label={words.pass}
                  value={pass}
                  options={range(passes).map((value) => ({
                    value,
                    text: `${value + 1}: ${words.passes[layerOfPass(side, value)]}`,
                  }))}
                  onChange={(next) => choose({ pass: next })}
                />
              </Field>
            </>
          )}
          <Field stacked label={words.numbers}>
            <TextArea
              className={styles.numbers}
              rows={part === 'weights' ? 18 : 6}
              spellCheck={false}
              value={text}
              onChange={({ target }) => type(target.value)}
            />
          </Field>
          {!kept && <Hint>{words.notKept}</Hint>}
        </Stack>
        <div className={styles.outcome}>
          {job.status === 'idle' && <Hint>{words.hint}</Hint>}
          {job.status === 'done' && <Feedback comparison={job.output} {...{ worksheet, part }} />}
          {badText ? (
            <div role="status">
              <Message tone="caution">{wordFault(language, job.fault, ...tables)}</Message>
            </div>
          ) : (
            <JobStatus job={job} />
          )}
        </div>
      </div>
    </Card>
  );
}
