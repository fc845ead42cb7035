import type { Catalogue } from '../catalogue.ts';

export const hidden: Catalogue['hidden'] = {
  text: 'Результати приховано, доки ви не завершите вправу.',
  go: 'Перейти до вправи',
};
