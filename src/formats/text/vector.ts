import { reject } from './block.ts';
import { readRowsWithUnknowns } from './number-rows.ts';

/** States as they were typed: 1, −1, 0, or `null` for a `?`. */
export type TypedVector = readonly (number | null)[];

/** What a typed 0 stands for. */
export type ZeroMeaning = 'off' | 'unknown';

/** A vector for each row of a text, in any notation that Check my working takes. Throws a `Fault`. */
export function readVectors(text: string): TypedVector[] {
  return readRowsWithUnknowns(text, { part: 'state' }).map(({ values }) =>
    values.map((value) => {
      if (Number.isNaN(value)) return null;
      if (![1, 0, -1].includes(value)) reject({ code: 'not-a-state', value: String(value) });
      return value;
    }),
  );
}

/** One vector, written as a row or as a column. */
export const readVector = (text: string): TypedVector => readVectors(text).flat();

/** Under ±1 states, a 0 with no −1 beside it may mean either "off" or "unknown". */
export const hasAmbiguousZero = (typed: TypedVector, binary: boolean) =>
  !binary && typed.includes(0) && !typed.includes(-1);

/** A typed vector as the engine's states. Nothing, if its 0 is ambiguous and `chosen` is not given. */
export function statesOf(typed: TypedVector, binary: boolean, chosen?: ZeroMeaning) {
  const usual = binary ? 'off' : 'unknown';
  const zero = hasAmbiguousZero(typed, binary) ? chosen : usual;
  return zero && typed.map((value) => (value === 0 && zero === 'off' ? -1 : (value ?? 0)));
}

/** States as a text that reads back the same. */
export function vectorText(states: readonly number[], binary: boolean): string {
  const off = binary ? '0' : '-1';
  return states.map((state) => (state > 0 ? '1' : state < 0 ? off : '?')).join(' ');
}
