import { changePersonal } from '../../../course/edits.ts';
import { titleFields, type CoverSubject } from '../../../course/report/report.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { classes } from '../../../ui/classes.ts';
import { Select } from '../../../ui/controls/choice.tsx';
import { Field, NumberField, TextInput } from '../../../ui/controls/field.tsx';
import { Card, Hint, Row } from '../../../ui/layout.tsx';
import { GENDERS, LAB_LIMITS, type TitleField } from '../../../workspace/lab-work.ts';
import styles from './hand-in.module.css';
import { useReportLanguage } from '../../../lab/paper/use-report-language.ts';

const SHORT: readonly TitleField[] = [
  'group',
  'variant',
  'university',
  'department',
  'course',
  'number',
  'city',
  'year',
];

const SIDES = ['top', 'bottom', 'left', 'right'] as const;

export function TitleForm({ subject, year }: { subject: CoverSubject; year: number }) {
  const words = useWords(labWords).handIn;
  const language = useReportLanguage();
  const personal = useWorkspace((workspace) => workspace.personal);
  const { title, genders, margins } = personal;
  const fields = titleFields(personal, subject, language, year);
  const { doneBy, checkedBy } = reportWords(language).cover;

  const field = (name: TitleField) => (
    <div key={name} className={classes(!SHORT.includes(name) && styles.long)}>
      <Field stacked label={words.fields[name]}>
        <TextInput
          value={fields[name] ?? ''}
          maxLength={LAB_LIMITS.field}
          readOnly={name === 'variant' && subject.variant !== null}
          onChange={({ target }) =>
            edit(changePersonal({ title: { ...title, [name]: target.value } }), `title ${name}`)
          }
        />
      </Field>
    </div>
  );
  const form = (who: keyof typeof genders, texts: typeof doneBy) =>
    texts.masculine !== texts.feminine && (
      <Field stacked label={words.forms[who]}>
        <Select
          label={words.forms[who]}
          value={genders[who]}
          options={GENDERS.map((value) => ({ value, text: texts[value].replace(':', '') }))}
          onChange={(gender) => edit(changePersonal({ genders: { ...genders, [who]: gender } }))}
        />
      </Field>
    );

  return (
    <Card title={words.titlePage}>
      <div className={styles.form}>
        {(['student', 'group', 'variant', 'teacher'] as const).map(field)}
        {form('student', doneBy)}
        {form('teacher', checkedBy)}
        {(['university', 'department', 'course', 'number', 'city', 'year'] as const).map(field)}
      </div>
      <details className={styles.more}>
        <summary>{words.more}</summary>
        <div className={styles.form}>{(['ministry', 'topic'] as const).map(field)}</div>
        <h3>{words.margins}</h3>
        <Row>
          {SIDES.map((side) => (
            <NumberField
              key={side}
              stacked
              label={words.sides[side]}
              value={margins[side]}
              min={LAB_LIMITS.minMargin}
              max={LAB_LIMITS.maxMargin}
              onChange={(size) => edit(changePersonal({ margins: { ...margins, [side]: size } }))}
            />
          ))}
        </Row>
        <Hint>{words.remembered}</Hint>
      </details>
    </Card>
  );
}
