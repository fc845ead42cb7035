import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num } = grammar('en');

/** What the diagrams and tables say beyond the opening screen. */
export const diagramWords = topic('diagram', {
  votes: {
    overlap: 'overlap',
    vote: 'vote v',
    ofPass: (pass: number) => `Each pair’s vote in pass ${pass}`,
    ofPixel: (sweep: number, pixel: number) =>
      `Each pair’s vote on pixel ${pixel} in sweep ${sweep}`,
  },
  hamming: {
    weights: (bias: number) => `Weights, bias ${num(bias)}`,
    epsilonHelp:
      'How hard MAXNET’s units push each other down. Up to 1/m it changes the number of iterations, never the winner.',
    moreNumbers: 'Show the weights and the negative net inputs',
  },
  diagram: {
    weightsOfPixel: 'The weights into one neuron',
    weightsOfBits: (shown: number, all: number) =>
      shown < all ? `The weights of ${shown} bits of ${all}` : 'Each bit’s weights',
    voters: (shown: number, all: number) =>
      shown < all ? `Votes: ${shown} pairs of ${all}` : 'The pairs’ votes',
  },
});
