import { topic } from '../topic.ts';

/** How each network works. */
export const howWords = topic('how', {
  ideas: {
    bam: 'A bidirectional associative memory (BAM) links each image with a code. Give it either one, even a damaged one. It then computes each layer from the other, in turn, until neither changes.',
    hamming:
      'A Hamming network picks the stored image that differs from the input in the fewest pixels. That number is the Hamming distance d.',
    hopfield:
      'A Hopfield network stores images alone, with no codes. Each pixel is a neuron that is connected to all the others. The neurons are updated again and again, until the image stops changing.',
  },

  forward:
    'Image → code. Each bit of the code multiplies the pixels by its weights and adds them up. This sum is its net input. A calculation by hand often stops here.',
  back: 'Code → image. Each pixel sums the bits of the code in the same way. This can repair damaged pixels.',
  updates: {
    sequential:
      'Sweep. The neurons sum their inputs one after another. Each one uses the new states of those before it.',
    synchronous: 'Sweep. All neurons sum their inputs at once, from the same state.',
    random:
      'Sweep. The neurons sum their inputs one after another, in a new random order each time.',
  },
  noSelf: 'A neuron is not connected to itself.',
  external: 'The original input I is added to every sum.',
  activation: (threshold: string) =>
    `Activate. A neuron compares its net input with the threshold, ${threshold}.`,
  keeps: 'as before',
  alwaysStops:
    'Stop at the first step that changes nothing. This always happens: every change lowers the energy, so no state can come back, and the number of states is finite.',
  mayCycle:
    'Stop at the first step that changes nothing, or when an earlier state comes back, which is called a cycle.',
  noEnergy:
    'This W has no energy, because it is not symmetric or has a negative number on its diagonal.',
  typed:
    'You have typed MAXNET’s activations, so they take the place of the scores, and step 1 is skipped.',
  score: 'Score. Each pair has a neuron whose weights copy its image.',
  countsMatches: 'Its output counts the pixels that match.',
  compete:
    'Compete. MAXNET starts from the scores. In each iteration every neuron loses a share ε of all the others’ outputs.',
  stops: {
    decided:
      'Stop when only one output is above 0. That neuron is the winner. If the remaining outputs are equal, it is a tie. If all are 0, there is no answer.',
    unchanged:
      'When only one output is above 0, do one more iteration and stop. That neuron is the winner. Stop at once if the remaining outputs are equal (a tie) or all 0.',
  },
  symbolsWithoutCodes:
    'There are m stored images s of n pixels, as the rows of S. The formulas follow your rule and conventions.',
  symbols:
    'The memory holds m pairs: images s of n pixels, and codes t, as the rows of S and T. The formulas follow your rule and conventions.',
  binary:
    'In these formulas, a 0 in a stored pattern counts as −1, except under Hebb’s rule on 0 and 1. A 0 in the Hamming network’s input also counts as −1.',
  watch: 'Watch it step by step',
});
