import { variantOf } from '../../course/own-worksheet.ts';

export type Json = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Json => value instanceof Object;

/** Version 2 called the networks that the BAM is compared with `rivals`. */
function assignmentFromVersion2(assignment: unknown): unknown {
  if (!isObject(assignment)) return assignment;
  const { rivals, ...rest } = assignment;
  return { ...rest, comparisons: rivals };
}

/** Version 2 listed the assignments that were handed out, the latest first and with no dates. */
export function lecturerCopyFromVersion2(record: unknown): unknown {
  if (!isObject(record) || !Array.isArray(record.editions)) return record;
  const handedOut = record.editions
    .toReversed()
    .map((edition) => ({ assignment: assignmentFromVersion2(edition), time: null }));
  return { ...record, draft: assignmentFromVersion2(record.assignment), handedOut };
}

function personalFromVersion2(personal: unknown): unknown {
  if (!isObject(personal)) return personal;
  const { withoutRivals, ...rest } = personal;
  return withoutRivals ? { ...rest, withoutComparison: withoutRivals } : rest;
}

/** Whether the Lab report view was opened, on a memory that is none of the built-in variants. */
function hadLabOnOwnMemory({ grid, pairs }: Json, lab: Json): boolean {
  if (typeof lab.seed !== 'number' || (isObject(lab.classwork) && lab.classwork.onScreen))
    return false;
  if (typeof lab.declined === 'number') return true;
  const isReadable = isObject(grid) && Array.isArray(pairs) && pairs.every(isObject);
  return isReadable && variantOf({ grid, pairs } as never) === null;
}

/** Version 2 had only the BAM lab for an own memory, where version 3 starts with the worked solution. */
function labWorkFromVersion2(document: Json): unknown {
  const { lab } = document;
  if (!isObject(lab)) return lab;
  const classwork = isObject(lab.classwork)
    ? { ...lab.classwork, assignment: assignmentFromVersion2(lab.classwork.assignment) }
    : lab.classwork;
  return { ...lab, classwork, ...(hadLabOnOwnMemory(document, lab) && { bamLab: true }) };
}

/** Brings the lab's and the class's part of a version 2 document to version 3. */
export const labFromVersion2 = (document: Json): Json => ({
  ...document,
  lab: labWorkFromVersion2(document),
  personal: personalFromVersion2(document.personal),
});
