import { topic } from '../topic.ts';

/** The terms of the Recall view, each in one sentence. */
export const glossaryWords = topic('glossary', {
  bam: 'A bidirectional associative memory (BAM) sends signals back and forth between an image and its code until neither changes.',
  hamming:
    'A Hamming network picks the stored image at the smallest distance, which means that it differs from the input in the fewest pixels.',
  hopfield:
    'A Hopfield network connects every pixel to every other, and updates them until the image stops changing.',
  pair: 'A pair is one item in the memory: an image together with its code.',
  code: 'A code is the short row of + and − that names an image, such as − + + for the number 3.',
  pass: 'A pass is one step of the BAM, in which it computes the code from the image, or the image from the code.',
  sweep: 'A sweep is one step of a Hopfield network, in which every neuron is updated once.',
  score:
    'A score is higher the more pixels of the input match a stored image, and MAXNET starts from the scores.',
  iteration:
    'An iteration is one step of MAXNET, in which every neuron lowers the outputs of the others.',
  weights:
    'W is the table of weights: each number says how strongly a pixel of the input x is connected to a neuron.',
  net: 'The net input (net) of a neuron is the sum of the signals that reach it, each multiplied by its weight.',
  energy:
    'The energy E is a number that gets lower as the neurons agree better with the weights, so recall ends where it can fall no further.',
  epsilon: 'ε (epsilon) sets how strongly each neuron of MAXNET lowers the outputs of the others.',
  maxnet:
    'MAXNET is the layer in which neurons compete until only the one with the highest score is left.',
  colours:
    'Blue marks a positive number and orange a negative one, and a number further from 0 has a stronger colour.',
});
