import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, form, quote, list, names } = grammar('ru');

const compared = ({ side, threshold }: Record<'side' | 'threshold', number>) =>
  side === 0 ? 'лежит ровно на пороге' : `${side > 0 ? 'больше' : 'меньше'} ${num(threshold)}`;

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
      image: 'Вход задаёт состояния нейронов: по одному на пиксель.',
      code: 'Вход задаёт состояния нейронов кода: по одному на бит.',
      both: 'Вход задаёт оба слоя.',
    },
    source: (label, wrong, all) =>
      wrong === 0
        ? `Это ${quote(label)} без искажений.`
        : `Это ${quote(label)}, искажено значений: ${num(wrong)} из ${num(all)}. Что ответит сеть?`,
    noSource: 'Что ответит сеть?',
    pass: (pass, way) => `Проход ${pass}. ${way}`,
    ways: {
      forward: 'Каждый нейрон кода складывает пиксели, умноженные на веса.',
      back: 'Код возвращается через те же веса и задаёт пиксели.',
      backAlone: 'Код возвращается через собственные веса и задаёт пиксели.',
      votes: 'Каждая пара голосует за себя: чем она ближе, тем сильнее голос.',
    },
    closest: (neuron) =>
      `Наименьший запас у нейрона ${neuron.number}: его сумма ${num(neuron.net)} ${compared(neuron)}.`,
    changed: {
      image: changed('пиксель', 'пиксели', 'пикселей'),
      code: changed('бит', 'биты', 'битов'),
    },
    mended: (mended, all) =>
      mended === all
        ? 'Это исправление.'
        : mended === 0
          ? 'Это уводит от оригинала.'
          : `Исправлений среди этих изменений только ${num(mended)}.`,
    settled: 'Ничего не меняется, поэтому сеть останавливается.',
    repeats: 'В этом состоянии сеть уже была, поэтому будет ходить по кругу без конца.',
    stopped: 'Состояние не установилось и не повторилось, поэтому сеть остановлена.',
    update: (sweep, neuron, weighted) =>
      `Обход ${sweep}. Нейрон ${neuron} складывает ${weighted ? 'свои входы, умноженные на веса' : 'голоса пар'}.`,
    neuron: (neuron, state, changes) =>
      `Его сумма ${num(neuron.net)} ${compared(neuron)}, поэтому он ${(changes ? ['выключается', 'становится неопределённым', 'включается'] : ['остаётся выключенным', 'остаётся неопределённым', 'остаётся включённым'])[state + 1]}.`,
    meanwhile: (others) =>
      `Перед ним ${form(others, 'изменился', 'изменились', 'изменилось')} ещё ${num(others)}.`,
    sweepOver: (outcome) => `За весь обход ${outcome[0].toLowerCase()}${outcome.slice(1)}`,
    quietSweep: (sweep) => `Обход ${sweep}. Все нейроны обновляются по очереди.`,
    lastTurn: (neuron) => `Нейрон ${neuron} — последний.`,
    allAtOnce: (sweep) =>
      `Обход ${sweep}. Все нейроны обновляются сразу, по одному и тому же состоянию.`,
    scores:
      'У каждого сохранённого образа есть нейрон, который оценивает его совпадение со входом.',
    topScore: (labels, score) => `Наибольшая оценка, ${num(score)}, — у ${names(labels)}.`,
    clipped: (limit) => `Выходы ограничены уровнем ${num(limit)}.`,
    iteration: (first, last) =>
      `${first < last ? `Итерации ${first}–${last}` : `Итерация ${last}`}. Каждый нейрон тормозит остальные на долю ε своего выхода.`,
    fallen: (labels) => `${names(labels)} ${labels.length === 1 ? 'падает' : 'падают'} до нуля.`,
    someFallen: (fallen) => `Выбыло нейронов: ${num(fallen)}.`,
    left: (alive) =>
      alive === 0
        ? 'Не осталось ни одного.'
        : alive === 1
          ? 'Остался только один.'
          : `Нейронов, которые ещё соревнуются: ${num(alive)}.`,
    answer: (label) => (label === null ? 'У сети нет ответа.' : `Ответ сети — ${quote(label)}.`),
  },
  storing: {
    empty: 'Пока ничего не сохранено.',
    before: {
      added: 'Вначале все веса нулевые.',
      refitted: 'Вначале все веса нулевые.',
      kept: 'У этого правила нет матрицы весов: оно будет хранить сами пары.',
      unit: 'Каждая пара получит собственный нейрон.',
    },
    stored: {
      added: (label) => `${quote(label)} прибавляет к весам своё внешнее произведение.`,
      refitted: (label) => `${quote(label)} теперь в памяти, и веса пересчитаны.`,
      kept: (label) => `Пара ${quote(label)} хранится как есть.`,
      unit: (label) => `Пара ${quote(label)} получает собственный нейрон.`,
    },
    how: {
      added: 'Вес растёт на 1, если два его нейрона совпадают, и убывает на 1, если различаются.',
      refitted: 'При этом правиле изменение зависит от пар, сохранённых раньше.',
      kept: 'При распознавании она будет голосовать за себя.',
      unit: 'Его веса повторяют образ: положительные для закрашенных пикселей, отрицательные для пустых.',
    },
    divided: (by) => `Напоследок все веса делят на ${num(by)}.`,
    sameSigns: 'Знаки весов и соотношения между ними не меняются.',
    figure: 'Веса во время обучения',
    change: 'Вклад',
    soFar: 'W теперь',
  },
  energy: {
    title: 'Энергия',
    exact: (images) => `Все образы (${num(images)}). Темнее — ниже.`,
    found: 'Наименьшая найденная. Темнее — ниже.',
    noMap: 'Для карты нужны два разных сохранённых образа.',
    map: 'Карта энергии. Стрелки выбирают клетку, а Enter открывает её самый низкий образ.',
    corners: { first: 'Образ вверху слева', second: 'Образ вверху справа' },
    negativeOf: (name) => `негатив ${name}`,
    lowest: (energy) => `Наименьшая здесь: E = ${energy}`,
    key: '− негатив, × ложное состояние. Клетка подаёт на вход свой самый низкий образ.',
    now: (energy) => `Сейчас E = ${energy}`,
    curve: (energies) => `Энергия шаг за шагом: ${energies.join('; ')}`,
  },
};
