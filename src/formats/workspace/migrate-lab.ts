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

function labWorkFromVersion2(lab: unknown): unknown {
  if (!isObject(lab) || !isObject(lab.classwork)) return lab;
  const assignment = assignmentFromVersion2(lab.classwork.assignment);
  return { ...lab, classwork: { ...lab.classwork, assignment } };
}

/** Brings the lab's and the class's part of a version 2 document to version 3. */
export const labFromVersion2 = (document: Json): Json => ({
  ...document,
  lab: labWorkFromVersion2(document.lab),
  personal: personalFromVersion2(document.personal),
});
