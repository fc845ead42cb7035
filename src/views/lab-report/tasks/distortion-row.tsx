import { Trash2 } from 'lucide-react';
import {
  addDistortion,
  dropHandEdits,
  paintDistorted,
  paintOriginal,
  removeDistortion,
  storeDigit,
} from '../../../course/edits.ts';
import { wordingOf } from '../../../course/wording.ts';
import { LIMITS, type Bam } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Heading, Hint, Message, Row } from '../../../ui/layout.tsx';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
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
  const { grid, pairs, distortions } = worksheet;
  const say = wordingOf(useLanguage(), worksheet);
  const distortion = distortions[index];
  const { label, pair, original, image, flips, origin } = distortion;
  const reshaped = useWorkspace(
    ({ lab: work }) => pair === null && work.shapes.some((shape) => shape.label === label),
  );
  const fixed = useIsClasswork();
  const subject = say.subject({ kind: 'distorted', index });
  const spare = pairs.find((stored) => distortions.every((other) => other.label !== stored.label));
  // With no stored image left in its list, a memory of one's own would fall back on the default list.
  const removable = distortions.some(
    (other, at) => at !== index && (other.pair !== null || worksheet.variant !== null),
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
      {pair === null && (
        <Message
          tone="caution"
          actions={
            !fixed && (
              <Row>
                {spare && distortions.length < LAB_LIMITS.distortions && (
                  <Button small onClick={() => edit(addDistortion(worksheet, spare.label))}>
                    {words.alsoDistort(quote(spare.label))}
                  </Button>
                )}
                {pairs.length < LIMITS.pairs && (
                  <Button small onClick={() => edit(storeDigit(worksheet, distortion))}>
                    {words.store(quote(label))}
                  </Button>
                )}
              </Row>
            )
          }
        >
          {words.notStored(quote(label))}
        </Message>
      )}
    </Steady>
  );
}
