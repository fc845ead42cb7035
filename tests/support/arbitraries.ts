import fc from 'fast-check';

export const SEEDED = { seed: 20270102, numRuns: 200 };

export const vectorOf = (length, values = [-1, 1]) =>
  fc.array(fc.constantFrom(...values), { minLength: length, maxLength: length });

/** A memory with a probe of each kind. The default sizes cross the 8-row and 32-bit packing. */
export const memories = ({ maxPixels = 40, maxBits = 9, maxPairs = 11 } = {}) =>
  fc
    .tuple(fc.integer({ min: 1, max: maxPixels }), fc.integer({ min: 1, max: maxBits }))
    .chain(([n, k]) =>
      fc.record({
        pairs: fc
          .array(fc.tuple(vectorOf(n), vectorOf(k)), { minLength: 1, maxLength: maxPairs })
          .map((rows) => rows.map(([image, code], p) => ({ label: String(p), image, code }))),
        image: vectorOf(n, [-1, 1, -1, 1, 0]),
        code: vectorOf(k, [-1, 1, 0]),
      }),
    );
