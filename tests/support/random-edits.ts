import fc from 'fast-check';
import { CODINGS, Fault, NETWORK_KINDS, NETWORKS, range } from '../../src/engine/index.ts';
import { readPatterns } from '../../src/formats/patterns.ts';
import { setCodeWidth } from '../../src/workspace/edits/codes.ts';
import { setActivations, setGivenWeights } from '../../src/workspace/edits/given.ts';
import * as input from '../../src/workspace/edits/input.ts';
import * as memory from '../../src/workspace/edits/memory.ts';
import { setRule, showNetworks } from '../../src/workspace/edits/networks.ts';
import { duplicatePair, emptyMemory, removePair } from '../../src/workspace/edits/pair-list.ts';
import { randomMemory, replaceMemory } from '../../src/workspace/edits/replace-memory.ts';
import { recode, resize, setFont } from '../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { FONTS } from '../../src/workspace/fonts.ts';
import { DEFAULT_CONVENTIONS } from '../../src/workspace/models.ts';
import { ALL_DIGITS_PRESET, VARIANT_PRESETS, withPreset } from '../../src/workspace/presets.ts';
import { exercisePreset, EXERCISES } from '../../src/workspace/textbook.ts';
import { conventionsFor } from './arbitraries.ts';

const LABELS = ['', '3', '12', '9999', 'кіт', '<b>', 'long label '.repeat(7)];

/** Gives a function that picks one of all the edits that a user can make, imports included, for a workspace. */
export function randomEdits(random) {
  const pick = (list) => list[random.below(list.length)];
  const upTo = (most) => 1 + random.below(most);
  const values = (length, choices) => range(length).map(() => pick(choices));
  const grid = () => ({ rows: upTo(7), cols: upTo(4), depth: pick([1, 1, 2]) });

  /** Pairs as people type them, now and then with an unknown value or a code of another width. */
  function typedPairs(pixels, bits) {
    const signs = pick([
      [1, -1],
      [1, -1],
      [1, 0],
      [1, -1, 1, -1, 0],
    ]);
    const width = pick([bits, bits, upTo(5), 0]);
    const line = (p) =>
      `${'ABCD'[p]}: (${values(pixels, signs).join(' ')})` +
      (width ? ` -> (${values(width, signs).join(' ')})` : '');
    return readPatterns(range(upTo(4)).map(line).join('\n'));
  }

  function editsOf({ pairs, input: { side, image, code }, grid: now }) {
    const lengths = { image: image.length, code: code.length };
    const unit = (layer) => [random.below(lengths[layer])];
    const ofPair = (change) => () =>
      pairs.length > 0 ? change(random.below(pairs.length)) : memory.addPair;
    const paint = () => input.paintInput(unit(side), pick([1, -1, 1, -1, 0]));
    const matrix = (rows, cols) => range(rows).map(() => values(cols, [0, 1, -1, 0.5, -2]));
    const size = pick([Math.min(32, image.length), Math.min(32, image.length), upTo(6)]);
    return [
      paint,
      paint,
      paint,
      () => input.paintStartCode(unit('code'), pick([1, -1, 0])),
      () => pick([input.invertInput, input.clearInput, input.restoreInput]),
      () => input.typeInput(values(lengths[side], [1, -1, 1, -1, 0])),
      () => input.setInputSide(...pick([['image'], ['image'], ['image', true], ['code']])),
      () => input.startFromDigit(random.below(10)),
      () => input.damageInput(random.below(lengths[side] + 1), random.below(99)),
      () => input.damageAgain,
      ofPair(input.startFromPair),
      ofPair(input.takeAsSource),
      ofPair((p) => memory.paintPair(p, 'image', unit('image'), pick([1, -1, 0]))),
      ofPair((p) => memory.paintPair(p, 'code', unit('code'), pick([1, -1, 0]))),
      ofPair((p) => memory.renamePair(p, pick(LABELS))),
      ofPair(duplicatePair),
      ofPair(removePair),
      ofPair(removePair),
      () => pick([memory.addPair, memory.addPair, emptyMemory]),
      () => memory.storeInput(pick(LABELS)),
      () => setFont(pick(FONTS)),
      () => recode(pick(CODINGS), upTo(6)),
      () => setCodeWidth(upTo(6)),
      () => resize(grid()),
      () => {
        const [mix] = fc.sample(conventionsFor(image.length), { seed: upTo(999), numRuns: 1 });
        return changeConventions({ ...mix, numbering: pick(['rows', 'columns']) });
      },
      () => changeConventions(DEFAULT_CONVENTIONS),
      () => {
        const kind = pick(['bam', 'hopfield']);
        return setRule(kind, pick(NETWORKS[kind].allRules));
      },
      () => showNetworks(NETWORK_KINDS.filter(() => random.below(4) > 0)),
      () => setGivenWeights('bam', matrix(size, Math.min(32, code.length))),
      () => setGivenWeights('hopfield', matrix(size, size)),
      () => setActivations(pick([null, values(upTo(5), [0, 0.2, 0.5, 3, -1])])),
      () => (workspace) => withPreset(workspace, pick([...VARIANT_PRESETS, ALL_DIGITS_PRESET])),
      () => (workspace) => withPreset(workspace, exercisePreset(pick(Object.keys(EXERCISES)))),
      () => randomMemory({ grid: grid(), count: upTo(5), ink: 0.5, seed: upTo(99) }),
      () => memory.addPatterns(typedPairs(now.rows * now.cols, code.length)),
      () => {
        const patterns = typedPairs(2 + upTo(14), upTo(4));
        return replaceMemory({ grid: { ...patterns[0].grid, depth: 1 }, patterns });
      },
    ];
  }

  /** What cannot be read or stored is refused with a named fault, and changes nothing. */
  return (workspace) => {
    try {
      return pick(editsOf(workspace))()(workspace);
    } catch (error) {
      if (error instanceof Fault) return workspace;
      throw error;
    }
  };
}
