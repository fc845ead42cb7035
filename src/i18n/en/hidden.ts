import { topic } from '../topic.ts';

/** In place of the results that an exercise hides. */
export const hiddenWords = topic('hidden', {
  text: 'The results are hidden until you finish the exercise.',
  go: 'Go to the exercise',
});
