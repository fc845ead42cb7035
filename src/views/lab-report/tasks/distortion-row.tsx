import { Trash2 } from 'lucide-react';
import {
  dropHandEdits,
  paintDistorted,
  paintOriginal,
  removeDistortion,
} from '../../../course/edits.ts';
import { wordingOf } from '../../../course/wording.ts';
import type { Bam } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Heading, Hint } from '../../../ui/layout.tsx';
import { useIsClasswork, type Lab } from '../../../lab/use-lab.ts';
import { Editor } from './editor.tsx';
import { Result } from './result.tsx';
import { Steady } from './steady.tsx';
import styles from './tasks.module.css';

export function DistortionRow({ lab, network, index }: { lab: Lab; network: Bam; index: number }) {
  const words = useWords(labWords).distortions;
  const { quote } = useCommonWords();
  const {
    worksheet,
    distorted: { results },
  } = lab;
  const { grid, distortions } = worksheet;
  const say = wordingOf(useLanguage(), worksheet);
  const distortion = distortions[index];
  const { label, pair, original, image, flips, origin } = distortion;
  const reshaped = useWorkspace(
    ({ lab: work }) => pair === null && work.shapes.some((shape) => shape.label === label),
  );
  const fixed = useIsClasswork();
  const subject = say.subject({ kind: 'distorted', index });
  // With no stored image left in its list, a memory of one's own would fall back on the default list.
  const removable = distortions.some(
    (other, at) => at !== index && (other.pair !== null || worksheet.builtInVariant !== undefined),
  );

  return (
    <Steady className={styles.distortion} busy={!results}>
      <Heading>
        <h3 className={styles.side}>
          {subject}{' '}
          <small>{`${words.flipped(flips.length)}, ${words.origins[fixed ? 'number' : origin]}`}</small>
        </h3>
        {(origin === 'hand' || reshaped) && !fixed && (
          <Button small onClick={() => edit(dropHandEdits(distortion))}>
            {words.backToSeed}
          </Button>
        )}
        {!fixed && (
          <Button
            small
            look="quiet"
            icon={Trash2}
            label={words.remove(subject)}
            disabled={!removable}
            onClick={({ detail }) => detail < 2 && edit(removeDistortion(worksheet, index))}
          />
        )}
      </Heading>
      <div className={styles.shapes}>
        <div>
          <Editor
            label={words.originalOf(quote(say.label({ kind: 'distorted', index })))}
            grid={grid}
            image={original}
            change={(units, value) => paintOriginal(index, units, value)}
          />
          <Hint>{words.original}</Hint>
        </div>
        <div>
          <Editor
            label={subject}
            {...{ grid, image }}
            against={original}
            change={(units, value) => paintDistorted(index, units, value)}
          />
          <Hint>{words.distorted}</Hint>
        </div>
        {results && <Result {...{ worksheet, network }} check={results.distorted[index]} />}
      </div>
    </Steady>
  );
}
