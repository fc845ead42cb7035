import type { Catalogue } from '../catalogue.ts';
import { grammar, lowered } from '../grammar.ts';
import { digitsToTell } from '../lessons/digits-to-tell.ts';

const { num, form, quote, list, names } = grammar('ru');

function compared({ net, side, threshold }: Record<'net' | 'side' | 'threshold', number>): string {
  const where =
    side === 0 ? 'лежит ровно на пороге' : `${side > 0 ? 'больше' : 'меньше'} ${num(threshold)}`;
  return `${num(net, digitsToTell(net, threshold))} ${where}`;
}

const changed = (one: string, many: string, ofMany: string) => (numbers: readonly number[]) =>
  numbers.length === 0
    ? 'Ничего не меняется.'
    : numbers.length > 4
      ? `Изменено ${ofMany}: ${num(numbers.length)}.`
      : `${numbers.length === 1 ? `Меняется ${one}` : `Меняются ${many}`} ${list(numbers.map(String))}.`;

export const present: Catalogue['present'] = {
  network: 'Сеть',
  mode: 'Что показывать',
  modes: { store: 'Обучение', recall: 'Распознавание' },
  numbers: 'Числа',
  save: 'Сохранить этот кадр как SVG',
  fullScreen: 'На весь экран',
  leave: 'Выйти (Esc)',
  stored: (shown, all) => (shown < all ? `В памяти ${all}, показано ${shown}` : 'В памяти'),
  toStore: { pairs: 'Пары', images: 'Образы' },
  captions: {
    start: {
      pixels: 'Вход задаёт состояния нейронов: по одному на пиксель.',
      shades: (levels) =>
        `Вход задаёт состояния нейронов: по ${num(levels)} на пиксель, и вместе они дают его оттенок.`,
      vector: 'Вход задаёт состояния нейронов: по одному на каждое значение.',
      code: 'Вход задаёт состояния нейронов кода: по одному на бит.',
      both: 'Вход задаёт оба слоя.',
    },
    source: (label, wrong, all) =>
      wrong === 0
        ? `На входе ${quote(label)} без искажений.`
        : `На входе ${quote(label)}, искажено значений: ${num(wrong)} из ${num(all)}.`,
    question: 'Что ответит сеть?',
    pass: (pass, way) => `Проход ${pass}. ${way}`,
    ways: {
      forward: 'Каждый нейрон кода складывает сигналы образа, умноженные на веса.',
      fromCode: 'Каждый нейрон образа складывает сигналы кода, умноженные на веса.',
      back: 'Код возвращается через те же веса и задаёт образ.',
      backAlone: 'Код возвращается через второй набор весов и задаёт образ.',
      votesForCode: 'Каждая пара голосует за свой код. У ближайшего образа самый сильный голос.',
      votesForImage: 'Каждая пара голосует за свой образ. У ближайшего кода самый сильный голос.',
    },
    closest: (neuron) =>
      `Ближе всех к порогу нейрон ${neuron.number}: его сумма ${compared(neuron)}.`,
    changed: {
      pixels: changed('пиксель', 'пиксели', 'пикселей'),
      neurons: changed('нейрон', 'нейроны', 'нейронов'),
      bits: changed('бит', 'биты', 'битов'),
    },
    repaired: (repaired, all) =>
      repaired === all
        ? 'Это исправление.'
        : repaired === 0
          ? 'Это уводит от оригинала.'
          : `Исправлений среди этих изменений только ${num(repaired)}.`,
    settled: 'Ничего не меняется, поэтому сеть останавливается.',
    repeats: 'Сеть уже была в этом состоянии, поэтому будет повторять те же шаги без конца.',
    stopped: 'Состояние не установилось и не повторилось, поэтому сеть остановлена.',
    skipped: {
      pass: (first, last) => `Проходы ${first}–${last} идут так же.`,
      sweep: (first, last) => `Обходы ${first}–${last} идут так же.`,
    },
    atLast: (ending) => `В последнем из них ${lowered(ending)}`,
    update: (sweep, neuron, weighted, external) =>
      `Обход ${sweep}. Нейрон ${neuron} складывает ${weighted ? 'свои входы, умноженные на веса' : 'голоса сохранённых образов'}${external ? ', и внешний вход' : ''}.`,
    neuron: (neuron, state, changes) =>
      `Его сумма ${compared(neuron)}, поэтому он ${(changes ? ['выключается', 'становится неопределённым', 'включается'] : ['остаётся выключенным', 'остаётся неопределённым', 'остаётся включённым'])[state + 1]}.`,
    meanwhile: (others) =>
      `Перед ним ${form(others, 'изменился', 'изменились', 'изменилось')} ещё ${num(others)} ${form(others, 'нейрон', 'нейрона', 'нейронов')}.`,
    sweepOver: (changes) => `За весь обход ${lowered(changes)}`,
    wholeSweep: (sweep) => `Обход ${sweep}. Все нейроны обновляются по очереди.`,
    lastTurn: (neuron) => `Нейрон ${neuron} — последний.`,
    allAtOnce: (sweep) =>
      `Обход ${sweep}. Все нейроны обновляются сразу, по одному и тому же состоянию.`,
    scores:
      'У каждого сохранённого образа есть нейрон, который оценивает совпадение входа с этим образом.',
    topScore: (labels, score) => `Наибольшая оценка, ${num(score)}, — у ${names(labels)}.`,
    clipped: (limit) => `Выходы ограничены уровнем ${num(limit)}.`,
    iteration: (first, last) =>
      `${first < last ? `Итерации ${first}–${last}` : `Итерация ${last}`}. Каждый нейрон уменьшает остальные на свой выход, умноженный на ε.`,
    fallen: (labels) => `${names(labels)} ${labels.length === 1 ? 'падает' : 'падают'} до нуля.`,
    someFallen: (fallen) => `Нейронов, упавших до нуля: ${num(fallen)}.`,
    left: (active) =>
      active === 0
        ? 'Не осталось ни одного нейрона.'
        : active === 1
          ? 'Остался только один нейрон.'
          : `Нейронов с положительным выходом: ${num(active)}.`,
    tied: (active) =>
      `Осталось нейронов: ${num(active)}. Их выходы равны, поэтому ни один не победит.`,
    answer: (label) => (label === null ? 'У сети нет ответа.' : `Ответ сети — ${quote(label)}.`),
  },
  storing: {
    empty: (network) => `${network}: пока ничего не сохранено.`,
    before: {
      added: 'Вначале все веса нулевые.',
      refitted: 'Вначале все веса нулевые.',
      kept: 'У этого правила нет матрицы весов: оно хранит сами образы без изменений.',
      ownNeuron: 'Каждый образ получит собственный нейрон.',
    },
    stored: {
      added: (label) => `${quote(label)} прибавляет к весам своё внешнее произведение.`,
      refitted: (label) => `${quote(label)} теперь в памяти, и веса пересчитаны.`,
      kept: (label) => `Образ ${quote(label)} хранится без изменений.`,
      ownNeuron: (label) => `Образ ${quote(label)} получает собственный нейрон.`,
    },
    how: {
      added:
        'Вес растёт на 1, если состояния двух его нейронов одинаковы, и убывает на 1, если различны.',
      refitted: 'При этом правиле изменение зависит от того, что сохранено раньше.',
      kept: 'При распознавании он будет голосовать за себя: чем он ближе ко входу, тем сильнее голос.',
      ownNeuron:
        'Веса этого нейрона повторяют образ: положительные для закрашенных пикселей, отрицательные для пустых.',
    },
    zeroDiagonal: 'Диагональ остаётся нулевой.',
    theRest: (more) => `Остальные (${num(more)}) сохраняют так же.`,
    inAll: (all) => `Теперь в памяти все образы: ${num(all)}.`,
    divided: (by) => `Напоследок все веса делят на ${num(by)}.`,
    sameSigns: 'Знаки весов и соотношения между ними не меняются.',
    figure: 'Веса во время обучения',
    change: 'Что прибавляется',
    soFar: 'W теперь',
  },
  energy: {
    title: 'Энергия',
    none: {
      noWeights: 'У этого правила нет матрицы весов, поэтому энергии здесь нет.',
      notSymmetric:
        'Для энергии нужны одинаковые веса в обоих направлениях. При этом правиле они разные, поэтому энергии нет.',
    },
    exact: 'Каждая клетка — это несколько образов. В более тёмной есть образ с меньшей энергией.',
    found: 'Каждая клетка — это много образов. В более тёмной найден образ с меньшей энергией.',
    noMap: 'Для карты нужны два разных сохранённых образа.',
    map: 'Карта энергии. Стрелки выбирают клетку, а Enter подаёт на вход её образ с наименьшей энергией.',
    corners: { first: 'Образ вверху слева', second: 'Образ вверху справа' },
    across: (name) => `ближе к ${name}`,
    down: 'дальше от обоих',
    negativeOf: (name) => `негатив ${name}`,
    lowest: (energy) => `Наименьшая энергия в этой клетке: E = ${energy}`,
    key: '− обозначает негатив, × ложное состояние.',
    pick: 'Нажмите клетку, чтобы начать с неё.',
    now: (energy) => `Сейчас E = ${energy}`,
    curve: (energies) => `Энергия шаг за шагом: ${energies.join('; ')}`,
  },
};
