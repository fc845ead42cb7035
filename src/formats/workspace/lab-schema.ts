import * as v from 'valibot';
import { LIMITS, NETWORK_KINDS, unitCount } from '../../engine/index.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import {
  GENDERS,
  LAB_LIMITS,
  TITLE_FIELDS,
  WORKING_PARTS,
  type HandFlips,
  type LabWork,
  type PickedPixels,
  type Personal,
} from '../../workspace/lab-work.ts';
import { VARIANTS } from '../../workspace/variants.ts';
import { classworkSchema } from './assignment-schema.ts';
import { grid, label, listOf, text, whole } from './schema-parts.ts';

const units = listOf(whole(0, LIMITS.pixels - 1), LIMITS.pixels);

const picked = { label, grid, units };

const listOfPicked = <Entry extends PickedPixels & Pick<HandFlips, 'original'>>(
  entry: v.GenericSchema<unknown, Entry>,
) =>
  listOf(
    v.pipe(
      entry,
      v.check((own: Entry) =>
        [...own.units, ...(own.original ?? [])].every((unit) => unit < unitCount(own.grid)),
      ),
    ),
    LAB_LIMITS.handEdits,
  );

const variant = v.nullable(whole(0, VARIANTS.length));

const list = v.object({
  variant,
  labels: listOf(label, LAB_LIMITS.distortions),
});

const vector = listOf(v.picklist([-1, 0, 1]), LIMITS.pixels, 1);

const testInput = v.object({
  label,
  side: v.picklist(['image', 'code']),
  probe: vector,
  startCode: v.optional(vector),
  original: v.optional(vector),
});

const typed = text(LAB_LIMITS.working);
const place = whole(0, 10_000);

const working = v.object({
  part: v.picklist(WORKING_PARTS),
  network: v.optional(v.picklist(NETWORK_KINDS)),
  test: place,
  pass: place,
  weights: typed,
  net: typed,
  state: typed,
});

export const labWorkSchema: v.GenericSchema<unknown, LabWork> = v.object({
  declined: variant,
  seed: v.nullable(whole(0, LAB_LIMITS.seed)),
  flips: v.nullable(whole(0, LIMITS.pixels)),
  lists: listOf(list, VARIANTS.length + 2),
  flipped: listOfPicked(
    v.object({ ...picked, nth: whole(0, LAB_LIMITS.distortions - 1), original: v.optional(units) }),
  ),
  redrawn: v.optional(
    listOfPicked(v.object({ ...picked, variant: whole(0, VARIANTS.length) })),
    [],
  ),
  shapes: listOfPicked(v.object(picked)),
  cure: v.nullable(label),
  classwork: v.nullish(classworkSchema, null),
  tests: v.optional(listOf(testInput, LAB_LIMITS.tests)),
  bamLab: v.optional(v.literal(true)),
  working: v.optional(working),
});

const gender = v.picklist(GENDERS);
const language = v.picklist(LANGUAGES);
const margin = whole(LAB_LIMITS.minMargin, LAB_LIMITS.maxMargin);

export const personalSchema: v.GenericSchema<unknown, Personal> = v.object({
  title: v.record(v.picklist(TITLE_FIELDS), text(LAB_LIMITS.field)),
  genders: v.object({ student: gender, teacher: gender }),
  language: v.nullable(language),
  margins: v.object({ top: margin, right: margin, bottom: margin, left: margin }),
  withoutComparison: v.optional(v.literal(true)),
  conclusions: v.nullable(v.object({ text: text(LAB_LIMITS.conclusions), language, basis: label })),
});
