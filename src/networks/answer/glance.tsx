import { useCommonWords } from '../../ui/appearance.ts';
import { brief } from '../../ui/brief.ts';
import { classes } from '../../ui/classes.ts';
import { imageLayout } from '../../ui/grid/cells.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import type { ShownRun } from '../runs/run.ts';
import styles from './answer.module.css';
import { Headline } from './headline.tsx';
import { readingOf } from './reading.ts';

/** The answers in short, for a screen on which the panels are out of sight. Each leads to its panel. */
export function Glance({ runs }: { runs: readonly ShownRun[] }) {
  const { networks, verdicts } = useCommonWords();
  return (
    <div className={styles.glance}>
      {runs.map((run) => {
        const { kind, label, outcome } = readingOf(run);
        const { image, verdict } = run.result;
        const answer =
          run.network.memory.pairs.length > 0 ? (
            brief(label ?? '?')
          ) : (
            <small>{verdicts[verdict]}</small>
          );
        return (
          <button
            key={kind}
            type="button"
            className={classes(styles.answer, styles[outcome])}
            onClick={() => document.querySelector(`[data-network=${kind}]`)?.scrollIntoView()}
          >
            {image && (
              <Picture grid={imageLayout(run.notation.image.grid)} image={image} size={44} />
            )}
            <span>
              {networks[kind]} <Headline outcome={outcome}>{answer}</Headline>
            </span>
          </button>
        );
      })}
    </div>
  );
}
