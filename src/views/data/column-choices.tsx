import { formatNumber } from '../../i18n/numbers.ts';
import { MISSING_POLICIES } from '../../prepare/features.ts';
import { canLabel, rolesOf, shapesOf, type ColumnChoices } from '../../prepare/roles.ts';
import { TABLE_LIMITS, type Column } from '../../prepare/table.ts';
import { useLanguage } from '../../ui/appearance.ts';
import { Checkbox, optionsOf, Select } from '../../ui/controls/choice.tsx';
import { Field } from '../../ui/controls/field.tsx';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Row, PlainTable } from '../../ui/layout.tsx';
import styles from './data.module.css';
import { columnName } from './names.ts';
import { useDataWords, type StudyProps } from './study.ts';

/** The choices after a change, without a picture that the columns no longer fill. */
export function changed(
  columns: readonly Column[],
  before: ColumnChoices,
  change: Partial<ColumnChoices>,
) {
  const { label, excluded, shape } = { ...before, ...change };
  const fits = shapesOf(columns, { label, excluded, shape }).some(
    ({ rows, cols }) => rows === shape?.rows && cols === shape.cols,
  );
  return { label, excluded, shape: fits ? shape : null };
}

interface LabelAndShapeProps {
  columns: readonly Column[];
  choices: ColumnChoices;
  onChange: (choices: ColumnChoices) => void;
}

/** Which column is the label, and whether the rest make a picture. */
export function LabelAndShape({ columns, choices, onChange }: LabelAndShapeProps) {
  const words = useDataWords();
  const { label, shape } = choices;
  const shapes = shapesOf(columns, choices);
  const set = (change: Partial<ColumnChoices>) => onChange(changed(columns, choices, change));
  return (
    <>
      <Field label={words.columns.label}>
        <Select
          className={styles.choice}
          label={words.columns.label}
          value={label}
          options={columns.map((column, c) => ({
            value: c,
            text: columnName(words, columns, c),
            disabled: !canLabel(column),
          }))}
          onChange={(c) => set({ label: c })}
        />
      </Field>
      {shapes.length > 0 && (
        <Field label={words.columns.shape}>
          <Select
            label={words.columns.shape}
            value={shape?.rows ?? 0}
            options={[
              { value: 0, text: words.columns.noShape },
              ...shapes.map(({ rows, cols }) => ({
                value: rows,
                text: words.columns.picture(rows, cols),
              })),
            ]}
            onChange={(rows) => set({ shape: shapes.find((one) => one.rows === rows) ?? null })}
          />
        </Field>
      )}
      {shape && (
        <Checkbox
          checked={shape.byRows}
          onChange={(byRows) => set({ shape: { ...shape, byRows } })}
        >
          {words.columns.byRows}
        </Checkbox>
      )}
    </>
  );
}

/** Every column with what is made of it, and a box to leave it out. */
export function ColumnSettings({ table: { columns }, pipeline, change }: StudyProps) {
  const language = useLanguage();
  const words = useDataWords();
  const page = usePage(columns.length, 12);
  const roles = rolesOf(columns, pipeline);
  function include(c: number, used: boolean) {
    const others = pipeline.excluded.filter((other) => other !== c);
    change(changed(columns, pipeline, { excluded: used ? others : [...others, c] }));
  }
  const rows = page.shown.map((c) => {
    const { distinct, missing } = columns[c];
    const used = ['label', 'number', 'categories'].includes(roles[c]);
    return [
      <Checkbox
        key="use"
        checked={used}
        disabled={['label', 'free-text', 'empty'].includes(roles[c])}
        onChange={(on) => include(c, on)}
      >
        {columnName(words, columns, c)}
      </Checkbox>,
      words.columns.roles[roles[c]],
      distinct > TABLE_LIMITS.classes ? `> ${TABLE_LIMITS.classes}` : distinct,
      formatNumber(language, missing),
    ];
  });
  return (
    <>
      <Row className={styles.fields}>
        <LabelAndShape columns={columns} choices={pipeline} onChange={change} />
        <Field label={words.columns.missing}>
          <Select
            label={words.columns.missing}
            value={pipeline.missing}
            options={optionsOf(MISSING_POLICIES, words.columns.policies)}
            onChange={(missing) => change({ missing })}
          />
        </Field>
      </Row>
      <div className={styles.preview}>
        <PlainTable label={words.table.columns} head={words.columns.head} rows={rows} />
      </div>
      <Pager page={page} label={words.table.columns} />
    </>
  );
}
