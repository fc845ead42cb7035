import { range, seededRandom, type Random } from '../../engine/index.ts';
import type { Table } from '../../prepare/table.ts';
import { whenLoaded } from '../when-loaded.ts';
import { readDelimited } from './delimited.ts';
import { readSheet } from './read-table.ts';
import { sheetOf } from './sheet.ts';

/**
 * The test part of "Optical Recognition of Handwritten Digits" by E. Alpaydin and C. Kaynak (1998),
 * UCI Machine Learning Repository, DOI 10.24432/C50P49, CC BY 4.0: 64 values of 0 to 16, then the digit.
 */
async function handwriting(): Promise<Table> {
  const { default: text } = await whenLoaded(import('./optdigits.csv?raw'));
  const { table } = readSheet(readDelimited(text));
  return { ...table, columns: table.columns.with(64, { ...table.columns[64], name: 'digit' }) };
}

/** The Box–Muller transform. */
const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());

const rounded = (value: number) => Math.round(value * 1000) / 1000;

const MADE_UP = { rows: 1200, features: 50, classes: 6 };

/**
 * Normal noise in 50 features, of which x5, x15… x45 are also shifted by the class. Each of the five
 * alone tells one class from the last, so none can be spared.
 */
export function madeUp(seed = 1): Table {
  const random = seededRandom(seed);
  const features = range(MADE_UP.features);
  const header = [...features.map((f) => `x${f + 1}`), 'class'];
  const body = range(MADE_UP.rows).map((r) => {
    const label = Math.floor((r * MADE_UP.classes) / MADE_UP.rows);
    const values = features.map((f) => normal(random) + (f === 10 * label + 4 ? 4 : 0));
    return [...values.map(rounded), 'ABCDEF'[label]];
  });
  return readSheet(sheetOf([header, ...body])).table;
}

const RINGS = { rows: 600, radii: { A: 0.3, B: 1 }, noise: 0.05 };

/** Points on two rings about one centre: no straight line has a class to either side. */
export function rings(seed = 1): Table {
  const random = seededRandom(seed);
  const body = Object.entries(RINGS.radii).flatMap(([label, radius]) =>
    range(RINGS.rows / 2).map(() => {
      const angle = 2 * Math.PI * random.float();
      const place = (along: number) => rounded(radius * along + RINGS.noise * normal(random));
      return [place(Math.cos(angle)), place(Math.sin(angle)), label];
    }),
  );
  return readSheet(sheetOf([['x', 'y', 'ring'], ...body])).table;
}

/** By the category of driving licence: motorcycles, cars and lorries. */
const VEHICLES = {
  A: { metres: 2.1, tonnes: 0.2 },
  B: { metres: 4.4, tonnes: 1.4 },
  C: { metres: 7.5, tonnes: 7 },
};

const VEHICLES_OF_A_KIND = 50;

/** Length and mass tell the kind. The mileage tells nothing, and its numbers are far larger. */
export function vehicles(seed = 1): Table {
  const random = seededRandom(seed);
  const about = (value: number) => Math.round(100 * value * (1 + 0.08 * normal(random))) / 100;
  const body = Object.entries(VEHICLES).flatMap(([label, { metres, tonnes }]) =>
    range(VEHICLES_OF_A_KIND).map(() => [
      random.below(200_000),
      about(metres),
      about(tonnes),
      label,
    ]),
  );
  return readSheet(sheetOf([['km', 'm', 't', 'class'], ...body])).table;
}

export const EXAMPLES = { handwriting, vehicles, 'made-up': madeUp, rings };
