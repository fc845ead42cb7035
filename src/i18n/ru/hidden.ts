import type { Catalogue } from '../catalogue.ts';

export const hidden: Catalogue['hidden'] = {
  text: 'Результаты скрыты, пока вы не завершите упражнение.',
  go: 'Перейти к упражнению',
};
