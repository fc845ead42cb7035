import { Download, Trash2 } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type MouseEvent } from 'react';
import { wordProgress } from '../../course/progress.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import {
  listRecords,
  removeRecords,
  timeOf,
  wholeText,
  type WorkRecord,
} from '../../storage/work-records.ts';
import { openOwnWorkspace } from '../../store/open-workspace.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading, Hint, Row } from '../../ui/layout.tsx';
import type { Workspace } from '../../workspace/workspace.ts';
import styles from './panels.module.css';
import { tryToRead } from './restore.ts';
import { saveFile, saveText } from './save-file.ts';
import { useSavedWork } from './state.ts';

const PAGE_SIZE = 5;
const PICTURES = 3;
const LABELS = 10;

/** The second click of a double click would land on whatever the first has put there. */
const firstClickOnly = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();

function Thumbnails({ workspace: { grid, pairs, input } }: { workspace: Workspace }) {
  return (
    <div className={styles.thumbnails}>
      {pairs.slice(0, PICTURES).map(({ image }, p) => (
        <Picture key={p} grid={grid} image={image} size={30} />
      ))}
      <Picture grid={grid} image={input.image} size={30} />
    </div>
  );
}

function Entry({ record, onDelete }: { record: WorkRecord; onDelete: () => void }) {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(workspaceWords).earlier;
  const [deleting, setDeleting] = useState(false);
  const read = useMemo(() => tryToRead(wholeText(record)), [record]);
  const { workspace, received } = 'workspace' in read ? read : {};

  const time = new Date(timeOf(record));
  const facts = [time.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })];
  let name = 'fault' in read && read.fault.code === 'newer-version' ? words.newer : words.damaged;
  if (workspace) {
    const { grid, pairs, personal } = workspace;
    const labels = [...new Set(pairs.map(({ label }) => label))];
    name = labels.slice(0, LABELS).join(', ') + (labels.length > LABELS ? '…' : '') || words.empty;
    const { classwork } = workspace.lab;
    if (classwork?.onScreen) name = classwork.assignment.title.trim() || name;
    facts.push(words.size(pairs.length, grid.rows, grid.cols));
    if (classwork?.onScreen && classwork.number) facts.push(wordProgress(language, classwork));
    if (personal.title.student) facts.push(personal.title.student);
    if (personal.conclusions) facts.push(words.withConclusions);
  }

  return (
    <li className={styles.entry}>
      {workspace && <Thumbnails workspace={workspace} />}
      <div className={styles.about}>
        <strong>{name}</strong>
        <Hint>{facts.join(' · ')}</Hint>
      </div>
      <Row role="group" aria-label={`${name}, ${facts[0]}`}>
        {deleting && (
          <Button small look="primary" onClick={onDelete}>
            {words.deleteForGood}
          </Button>
        )}
        {!deleting && workspace && (
          <Button small onClick={() => openOwnWorkspace(workspace, { received, record })}>
            {words.open}
          </Button>
        )}
        {!deleting && (
          <Button
            small
            look="quiet"
            icon={Download}
            label={words.download}
            onClick={() =>
              workspace ? saveFile(workspace, time) : saveText(wholeText(record), '', time)
            }
          />
        )}
        <Button
          small
          look="quiet"
          icon={deleting ? undefined : Trash2}
          label={deleting ? undefined : words.delete}
          onClick={() => setDeleting(!deleting)}
        >
          {deleting ? common.cancel : undefined}
        </Button>
      </Row>
    </li>
  );
}

function DeleteAll({ count, onDelete }: { count: number; onDelete: () => void }) {
  const common = useCommonWords();
  const words = useWords(workspaceWords).earlier;
  const [deleting, setDeleting] = useState(false);
  return (
    <Row onClickCapture={firstClickOnly}>
      <Button
        small
        look="quiet"
        icon={deleting ? undefined : Trash2}
        onClick={() => setDeleting(!deleting)}
      >
        {deleting ? common.cancel : words.deleteAll}
      </Button>
      {deleting && (
        <Button small look="primary" onClick={onDelete}>
          {words.deleteAllForGood(count)}
        </Button>
      )}
    </Row>
  );
}

/** Everything that this browser keeps, apart from the work on screen. */
export function EarlierWork() {
  const words = useWords(workspaceWords).earlier;
  const current = useSavedWork((state) => state.record);
  const section = useRef<HTMLElement>(null);
  const [records, setRecords] = useState(listRecords);
  // An autosave that comes while the list is open replaces the record of the work on screen.
  useLayoutEffect(() => {
    const refresh = () => setRecords(listRecords());
    const stop = useSavedWork.subscribe(refresh);
    addEventListener('storage', refresh);
    return () => {
      stop();
      removeEventListener('storage', refresh);
    };
  }, []);
  const earlier = records.filter(({ key, text }) => key !== current?.key && text !== current?.text);
  const page = usePage(earlier.length, PAGE_SIZE);

  function remove(unwanted: readonly WorkRecord[]) {
    // The button goes with its entry, and the keyboard's place would go with it.
    section.current?.focus();
    removeRecords(unwanted);
    setRecords(listRecords());
  }

  return (
    <section ref={section} aria-label={words.title} tabIndex={-1} className={styles.section}>
      <Heading>
        <h3>{words.title}</h3>
        <Pager page={page} label={words.pages} />
      </Heading>
      <Hint>{earlier.length > 0 ? words.about : words.none}</Hint>
      <ul className={styles.entries} onClickCapture={firstClickOnly}>
        {page.shown.map((index) => (
          <Entry
            key={earlier[index].key}
            record={earlier[index]}
            onDelete={() => remove([earlier[index]])}
          />
        ))}
      </ul>
      {earlier.length > 1 && <DeleteAll count={earlier.length} onDelete={() => remove(earlier)} />}
    </section>
  );
}
