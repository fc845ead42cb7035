import type { TaskMark } from '../../course/marking.ts';
import type { StudentRow } from '../../course/students.ts';
import { fileNamesOf, flagsInWords, mistakesInWords, tasksIn } from '../../formats/marks-csv.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Scroll } from '../../ui/layout.tsx';
import { OutcomeBadge } from '../../lab/outcome-badge.tsx';
import styles from './teaching.module.css';

const OUTCOMES = { right: 'hit', wrong: 'miss', blank: 'neutral' } as const;

export function Verdict({ mark: { verdict, attempts } }: { mark: TaskMark }) {
  const { verdicts } = useWords(teachingWords).marks;
  const words = useWords(exerciseWords);
  return (
    <span className={styles.mark}>
      <OutcomeBadge outcome={OUTCOMES[verdict]}>{verdicts[verdict]}</OutcomeBadge>{' '}
      {attempts > 0 && <small>{words.attempts(attempts)}</small>}
    </span>
  );
}

/** The student's name, or else what there is to know them by. */
export function nameOf({ files: [{ work, folder, name }] }: StudentRow, nameless: string): string {
  return work ? work.name || nameless : folder || name;
}

export function MarksTable(props: {
  rows: readonly StudentRow[];
  onOpen: (row: StudentRow) => void;
}) {
  const { rows, onOpen } = props;
  const language = useLanguage();
  const { title, columns, nameless } = useWords(teachingWords).marks;
  const names = useWords(exerciseWords).tasks;
  const tasks = tasksIn(rows);
  const { number, name, group, variant, mistake, flagsAndMistakes } = columns;
  const head = [
    number,
    name,
    group,
    variant,
    ...tasks.map((task) => names[task]),
    flagsAndMistakes,
  ];
  return (
    <Scroll label={title}>
      <table className={styles.marks}>
        <thead>
          <tr>
            {head.map((text) => (
              <th key={text} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} onClick={() => onOpen(row)}>
              <td data-column={number}>{row.mark?.worked?.number}</td>
              <th scope="row">
                <button type="button" aria-haspopup="dialog">
                  {nameOf(row, nameless)}
                </button>{' '}
                {[row.files[0].folder, fileNamesOf(row)].map(
                  (text, line) =>
                    text && text !== nameOf(row, nameless) && <small key={line}>{text} </small>,
                )}
              </th>
              <td data-column={group}>{row.files[0].work?.group}</td>
              <td data-column={variant}>{row.mark?.worked?.variant}</td>
              {tasks.map((task) => {
                const mark = row.mark?.tasks.find((one) => one.task === task);
                return (
                  <td key={task} data-column={names[task]}>
                    {mark && <Verdict mark={mark} />}
                  </td>
                );
              })}
              <td>
                {flagsInWords(language, row).map((flag) => (
                  <em key={flag}>{flag} </em>
                ))}
                {mistakesInWords(language, row).map((text) => (
                  <small key={text}>
                    {mistake}: {text}{' '}
                  </small>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
