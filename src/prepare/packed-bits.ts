/** Eight values of +1 or −1 to a byte. A large table's bits go to three workers, and are copied for each. */
export function packBits(bits: Int8Array): Uint8Array {
  const packed = new Uint8Array(Math.ceil(bits.length / 8));
  for (let i = 0; i < bits.length; i++) if (bits[i] > 0) packed[i >> 3] |= 1 << (i & 7);
  return packed;
}

/** `length` values, from value `first` on. */
export function unpackBits(packed: Uint8Array, first: number, length: number): Int8Array {
  const bits = new Int8Array(length);
  for (let i = first; i < first + length; i++)
    bits[i - first] = packed[i >> 3] & (1 << (i & 7)) ? 1 : -1;
  return bits;
}
