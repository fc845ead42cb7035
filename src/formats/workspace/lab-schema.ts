import * as v from 'valibot';
import { LIMITS, unitCount } from '../../engine/index.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import {
  GENDERS,
  LAB_LIMITS,
  TITLE_FIELDS,
  type LabWork,
  type Marks,
  type Personal,
} from '../../lab/lab-work.ts';
import { VARIANTS } from '../../lab/variants.ts';
import { MAX_LABEL_LENGTH } from '../../lab/workspace.ts';

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const text = (length: number) => v.pipe(v.string(), v.maxLength(length));

const label = text(MAX_LABEL_LENGTH);

const marks = {
  label,
  grid: v.object({
    rows: whole(1, LIMITS.side),
    cols: whole(1, LIMITS.side),
    depth: whole(1, LIMITS.pixels),
  }),
  units: v.pipe(v.array(whole(0, LIMITS.pixels - 1)), v.maxLength(LIMITS.pixels)),
};

const onTheirGrid = <Entry extends Marks>() =>
  v.check<Entry>(
    ({ grid, units }) =>
      unitCount(grid) <= LIMITS.pixels && units.every((unit) => unit < unitCount(grid)),
  );

const variant = v.nullable(whole(0, VARIANTS.length));

const list = v.object({
  variant,
  labels: v.pipe(v.array(label), v.maxLength(LAB_LIMITS.distortions)),
});

export const labWorkSchema: v.GenericSchema<unknown, LabWork> = v.object({
  declined: variant,
  seed: v.nullable(whole(0, LAB_LIMITS.seed)),
  flips: v.nullable(whole(0, LIMITS.pixels)),
  lists: v.array(list),
  flipped: v.array(
    v.pipe(v.object({ ...marks, nth: whole(0, LAB_LIMITS.distortions - 1) }), onTheirGrid()),
  ),
  shapes: v.array(v.pipe(v.object(marks), onTheirGrid())),
  cure: v.nullable(label),
});

const gender = v.picklist(GENDERS);
const language = v.picklist(LANGUAGES);
const margin = whole(LAB_LIMITS.minMargin, LAB_LIMITS.maxMargin);

export const personalSchema: v.GenericSchema<unknown, Personal> = v.object({
  title: v.record(v.picklist(TITLE_FIELDS), text(LAB_LIMITS.field)),
  genders: v.object({ student: gender, teacher: gender }),
  language: v.nullable(language),
  margins: v.object({ top: margin, right: margin, bottom: margin, left: margin }),
  conclusions: v.nullable(v.object({ text: text(LAB_LIMITS.conclusions), language, basis: label })),
});
