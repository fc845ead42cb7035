import type { Bam } from '../networks/bam.ts';
import type { Hopfield } from '../networks/hopfield.ts';
import type { Recall } from '../types.ts';
import { sameVector, zeroCount } from '../vector.ts';
import type { Cause } from './cause.ts';
import { identicalCauses } from './step-causes.ts';

/** Where a recall that is no hit has ended. */
export function endingCauses(network: Bam | Hopfield, recall: Recall): Cause[] {
  const { memory } = network;
  const { image, code, period = 0 } = recall;
  const [pair] = recall.matches;
  switch (recall.verdict) {
    case 'cycle':
      return [{ kind: 'cycle', sweep: network.kind === 'hopfield', period }];
    case 'undecided': {
      const layer = zeroCount(image) > 0 ? 'image' : 'code';
      return [{ kind: 'undecided', layer, count: zeroCount(recall[layer]) }];
    }
    case 'inverse': {
      const { linear } = network.kind === 'bam' ? network.links.image : network.link;
      return [{ kind: 'negative', pair, linear }];
    }
    case 'partial': {
      const layer = sameVector(memory.pairs[pair].code, code ?? []) ? 'code' : 'image';
      return [{ kind: 'half-pair', layer, pair }];
    }
    case 'stored':
      return code ? [{ kind: 'other-pair', pair }] : identicalCauses(memory, 'image', pair);
    default:
      return [{ kind: 'spurious' }];
  }
}
