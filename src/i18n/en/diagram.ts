import { topic } from '../topic.ts';

/** What the diagrams and tables say beyond the opening screen. */
export const diagramWords = topic('diagram', {
  votes: {
    overlap: 'overlap',
    vote: 'vote v',
    ofPass: (pass: number) => `Each pair’s vote in pass ${pass}`,
    ofNeuron: (sweep: number, neuron: number) =>
      `Each pair’s vote on neuron ${neuron} in sweep ${sweep}`,
  },
  hamming: {
    epsilonHelp:
      'How hard MAXNET’s units push each other down. Up to 1/m it changes the number of iterations, never the winner.',
  },
  diagram: {
    weightsOfPixel: 'The weights into one neuron',
    weightsOfBits: (shown: number, all: number) =>
      shown < all ? `The weights of ${shown} bits of ${all}` : 'Each bit’s weights',
    voters: (shown: number, all: number) =>
      shown < all ? `Votes: ${shown} pairs of ${all}` : 'The pairs’ votes',
  },
});
