import type { Catalogue } from '../catalogue.ts';

export const diagram: Catalogue['diagram'] = {
  votes: {
    overlap: 'перекриття',
    vote: 'голос v',
    ofPass: (pass) => `Голоси пар у проході ${pass}`,
    ofNeuron: (sweep, neuron) => `Голоси пар за нейрон ${neuron} в обході ${sweep}`,
  },
  hamming: {
    epsilonHelp:
      'Наскільки сильно нейрони MAXNET гальмують один одного. До 1/m від ε залежить кількість ітерацій, але не переможець.',
  },
  diagram: {
    weightsOfPixel: 'Ваги одного нейрона',
    weightsOfBits: (shown, all) =>
      shown < all ? `Ваги бітів: ${shown} із ${all}` : 'Ваги кожного біта',
    voters: (shown, all) => (shown < all ? `Голоси пар: ${shown} із ${all}` : 'Голоси пар'),
  },
};
