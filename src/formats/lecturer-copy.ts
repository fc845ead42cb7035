import * as v from 'valibot';
import { CLASS_LIMITS } from '../workspace/class-limits.ts';
import type { LecturerCopy } from '../workspace/classwork.ts';
import { LECTURER_FORMAT } from './lecturer-file-name.ts';
import { assignmentSchema } from './workspace/assignment-schema.ts';
import { reject } from './workspace/faults.ts';
import { lecturerCopyFromVersion2 } from './workspace/migrate-lab.ts';
import { checkVersion } from './workspace/read.ts';
import { whole } from './workspace/schema-parts.ts';
import { VERSION } from './workspace/write.ts';

/** The latest time that a `Date` can hold. */
const time = whole(0, 8.64e15);

const copySchema: v.GenericSchema<unknown, LecturerCopy> = v.object({
  id: v.string(),
  draft: assignmentSchema,
  handedOut: v.array(v.object({ assignment: assignmentSchema, time: v.nullable(time) })),
  students: v.nullable(whole(1, CLASS_LIMITS.students)),
  time,
});

/** The text of a lecturer's file, and of their record in this browser. */
export const writeLecturerCopy = (copy: LecturerCopy) =>
  JSON.stringify({ format: LECTURER_FORMAT, version: VERSION, ...copy });

function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return reject({ code: 'workspace-broken' });
  }
}

export function readLecturerCopy(text: string): LecturerCopy {
  const json = parseJson(text);
  checkVersion(Number(json.version));
  const current = json.version === 2 ? lecturerCopyFromVersion2(json.draft) : json;
  const result = v.safeParse(copySchema, current, { abortEarly: true });
  if (result.success) return result.output;
  return reject({ code: 'invalid-field', field: v.getDotPath(result.issues[0]) ?? 'format' });
}

/** Up to version 2 there was no lecturer's file, and the class's own link or file stood for it. */
export const servesLecturer = (version: number) => version <= 2;

export const versionOf = (text: string) => Number(parseJson(text).version);
