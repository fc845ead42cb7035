import type { Network } from '../networks/index.ts';
import type { Progress } from './basin-table.ts';
import { finalStates, type FinalStates } from './final-states.ts';
import type { Inputs } from './inputs.ts';
import { basinsOf } from './basins.ts';
import { answersOf } from './packed.ts';

/** Rows are the codes that were damaged. Columns are those read, and last, any code not stored. */
export interface Confusion {
  readonly counts: Int32Array;
  /** For each cell, one of its inputs and the pair that it was made from. */
  readonly inputs: Int32Array;
  readonly sources: Uint8Array;
}

/** The least damage at which a pair was lost, and an input that does it; `null` if none did. */
type Break = { readonly flips: number; readonly input: number } | null;

export interface Survey {
  /** The first pair of each different code. */
  readonly codes: readonly number[];
  /** One for each of the inputs' levels. */
  readonly confusions: readonly Confusion[];
  readonly breaks: Readonly<Record<'right' | 'whole', readonly Break[]>>;
  readonly finals: FinalStates;
}

/** What a network makes of every damaged input. */
export function survey(network: Network, inputs: Inputs, progress?: Progress): Survey {
  const { pairs } = network.memory;
  const basins = basinsOf(network, inputs, progress);
  const own = answersOf(pairs);
  const codes = [...new Set(own)];
  const placeOf = own.map((answer) => codes.indexOf(answer));
  const breaks = { right: pairs.map((): Break => null), whole: pairs.map((): Break => null) };
  const cells = codes.length * (codes.length + 1);

  const confusions = inputs.levels.map((flips, level) => {
    if (!inputs.exact) progress?.(level / (inputs.levels.length + 1));
    const confusion = {
      counts: new Int32Array(cells),
      inputs: new Int32Array(cells),
      sources: new Uint8Array(cells),
    };
    inputs.damaged(flips, (input, pair) => {
      const attractor = basins.attractorOf(input);
      const answer = basins.answer(attractor);
      const column = answer < 0 ? codes.length : placeOf[answer];
      const cell = placeOf[pair] * (codes.length + 1) + column;
      if (confusion.counts[cell]++ === 0) {
        confusion.inputs[cell] = input;
        confusion.sources[cell] = pair;
      }
      const wrong = answer !== own[pair];
      if (wrong) breaks.right[pair] ??= { flips, input };
      if (wrong || !basins.hasImageOf(attractor, pair)) breaks.whole[pair] ??= { flips, input };
    });
    return confusion;
  });
  return { codes, confusions, breaks, finals: finalStates(network, inputs, basins) };
}
