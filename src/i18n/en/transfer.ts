import { topic } from '../topic.ts';

/** The two buttons on the first screen. Their dialogs' words load with the dialogs. */
export const transferWords = topic('transfer', {
  import: 'Import',
  export: 'Export',
});
