import type { Split } from '../../engine/diagnosis/index.ts';
import type { ConventionName, Layer } from '../../engine/index.ts';
import type { Catalogue } from '../catalogue.ts';
import { byPair, formatShare, someOf } from '../diagnosis/words.ts';
import { conventionWords } from '../en/conventions.ts';
import { grammar } from '../grammar.ts';
import { rules } from './rules.ts';

const { num, count, list, quote } = grammar('ru');

const signed = (value: number) => formatShare('ru', value);
const LAYER = { image: 'образ', code: 'код' };
const OTHER = { image: 'код', code: 'образ' };
const UNIT = { image: 'пиксель', code: 'бит' };
const UNITS = { image: 'пиксели', code: 'биты' };
const OF_UNIT = { image: 'пикселя', code: 'бита' };
const OF_UNITS = { image: 'пикселей', code: 'битов' };
const units = (layer: Layer, value: number) =>
  count(value, UNIT[layer], OF_UNIT[layer], OF_UNITS[layer]);
const numbered = (layer: Layer, numbers: string[]) =>
  `${(numbers.length > 1 ? UNITS : UNIT)[layer]} ${list(numbers)}`;
const at = (sweep: boolean, { step, layer, unit }: Split) =>
  `В ${sweep ? 'обходе' : 'проходе'} ${step + 1} для ${OF_UNIT[layer]} ${unit + 1}`;
const side = (s: Split) => `${s.wanted > 0 ? 'выше' : 'ниже'} порога ${num(s.threshold, 4)}`;
const conventions = (names: readonly ConventionName[]) =>
  list(names.map((name) => quote(conventionWords('ru').names[name])));
const others = (layer: Layer, all: number, what: string) =>
  all > 1 ? ` Всего ${OF_UNITS[layer]} ${what} на этом шаге: ${num(all)}.` : '';
const CODINGS = { binary: 'двоичные', 'one-hot': 'унитарные', orthogonal: 'ортогональные' };

export const diagnosis: Catalogue['diagnosis'] = {
  causeTitles: {
    convention: 'Ошибку вызывает соглашение',
    maxnet: 'MAXNET теряет лучшую оценку',
    short: 'Не по ту сторону порога',
    unsplit: 'Нейрон ошибается',
    identical: 'У двух пар общий вектор',
    opposite: 'Противоположные векторы',
    dependent: 'Линейно зависимые векторы',
    blank: 'Весь вход неизвестен',
    nearer: 'Ближе к другой паре',
    tie: 'Ничья',
    far: 'Далеко от всего сохранённого',
    crosstalk: 'Помеха перевешивает сигнал',
    cancel: 'Сигнал и помеха компенсируются',
    'no-signal': 'Нужная пара не даёт поддержки',
    drift: 'Сначала верно, потом нет',
    negative: 'Негатив',
    cycle: 'Цикл',
    undecided: 'Некоторые нейроны не определились',
    'other-pair': 'Остановка на сохранённой паре',
    'half-pair': 'Восстановлена лишь часть пары',
    spurious: 'Ложное состояние',
    recalled: 'Распознано верно',
    margin: 'Нейрон, ближайший к ошибке',
    nearest: 'Ближайшая пара',
  },
  causes: {
    convention: (c) =>
      `При обычном значении ${c.names.length > 1 ? 'параметров' : 'параметра'} ${conventions(c.names)} этот вход распознаётся верно.`,
    maxnet: (c) =>
      ({
        'no-positive':
          'При таких множителе и смещении ни одна оценка не больше 0, поэтому все выходы нулевые с самого начала.',
        clip: `Несколько оценок обрезаны до одного уровня ${num(c.limit, 4)}, и MAXNET уже не может их различить.`,
        epsilon: `ε больше 1/m = ${num(c.limit, 4)}: торможение так сильно, что гасит и лучшую пару.`,
      })[c.loss],
    short: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пары ${name(s.pair)} равен ${signed(s.signal)}, перекрёстная помеха — ${signed(s.crosstalk)}${s.external ? `, вход добавляет ${signed(s.external)}` : ''}, поэтому взвешенная сумма равна ${signed(s.net)}. Чтобы значение было наверняка верным, нужна сумма ${side(s)}.`,
    unsplit: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} взвешенная сумма равна ${signed(s.net)}, а паре ${name(s.pair)} нужна сумма ${side(s)}. При таких весах сумму не раскладывают на сигнал и помеху отдельных пар.`,
    identical: (c, name) =>
      `У пар ${name(c.pair)} и ${name(c.other)} одинаковый ${LAYER[c.layer]}, но разные ${OTHER[c.layer]}ы. Один ${LAYER[c.layer]} даёт только один ответ, поэтому никакое правило не восстановит обе.`,
    opposite: (c, name) =>
      `${c.layer === 'code' ? 'Коды' : 'Образы'} пар ${name(c.pair)} и ${name(c.other)} противоположны. Матрица весов превращает противоположные входы в противоположные взвешенные суммы, поэтому никакая матрица не восстановит по ним оба ${OTHER[c.layer]}а.`,
    dependent: (c, name) =>
      `У пары ${name(c.pair)} ${LAYER[c.layer]} — линейная комбинация других ${LAYER[c.layer]}ов, поэтому проекционное правило не может его выделить: своя пара получает голос ${num(c.vote, 3)} вместо 1.`,
    blank: () =>
      'Все значения на входе неизвестны, поэтому он одинаково близок ко всем сохранённым парам.',
    nearer: (c, name) =>
      `Расстояние от входа до ${name(c.own.pair)} равно ${num(c.own.distance)}, а до ${name(c.other.pair)} — лишь ${num(c.other.distance)}. Сеть видит только вход и не может знать, что имелось в виду.`,
    tie: (c, name) =>
      `Вход одинаково близок к парам ${list(someOf(c.pairs, name))}: расстояние до каждой равно ${num(c.distance)}. По одному расстоянию выбрать между ними нельзя.`,
    far: (c, name) =>
      `Вход далёк от всех сохранённых ${LAYER[c.layer]}ов: ${c.sole ? `даже до ближайшего, ${name(c.nearest.pair)}, расстояние` : 'наименьшее расстояние'} равно ${num(c.nearest.distance)} из ${num(c.length)} возможных.`,
    crosstalk: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пары ${name(s.pair)} равен ${signed(s.signal)}, а перекрёстная помеха от других пар составляет ${signed(s.crosstalk)} (${name(c.competitor)} даёт ${signed(s.shares[c.competitor])}), поэтому у взвешенной суммы ${signed(s.net)} неверный знак.${others(s.layer, c.count, 'с неверным знаком')}`,
    cancel: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пары ${name(s.pair)} (${signed(s.signal)}) и перекрёстная помеха от других пар (${signed(s.crosstalk)}) компенсируются. При нулевой взвешенной сумме ${UNIT[s.layer]} ${c.kept === 0 ? 'остаётся неопределённым' : `сохраняет неверное значение ${signed(c.kept)}`}.${others(s.layer, c.count, 'без верного значения из-за нулевой суммы')}`,
    'no-signal': ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} паре ${name(s.pair)} нужно значение ${signed(s.wanted)}, но состояние сети настолько на неё не похоже, что её собственный сигнал равен ${signed(s.signal)}. Вместе с перекрёстной помехой ${signed(s.crosstalk)} взвешенная сумма составляет ${signed(s.net)}.`,
    drift: (c, name) =>
      `Первый проход даёт верный ${LAYER[c.layer]}, и ручной расчёт на этом бы остановился. Но на этом пути пара ${name(c.pair)} — не устойчивое состояние, и следующие проходы уводят от неё.`,
    negative: (c, name) =>
      `Сеть останавливается на негативе пары ${name(c.pair)}: все значения инвертированы.${c.symmetric ? ' Для матрицы весов негатив устойчивого состояния тоже устойчив.' : ''}`,
    cycle: (c) =>
      c.period === 0
        ? 'Сеть блуждает от состояния к состоянию и остановлена раньше, чем какое-либо повторилось. Для этих весов нет энергии, которая должна была бы убывать, поэтому ничто не заставляет сеть остановиться.'
        : `Сеть не останавливается: её состояние повторяется с периодом ${c.sweep ? count(c.period, 'обход', 'обхода', 'обходов') : count(c.period, 'проход', 'прохода', 'проходов')}.`,
    undecided: (c) =>
      `Сеть останавливается, не определив ${units(c.layer, c.count)}: взвешенная сумма там остаётся равной ${num(c.threshold, 4)}.`,
    'other-pair': (c, name) => `Сеть останавливается на сохранённой паре ${name(c.pair)}.`,
    'half-pair': (c, name) =>
      `Сеть восстанавливает ${LAYER[c.layer]} пары ${name(c.pair)}, но не её ${OTHER[c.layer]}.`,
    spurious: () => 'Сеть останавливается в ложном состоянии: оно устойчиво, но его не сохраняли.',
    recalled: (c, name) =>
      `Сеть восстанавливает пару ${name(c.own.pair)}, расстояние до которой от входа равно ${num(c.own.distance)}.${c.next ? ` До ближайшей из других пар, ${name(c.next.pair)}, расстояние равно ${num(c.next.distance)}.` : ''}`,
    margin: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пары ${name(s.pair)} равен ${signed(s.signal)}, перекрёстная помеха составляет ${signed(s.crosstalk)}, а взвешенная сумма равна ${signed(s.net)}. ${s.net * s.wanted > 0 ? 'На этом шаге все нейроны верны. Этот был ближе всех к ошибке.' : 'Она не ведёт к верному значению, однако итог верен.'}`,
    nearest: (c, name) =>
      `Вход ближе всего к паре ${name(c.nearest.pair)}: расстояние до неё равно ${num(c.nearest.distance)}.`,
  },
  remedies: {
    redraw: (r, name) =>
      `инвертировать ${byPair(r.pixels)
        .map(([pair, numbers]) => `${numbered('image', numbers)} образа ${name(pair)}`)
        .join(', ')}`,
    recode: (r) =>
      r.coding === 'binary' && r.wider
        ? `расширить двоичные коды до ${count(r.width, 'бита', 'битов', 'битов')}`
        : `взять ${CODINGS[r.coding]} коды длиной ${units('code', r.width)}`,
    rule: (r) => `перейти на ${rules[r.rule].phrase}`,
    convention: (r) => `вернуть обычное значение для ${conventions(r.names)}`,
    repair: (r) =>
      `восстановить на входе ${numbered(
        r.layer,
        r.units.map((unit) => String(unit + 1)),
      )}`,
  },
  fewest: 'Меньшим числом не обойтись.',
  allBack: (bothWays) =>
    `После этого восстанавливаются все пары${bothWays ? ' — и по образу, и по коду' : ''}.`,
  someBack: (back, total) => `Пар, которые тогда восстанавливаются: ${num(back)} из ${num(total)}.`,
};
