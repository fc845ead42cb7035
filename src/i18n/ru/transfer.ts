import type { Catalogue } from '../catalogue.ts';

export const transfer: Catalogue['transfer'] = {
  import: 'Импорт',
  export: 'Экспорт',
};
