import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num } = grammar('ru');

export const diagram: Catalogue['diagram'] = {
  votes: {
    overlap: 'перекрытие',
    vote: 'голос v',
    ofPass: (pass) => `Голоса пар в проходе ${pass}`,
    ofPixel: (sweep, pixel) => `Голоса пар за пиксель ${pixel} в обходе ${sweep}`,
  },
  hamming: {
    weights: (bias) => `Веса, смещение ${num(bias)}`,
    epsilonHelp:
      'Насколько сильно нейроны MAXNET тормозят друг друга. До 1/m от ε зависит число итераций, но не победитель.',
    moreNumbers: 'Показать веса и отрицательные суммы',
  },
  diagram: {
    weightsOfPixel: 'Веса одного нейрона',
    weightsOfBits: (shown, all) =>
      shown < all ? `Веса битов: ${shown} из ${all}` : 'Веса каждого бита',
    voters: (shown, all) => (shown < all ? `Голоса пар: ${shown} из ${all}` : 'Голоса пар'),
  },
};
