import type { TaskMark } from '../../course/marking.ts';
import { flagsInWords, slipsInWords, tasksIn } from '../../formats/marks-csv.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Scroll } from '../../ui/layout.tsx';
import { OutcomeBadge } from '../../lab/outcome-badge.tsx';
import type { ReadFile } from './handed-in.ts';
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

export function MarksTable(props: { rows: readonly ReadFile[]; onOpen: (key: string) => void }) {
  const { rows, onOpen } = props;
  const language = useLanguage();
  const { title, columns, nameless } = useWords(teachingWords).marks;
  const names = useWords(exerciseWords).tasks;
  const tasks = tasksIn(rows);
  const { number, name, group, variant, slip, flags } = columns;
  const head = [number, name, group, variant, ...tasks.map((task) => names[task]), slip, flags];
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
          {rows.map((row) => (
            <tr key={row.key} onClick={() => onOpen(row.key)}>
              <td data-column={number}>{row.mark?.worked?.number}</td>
              <th scope="row">
                <button type="button" aria-haspopup="dialog">
                  {row.work ? row.work.name || nameless : row.file}
                </button>{' '}
                {row.work && <small>{row.file}</small>}
              </th>
              <td data-column={group}>{row.work?.group}</td>
              <td data-column={variant}>{row.mark?.worked?.variant}</td>
              {tasks.map((task) => {
                const mark = row.mark?.tasks.find((one) => one.task === task);
                return (
                  <td key={task} data-column={names[task]}>
                    {mark && <Verdict mark={mark} />}
                  </td>
                );
              })}
              <td data-column={`${slip}:`}>{slipsInWords(language, row).join('; ')}</td>
              <td>
                {flagsInWords(language, row).map((flag) => (
                  <em key={flag}>{flag} </em>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
