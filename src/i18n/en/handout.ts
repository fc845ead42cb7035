import type { Conventions } from '../../engine/index.ts';
import { topic } from '../topic.ts';

/** Task sheets and the answer key. */
export const handoutWords = topic('handout', {
  rules: {
    pixels: (byRows: boolean) =>
      `Pixels are numbered ${byRows ? 'row by row, from the left' : 'column by column, from the top'}; a filled one is +1 and a blank one −1.`,
    hebb: (scale: Conventions['scale']) =>
      `W is the sum of the pairs’ outer products${scale === 'none' ? '' : `, divided by the number of ${scale}`}.`,
    binary: 'In inputs and answers, write 0 in place of −1.',
    start: 'The layer that is not given starts at 0.',
  },
  sheet: {
    title: 'Task sheets',
    heading: (number: number, variant: number) =>
      `No.\u00a0${number} in the list. Variant ${variant}`,
    topic: (name: string) => `Topic: ${name}.`,
    aim: (text: string) => `Aim. ${text}`,
    steps:
      'Find the weights of a BAM from the images and their codes. Check the network on the stored images, on the stored codes, and on the distorted images.',
    compare: (comparison: string) => `Add a ${comparison}.`,
    codes: (codes: string) => `Codes: ${codes}.`,
    figure: 'Images to store, and distorted ones (′) with their flipped pixels crossed',
  },
  key: {
    title: 'Answer key: the BAM lab',
    summary: (failing: string, unstored: string) =>
      `Variants in which a stored pair is not recalled: ${failing}. Variants that distort an image that is not stored: ${unstored}.`,
    table: 'Pairs that are recalled, and problems in the variants',
    columns: ['Variant', 'Store', 'Distort', 'From images', 'From codes', 'Problems'],
    abridged: 'For vectors of more than 64 values, only the first values and weights are shown.',
    works: 'None',
    notStored: (name: string) => `${name} is not stored`,
    causes: 'Why these variants cannot work as set',
    flagged: (variant: number) => `Variant ${variant}: cannot work as set`,
    unknown: (name: string, answer: string) =>
      `The image ${name} is to be distorted but is not stored, so it has no right answer. Undistorted, it leads to ${answer}.`,
    figure: 'Images of the assignment',
  },
  students: {
    title: 'Each student’s distortions',
    lead: 'These distortions apply to students who open the class’s link or file, or who work from the task sheets.',
    table: 'Distorted images by number in the list',
    columns: [
      'No. (variant)',
      'Image',
      'Flipped pixels',
      'Net inputs',
      'First pass gives',
      'Settles on',
    ],
  },
});
