import type { Bam } from '../../../engine/index.ts';
import { cureTitle } from '../../../i18n/diagnosis/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { cureId, failuresOfStored, tallyOf } from '../../../course/results.ts';
import { changeLab } from '../../../course/edits.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Card, Hint, Message } from '../../../ui/layout.tsx';
import shared from '../../../lab/lab.module.css';
import type { Lab } from '../../../lab/use-lab.ts';
import { Result } from './result.tsx';
import { Steady } from './steady.tsx';
import styles from './tasks.module.css';

function Cures({ cures, worksheet }: Pick<Lab, 'cures' | 'worksheet'>) {
  const language = useLanguage();
  const words = useWords(labWords).cures;
  const wanted = useWorkspace(({ lab }) => lab.cure);
  const found = cures.status === 'done' ? cures.output : [];
  const chosen = found.map(cureId).find((id) => id === wanted) ?? null;
  const option = (cure: string | null, title: string) => (
    <label key={cure}>
      <input
        type="radio"
        name="cure"
        checked={cure === chosen}
        onChange={() => edit(changeLab({ cure }))}
      />
      {title}
    </label>
  );
  return (
    <fieldset className={styles.cures}>
      <legend>{words.title}</legend>
      <Hint>{cures.status === 'done' && found.length === 0 ? words.notFound : words.hint}</Hint>
      <JobStatus job={cures} doing={words.searching} />
      {found.length > 0 && option(null, words.none)}
      {found.map((cure) => option(cureId(cure), cureTitle(language, cure, worksheet.notation)))}
    </fieldset>
  );
}

/** Task 2: every stored pair, from its image and from its code. */
export function StoredCard({ lab, network }: { lab: Lab; network: Bam }) {
  const { checks: words, patterns } = useWords(labWords);
  const {
    worksheet,
    stored: { results, job },
  } = lab;
  const page = usePage(worksheet.pairs.length, worksheet.pairs[0].image.length > 64 ? 3 : 5);
  const failing = results !== null && failuresOfStored(results).length > 0;
  return (
    <Card title={words.title} actions={<Pager page={page} label={patterns.pairs} />}>
      <Steady busy={!results || lab.cures.status === 'pending'}>
        <JobStatus job={job} />
        {results && (
          <div className={shared.halves}>
            {(['image', 'code'] as const).map((side) => (
              <div key={side}>
                <h3 className={styles.side}>
                  {words[side]}{' '}
                  <small>{words.tally(tallyOf(results[side]).hits, page.total)}</small>
                </h3>
                {page.shown.map((p) => (
                  <Result key={p} {...{ worksheet, network }} check={results[side][p]} />
                ))}
              </div>
            ))}
          </div>
        )}
        {failing && <Message tone="caution">{words.notYours}</Message>}
        {failing && <Cures cures={lab.cures} worksheet={worksheet} />}
      </Steady>
    </Card>
  );
}
