import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num } = grammar('uk');

export const diagram: Catalogue['diagram'] = {
  votes: {
    overlap: 'перекриття',
    vote: 'голос v',
    ofPass: (pass) => `Голоси пар у проході ${pass}`,
    ofPixel: (sweep, pixel) => `Голоси пар за піксель ${pixel} в обході ${sweep}`,
  },
  hamming: {
    weights: (bias) => `Ваги, зміщення ${num(bias)}`,
    epsilonHelp:
      'Наскільки сильно нейрони MAXNET гальмують один одного. До 1/m від ε залежить кількість ітерацій, але не переможець.',
    moreNumbers: 'Показати ваги й від’ємні суми',
  },
  diagram: {
    weightsOfPixel: 'Ваги одного нейрона',
    weightsOfBits: (shown, all) =>
      shown < all ? `Ваги бітів: ${shown} із ${all}` : 'Ваги кожного біта',
    voters: (shown, all) => (shown < all ? `Голоси пар: ${shown} із ${all}` : 'Голоси пар'),
  },
};
