import { useMemo } from 'react';
import { addDistortion, storeDigit } from '../../../course/edits.ts';
import { worksheetOf } from '../../../course/own-worksheet.ts';
import { CHECK_KINDS, tallyOf, type Results } from '../../../course/results.ts';
import type { Distortion } from '../../../course/worksheet.ts';
import { LIMITS } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { useIsClasswork, useResults, type Lab } from '../../../lab/use-lab.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Message, Stack } from '../../../ui/layout.tsx';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import type { Edit } from '../../../workspace/workspace.ts';
import styles from './tasks.module.css';

/** How many recalls of each kind are correct. */
function Scores({ lead, results }: { lead: string; results: Results | null }) {
  const words = useWords(labWords).notStored;
  const { working } = useCommonWords();
  if (!results) return <span>{working}</span>;
  const scores = CHECK_KINDS.map((kind) => {
    const { hits, total } = tallyOf(results[kind]);
    return total > 0 && words.scores[kind](hits, total);
  });
  return <span>{`${lead} ${scores.filter(Boolean).join(', ')}.`}</span>;
}

/** A change that the student can make, with the results that it would give. */
function Offer({ name, change }: { name: string; change: Edit }) {
  const words = useWords(labWords).notStored;
  const workspace = useWorkspace();
  const changed = useMemo(() => worksheetOf(change(workspace)), [change, workspace]);
  const { results } = useResults(changed);
  return (
    <div role="group" aria-label={name} className={styles.offer}>
      <Button small disabled={!results} onClick={() => edit(change)}>
        {name}
      </Button>
      <Scores lead={words.after} results={results} />
    </div>
  );
}

function Offers({ lab, distortion }: { lab: Lab; distortion: Distortion }) {
  const words = useWords(labWords).notStored;
  const { quote } = useCommonWords();
  const { worksheet } = lab;
  const { pairs, distortions } = worksheet;
  const spare = pairs.find((stored) => distortions.every(({ label }) => label !== stored.label));
  return (
    <>
      <Scores lead={words.now} results={lab.results} />
      {spare && distortions.length < LAB_LIMITS.distortions && (
        <Offer
          name={words.alsoDistort(quote(spare.label))}
          change={addDistortion(worksheet, spare.label)}
        />
      )}
      {pairs.length < LIMITS.pairs && (
        <Offer
          name={words.store(quote(distortion.label))}
          change={storeDigit(worksheet, distortion)}
        />
      )}
    </>
  );
}

/** Says which of the images to distort are not stored, and what can be done about each. */
export function NotStored({ lab }: { lab: Lab }) {
  const words = useWords(labWords).notStored;
  const { quote } = useCommonWords();
  const fixed = useIsClasswork();
  return lab.worksheet.distortions
    .filter(({ pair, nth }) => pair === null && nth === 0)
    .map((distortion) => (
      <Message key={distortion.label} tone="caution">
        <Stack>
          <p>{words.notice(quote(distortion.label))}</p>
          {!fixed && <Offers {...{ lab, distortion }} />}
        </Stack>
      </Message>
    ));
}
