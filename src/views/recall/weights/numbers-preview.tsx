import type { GivenWeights } from '../../../engine/index.ts';
import { formatNumber } from '../../../i18n/numbers.ts';
import { useLanguage } from '../../../ui/appearance.ts';
import { Hint, Scroll } from '../../../ui/layout.tsx';
import { limitOf, tint } from '../../../ui/matrix/scale.ts';
import styles from './weights.module.css';

const DIGITS = 4;

/** Typed numbers as they were read, with the number of each row and column. */
export function NumbersPreview({ label, rows }: { label: string; rows: GivenWeights }) {
  const language = useLanguage();
  const limit = limitOf(rows);
  return (
    <div>
      <Hint aria-hidden>{label}</Hint>
      <Scroll label={label} className={styles.preview}>
        <table>
          <thead>
            <tr>
              {rows.length > 1 && <td />}
              {rows[0].map((_, j) => (
                <th key={j} scope="col">
                  {j + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i}>
                {rows.length > 1 && <th scope="row">{i + 1}</th>}
                {row.map((value, j) => (
                  <td key={j} style={{ backgroundColor: tint(value, limit) }}>
                    {formatNumber(language, value, DIGITS)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </div>
  );
}
