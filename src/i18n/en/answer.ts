import type { NetworkKind } from '../../engine/index.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form, quote, names } = grammar('en');

const subjects = { bam: 'BAM', hamming: 'Hamming', hopfield: 'Hopfield' };

/** A network's answer, and how the answers compare. */
export const answerWords = topic('answer', {
  answer: {
    noSurvivor: 'Every output of MAXNET has fallen to 0.',
    nearer: (label: string, source: string) =>
      `The input is now nearer to ${quote(label)} than to ${quote(source)}, so the network’s answer is reasonable.`,
    none: 'No answer. ',
    storedImage: 'Stored image',
    storedCode: 'Stored code',
    blend: (images: number) =>
      `${count(images, 'image', 'images')} share this code, so the picture that comes back is a blend of them.`,
    recalledImage: 'Recalled image',
    firstPass: 'first pass:',
    expected: (label: string) => `The input came from ${quote(label)}.`,
    otherPair: (labels: readonly string[]) => `The network ended on the stored ${names(labels)}.`,
    otherImage: 'The network ended on another stored image with this code.',
    sharedImage: (labels: readonly string[]) =>
      `This image is stored with several codes, as ${names(labels)}, so it has no single code.`,
    sharedCode: (drawings: number) => `${num(drawings)} drawings tie, and all carry this code.`,
    tie: (labels: readonly string[]) =>
      `${names(labels)} have equal outputs, so MAXNET cannot pick one.`,
    inverse: (labels: readonly string[]) =>
      `The network ended on the negative of ${names(labels)}.`,
    imageOnly: (labels: readonly string[]) =>
      `The image is that of ${names(labels)}, but the code is not.`,
    codeOnly: (labels: readonly string[]) =>
      `The code is that of ${names(labels)}, but the image is not.`,
    spurious: 'The network ended on a pattern that was never stored.',
    spuriousPair: 'Neither this image nor this code was ever stored.',
    undecided: (neurons: number) =>
      `${count(neurons, 'neuron', 'neurons')} ${form(neurons, 'stays', 'stay')} undecided, because the net input equals the threshold.`,
    wanders: (steps: number) =>
      `The state neither settled nor repeated in ${num(steps)} steps, so the network was stopped.`,
    cycle: {
      pass: (period: number) =>
        `The network never settles: the last ${period} passes repeat for ever.`,
      sweep: (period: number) =>
        `The network never settles: the last ${period} sweeps repeat for ever.`,
    },
    settled: {
      pass: (steps: number) => `Settled in ${count(steps, 'pass', 'passes')}.`,
      sweep: (steps: number) => `Settled in ${count(steps, 'sweep', 'sweeps')}.`,
    },
    distance: (distance: number) => `Distance from the input: ${num(distance)}.`,
    distances: (distance: number, next: string, further: number) =>
      `Distance ${num(distance)}; the next answer, ${quote(next)}, is at\u00a0${num(further)}.`,
  },
  compare: {
    takeAsSource: (label: string) => `Take ${label} as the original`,
    together: (networks: number, label: string | null) =>
      label === null
        ? `${networks > 2 ? 'No' : 'Neither'} network has an answer.`
        : `${networks > 2 ? 'All three' : 'Both'} networks answer ${label}.`,
    alone: (kind: NetworkKind, label: string | null) =>
      `${subjects[kind]} ${label === null ? 'has no answer' : `answers ${label}`}`,
    meant: (label: string) => `The input was made from ${label}.`,
    codeOnly: 'The code is right, but not every image is.',
  },
  why: {
    button: 'Why?',
    heading: (network: string) => `${network}: why this result`,
    ofStored: {
      image: (network: string) => `${network}, from this pair’s stored image`,
      code: (network: string) => `${network}, from this pair’s code`,
    },
  },
});
