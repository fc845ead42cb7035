import type { Catalogue } from '../catalogue.ts';

export const diagram: Catalogue['diagram'] = {
  votes: {
    overlap: 'перекрытие',
    vote: 'голос v',
    ofPass: (pass) => `Голоса пар в проходе ${pass}`,
    ofNeuron: (sweep, neuron) => `Голоса пар за нейрон ${neuron} в обходе ${sweep}`,
  },
  hamming: {
    epsilonHelp:
      'Насколько сильно нейроны MAXNET тормозят друг друга. До 1/m от ε зависит число итераций, но не победитель.',
  },
  diagram: {
    weightsOfPixel: 'Веса одного нейрона',
    weightsOfBits: (shown, all) =>
      shown < all ? `Веса битов: ${shown} из ${all}` : 'Веса каждого бита',
    voters: (shown, all) => (shown < all ? `Голоса пар: ${shown} из ${all}` : 'Голоса пар'),
  },
};
