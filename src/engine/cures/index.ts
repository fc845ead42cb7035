import { codesFor, codeWidths, type Coding } from '../codes.ts';
import { NETWORKS, ruleOf, type Model } from '../networks/index.ts';
import { unusualIn, withUsual } from '../networks/model.ts';
import { RULES } from '../rules/index.ts';
import { sameVector } from '../vector.ts';
import { isComplete, type Cure, type Remedy } from './cure.ts';
import { byMerit } from './merit.ts';
import { learns, repaired, redrawn, type Tester } from './redraw.ts';
import { isDamaged, trialsOf, type PlainPair, type Subject, type Trial } from './trial.ts';

export * from './cure.ts';
export type { PlainPair, Subject, Trial } from './trial.ts';

interface CureOptions {
  /** An input that a cure must put right, losing no more pairs. Without it, every pair must come back. */
  readonly subject?: Subject;
  /** Leaves the other rules untried. */
  readonly keepRule?: boolean;
  /** Leaves the stored images alone, as suits those made from data. */
  readonly keepImages?: boolean;
  /** Counts a pair as back by its image alone. */
  readonly byImage?: boolean;
  readonly progress?: (share: number) => void;
}

interface Cures {
  readonly before: Trial;
  /** The best comes first. There are none if nothing is wrong. */
  readonly cures: readonly Cure[];
}

/** How many widths of each coding are tried, from the narrowest up. */
const WIDTHS: Record<Coding, number> = { orthogonal: 2, binary: 5, 'one-hot': 1 };

const completes = (cure: Cure | null) => cure !== null && isComplete(cure.after);

/** The first that is complete, or else the first of those that bring back most pairs. */
function best(candidates: Iterable<Cure>, helps: Tester['helps']): Cure | null {
  let found: Cure | null = null;
  for (const cure of candidates) {
    if (isComplete(cure.after)) return cure;
    if (helps(cure.after) && cure.after.back > (found?.after.back ?? -1)) found = cure;
  }
  return found;
}

/** Tries remedies on this memory, and returns those that work. */
export function findCures(
  pairs: readonly PlainPair[],
  model: Model,
  { subject, keepRule, keepImages, byImage, progress }: CureOptions = {},
): Cures {
  const trial = trialsOf(pairs, subject, byImage);
  const before = trial(pairs, model);
  if (subject ? before.subject?.hit : isComplete(before)) return { before, cures: [] };
  const helps = (after: Trial) => after.subject?.hit === true && after.back >= before.back;
  const start: Cure = { remedies: [], pairs, model, after: before };
  const damaged = subject !== undefined && isDamaged(pairs, subject);
  const labels = pairs.map(({ label }) => label);
  const bits = pairs[0].code.length;

  function plus(base: Cure, remedy: Remedy, change: Partial<Cure>): Cure {
    const next = { ...base, ...change, remedies: [...base.remedies, remedy] };
    return { ...next, after: trial(next.pairs, next.model) };
  }

  function* recodings(base: Cure, coding: Coding): Generator<Cure> {
    // Codes matter only to a network that recalls through them, and a code to start from is tied to them.
    if (!NETWORKS[model.kind].sides.includes('code') || subject?.startCode) return;
    if (!learns(base.model)) return;
    const widths = codeWidths(labels, coding).filter((w) => coding !== 'binary' || w >= bits);
    for (const width of widths.slice(0, WIDTHS[coding])) {
      // Damage to a code cannot be carried over to another width, so there would be nothing to try.
      if (damaged && subject.side === 'code' && (width !== bits || subject.source === null))
        continue;
      const codes = codesFor(labels, coding, width);
      if (codes.every((code, p) => sameVector(code, pairs[p].code))) continue;
      const remedy = { kind: 'recode', coding, width, wider: width > bits } as const;
      yield plus(base, remedy, { pairs: pairs.map((pair, p) => ({ ...pair, code: codes[p] })) });
    }
  }

  const cures: Cure[] = [];
  const offer = (cure: Cure | null, share: number) => {
    if (cure) cures.push(cure);
    progress?.(share);
  };
  const redraw = (base?: Cure) => (base && !keepImages ? redrawn(base, { trial, helps }) : null);

  if (damaged) offer(repaired(start, subject), 0.1);
  offer(redraw(start), 0.3);
  for (const coding of Object.keys(WIDTHS) as Coding[]) {
    // One-hot codes are long, and are offered only where the others fail.
    if (coding === 'one-hot' && cures.some(completes)) continue;
    offer(best(recodings(start, coding), helps), 0.4);
  }
  const unusual = unusualIn(model);
  const resets = [...unusual.map((name) => [name]), ...(unusual.length > 1 ? [unusual] : [])].map(
    (names) => plus(start, { kind: 'convention', names }, { model: withUsual(model, names) }),
  );
  offer(best(resets, helps), 0.4);
  if (!cures.some(completes)) {
    const [orthogonal] = recodings(start, 'orthogonal');
    const both = redraw(orthogonal);
    offer(completes(both) ? both : null, 0.6);
  }

  const rules = keepRule ? [] : NETWORKS[model.kind].rules;
  for (const rule of rules.filter((name) => name !== ruleOf(model))) {
    const alone = plus(
      start,
      { kind: 'rule', rule },
      { model: { ...model, rule, weights: undefined } },
    );
    const [recoded] = completes(alone) ? [] : recodings(alone, 'orthogonal');
    let cure = best(recoded ? [alone, recoded] : [alone], helps);
    // A rule with no matrix holds almost any memory, so it is the one worth a redrawing.
    if (!RULES[rule].hasMatrix && ![...cures, cure].some(completes)) cure = redraw(alone) ?? cure;
    offer(cure, 0.6 + (0.4 * (rules.indexOf(rule) + 1)) / rules.length);
  }

  return { before, cures: byMerit(cures, start) };
}
