import * as v from 'valibot';
import { CODINGS, LIMITS, NETWORK_KINDS } from '../../engine/index.ts';
import {
  CLASS_LIMITS,
  EXERCISE_LIMITS,
  fitsExercise,
  TASKS,
} from '../../workspace/class-limits.ts';
import type { Assignment, Classwork } from '../../workspace/classwork.ts';
import { LAB_LIMITS } from '../../workspace/lab-work.ts';
import { grid, label, listOf, text, whole } from './schema-parts.ts';
import { conventionsSchema } from './settings-schema.ts';

const isDistinct = (items: readonly string[]) => new Set(items).size === items.length;

const distinct = <Item extends string>(item: v.GenericSchema<unknown, Item>, most: number) =>
  v.pipe(
    listOf(item, most),
    v.check((items: Item[]) => isDistinct(items)),
  );

const glyph = v.object({
  label,
  picture: listOf(v.pipe(text(LIMITS.side), v.regex(/^[#.]+$/)), LIMITS.side),
  code: v.optional(v.pipe(text(LIMITS.bits), v.regex(/^[01]+$/))),
});

const parts: v.GenericSchema<unknown, Assignment> = v.object({
  title: text(LAB_LIMITS.field),
  aim: text(CLASS_LIMITS.aim),
  grid,
  conventions: conventionsSchema,
  comparisons: distinct(v.picklist(NETWORK_KINDS.filter((kind) => kind !== 'bam')), 2),
  coding: v.picklist([...CODINGS, 'own']),
  glyphs: listOf(glyph, CLASS_LIMITS.glyphs, 1),
  variants: listOf(
    v.object({
      store: v.pipe(distinct(label, CLASS_LIMITS.stored), v.minLength(1)),
      distort: listOf(label, LAB_LIMITS.distortions, 1),
    }),
    CLASS_LIMITS.variants,
    1,
  ),
  flips: v.nullable(whole(0, LIMITS.pixels)),
  seed: whole(0, LAB_LIMITS.seed),
  exercise: distinct(v.picklist(TASKS), TASKS.length),
});

const glyphsFit = ({ grid: { rows, cols, depth }, glyphs, coding }: Assignment) =>
  depth === 1 &&
  isDistinct(glyphs.map((one) => one.label)) &&
  glyphs.every(
    ({ picture, code }) =>
      picture.length === rows &&
      picture.every((row) => row.length === cols) &&
      (coding !== 'own' || (code !== undefined && code.length === glyphs[0].code?.length)),
  );

function namesItsGlyphs({ glyphs, variants }: Assignment): boolean {
  const drawn = new Set(glyphs.map((one) => one.label));
  return variants.every(({ store, distort }) => [...store, ...distort].every((l) => drawn.has(l)));
}

export const assignmentSchema: v.GenericSchema<unknown, Assignment> = v.pipe(
  parts,
  v.check(glyphsFit),
  v.check(namesItsGlyphs),
  v.check((assignment) => assignment.exercise.length === 0 || fitsExercise(assignment)),
);

const entries = listOf(text(CLASS_LIMITS.entry), 2 * EXERCISE_LIMITS.pixels * EXERCISE_LIMITS.bits);

export const classworkSchema: v.GenericSchema<unknown, Classwork> = v.object({
  assignment: assignmentSchema,
  number: v.nullable(whole(1, CLASS_LIMITS.students)),
  onScreen: v.boolean(),
  answers: v.record(
    v.picklist(TASKS),
    v.object({ typed: entries, checked: entries, attempts: whole(0, CLASS_LIMITS.attempts) }),
  ),
  finished: v.boolean(),
});
