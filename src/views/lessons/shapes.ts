import { imageFromArt } from '../../engine/index.ts';
import { setupOf } from './setups.ts';

// An even number of pixels, since only then can two images differ in exactly half of them.
const GRID = { rows: 4, cols: 4, depth: 1 };

const O = ['####', '#..#', '#..#', '####'];

/** A memory of some shapes, with the first of them, undamaged, as its input. */
const memoryOfShapes = (shapes: Record<string, string[]>) =>
  setupOf({
    grid: GRID,
    patterns: () =>
      Object.entries(shapes).map(([label, art], p) => ({
        label,
        image: imageFromArt(art),
        code: CODES[p],
      })),
    flips: [],
    settings: { networks: ['bam'] },
  });

/** The codes of 1, 2 and 3, as in the other lessons. */
const CODES = [
  [-1, -1, 1],
  [-1, 1, -1],
  [-1, 1, 1],
];

export const SIMILAR = memoryOfShapes({
  O,
  C: ['####', '#...', '#...', '####'],
  U: ['#..#', '#..#', '#..#', '####'],
});

export const ORTHOGONAL = memoryOfShapes({
  O,
  A: ['##..', '##..', '##..', '##..'],
  B: ['####', '####', '....', '....'],
});
