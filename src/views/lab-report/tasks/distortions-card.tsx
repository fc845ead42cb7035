import { Dices, Plus } from 'lucide-react';
import { useState } from 'react';
import { unitCount, type Bam } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { flipCount } from '../../../course/assignment.ts';
import { assignedLabels } from '../../../course/own-worksheet.ts';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import { tallyOf } from '../../../course/results.ts';
import { addDistortion, changeLab } from '../../../course/edits.ts';
import { randomSeed } from '../../../store/random-seed.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Select } from '../../../ui/controls/choice.tsx';
import { NumberField } from '../../../ui/controls/field.tsx';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Card, Hint, Row } from '../../../ui/layout.tsx';
import shared from '../../../lab/lab.module.css';
import { useIsClasswork, type Lab } from '../../../lab/use-lab.ts';
import { DistortionRow } from './distortion-row.tsx';
import styles from './tasks.module.css';

/** Task 3: the distorted images, each beside its original. */
export function DistortionsCard({ lab, network }: { lab: Lab; network: Bam }) {
  const words = useWords(labWords).distortions;
  const work = useWorkspace((workspace) => workspace.lab);
  const {
    worksheet,
    distorted: { results, job },
  } = lab;
  const { grid, pairs, distortions } = worksheet;
  const fixed = useIsClasswork();
  const page = usePage(distortions.length, 4);
  const choices = [
    ...new Set([...pairs.map(({ label }) => label), ...assignedLabels(worksheet.builtInVariant)]),
  ];
  const [picked, pick] = useState<string>();
  const label = choices.find((choice) => choice === picked) ?? choices[0];
  const tally = results && tallyOf(results.distorted);

  function add() {
    edit(addDistortion(worksheet, label));
    page.turnTo(distortions.length);
  }

  return (
    <Card
      title={words.title}
      actions={
        !fixed && (
          <Row className={styles.seeds}>
            <NumberField
              label={words.flips}
              value={flipCount({ flips: work.flips, grid })}
              min={0}
              max={unitCount(grid)}
              onChange={(flips) => edit(changeLab({ flips }), 'lab flips')}
            />
            <NumberField
              label={words.seed}
              value={work.seed ?? 0}
              min={0}
              max={LAB_LIMITS.seed}
              onChange={(seed) => edit(changeLab({ seed }), 'lab seed')}
            />
            <Button icon={Dices} onClick={() => edit(changeLab({ seed: randomSeed() }))}>
              {words.reroll}
            </Button>
          </Row>
        )
      }
    >
      {!fixed && <Hint>{words.hint}</Hint>}
      <div className={shared.halves}>
        {page.shown.map((index) => (
          <DistortionRow key={index} {...{ lab, network, index }} />
        ))}
      </div>
      <Row>
        {!fixed && (
          <>
            <Select
              label={words.which}
              value={label}
              options={choices.map((value) => ({ value, text: value }))}
              onChange={pick}
            />
            <Button
              icon={Plus}
              disabled={distortions.length >= LAB_LIMITS.distortions}
              onClick={add}
            >
              {words.add}
            </Button>
          </>
        )}
        <Pager page={page} label={words.list} />
        {tally && tally.total > 0 && (
          <strong className={styles.tally}>{words.tally(tally.hits, tally.total)}</strong>
        )}
      </Row>
      <JobStatus job={job} />
    </Card>
  );
}
