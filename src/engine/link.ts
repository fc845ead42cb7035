import { checkOption } from './limits.ts';
import type { Patterns } from './patterns.ts';
import { RULE_NAMES, RULES, type RuleName } from './rules/index.ts';
import type { Keys, Rule } from './rules/rule.ts';
import { transpose } from './vector.ts';

export type Weights = readonly Float64Array[];

function dotKey(x: Int8Array, key: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * key[i];
  return sum;
}

/** What a rule makes of source rows A and target rows B: a state's net inputs to the target. */
export class Link {
  readonly source: Patterns;
  readonly target: Patterns;
  readonly rule: Rule;
  #keys: Keys | undefined;
  #keyColumns: Keys | undefined;
  readonly #votes: Float64Array;
  readonly #net: Float64Array;

  /** `keys` spares the rule its work, where that was done elsewhere. */
  constructor(rule: RuleName, source: Patterns, target: Patterns, keys?: Keys) {
    checkOption('rule', rule, RULE_NAMES);
    this.source = source;
    this.target = target;
    this.rule = RULES[rule];
    this.#keys = keys;
    this.#votes = new Float64Array(source.rows.length);
    this.#net = new Float64Array(target.length);
  }

  /** Whether the link is a weight matrix. */
  get linear(): boolean {
    return !this.rule.sharpen;
  }

  /** The rule's own keys; there are none where the source rows serve. */
  get keys(): Keys | undefined {
    return (this.#keys ??= this.rule.keys?.(this.source));
  }

  /** For each source unit i, the entry Kₚᵢ of every pair's key. */
  get keyColumns(): Keys {
    return (this.#keyColumns ??= this.keys ? transpose(this.keys) : this.source.columns);
  }

  /** oₚ = x·Kₚ */
  overlaps(x: Int8Array, out: Float64Array = new Float64Array(this.#votes.length)): Float64Array {
    const keys = this.keys;
    if (!keys) return this.source.overlaps(x, out);
    for (let p = 0; p < out.length; p++) out[p] = dotKey(x, keys[p]);
    return out;
  }

  votes(x: Int8Array, out?: Float64Array): Float64Array {
    const votes = this.overlaps(x, out);
    this.rule.sharpen?.(votes);
    return votes;
  }

  /** net = Σₚ voteₚ·Bₚ, in a buffer that the next call overwrites. */
  net(x: Int8Array): Float64Array {
    return this.target.combine(this.votes(x, this.#votes), this.#net);
  }

  /** Column j of W: the weights into one target unit, without the rest of the matrix. */
  weightsInto(j: number): Float64Array {
    const targets = Float64Array.from(this.target.rows, (row) => row[j]);
    if (!this.keys) return this.source.combine(targets);
    const column = new Float64Array(this.source.length);
    this.keys.forEach((key, p) => {
      for (let i = 0; i < key.length; i++) column[i] += key[i] * targets[p];
    });
    return column;
  }

  /** Each pair's share Kₚᵢ·Bₚⱼ of the weight wᵢⱼ. */
  weightTerms(i: number, j: number): number[] {
    return (this.keys ?? this.source.rows).map((key, p) => key[i] * this.target.rows[p][j]);
  }

  /** W = KᵀB, one row a source unit; `null` for a rule with no matrix. */
  weights(): Weights | null {
    return this.linear ? this.keyColumns.map((column) => this.target.combine(column)) : null;
  }
}
