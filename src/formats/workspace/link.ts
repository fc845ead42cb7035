import * as v from 'valibot';
import { withoutAnswers } from '../../workspace/invitation.ts';
import { NO_PERSONAL } from '../../workspace/lab-work.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { reject } from './faults.ts';
import { checkVersion, fromDocument } from './read.ts';
import { conventionsSchema } from './settings-schema.ts';
import { FORMAT, toDocument, VERSION } from './write.ts';

/** Mail programs and chats cut longer links. */
export const MAX_LINK_LENGTH = 8000;

/** More than 256 pairs of the largest size take, with the longest labels. */
const MAX_UNPACKED_BYTES = 500_000;

/** A decompressor inflates a whole chunk at once, up to a thousandfold. */
const CHUNK_BYTES = 1024;

/** What a link leaves unsaid. Links out there rely on it, so it must not follow the app's defaults. */
const LINK_DEFAULTS = {
  settings: {
    font: 'rounded',
    coding: 'binary',
    bamRule: 'hebb',
    hopfieldRule: 'hebb',
    presetConventions: false,
    codeRows: 1,
    flips: 2,
    seed: 1,
  },
  lab: {
    declined: null,
    seed: null,
    flips: null,
    lists: [],
    flipped: [],
    redrawn: [],
    shapes: [],
    cure: null,
    classwork: null,
  },
};

/**
 * A link's data is letters and digits alone, since messengers take `__` for markup and `--` for a dash.
 * So base64's two other signs are written as Z and a digit, and so is Z itself.
 */
const ESCAPED = 'Z+/';

const toLetters = (base64: string) =>
  base64.replaceAll('=', '').replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);

/** Up to version 2 the two signs were written as `-` and `_`. */
const toBase64 = (data: string, version: number) =>
  version <= 2
    ? data.replaceAll('-', '+').replaceAll('_', '/')
    : data.replace(/Z([012])/g, (_, digit: string) => ESCAPED[Number(digit)]);

function unusual(values: object, usual: object) {
  const said = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name as keyof object]),
  );
  return said.length > 0 ? Object.fromEntries(said) : undefined;
}

/** The experiment as `VERSION.DATA.end`, without the personal details, a student's answers and the encoder. */
export async function packLink(workspace: Workspace): Promise<string> {
  const { grid, pairs, input, settings, lab } = toDocument(withoutAnswers(workspace), {
    packed: true,
  });
  const json = JSON.stringify({
    grid,
    pairs,
    input,
    settings: unusual(
      { ...settings, conventions: unusual(settings.conventions, v.parse(conventionsSchema, {})) },
      LINK_DEFAULTS.settings,
    ),
    lab: unusual({ ...lab, working: undefined }, LINK_DEFAULTS.lab),
  });
  // Unlike raw deflate, the zlib format ends in a checksum.
  const deflated = new Blob([json]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${toLetters(base64)}.end`;
}

/** `null` as soon as the text proves too long. */
async function inflate(base64: string): Promise<string | null> {
  const binary = atob(base64);
  let at = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(controller) {
      const chunk = binary.slice(at, (at += CHUNK_BYTES));
      if (chunk) controller.enqueue(Uint8Array.from(chunk, (char) => char.charCodeAt(0)));
      else controller.close();
    },
  })
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_UNPACKED_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** Reads what `packLink` gave. Whatever a sentence added after its end is ignored. */
export async function unpackLink(packed: string): Promise<Workspace> {
  if (packed.length > MAX_UNPACKED_BYTES) reject({ code: 'link-too-large' });
  const [version, data, end] = packed.split('.');
  if (!/^\d*$/.test(version)) reject({ code: 'link-damaged' });
  checkVersion(Number(version));
  if (!end?.startsWith('end')) reject({ code: 'link-cut-off' });
  const said = await inflate(toBase64(data, Number(version)))
    .then((text) =>
      text === null ? null : (Object(JSON.parse(text)) as Partial<typeof LINK_DEFAULTS>),
    )
    .catch(() => reject({ code: 'link-damaged' }));
  if (!said) reject({ code: 'link-too-large' });
  return fromDocument({
    ...said,
    format: FORMAT,
    version: Number(version),
    settings: { ...LINK_DEFAULTS.settings, ...said.settings },
    lab: { ...LINK_DEFAULTS.lab, ...said.lab },
    personal: NO_PERSONAL,
    encoder: null,
  }).workspace;
}
