import { memo } from 'react';
import type { Vector } from '../../engine/index.ts';
import { formatSign } from '../../i18n/numbers.ts';
import { codeLayout, inkName, signGlyph } from './cells.ts';
import styles from './grid.module.css';
import { Picture } from './picture.tsx';

const MOST_CHIPS = 16;

/** A code that is only looked at: a chip a bit, or a strip where it is long. */
export const CodeBits = memo(function CodeBits({ code }: { code: Vector }) {
  const bits = Array.from(code);
  const label = bits.map(formatSign).join(' ');
  if (bits.length > MOST_CHIPS) {
    const layout = codeLayout(bits.length, bits.length > 64 ? 64 : 32);
    return (
      <Picture grid={layout} image={code} size={Math.min(168, layout.cols * 6)} label={label} />
    );
  }
  return (
    <span role="img" aria-label={label} className={styles.bits}>
      {bits.map((bit, j) => (
        <span key={j} className={styles.bit} data-ink={inkName(bit === 0 ? null : (bit + 1) / 2)}>
          {signGlyph(bit)}
        </span>
      ))}
    </span>
  );
});
