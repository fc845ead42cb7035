import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count, form, quote, names } = grammar('ru');

const subjects = { bam: 'BAM', hamming: 'Хэмминг', hopfield: 'Хопфилд' };
const passes = (steps: number) => count(steps, 'проход', 'прохода', 'проходов');
const sweeps = (steps: number) => count(steps, 'обход', 'обхода', 'обходов');

export const answer: Catalogue['answer'] = {
  answer: {
    noSurvivor: 'Все выходы MAXNET упали до нуля.',
    nearer: (label, source) =>
      `Теперь вход ближе к ${quote(label)}, чем к ${quote(source)}, поэтому ответ сети обоснован.`,
    none: 'Ответа нет. ',
    storedImage: 'Сохранённый образ',
    storedCode: 'Сохранённый код',
    blend: (images: number) =>
      `Этот код общий для ${count(images, 'образа', 'образов')}, поэтому возвращается их смесь.`,
    recalledImage: 'Восстановленный образ',
    firstPass: 'первый проход:',
    expected: (label) => `На входе было ${quote(label)}.`,
    otherPair: (labels) => `Сеть пришла к сохранённому ${names(labels)}.`,
    otherImage: 'Сеть пришла к другому сохранённому образу с этим кодом.',
    sharedImage: (labels) =>
      `Этот образ сохранён с несколькими кодами, как ${names(labels)}, поэтому единого кода нет.`,
    sharedCode: (drawings) => `Образов с одинаковым выходом: ${num(drawings)}, и у всех этот код.`,
    tie: (labels) => `У ${names(labels)} одинаковые выходы, поэтому MAXNET не может выбрать.`,
    inverse: (labels) => `Сеть пришла к негативу ${names(labels)}.`,
    imageOnly: (labels) => `Образ — как у ${names(labels)}, а код — нет.`,
    codeOnly: (labels) => `Код — как у ${names(labels)}, а образ — нет.`,
    spurious: 'Сеть пришла к образу, который не сохраняли.',
    spuriousPair: 'Ни этот образ, ни этот код не сохраняли.',
    undecided: (units) =>
      `${count(units, 'нейрон', 'нейрона', 'нейронов')} не ${form(units, 'определился', 'определились')}: взвешенная сумма равна порогу.`,
    wanders: (steps) =>
      `За ${count(steps, 'шаг', 'шага', 'шагов')} состояние не установилось и не повторилось, поэтому сеть остановлена.`,
    cycle: {
      pass: (period) => `Сеть не останавливается: состояния повторяются через ${passes(period)}.`,
      sweep: (period) => `Сеть не останавливается: состояния повторяются через ${sweeps(period)}.`,
    },
    settled: {
      pass: (steps) => `Состояние установилось за ${passes(steps)}.`,
      sweep: (steps) => `Состояние установилось за ${sweeps(steps)}.`,
    },
    distance: (distance) => `Расстояние от входа: ${num(distance)}.`,
    distances: (distance, next, further) =>
      `Расстояние ${num(distance)}; до ${quote(next)} расстояние\u00a0${num(further)}.`,
  },
  compare: {
    takeAsSource: (label) => `Считать оригиналом ${label}`,
    together: (networks, label) =>
      label === null
        ? 'Ни у одной сети нет ответа.'
        : `${networks > 2 ? 'Все три' : 'Обе'} сети отвечают ${label}.`,
    alone: (kind, label) =>
      `${subjects[kind]} ${label === null ? 'не даёт ответа' : `отвечает ${label}`}`,
    meant: (label) => `Вход получен из образа ${label}.`,
    codeOnly: 'Код верен, но образ кое-где неточен.',
  },
  why: {
    button: 'Почему?',
    heading: (network) => `${network}: почему такой результат`,
    ofStored: {
      image: (network) => `${network} по сохранённому образу этой пары`,
      code: (network) => `${network} по коду этой пары`,
    },
  },
};
