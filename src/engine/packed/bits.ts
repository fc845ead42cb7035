export function popcount(word: number): number {
  let count = word - ((word >>> 1) & 0x55555555);
  count = (count & 0x33333333) + ((count >>> 2) & 0x33333333);
  return Math.imul((count + (count >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function wordCount(bits: number): number {
  return (bits + 31) >>> 5;
}

/**
 * Packs −1, 0 and +1 into two bit sets: `known` for the neurons other than 0, and `minus` for those
 * at −1. Returns how many neurons are known.
 */
export function packSigns(signs: Int8Array, minus: Int32Array, known: Int32Array): number {
  let count = 0;
  for (let w = 0, i = 0; i < signs.length; w++) {
    let minusWord = 0;
    let knownWord = 0;
    const end = Math.min(i + 32, signs.length);
    for (; i < end; i++) {
      // A shift takes its count modulo 32.
      minusWord |= (signs[i] >>> 31) << i;
      knownWord |= (signs[i] & 1) << i;
    }
    minus[w] = minusWord;
    known[w] = knownWord;
    count += popcount(knownWord);
  }
  return count;
}
