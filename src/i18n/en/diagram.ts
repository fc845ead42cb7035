import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, form, list, names, num } = grammar('en');

const few = (numbers: readonly number[]) =>
  numbers.length > 8 ? `${numbers.slice(0, 8).join(', ')}…` : list(numbers.map(String));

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
    epsilonHelp: (safe: number) =>
      `Up to ${num(safe, 3)}, it changes only the number of iterations, never the winner.`,
    typeActivations: 'Start MAXNET from typed activations',
  },
  alone: {
    diagram: 'MAXNET: each neuron’s output as a bar',
    start: 'Start',
    about: 'MAXNET runs alone now: it uses neither the input nor the memory.',
    edit: 'Edit the activations',
    leave: 'Use the input again',
    wins: (neuron: number, iterations: number, output: number) =>
      `Neuron ${neuron} wins after ${count(iterations, 'iteration', 'iterations')}, with the output ${num(output, 4)}.`,
    tie: (neurons: readonly number[]) =>
      `No winner. Neurons ${few(neurons)} have equal outputs, so MAXNET cannot pick one.`,
    noWinner: 'No winner. Every output is 0.',
  },
  stable: {
    title: 'Stable states',
    found: (stable: number, all: number) =>
      `A state is stable if no update changes it. Of the ${num(all)} possible states, ${stable === 0 ? 'none is' : `${num(stable)} ${form(stable, 'is', 'are')}`} stable.`,
    byEnergy: 'The lowest energy comes first.',
    ownInput: 'Each state was tried with itself as the external input.',
    number: 'No.',
    layers: { image: 'State x', code: 'State y' },
    energy: 'Energy E',
    kind: 'What it is',
    kinds: {
      stored: (labels: readonly string[]) => `The stored ${names(labels)}`,
      inverse: (labels: readonly string[]) => `The negative of ${names(labels)}`,
      partial: (labels: readonly string[]) => `Only the image or only the code of ${names(labels)}`,
    },
    spurious: 'Spurious: it was never stored',
  },
  diagram: {
    weightsOfPixel: 'The weights into one neuron',
    weightsOfBits: (shown: number, all: number) =>
      shown < all ? `The weights of ${shown} bits of ${all}` : 'Each bit’s weights',
    voters: (shown: number, all: number) =>
      shown < all ? `Votes: ${shown} pairs of ${all}` : 'The pairs’ votes',
  },
});
