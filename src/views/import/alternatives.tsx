import { importWords } from '../../i18n/en/import.ts';
import { useWords } from '../../ui/appearance.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import styles from './import.module.css';
import { sizeText } from './placing.ts';
import { hasCodes, imageOf, type Alternative, type Look } from './proposals.ts';

interface AlternativesProps {
  alternatives: readonly Alternative[];
  chosen: Alternative;
  look: Look;
  onChoose: (key: string) => void;
}

const countOf = ({ readings }: Alternative) =>
  readings.reduce((count, reading) => count + (reading?.patterns.length ?? 0), 0);

/** The ways to read a text that leaves its shape or its order open, side by side. */
export function Alternatives({ alternatives, chosen, look, onChoose }: AlternativesProps) {
  const words = useWords(importWords).ways;
  const differ = (of: (one: Alternative) => unknown) => new Set(alternatives.map(of)).size > 1;
  const coded = ({ lead }: Alternative) => hasCodes(lead);
  return (
    <div role="group" aria-label={words.label} className={styles.alternatives}>
      {alternatives.map((alternative) => {
        const { key, lead, readings } = alternative;
        const { rows, cols } = lead.grid;
        const samples = readings
          .flatMap(
            (reading) => reading?.patterns.slice(0, 3).map((_, at) => ({ reading, at })) ?? [],
          )
          .slice(0, rows === 1 || cols < rows ? 3 : 2);
        const traits = [
          lead.order && words.orders[lead.order],
          lead.inColumns && words.inColumns,
          differ(countOf) && words.count(countOf(alternative)),
          differ(coded) && words.codes[coded(alternative) ? 'with' : 'without'],
        ];
        return (
          <button
            key={key}
            type="button"
            aria-pressed={alternative === chosen}
            onClick={() => onChoose(key)}
          >
            <span className={styles.samples} data-flat={rows === 1 || undefined}>
              {samples.map(({ reading, at }, s) => (
                <Picture
                  key={s}
                  grid={reading.grid}
                  image={imageOf(reading, at, look)}
                  size={rows === 1 ? Math.min(88, 9 * cols) : 40}
                />
              ))}
            </span>
            <span>
              <strong>{sizeText(lead.grid)}</strong> {traits.filter(Boolean).join(', ')}
            </span>
          </button>
        );
      })}
    </div>
  );
}
