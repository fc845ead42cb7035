import { strFromU8, strToU8, unzipSync, unzlibSync, zlibSync } from 'fflate';
import { Fault, range } from '../engine/index.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { readWorkspace } from './workspace/read.ts';
import { writeAutosave } from './workspace/write.ts';

export type ReportFault =
  { code: 'no-work-in-report' } | { code: 'report-damaged' } | { code: 'not-a-report' };

/** Word keeps this many characters of a custom property. */
const PIECE = 255;

/** More than the largest workspace takes, packed or not. */
const MOST_BYTES = 4_000_000;

/** Where Word's format keeps custom properties, and where LibreOffice's own does. */
const PARTS = ['docProps/custom.xml', 'meta.xml'];

/** In either, the value is the first text after the name. Word's has one more opening tag before it. */
const PROPERTY =
  /name=["']RecallLab(\d{1,4})["'][^<>]{0,999}>(?:\s{0,99}<\w[^<>]{0,999}>)?([^<]*)</g;

/**
 * A workspace as a document's custom properties, which editors keep whatever is done to the text.
 * They are numbered pieces of its JSON, in zlib and base64. Check my working's notes are private.
 */
export function propertiesOf(workspace: Workspace): { name: string; value: string }[] {
  const lab = { ...workspace.lab, working: undefined };
  const json = writeAutosave({ ...workspace, lab, encoder: null }, false);
  const data = btoa(strFromU8(zlibSync(strToU8(json)), true));
  return range(Math.ceil(data.length / PIECE)).map((at) => ({
    name: `RecallLab${at + 1}`,
    value: data.slice(at * PIECE, (at + 1) * PIECE),
  }));
}

export const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** The zlib format ends in a checksum of its content, which fflate writes but does not check. */
function unpack(packed: Uint8Array): Uint8Array {
  const content = unzlibSync(packed, { out: new Uint8Array(MOST_BYTES) });
  const checksumOf = (zlib: Uint8Array) => zlib.subarray(-4).join();
  const isWhole = checksumOf(packed) === checksumOf(zlibSync(content, { level: 0 }));
  if (!isWhole) throw new Error('The checksum does not match');
  return content;
}

function textIn(bytes: Uint8Array): string | null {
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => PARTS.includes(name) && originalSize <= MOST_BYTES,
  });
  const pieces = Object.values(parts)
    .flatMap((part) => [...strFromU8(part).matchAll(PROPERTY)])
    .sort((a, b) => Number(a[1]) - Number(b[1]));
  if (pieces.length === 0) return null;
  return strFromU8(unpack(strToU8(atob(pieces.map((piece) => piece[2]).join('')), true)));
}

/** The workspace that a report was made from, in a .docx or in an .odt saved from one. */
export function readReport(bytes: Uint8Array): Workspace {
  let text;
  try {
    text = textIn(bytes);
  } catch {
    throw new Fault<ReportFault>({ code: 'report-damaged' });
  }
  if (text === null) throw new Fault<ReportFault>({ code: 'no-work-in-report' });
  return readWorkspace(text).workspace;
}
