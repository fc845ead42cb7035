import Encog from 'encog';

/** encog's BAM with these pairs stored. Its `compute` overwrites its input: pass it a copy. */
export function encogBam(pairs) {
  const pattern = new Encog.Patterns.Bam();
  pattern.setF1Neurons(pairs[0].image.length);
  pattern.setF2Neurons(pairs[0].code.length);
  const network = pattern.generate();
  for (const { image, code } of pairs) network.addPattern(image, code);
  return network;
}

export const randomPairs = (random, count, pixels, bits) =>
  Array.from({ length: count }, (_, p) => ({
    label: String(p),
    image: random.bipolar(pixels),
    code: random.bipolar(bits),
  }));
