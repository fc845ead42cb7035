import { LOCALES, type Language } from './language.ts';

const formats = new Map<string, Intl.NumberFormat>();

/** Sums in floating point are off by less than this share of the last digit shown. */
const NOISE = 1e-9;

/** The size of a value at `digits` decimals. A half goes up, from whichever side noise came at it. */
function roundedSize(value: number, digits: number): number {
  const scaled = Math.abs(value) * 10 ** digits;
  return scaled < 1e12 ? Math.round(scaled + NOISE) / 10 ** digits : Math.abs(value);
}

function format(language: Language, size: number, digits: number, style: 'decimal' | 'percent') {
  // Four digits are not grouped.
  const useGrouping = size >= (style === 'percent' ? 100 : 10_000);
  const key = `${language} ${digits} ${style} ${useGrouping}`;
  let found = formats.get(key);
  if (!found) {
    found = new Intl.NumberFormat(language, { style, maximumFractionDigits: digits, useGrouping });
    formats.set(key, found);
  }
  return found.format(size);
}

const signOf = (value: number, size: number) => (value < 0 && size > 0 ? '−' : '');

/** With a true minus sign, the language's decimal mark, and at most `digits` decimals. */
export function formatNumber(language: Language, value: number, digits = 2): string {
  const size = Number.isInteger(value) ? Math.abs(value) : roundedSize(value, digits);
  // Tables hold hundreds of small numbers, and Intl would take much of a frame over them.
  const text =
    size < 10_000 && digits <= 6
      ? `${size}`.replace('.', LOCALES[language].decimalMark)
      : format(language, size, digits, 'decimal');
  return signOf(value, size) + text;
}

/** Whether `formatNumber` has to round a value. */
export const isRounded = (value: number, digits = 2) =>
  Math.abs(roundedSize(value, digits) - Math.abs(value)) > NOISE;

/** The decimals, up to 4, that show all the values exactly. Where none do, the usual 2. */
export const decimalsFor = (values: readonly number[]) =>
  [2, 3, 4].find((digits) => !values.some((value) => isRounded(value, digits))) ?? 2;

/** As `formatNumber`, but with ½ for a half, as textbooks write a Hamming network's weights. */
export const formatWithHalf = (language: Language, value: number) =>
  Math.abs(value) === 0.5 ? `${signOf(value, 1)}½` : formatNumber(language, value);

const MOST_PERCENT_DIGITS = 4;

/** Only all is 100%, and only none is 0%: a share next to either gets the decimals that tell it apart. */
export function formatPercent(language: Language, share: number, digits = 0): string {
  for (let shown = digits; ; shown++) {
    const size = roundedSize(share, shown + 2);
    const misleads = (size === 0 || size === 1) && size !== Math.abs(share);
    if (!misleads || shown >= MOST_PERCENT_DIGITS) {
      return signOf(share, size) + format(language, size, shown, 'percent');
    }
  }
}

/** +1, −1 or 0 */
export function formatSign(value: number): string {
  return value > 0 ? '+1' : value < 0 ? '−1' : '0';
}
