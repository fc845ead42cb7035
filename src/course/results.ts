import type { Cure } from '../engine/cures/index.ts';
import { diagnose, storedQuestion, type Cause, type Question } from '../engine/diagnosis/index.ts';
import {
  flipped,
  nearerAnswer,
  notationFor,
  unusualIn,
  OTHER_LAYER,
  outcomeOf,
  range,
  recallFrom,
  sameVector,
  type Ending,
  type NetworkKind,
  type Outcome,
} from '../engine/index.ts';
import { codeGridOf, networkOf } from '../workspace/models.ts';
import { originOf } from '../workspace/source.ts';
import { startHash } from './hash.ts';
import { bamOf, type Worksheet } from './worksheet.ts';

export const CHECK_KINDS = ['image', 'code', 'distorted'] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];

/** A recall that the lab asks for. `index` is that of its pair, or of its distortion. */
export interface Test extends Question {
  readonly kind: CheckKind;
  readonly index: number;
}

/** A test with its result. The passes are left out, because they are many and quick to redo. */
export interface Check extends Test {
  /** The other layer after pass 1, where a calculation by hand stops. */
  readonly first: Int8Array;
  readonly firstRight: boolean;
  readonly passes: number;
  readonly ending: Ending;
  /** Neutral for an unknown image, and where the answer is `nearer`. */
  readonly outcome: Outcome;
  /** The pair that the network rightly answered with, the input being nearer to it than to its source. */
  readonly nearer: number | null;
  /** Why it is no hit. */
  readonly causes: readonly Cause[];
  /** The answers of the other networks that recall from this side. */
  readonly comparisons: Readonly<Partial<Record<NetworkKind, { ending: Ending; right: boolean }>>>;
}

export type Results = Readonly<Record<CheckKind, readonly Check[]>>;

export function testOf({ pairs, distortions }: Worksheet, kind: CheckKind, index: number): Test {
  if (kind !== 'distorted') return { kind, index, ...storedQuestion(pairs, index, kind) };
  const { pair, image } = distortions[index];
  const meant = originOf(pairs, pair === null ? null : { kind: 'pair', index: pair })?.meant ?? [];
  return { kind, index, side: 'image', probe: image, meant };
}

export const testCount = ({ pairs, distortions }: Worksheet, kind: CheckKind) =>
  (kind === 'distorted' ? distortions : pairs).length;

const endingOf = ({ verdict, matches, image, code }: Ending) => ({ verdict, matches, image, code });

/** The lab's recalls of these kinds. */
export function resultsOf(
  worksheet: Worksheet,
  kinds: readonly CheckKind[] = CHECK_KINDS,
): Results {
  const { pairs } = worksheet;
  const network = bamOf(worksheet);
  const comparisons = worksheet.comparisons.map((model) => networkOf(pairs, model));

  function check(test: Test): Check {
    const recall = recallFrom(network, test.side, test.probe);
    const { steps } = recall;
    const ending = endingOf(recall);
    const nearer = nearerAnswer(ending, pairs, test);
    const outcome = nearer === null ? outcomeOf(ending, pairs, test.meant, test.side) : 'neutral';
    const first = Int8Array.from(steps[0].state);
    const answers = comparisons
      .filter(({ sides }) => sides.includes(test.side))
      .map((other) => {
        const answer = endingOf(recallFrom(other, test.side, test.probe));
        const right = outcomeOf(answer, pairs, test.meant) === 'hit';
        return [other.kind, { ending: answer, right }] as const;
      });
    return {
      ...test,
      first,
      firstRight: test.meant.some((p) => sameVector(first, pairs[p][OTHER_LAYER[test.side]])),
      passes: steps.length,
      ending,
      outcome,
      nearer,
      causes: outcome === 'hit' ? [] : diagnose(network, test).causes,
      comparisons: Object.fromEntries(answers),
    };
  }

  const checks = (kind: CheckKind) =>
    range(kinds.includes(kind) ? testCount(worksheet, kind) : 0).map((index) =>
      check(testOf(worksheet, kind, index)),
    );
  return { image: checks('image'), code: checks('code'), distorted: checks('distorted') };
}

export const hasFailed = ({ outcome }: Check) => outcome !== 'hit' && outcome !== 'neutral';

export const failuresOfStored = ({ image, code }: Results) => [...image, ...code].filter(hasFailed);

/** An image that is not stored has no right answer. */
export const isUnknown = ({ meant }: Check) => meant.length === 0;

/** How many pairs come back both from their image and from their code. */
export const pairsBack = ({ image, code }: Results) =>
  image.filter((check, p) => !hasFailed(check) && !hasFailed(code[p])).length;

/** Unknown images are not counted. An answer that is nearer to the input is, and is no hit. */
export function tallyOf(checks: readonly Check[]) {
  const counted = checks.filter((check) => !isUnknown(check));
  return {
    total: counted.length,
    firstRight: counted.filter(({ firstRight }) => firstRight).length,
    hits: counted.filter(({ outcome }) => outcome === 'hit').length,
  };
}

/** How often each network returns the whole pair from the stored and the distorted images. */
export function comparisonOf({ image, distorted }: Results) {
  const checks = [...image, ...distorted];
  const { total, hits } = tallyOf(checks);
  const right = (kind: NetworkKind) =>
    kind === 'bam' ? hits : checks.filter(({ comparisons }) => comparisons[kind]?.right).length;
  return { total, right };
}

/** Names a kind of cure, so that the student's choice outlasts an edit. */
export function cureId({ remedies }: Cure): string {
  return remedies
    .map((r) => (r.kind === 'recode' ? r.coding : r.kind === 'rule' ? r.rule : r.kind))
    .join('+');
}

/** The same tests, with the same pixels flipped, in a cured memory. */
export function withCure(worksheet: Worksheet, { pairs, model }: Cure): Worksheet {
  const distortions = worksheet.distortions.map((distortion) => {
    if (distortion.pair === null) return distortion;
    const original = pairs[distortion.pair].image;
    return { ...distortion, original, image: flipped(original, distortion.flips) };
  });
  const { image, code, byRows } = worksheet.notation;
  const grids = { image: image.grid, code: codeGridOf(pairs[0].code.length, code.grid.rows) };
  const notation = notationFor(grids, { byRows, binary: model.states === 'binary' });
  return { ...worksheet, pairs, model, notation, distortions };
}

/** A worksheet that has been worked through, and perhaps again with a cure. */
export interface Findings {
  readonly worksheet: Worksheet;
  readonly results: Results;
  readonly cured: { readonly cure: Cure; readonly results: Results } | null;
}

/** The recalls that were hits as assigned, and are none with the cure. */
export const brokenByCure = ({ results, cured }: Findings) =>
  CHECK_KINDS.flatMap((kind) =>
    results[kind].filter(
      ({ outcome }, at) => outcome === 'hit' && cured && cured.results[kind][at].outcome !== 'hit',
    ),
  );

/** A hash of all that the results follow from. Files keep it, so it must never change. */
export function fingerprint({ worksheet, cured }: Findings): string {
  const { mix, mixText, digest } = startHash();
  for (const entry of [...worksheet.pairs, ...worksheet.distortions]) {
    mixText(entry.label);
    entry.image.forEach(mix);
    ('code' in entry ? entry.code : entry.flips).forEach(mix);
  }
  mixText(cured ? cureId(cured.cure) : '');
  // The lab as first set, with the Hamming network and the usual conventions, adds nothing.
  const { model, comparisons } = worksheet;
  const settings = [model, ...comparisons].flatMap((one) => [
    one.kind,
    ...unusualIn(one).map((name) => `${name} ${String(one[name])}`),
  ]);
  if (settings.join() !== 'bam,hamming') settings.forEach(mixText);
  return digest();
}
