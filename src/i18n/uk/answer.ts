import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count, form, quote, names } = grammar('uk');

const subjects = { bam: 'BAM', hamming: 'Хеммінг', hopfield: 'Хопфілд' };
const passes = (steps: number) => count(steps, 'прохід', 'проходи', 'проходів');
const sweeps = (steps: number) => count(steps, 'обхід', 'обходи', 'обходів');

export const answer: Catalogue['answer'] = {
  answer: {
    noSurvivor: 'Усі виходи MAXNET впали до нуля.',
    nearer: (label, source) =>
      `Тепер вхід ближчий до ${quote(label)}, ніж до ${quote(source)}, тож відповідь мережі обґрунтована.`,
    none: 'Відповіді немає. ',
    storedImage: 'Збережений зразок',
    storedCode: 'Збережений код',
    blend: (images: number) =>
      `Цей код спільний для ${count(images, 'зразка', 'зразків')}, тож повертається їхня суміш.`,
    recalledImage: 'Відновлений зразок',
    firstPass: 'перший прохід:',
    expected: (label) => `На вході було ${quote(label)}.`,
    otherPair: (labels) => `Мережа прийшла до збереженого ${names(labels)}.`,
    otherImage: 'Мережа прийшла до іншого збереженого зразка з цим кодом.',
    sharedImage: (labels) =>
      `Цей зразок збережено з кількома кодами, як ${names(labels)}, тож єдиного коду немає.`,
    sharedCode: (drawings) => `Зразків з однаковим виходом: ${num(drawings)}, і всі мають цей код.`,
    tie: (labels) => `${names(labels)} мають однакові виходи, тож MAXNET не може вибрати.`,
    inverse: (labels) => `Мережа прийшла до негатива ${names(labels)}.`,
    imageOnly: (labels) => `Зразок — як у ${names(labels)}, а код — ні.`,
    codeOnly: (labels) => `Код — як у ${names(labels)}, а зразок — ні.`,
    spurious: 'Мережа прийшла до зразка, якого не зберігали.',
    spuriousPair: 'Ні цього зразка, ні цього коду не зберігали.',
    undecided: (units) =>
      `${count(units, 'нейрон', 'нейрони', 'нейронів')} не ${form(units, 'визначився', 'визначилися')}: зважена сума дорівнює порогу.`,
    wanders: (steps) =>
      `За ${count(steps, 'крок', 'кроки', 'кроків')} стан не усталився й не повторився, тож мережу зупинено.`,
    cycle: {
      pass: (period) => `Мережа не зупиняється: стани повторюються через ${passes(period)}.`,
      sweep: (period) => `Мережа не зупиняється: стани повторюються через ${sweeps(period)}.`,
    },
    settled: {
      pass: (steps) => `Стан усталився за ${passes(steps)}.`,
      sweep: (steps) => `Стан усталився за ${sweeps(steps)}.`,
    },
    distance: (distance) => `Відстань від входу: ${num(distance)}.`,
    distances: (distance, next, further) =>
      `Відстань ${num(distance)}; до ${quote(next)} відстань\u00a0${num(further)}.`,
  },
  compare: {
    takeAsSource: (label) => `Вважати оригіналом ${label}`,
    together: (networks, label) =>
      label === null
        ? 'Жодна мережа не має відповіді.'
        : `${networks > 2 ? 'Усі три' : 'Обидві'} мережі відповідають ${label}.`,
    alone: (kind, label) =>
      `${subjects[kind]} ${label === null ? 'не має відповіді' : `відповідає ${label}`}`,
    meant: (label) => `Вхід отримано зі зразка ${label}.`,
    codeOnly: 'Код правильний, але зразок подекуди неточний.',
  },
  why: {
    button: 'Чому?',
    heading: (network) => `${network}: чому такий результат`,
    ofStored: {
      image: (network) => `${network} за збереженим зразком цієї пари`,
      code: (network) => `${network} за кодом цієї пари`,
    },
  },
};
