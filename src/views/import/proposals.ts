import { opposite, sameGrid, type Grid } from '../../engine/index.ts';
import { thresholded } from '../../formats/pictures/fit.ts';
import type { SourceReading, SourceResult } from '../../formats/read-source.ts';
import { distinctLabels } from '../../formats/text/labels.ts';
import type { PatternDetails } from '../../formats/text/reading.ts';
import type { ZeroMeaning } from '../../formats/text/vector.ts';
import type { Pattern } from '../../workspace/presets.ts';
import { MAX_LABEL_LENGTH } from '../../workspace/workspace.ts';

/** A way to read all the sources: one reading of each, where it has any. */
export interface Alternative {
  readonly key: string;
  /** The reading whose grid and order the others follow, where they can. */
  readonly lead: SourceReading;
  readonly readings: readonly (SourceReading | undefined)[];
}

export interface Proposal extends Pattern, PatternDetails {
  /** Stays the same while a switch changes how it is read. */
  readonly key: string;
  readonly use: Use;
  /** Its `image` is a code to recall from. */
  readonly isCodeTest?: boolean;
  readonly source: number;
  readonly grid: Grid;
  readonly reading: SourceReading;
  readonly result: SourceResult;
}

type Vectors = Pick<Proposal, 'image' | 'code' | 'isTest' | 'isCodeTest'>;

/** A stored pair has no unknown pixel and no unknown bit. */
export const canBeStored = ({ image, code, isCodeTest }: Vectors) =>
  !isCodeTest && !image.includes(0) && !code?.includes(0);

export const hasCodes = ({ patterns }: SourceReading) => patterns.some(({ code }) => code);

const keyOf = (reading: SourceReading) =>
  JSON.stringify([reading.grid, reading.order, reading.inColumns, hasCodes(reading)]);

const MOST = 4;
/** The bits that a source costs an alternative on whose grid it does not lie. */
const OFF_GRID = 100;

/** The likeliest ways to read some sources together, best first. */
export function alternativesOf(results: readonly SourceResult[]): Alternative[] {
  const leads = new Map(
    results
      .flatMap(({ readings }) => readings)
      .toReversed()
      .map((reading) => [keyOf(reading), reading]),
  );
  const scored = [...leads].toReversed().map(([key, lead]) => {
    const readings = results.map(
      ({ readings: own }) =>
        own.find((one) => keyOf(one) === key) ??
        own.find(({ grid }) => sameGrid(grid, lead.grid)) ??
        own.at(0),
    );
    const score = readings.reduce(
      (sum, one) => sum + (one ? one.score - (sameGrid(one.grid, lead.grid) ? 0 : OFF_GRID) : 0),
      0,
    );
    return { key, lead, readings, score };
  });
  const isNew = (one: Alternative, at: number) =>
    !scored
      .slice(0, at)
      .some(
        (other) =>
          sameGrid(other.lead.grid, one.lead.grid) &&
          other.readings.every((reading, s) => reading === one.readings[s]),
      );
  return scored
    .filter(isNew)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST);
}

export interface Look {
  /** Takes −1 or 0 in a text as the ink. */
  readonly inverted: boolean;
  readonly threshold: number;
  /** What 0 means in a pattern that has no −1. */
  readonly zero: ZeroMeaning;
}

export function imageOf({ fitted, patterns, details }: SourceReading, at: number, look: Look) {
  if (fitted) return thresholded(fitted.levels, look.threshold);
  const zeroIsUnknown = look.zero === 'unknown' && details[at].paper === 0;
  const image = patterns[at].image.map((sign) => (zeroIsUnknown ? Math.max(sign, 0) : sign));
  return look.inverted ? image.map(opposite) : image;
}

/** Where the stored patterns are written in ±1, a 0 in a test input most likely means "unknown". */
export function likelyZero({ readings }: Alternative): ZeroMeaning {
  const details = readings.flatMap((reading) => reading?.details ?? []);
  const zeros = details.filter(({ paper }) => paper === 0);
  const isBipolar = details.some(({ paper }) => paper === -1);
  return isBipolar && zeros.every(({ isTest }) => isTest) ? 'unknown' : 'off';
}

/** Whether a 0 may stand for "unknown": in a lone vector, or beside patterns that are written in ±1. */
export const mayHaveUnknownZero = (proposals: readonly Proposal[]) =>
  proposals.some(({ paper }) => paper === 0) &&
  (proposals.some(({ paper }) => paper === -1) ||
    (proposals.length === 1 && proposals[0].grid.rows === 1));

/** What becomes of a pattern. */
export type Use = 'store' | 'test' | 'skip';

/** What the user has said of single patterns, by their keys. */
export interface Decisions {
  readonly labels: Readonly<Record<string, string>>;
  readonly uses: Readonly<Record<string, Use>>;
}

/** P1, P2… for the patterns that have no label. They suit the memory as well as a new one. */
function filledIn(labels: readonly (string | undefined)[], stored: readonly Pattern[]): string[] {
  const taken = new Set([...labels, ...stored.map(({ label }) => label)]);
  let number = 1;
  return labels.map((label) => {
    if (label !== undefined) return label;
    while (taken.has(`P${number}`)) number++;
    return `P${number++}`;
  });
}

function decidedUse(proposal: Vectors, chosen?: Use): Use {
  if (chosen && (chosen !== 'store' || canBeStored(proposal))) return chosen;
  if (proposal.code?.includes(0)) return 'skip';
  return proposal.isTest || proposal.image.includes(0) ? 'test' : 'store';
}

/** The codes that a reading gives as test inputs, each as a plain vector. */
function codeTestsIn(reading: SourceReading, source: number, result: SourceResult) {
  return (reading.codeTests ?? []).map(({ label, code, ...details }, at) => ({
    ...details,
    key: `${source} code ${at}`,
    text: label ?? `y${at + 1}`,
    isClass: false,
    isTest: true,
    isCodeTest: true,
    source,
    grid: { rows: 1, cols: code.length, depth: 1 },
    reading,
    result,
    image: code,
  }));
}

/** What was read, each with its use and the label that it will be stored under. */
export function proposalsOf(
  { readings }: Alternative,
  results: readonly SourceResult[],
  context: { names: readonly string[]; stored: readonly Pattern[]; look: Look } & Decisions,
): Proposal[] {
  const { names, stored, look, labels, uses } = context;
  const patterns = readings.flatMap((reading, source) =>
    (reading?.patterns ?? []).map(({ label, code }, at, { length }) => {
      const stem = names[source].replace(/\.\w+$/, '');
      // A long name is cut before its number, which tells the patterns apart.
      const named = stem && length > 1 ? `${stem.slice(0, MAX_LABEL_LENGTH - 4)} ${at + 1}` : stem;
      const details = reading!.details[at];
      return {
        ...details,
        key: `${source} ${at} ${label}`,
        text: label ?? named,
        isClass: label ? Boolean(details.isClass) : named.length <= 2,
        source,
        grid: reading!.grid,
        reading: reading!,
        result: results[source],
        image: imageOf(reading!, at, look),
        code,
      };
    }),
  );
  const codeTests = readings.flatMap((one, s) => (one ? codeTestsIn(one, s, results[s]) : []));
  const read = [...patterns, ...codeTests];
  const given = filledIn(distinctLabels(read, MAX_LABEL_LENGTH), stored);
  return read.map((proposal, p) => ({
    ...proposal,
    label: labels[proposal.key] ?? given[p],
    isClass: proposal.isClass || proposal.key in labels,
    use: decidedUse(proposal, uses[proposal.key]),
  }));
}
