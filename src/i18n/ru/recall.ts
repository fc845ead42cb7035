import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count } = grammar('ru');

export const recall: Catalogue['recall'] = {
  newHere: 'Впервые здесь?',
  lessons: 'Уроки',
  present: 'Показ',
  variant: 'Найти свой вариант',
  otherLab: 'Если преподаватель прислал ссылку, откройте её. Для своей задачи нажмите «Импорт».',
  welcome: {
    pad: 'Ассоциативная память находит образ, самый похожий на вход.\nНарисуйте что-нибудь от руки — и сети распознают рисунок.',
    pairs:
      'Ассоциативная память хранит {pair|пары}: образ и его {code|код}.\nИзмените пиксели входа — и сети восстановят образ.',
    images:
      'Ассоциативная память находит образ по искажённому.\nИзмените пиксели входа — и сеть восстановит образ.',
  },
  inFull: {
    bam: 'Двунаправленная ассоциативная память',
    hamming: 'Сеть Хэмминга',
    hopfield: 'Сеть Хопфилда',
  },
  networks: { label: 'Сети', last: 'Хотя бы одна сеть показана всегда.' },
  conventions: { button: 'Соглашения', reset: 'Сбросить' },
  diagram: {
    bam: 'BAM: нейроны образа соединены с нейронами кода',
    hamming: 'Сеть Хэмминга: по нейрону, оценивающему каждый сохранённый образ, и MAXNET',
    hopfield: 'Сеть Хопфилда: каждый нейрон соединён со всеми остальными',
    imageNeurons: (neurons) => `${count(neurons, 'нейрон', 'нейрона', 'нейронов')} образа`,
    codeNeurons: (neurons) => `${count(neurons, 'нейрон', 'нейрона', 'нейронов')} кода`,
    so: (side, threshold, state) =>
      `${['меньше', 'ровно', 'больше'][side + 1]} ${threshold}, итог ${state}`,
    now: 'Нейроны сейчас',
    hammingLayers: ['Вход', 'Оценки', 'MAXNET'],
    some: (shown, all) => `${shown} из ${all}`,
    best: (shown, all) => `${shown} из ${all}`,
  },
  rule: 'Правило обучения',
  neuron: (number) => `Нейрон ${number}`,
  typing: { bam: 'Веса BAM', hamming: 'Активации MAXNET', hopfield: 'Веса сети Хопфилда' },
  enterImage: 'Подать образ',
  weights: {
    of: (network) => `Веса: ${network}`,
    edit: 'Изменить веса',
    type: 'Ввести веса',
    negative: 'минус',
    positive: 'плюс',
    label: 'Веса',
    all: (rows, cols) => `Все веса, ${rows} × ${cols}`,
  },
  sum: {
    point: 'Выберите число, чтобы увидеть сумму.',
    so: ', поэтому',
    clipped: ', а это больше предела выхода, поэтому',
    rounded: 'Слагаемые здесь округлены. Суммы вычислены по их точным значениям.',
    keeps: ', поэтому остаётся',
    sends: ' идёт по каждой связи, умноженное на её вес.',
    noSelf: ': нейрон не связан сам с собой.',
    extras: { bias: 'Смещение', external: 'Внешний вход' },
    terms: 'Сумма, слагаемое за слагаемым',
    allTerms: (terms) => `все слагаемые (${num(terms)})`,
    columns: ['Источник', 'Слагаемое', 'Накопленная сумма'],
  },
  steps: {
    all: 'Взвешенные суммы',
    title: {
      bam: (pass) => `Проход ${pass}`,
      hopfield: (sweep) => `Обход ${sweep}`,
      hamming: (iteration) => (iteration > 0 ? `Итерация ${iteration}` : 'Оценки'),
    },
    nets: { bam: (pass) => `Суммы прохода ${pass}`, hopfield: (sweep) => `Суммы обхода ${sweep}` },
    towards: { code: 'образ → код', image: 'код → образ' },
    state: 'Образ после этого шага',
    changed: (neurons) => `изменений: ${num(neurons)}`,
    settled: 'без изменений',
    repeats: (step) => (step > 0 ? `как после шага ${step}` : 'снова как на входе'),
    stable: 'Все устойчивые состояния',
    inCycle: 'цикл ↻',
  },
  hamming: {
    maxnet: 'сумма → выход',
    clip: (highest) => `Сумма больше предела выхода T = ${num(highest, 4)} уменьшается до T.`,
    iterations: 'Итерации',
    distance: 'Расстояние',
    highestFirst: 'От наибольшей оценки',
    neurons: 'Нейроны',
  },
  playback: {
    label: 'Пошаговый просмотр',
    previous: 'Предыдущий шаг',
    play: 'Пуск',
    pause: 'Пауза',
    next: 'Следующий шаг',
    step: 'Шаг',
    place: (step, steps) => `шаг ${num(step)} из ${num(steps)}`,
  },
};
