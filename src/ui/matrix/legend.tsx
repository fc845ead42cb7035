import { formatNumber } from '../../i18n/numbers.ts';
import { useCommonWords, useLanguage } from '../appearance.ts';
import styles from './matrix.module.css';
import { tint } from './scale.ts';

/** The signed colour scale, from −limit to limit. A heat map lays the colours on in full. */
export function Legend({ limit, full }: { limit: number; full?: boolean }) {
  const language = useLanguage();
  const words = useCommonWords();
  const stops = [-1, 0, 1].map(
    (value) => `${tint(value, 1, full ? 1 : undefined)} ${50 + 50 * value}%`,
  );
  return (
    <span role="img" aria-label={words.scale(limit)} className={styles.legend}>
      {formatNumber(language, -limit)}
      <span
        className={styles.ramp}
        style={{ backgroundImage: `linear-gradient(90deg, ${stops.join()})` }}
      />
      {formatNumber(language, limit)}
    </span>
  );
}
