import { LIMITS, range, type Grid } from '../../engine/index.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import styles from './teaching.module.css';

const SIDES = range(LIMITS.side).map((at) => ({ value: at + 1, text: String(at + 1) }));

/** Menus, and not fields: a drawing would not survive the 1 on the way to typing 12. */
export function GridFields({ grid, onChange }: { grid: Grid; onChange: (grid: Grid) => void }) {
  const words = useWords(teachingWords).grid;
  const side = (name: 'rows' | 'cols') => (
    <Select
      label={words[name]}
      value={grid[name]}
      options={SIDES}
      onChange={(size) => onChange({ ...grid, [name]: size })}
    />
  );
  return (
    <span role="group" aria-label={words.label} className={styles.grid}>
      <span aria-hidden>{words.label}</span>
      <span>
        {side('rows')} × {side('cols')}
      </span>
    </span>
  );
}
