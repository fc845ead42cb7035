import { readBytes } from '../formats/read-file.ts';
import { runJob } from '../jobs/runner/run-job.ts';
import { handOver, type Incoming, type IncomingKind } from './incoming.ts';
import { useView } from './navigation.ts';

const TABLE_ENDING = /\.(csv|tsv|data|xls[xmb]?|ods)$/i;

/** Programs and pictures, which only Import reads. */
const PATTERN_ENDING = /\.(m|mat|py|ipynb|r|c|cpp|h|java|js|json|png|jpe?g|bmp|gif|webp|p[bgp]m)$/i;

/** The largest memory takes less than half of this as text, so a larger sheet is a table. */
const MOST_PATTERN_BYTES = 2 ** 21;

async function kindOf(incoming: Incoming): Promise<IncomingKind> {
  const inData = useView.getState() === 'data';
  if ('text' in incoming) return inData ? 'table' : 'patterns';
  const [file] = incoming.files;
  if (PATTERN_ENDING.test(file.name) || file.type.startsWith('image/')) return 'patterns';
  if (inData) return 'table';
  if (incoming.files.length > 1 || !TABLE_ENDING.test(file.name)) return 'patterns';
  if (file.size > MOST_PATTERN_BYTES) return 'table';
  const bytes = await readBytes(file);
  return (await runJob('data.isDataTable', { name: file.name, bytes })) ? 'table' : 'patterns';
}

/** Sends what is not saved work to Import or to Data. */
export async function sendToImportOrData(incoming: Incoming): Promise<void> {
  handOver(await kindOf(incoming), incoming);
}
