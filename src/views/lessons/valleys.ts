import { basinsOf } from '../../engine/robustness/basins.ts';
import { finalStates } from '../../engine/robustness/final-states.ts';
import { inputsOf } from '../../engine/robustness/inputs.ts';
import { endOf, runOf, three } from './setups.ts';

/** Where every possible image ends in the worked example's BAM, the stored digits first. */
function findValleys() {
  const workspace = three();
  const { pairs } = workspace;
  const { network } = runOf(workspace, 'bam');
  const inputs = inputsOf(pairs);
  const { total, basins, images } = finalStates(network, inputs, basinsOf(network, inputs));
  const { length } = pairs[0].image;
  const valleys = Array.from(basins, (size, at) => {
    const image = images.subarray(at * length, (at + 1) * length);
    return { image, size, share: size / total, end: endOf(pairs, image) };
  });
  const rank = ({ end }: (typeof valleys)[number]) =>
    (end.kind === 'stored' ? 0 : 10) + Number(end.label);
  return valleys.sort((a, b) => rank(a) - rank(b));
}

let found: ReturnType<typeof findValleys> | undefined;

export const valleysOf = () => (found ??= findValleys());
