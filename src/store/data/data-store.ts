import { create } from 'zustand';
import type { Cells, Entry, TabState } from '../../formats/tables/stored.ts';
import { tableWords } from '../../i18n/en/tables.ts';
import { same } from '../../jobs/runner/same.ts';
import { isExample } from '../../prepare/presets.ts';
import type { Pin, Pipeline } from '../../prepare/settings.ts';
import * as storage from '../../storage/tables.ts';
import { notify } from '../notices.ts';

const FIRST_SOURCE = 'handwriting';

interface DataState extends TabState {
  /** False until this browser's storage has been read. */
  readonly ready: boolean;
  /** The tables, settings and pins of every tab, oldest first. */
  readonly entries: readonly Entry[];
  /** The cells of the user's own table that is on screen, once they have been read. */
  readonly cells: Cells | 'damaged' | null;
  readonly failing: boolean;
  readonly damaged: boolean;
}

/** The data view's inputs. Every result is derived from them. */
export const useData = create<DataState>(() => ({
  ready: false,
  source: FIRST_SOURCE,
  settings: {},
  entries: [],
  cells: null,
  failing: false,
  damaged: false,
}));

const { getState, setState } = useData;

export const entriesOf = <Kind extends Entry['kind']>(
  entries: readonly Entry[],
  kind: Kind,
  source?: string,
) =>
  entries.filter(
    (entry): entry is Extract<Entry, { kind: Kind }> =>
      entry.kind === kind && entry.source === (source ?? entry.source),
  );

const exists = (source: string, entries: readonly Entry[]) =>
  isExample(source) || entries.some(({ id }) => id === source);

let otherTabs: BroadcastChannel | undefined;
let queue = Promise.resolve();

/** Runs after the steps before it, and then writes what has changed. */
function inTurn(step?: () => Promise<void>): Promise<void> {
  return (queue = queue.then(async () => {
    try {
      await step?.();
      if (await storage.writeChanges()) otherTabs?.postMessage(null);
      setState({ failing: false });
    } catch {
      setState({ failing: true });
    }
  }));
}

function change(added: readonly Entry[], removed: readonly Entry[] = []): void {
  removed.forEach(storage.removeEntry);
  for (const entry of added) storage.putEntry(entry);
  const gone = new Set([...removed, ...added].map(({ id }) => id));
  setState(({ entries }) => ({
    entries: [...entries.filter(({ id }) => !gone.has(id)), ...added],
  }));
  storage.writeTab(getState());
  void inTurn();
}

/** Takes in what other tabs have done, and puts back this tab's settings if they went on from them. */
async function catchUp(): Promise<void> {
  const { entries, damaged } = await storage.readEntries();
  const { source, settings, cells, entries: before, ready } = getState();
  setState({ entries, damaged: damaged || getState().damaged });
  if (ready && !exists(source, entries)) {
    chooseSource(FIRST_SOURCE);
    offerBack(
      before.filter((entry) => entry.source === source),
      cells,
      'removedElsewhere',
    );
  }
  const now = getState().entries;
  const lost = Object.values(settings).flatMap((own) =>
    own && exists(own.source, now) && !now.some(({ id }) => id === own.id) ? own : [],
  );
  if (lost.length > 0) change(lost);
}

/** Shows a table, with this tab's settings for it or else the latest of any tab. */
export function chooseSource(source: string, cells: Cells | null = null): void {
  const { settings, entries } = getState();
  const latest = entriesOf(entries, 'settings', source).at(-1) ?? null;
  setState({ source, cells, settings: { [source]: latest, ...settings } });
  storage.putSource(source);
  change([]);
  if (cells || isExample(source)) return;
  const show = (read?: Cells) =>
    getState().source === source && setState({ cells: read ?? 'damaged' });
  storage.readCells(source).then(show, () => show());
}

/** Puts this tab's own work on screen, or in a new tab the latest work of any. */
export async function restoreData(): Promise<void> {
  if (otherTabs) return;
  otherTabs = new BroadcastChannel('recall-lab-data');
  const tab = storage.readTab();
  let source = tab?.source;
  await inTurn(async () => {
    setState({ settings: tab?.settings ?? {} });
    setState({ damaged: await storage.upgradeRecords() });
    await catchUp();
    source ??= await storage.readSource();
  });
  chooseSource(source && exists(source, getState().entries) ? source : FIRST_SOURCE);
  setState({ ready: true });
  const refresh = () => void inTurn(catchUp);
  otherTabs.onmessage = refresh;
  // A tab that was frozen has missed its messages.
  addEventListener('focus', refresh);
  addEventListener('beforeunload', (event) => storage.hasUnwrittenWork() && event.preventDefault());
}

/** New settings take the place of those that they continue. */
export function keepPipeline(pipeline: Pipeline): void {
  const { source, settings } = getState();
  const before = settings[source];
  const entry = { kind: 'settings', id: storage.newId(), source, pipeline } as const;
  setState({ settings: { ...settings, [source]: entry } });
  change([entry], before ? [before] : []);
}

/** Goes on from another tab's settings. This tab's stay among the entries. */
export function takeSettings(entry: NonNullable<TabState['settings'][string]>): void {
  setState(({ settings }) => ({ settings: { ...settings, [entry.source]: entry } }));
  change([]);
}

export const addPin = (pin: Pin) =>
  change([{ kind: 'pin', id: storage.newId(), source: getState().source, pin }]);

/** Two tabs may have pinned the same run. */
export function removePin(pin: Pin): void {
  const { entries, source } = getState();
  change(
    [],
    entriesOf(entries, 'pin', source).filter((entry) => same(entry.pin, pin)),
  );
}

function putTable(entries: readonly Entry[], cells: Cells): void {
  const [table] = entriesOf(entries, 'table');
  storage.putEntry(table, cells);
  change(entries);
  chooseSource(table.id, cells);
}

export function addTable(wanted: string, cells: Cells, pipeline: Pipeline): void {
  const taken = entriesOf(getState().entries, 'table').map(({ name }) => name);
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} (${copy})`;
  const source = storage.newId();
  putTable(
    [
      { kind: 'table', id: source, source, name },
      { kind: 'settings', id: storage.newId(), source, pipeline },
    ],
    cells,
  );
}

/** Says that a table was removed. Another tab's doing stays on show until the user has seen it. */
function offerBack(
  removed: readonly Entry[],
  cells: DataState['cells'],
  phrase: 'removed' | 'removedElsewhere',
): void {
  const [table] = entriesOf(removed, 'table');
  if (!table || !cells || cells === 'damaged') return;
  notify({
    id: `table ${table.id}`,
    tone: phrase === 'removed' ? 'news' : 'problem',
    text: (language) => tableWords(language).table[phrase](table.name),
    action: {
      label: (language) => tableWords(language).table.bringBack,
      run: () => putTable(removed, cells),
    },
  });
}

/** Removes the table on screen from every tab, with its settings and pins, and offers them back. */
export function removeTable(): void {
  const { entries, source, cells } = getState();
  const removed = entries.filter((entry) => entry.source === source);
  chooseSource(FIRST_SOURCE);
  change([], removed);
  offerBack(removed, cells, 'removed');
}
