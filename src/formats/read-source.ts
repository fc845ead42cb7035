import {
  detailOf,
  Fault,
  LIMITS,
  unitCount,
  type FaultDetail,
  type Grid,
} from '../engine/index.ts';
import type { CodePage } from '../i18n/language.ts';
import { readingsOf, type ReadOptions } from './patterns.ts';
import { thresholded } from './pictures/fit.ts';
import { partOf, wholeBox, type PictureFault, type Shades } from './pictures/shades.ts';
import { decodeNetpbm } from './pictures/netpbm.ts';
import {
  pixelForPixel,
  readPicture,
  type Fitted,
  type PictureOptions,
} from './pictures/read-picture.ts';
import type { FileBytes } from './read-file.ts';
import type { Tabs } from './tables/read-table.ts';
import type { Remark } from './text/block.ts';
import { fileText, type FileText } from './text/file-text.ts';
import { scriptOf } from './text/find/clean.ts';
import { ARROW } from './text/find/lines.ts';
import { mentionsStoring } from './text/find/test-inputs.ts';
import { withoutGivenNumbers, type GivenNumbers } from './text/given.ts';
import type { Reading } from './text/reading.ts';

/** A pasted text, a file, or a picture that the page has decoded. */
export type Source = string | FileBytes | Shades;

export interface SourceOptions extends Omit<ReadOptions, 'unknown'>, PictureOptions {
  /** The grid for a picture, unless `rows` and `cols` give another. */
  readonly drawing: Grid;
  readonly codePages?: readonly CodePage[];
  /** The sheet of a workbook. */
  readonly tab?: string;
}

export interface SourceReading extends Reading {
  readonly fitted?: Fitted;
}

export interface SourceResult {
  /** The likeliest first. With none, `fault` says why, unless the text has only `given` numbers. */
  readonly readings: readonly SourceReading[];
  readonly fault?: FaultDetail;
  /** The start of each line that a fault or a remark names. */
  readonly excerpts?: Readonly<Record<number, string>>;
  readonly encoding?: string;
  readonly tabs?: Tabs;
  readonly given?: GivenNumbers;
  /** A picture, to be looked at. */
  readonly view?: Shades;
}

const VIEW_SIDE = 480;

/** A large picture is also offered on these grids, where they are finer than the memory's. */
const FINER_SIDES = [16, 32];

function fromPicture(picture: Shades, options: SourceOptions): SourceResult {
  const { rows = options.drawing.rows, cols = options.drawing.cols, crop } = options;
  const reading = (grid: Grid, fitted: Fitted, score: number): SourceReading => {
    const patterns = [{ image: thresholded(fitted.levels) }];
    return {
      grid,
      fitted,
      patterns,
      details: [{ line: 1, remarks: [] }],
      score,
      inColumns: false,
      remarks: [],
    };
  };
  const exact = rows === picture.height && cols === picture.width;
  const own = !crop && (exact || !options.rows) && pixelForPixel(picture, options);
  const readings = own
    ? [reading({ rows: picture.height, cols: picture.width, depth: 1 }, own, 0)]
    : [];
  // A crop that misses the ink leaves a blank pattern, so that it can still be moved.
  const levels = Array<number>(rows * cols).fill(0);
  const blank = crop && { levels, cropped: { rows, cols, levels }, found: crop, light: false };
  const fitted =
    own && exact ? undefined : (readPicture(picture, { rows, cols }, options) ?? blank);
  if (fitted) readings.push(reading({ rows, cols, depth: 1 }, fitted, -1));
  const longest = Math.max(picture.width, picture.height);
  const sides = FINER_SIDES.filter((side) => side > Math.max(rows, cols) && longest > LIMITS.side);
  for (const side of fitted && !options.rows ? sides : []) {
    const finer = readPicture(picture, { rows: side, cols: side }, options);
    if (finer) readings.push(reading({ rows: side, cols: side, depth: 1 }, finer, -side));
  }
  if (readings.length === 0) throw new Fault<PictureFault>({ code: 'no-ink' });
  return { readings, view: partOf(picture, wholeBox(picture), VIEW_SIDE) };
}

/** A lone vector that is a value or two off the memory's length is more likely a mistake than a new grid. */
function withDoubt(reading: Reading, { memory, rows }: SourceOptions): Reading {
  const [count, expected] = [unitCount(reading.grid), memory ? unitCount(memory.grid) : 0];
  const off = Math.abs(count - expected);
  const isLoneVector = reading.patterns.length === 1 && (reading.order ?? reading.grid.rows === 1);
  if (rows || !isLoneVector || off === 0 || off > Math.min(2, expected / 6)) return reading;
  const doubt: Remark = { code: 'near-length', line: reading.details[0].line, count, expected };
  return { ...reading, remarks: [doubt, ...reading.remarks] };
}

function patternsIn(text: string, options: SourceOptions): Reading[] {
  const [best, ...others] = readingsOf(text, { ...options, unknown: true });
  return [withDoubt(best, options), ...others];
}

/** Every vector of a reading as a test input. What was taken for a code is a test input of its own. */
function allAsTests(reading: Reading): Reading {
  const { patterns, details, codeTests = [] } = reading;
  const codes = patterns.flatMap(({ code }, p) => (code ? { ...details[p], code } : []));
  return {
    ...reading,
    patterns: patterns.map(({ label, image }) => ({ label, image })),
    details: details.map((one) => ({ ...one, isTest: true })),
    codeTests: [...codes.map((test, at) => ({ ...test, label: `y${at + 1}` })), ...codeTests],
  };
}

/** Beside given numbers, a text need have no patterns. Its vectors are test inputs, unless it says otherwise. */
function fromText(typed: string, asked: SourceOptions): SourceResult {
  const { text, given } = withoutGivenNumbers(typed);
  if (!given) return { readings: patternsIn(text, asked) };
  // The problem brings its own network, whichever is shown now.
  const options = { ...asked, noCodes: false };
  try {
    const cols = given.weights?.length;
    const [best] = readingsOf(text, { ...options, unknown: true });
    const isFolded = best.order !== undefined && unitCount(best.grid) === cols && !options.rows;
    const [reading] = isFolded ? patternsIn(text, { ...options, rows: 1, cols }) : [best];
    const storesSome = reading.patterns.some(({ code }) => code)
      ? ARROW.test(text) || mentionsStoring(text)
      : reading.details.some(({ isTest }) => isTest);
    return { given, readings: [storesSome ? reading : allAsTests(reading)] };
  } catch (error) {
    const fault = detailOf(error);
    return { given, readings: [], fault: fault.code === 'no-pattern' ? undefined : fault };
  }
}

function excerptsOf(text: string, remarks: readonly { code: string; line?: number }[]) {
  const named = remarks.flatMap(({ line }) => line ?? []);
  const lines = named.length > 0 ? scriptOf(text).split(/\r{0,2}\n|\r/, Math.max(...named)) : [];
  return Object.fromEntries(named.map((line) => [line, lines[line - 1]?.trim().slice(0, 200)]));
}

/** What a source holds, or why it cannot be read. */
export async function readSource(source: Source, options: SourceOptions): Promise<SourceResult> {
  let read: FileText = { text: '' };
  try {
    if (typeof source !== 'string' && 'shades' in source) return fromPicture(source, options);
    const isText = typeof source === 'string';
    const picture = decodeNetpbm(isText ? new TextEncoder().encode(source) : source.bytes);
    if (picture) return fromPicture(picture, options);
    read = isText ? { text: source } : await fileText(source, options);
    const { text, encoding, tabs } = read;
    const result = fromText(text, options);
    const remarks = result.fault ? [result.fault] : result.readings.flatMap((one) => one.remarks);
    return { ...result, encoding, tabs, excerpts: excerptsOf(text, remarks) };
  } catch (error) {
    const fault: FaultDetail & { name?: string } = detailOf(error);
    const damaged =
      fault.code === 'file-not-text' &&
      /\.(png|jpe?g|bmp|gif|webp|hei[cf]|p[bgp]m)$/i.test(fault.name!);
    return {
      readings: [],
      fault: damaged ? { code: 'picture-unreadable' } : fault,
      tabs: read.tabs,
      excerpts: excerptsOf(read.text, [fault]),
    };
  }
}
