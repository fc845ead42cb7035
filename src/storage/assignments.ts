import * as v from 'valibot';
import { assignmentSchema } from '../formats/workspace/assignment-schema.ts';
import { assignmentFromVersion2 } from '../formats/workspace/migrate-lab.ts';
import { whole } from '../formats/workspace/schema-parts.ts';
import { VERSION } from '../formats/workspace/write.ts';
import { CLASS_LIMITS } from '../workspace/class-limits.ts';
import type { Assignment } from '../workspace/classwork.ts';
import { quietly } from './quietly.ts';

/** A lecturer's assignment, kept apart from the work on screen. Each has a record of its own. */
export interface Draft {
  readonly id: string;
  readonly assignment: Assignment;
  /** As it was each time it was handed out, the latest first. Work on any of them can be marked. */
  readonly editions: readonly Assignment[];
  /** The size of the class; `null` is a student for each variant. */
  readonly students: number | null;
  /** Of its last change, in milliseconds since 1970. */
  readonly time: number;
}

const PREFIX = 'recall-lab:assignment:';

const recordSchema = v.object({
  version: v.literal(VERSION),
  draft: v.object({
    id: v.string(),
    assignment: assignmentSchema,
    editions: v.array(assignmentSchema),
    students: v.nullable(whole(1, CLASS_LIMITS.students)),
    time: v.number(),
  }),
});

const oldAssignment = v.pipe(v.unknown(), v.transform(assignmentFromVersion2), assignmentSchema);

const version2Schema = v.object({
  version: v.literal(2),
  draft: v.object({
    ...recordSchema.entries.draft.entries,
    assignment: oldAssignment,
    editions: v.array(oldAssignment),
  }),
});

const storedSchema = v.variant('version', [recordSchema, version2Schema]);

export const isDraftKey = (key: string | null) => key?.startsWith(PREFIX) ?? true;

/** The latest first. A record that is damaged, or from a later release, is left as it is. */
export const listDrafts = (): Draft[] =>
  (quietly(() => Object.keys(localStorage)) ?? [])
    .filter(isDraftKey)
    .flatMap(
      (key) =>
        quietly(() => v.parse(storedSchema, JSON.parse(localStorage.getItem(key) ?? '')).draft) ??
        [],
    )
    .sort((a, b) => b.time - a.time);

/** False where storage is blocked or full. */
export const putDraft = (draft: Draft) =>
  quietly(() => {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify({ version: VERSION, draft }));
    return true;
  }) ?? false;

export function removeDraft({ id }: Draft): void {
  quietly(() => localStorage.removeItem(PREFIX + id));
}
