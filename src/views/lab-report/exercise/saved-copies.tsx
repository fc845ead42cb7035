import { useEffect, useMemo, useState } from 'react';
import { setsSameTasks } from '../../../course/assignment.ts';
import { solvedCount } from '../../../course/class-edits.ts';
import { changeLab, showClasswork } from '../../../course/edits.ts';
import { furthestFirst, wordProgress } from '../../../course/progress.ts';
import { readWorkspace } from '../../../formats/workspace/read.ts';
import { exerciseWords } from '../../../i18n/en/exercise.ts';
import { same } from '../../../jobs/runner/same.ts';
import { quietly } from '../../../storage/quietly.ts';
import { listRecords, timeOf, wholeText, type WorkRecord } from '../../../storage/work-records.ts';
import { openOwnWorkspace, signerOf } from '../../../store/open-workspace.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Hint, Message } from '../../../ui/layout.tsx';
import type { Assignment, Classwork } from '../../../workspace/classwork.ts';

/** A record's work on this assignment, if it has any. A corrected title or aim takes the place of its own. */
function copyIn(record: WorkRecord, assignment: Assignment) {
  if (!record.text.includes('"classwork":{')) return [];
  // Earlier work lists what cannot be read.
  const { workspace, received } = quietly(() => readWorkspace(wholeText(record))) ?? {};
  const saved = workspace?.lab.classwork;
  if (!workspace || !saved?.number) return [];
  const { number } = saved;
  if (!setsSameTasks(saved.assignment, assignment, number)) return [];
  const classwork = { ...saved, assignment };
  return [{ record, received, workspace, classwork, number, name: signerOf(workspace) }];
}

type SavedCopy = ReturnType<typeof copyIn>[number];

const contentOf = ({ number, classwork, workspace }: SavedCopy) => [
  number,
  classwork.answers,
  classwork.finished,
  workspace.personal,
];

/** All the different work on an assignment that this browser keeps, from the furthest. */
export function useSavedCopies(assignment: Assignment): SavedCopy[] {
  const [records, setRecords] = useState(listRecords);
  useEffect(() => {
    const refresh = () => setRecords(listRecords());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return useMemo(() => {
    const copies = records.flatMap((record) => copyIn(record, assignment));
    return copies
      .filter((copy) => copy === copies.find((one) => same(contentOf(one), contentOf(copy))))
      .sort((a, b) => furthestFirst(a.classwork, b.classwork));
  }, [records, assignment]);
}

export function resume({ workspace, classwork, record, received }: SavedCopy): void {
  const current = changeLab({ classwork })(workspace);
  openOwnWorkspace(classwork.onScreen ? current : showClasswork(current), { record, received });
}

export function CopyOffer({ copy, text }: { copy: SavedCopy; text: string }) {
  const language = useLanguage();
  const words = useWords(exerciseWords).join;
  const saved = new Date(timeOf(copy.record));
  const time = saved.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Message
      actions={<Button onClick={() => resume(copy)}>{words.resume(copy.number, copy.name)}</Button>}
    >
      {text}
      <Hint>{`${wordProgress(language, copy.classwork)} · ${time}`}</Hint>
    </Message>
  );
}

/** Offers this student's other copies that have more tasks right, or are finished: another tab's, as a rule. */
export function FurtherCopies({ classwork }: { classwork: Classwork }) {
  const { further } = useWords(exerciseWords).join;
  const name = useWorkspace(signerOf);
  const isAhead = (other: Classwork) =>
    (other.finished && !classwork.finished) || solvedCount(other) > solvedCount(classwork);
  return useSavedCopies(classwork.assignment)
    .filter((copy) => copy.number === classwork.number && copy.name === name)
    .filter((copy) => isAhead(copy.classwork))
    .map((copy) => <CopyOffer key={copy.record.key} copy={copy} text={further} />);
}
