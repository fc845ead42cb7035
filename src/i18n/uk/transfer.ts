import type { Catalogue } from '../catalogue.ts';

export const transfer: Catalogue['transfer'] = {
  import: 'Імпорт',
  export: 'Експорт',
};
