import { createStore, delMany, get, setMany } from 'idb-keyval';
import * as v from 'valibot';
import {
  ownTableSchema,
  sourceSchema,
  studySchema,
  type OwnTable,
  type TableSource,
} from '../formats/tables/stored.ts';
import type { Study } from '../prepare/settings.ts';

/** Every record is `{ version, value }`. */
const VERSION = 1;

const store = createStore('recall-lab-data', 'records');

export interface KeptData {
  readonly source: TableSource;
  readonly own: OwnTable | null;
  readonly studies: Partial<Record<TableSource, Study>>;
}

const studyKey = (source: TableSource, own: OwnTable | null) =>
  `study:${source === 'own' ? own?.id : source}`;

/** Rejects where storage is blocked. A record that is damaged, or from a later release, is left as it is. */
export async function loadData(): Promise<KeptData & { damaged: boolean }> {
  let damaged = false;
  async function read<Value>(key: string, value: v.GenericSchema<unknown, Value>) {
    const record: unknown = await get(key, store);
    const parsed = v.safeParse(
      v.optional(v.object({ version: v.literal(VERSION), value })),
      record,
    );
    damaged ||= !parsed.success;
    return parsed.success ? parsed.output?.value : undefined;
  }
  const own = (await read('table', ownTableSchema)) ?? null;
  const source = await read('source', sourceSchema);
  const studies = {
    handwriting: await read(studyKey('handwriting', own), studySchema),
    'made-up': await read(studyKey('made-up', own), studySchema),
    own: await read(studyKey('own', own), studySchema),
  };
  const usable = source === 'own' && !own ? undefined : source;
  return { source: usable ?? 'handwriting', own, studies, damaged };
}

/** Writes what differs between two states, in one transaction. Rejects where storage is blocked or full. */
export async function saveData(now: KeptData, before: KeptData): Promise<void> {
  const changed: [string, unknown][] = [['source', now.source]];
  if (now.own && now.own !== before.own) changed.push(['table', now.own]);
  for (const source of sourceSchema.options) {
    const study = now.studies[source];
    if (study && study !== before.studies[source]) changed.push([studyKey(source, now.own), study]);
  }
  await setMany(
    changed.map(([key, value]) => [key, { version: VERSION, value }]),
    store,
  );
  if (before.own && before.own !== now.own) {
    await delMany([studyKey('own', before.own), ...(now.own ? [] : ['table'])], store);
  }
}
