import type { Split } from '../../engine/diagnosis/index.ts';
import { OTHER_LAYER, type ConventionName, type Layer } from '../../engine/index.ts';
import type { Catalogue } from '../catalogue.ts';
import { byPair, formatShare, someOf } from '../diagnosis/words.ts';
import { conventionWords } from '../en/conventions.ts';
import { grammar } from '../grammar.ts';
import { rules } from './rules.ts';

const { num, count, list, quote } = grammar('uk');

const signed = (value: number) => formatShare('uk', value);
const LAYER = { image: 'зразок', code: 'код' };
const LAYERS = { image: 'зразки', code: 'коди' };
const OF_LAYERS = { image: 'зразків', code: 'кодів' };
const UNIT = { image: 'піксель', code: 'біт' };
const UNITS = { image: 'пікселі', code: 'біти' };
const OF_UNIT = { image: 'пікселя', code: 'біта' };
const OF_UNITS = { image: 'пікселів', code: 'бітів' };
const units = (layer: Layer, value: number) =>
  count(value, UNIT[layer], UNITS[layer], OF_UNITS[layer]);
const numbered = (layer: Layer, numbers: string[]) =>
  `${(numbers.length > 1 ? UNITS : UNIT)[layer]} ${list(numbers)}`;
const at = (sweep: boolean, { step, layer, unit }: Split) =>
  `${sweep ? 'В обході' : 'У проході'} ${step + 1} для ${OF_UNIT[layer]} ${unit + 1}`;
const side = (s: Split) => `${s.wanted > 0 ? 'вище' : 'нижче'} за поріг ${num(s.threshold, 4)}`;
const conventions = (names: readonly ConventionName[]) =>
  list(names.map((name) => quote(conventionWords('uk').names[name])));
const others = (layer: Layer, all: number, what: string) =>
  all > 1 ? ` Усього ${OF_UNITS[layer]} ${what} на цьому кроці: ${num(all)}.` : '';
const CODINGS = { binary: 'двійкові', 'one-hot': 'унітарні', orthogonal: 'ортогональні' };

/** The report has the handout's word for a net input, and the screen has the usual one. */
export const diagnosisIn = (net: string, nets: string): Catalogue['diagnosis'] => ({
  causeTitles: {
    convention: 'Помилку спричиняє домовленість',
    maxnet: 'MAXNET губить найкращу оцінку',
    short: 'Не з того боку порога',
    unsplit: 'Нейрон помиляється',
    identical: 'Дві пари мають спільний вектор',
    opposite: 'Протилежні вектори',
    dependent: 'Лінійно залежні вектори',
    blank: 'Увесь вхід невідомий',
    nearer: 'Ближче до іншої пари',
    tie: 'Нічия',
    far: 'Далеко від усього збереженого',
    crosstalk: 'Завада переважає сигнал',
    cancel: 'Сигнал і завада компенсуються',
    'no-signal': 'Потрібна пара не дає підтримки',
    drift: 'Спершу правильно, потім ні',
    negative: 'Негатив',
    cycle: 'Цикл',
    undecided: 'Деякі нейрони не визначилися',
    'other-pair': 'Зупинка на збереженій парі',
    'half-pair': 'Відновлено лише частину пари',
    spurious: 'Хибний стан',
    recalled: 'Розпізнано правильно',
    margin: 'Нейрон, найближчий до помилки',
    nearest: 'Найближча пара',
  },
  causes: {
    convention: (c) =>
      `Зі звичайним значенням ${c.names.length > 1 ? 'параметрів' : 'параметра'} ${conventions(c.names)} цей вхід розпізнається правильно.`,
    maxnet: (c) =>
      ({
        'no-positive':
          'За таких множника та зміщення жодна оцінка не перевищує 0, тож усі виходи нульові від початку.',
        clip: `Кілька оцінок обрізано до того самого рівня ${num(c.limit, 4)}, і MAXNET уже не може їх розрізнити.`,
        epsilon: `ε перевищує 1/m = ${num(c.limit, 4)}: гальмування таке сильне, що гасить і найкращу пару.`,
      })[c.loss],
    short: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пари ${name(s.pair)} дорівнює ${signed(s.signal)}, перехресна завада — ${signed(s.crosstalk)}${s.external ? `, вхід додає ${signed(s.external)}` : ''}, тож ${net} становить ${signed(s.net)}. Щоб значення було напевно правильним, потрібне число, ${side(s)}.`,
    unsplit: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} ${net} дорівнює ${signed(s.net)}, а парі ${name(s.pair)} потрібне число, ${side(s)}. За таких ваг суму не розкладають на сигнал і заваду окремих пар.`,
    identical: (c, name) =>
      `Пари ${name(c.pair)} і ${name(c.other)} мають однаковий ${LAYER[c.layer]}, але різні ${LAYERS[OTHER_LAYER[c.layer]]}. Один ${LAYER[c.layer]} дає лише одну відповідь, тож жодне правило не відновить обидві.`,
    opposite: (c, name) =>
      `Пари ${name(c.pair)} і ${name(c.other)} мають протилежні ${LAYERS[c.layer]}. Матриця ваг перетворює протилежні входи на протилежні ${nets}, тож жодна матриця не відновить за ними обидва ${LAYERS[OTHER_LAYER[c.layer]]}.`,
    dependent: (c, name) =>
      `У пари ${name(c.pair)} ${LAYER[c.layer]} є лінійною комбінацією інших ${OF_LAYERS[c.layer]}, тому проєкційне правило не може його виокремити: власна пара дістає голос ${num(c.vote, 3)} замість 1.`,
    blank: () =>
      'Усі значення на вході невідомі, тож він однаково близький до всіх збережених пар.',
    nearer: (c, name) =>
      `Відстань від входу до ${name(c.own.pair)} дорівнює ${num(c.own.distance)}, а до ${name(c.other.pair)} — лише ${num(c.other.distance)}. Мережа бачить тільки вхід і не може знати, що малося на увазі.`,
    tie: (c, name) =>
      `Вхід однаково близький до пар ${list(someOf(c.pairs, name))}: відстань до кожної дорівнює ${num(c.distance)}. За самою відстанню вибрати між ними неможливо.`,
    far: (c, name) =>
      `Вхід далекий від усіх збережених ${OF_LAYERS[c.layer]}: ${c.sole ? `навіть до найближчого, ${name(c.nearest.pair)}, відстань` : 'найменша відстань'} дорівнює ${num(c.nearest.distance)} із ${num(c.length)} можливих.`,
    crosstalk: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пари ${name(s.pair)} дорівнює ${signed(s.signal)}, а перехресна завада від інших пар становить ${signed(s.crosstalk)} (${name(c.competitor)} дає ${signed(s.shares[c.competitor])}), тож ${net} ${signed(s.net)} має хибний знак.${others(s.layer, c.count, 'із хибним знаком')}`,
    cancel: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пари ${name(s.pair)} (${signed(s.signal)}) і перехресна завада від інших пар (${signed(s.crosstalk)}) компенсуються. Коли ${net} дорівнює 0, ${UNIT[s.layer]} ${c.kept === 0 ? 'лишається невизначеним' : `зберігає хибне значення ${signed(c.kept)}`}.${others(s.layer, c.count, 'без правильного значення через нульову суму')}`,
    'no-signal': ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} парі ${name(s.pair)} потрібне значення ${signed(s.wanted)}, але стан мережі настільки на неї не схожий, що її власний сигнал дорівнює ${signed(s.signal)}. Разом із перехресною завадою ${signed(s.crosstalk)} ${net} становить ${signed(s.net)}.`,
    drift: (c, name) =>
      `Перший прохід дає правильний ${LAYER[c.layer]}, і ручний розрахунок на цьому зупинився б. Але на цьому шляху пара ${name(c.pair)} не є стійким станом, і наступні проходи відводять від неї.`,
    negative: (c, name) =>
      `Мережа зупиняється на негативі пари ${name(c.pair)}: усі значення інвертовано.${c.symmetric ? ' Для матриці ваг негатив стійкого стану теж стійкий.' : ''}`,
    cycle: (c) =>
      c.period === 0
        ? 'Мережа блукає від стану до стану, і її зупинено раніше, ніж якийсь повторився. Для цих ваг немає енергії, яка мусила б спадати, тож ніщо не змушує мережу зупинитися.'
        : `Мережа не зупиняється: її стан повторюється з періодом ${c.sweep ? count(c.period, 'обхід', 'обходи', 'обходів') : count(c.period, 'прохід', 'проходи', 'проходів')}.`,
    undecided: (c) =>
      `Мережа зупиняється, не визначивши ${units(c.layer, c.count)}: ${net} там і далі дорівнює ${num(c.threshold, 4)}.`,
    'other-pair': (c, name) => `Мережа зупиняється на збереженій парі ${name(c.pair)}.`,
    'half-pair': (c, name) =>
      `Мережа відновлює ${LAYER[c.layer]} пари ${name(c.pair)}, але не її ${LAYER[OTHER_LAYER[c.layer]]}.`,
    spurious: () => 'Мережа зупиняється в хибному стані: він стійкий, але його не зберігали.',
    recalled: (c, name) =>
      `Мережа відновлює пару ${name(c.own.pair)}, відстань до якої від входу дорівнює ${num(c.own.distance)}.${c.next ? ` До найближчої з інших пар, ${name(c.next.pair)}, відстань дорівнює ${num(c.next.distance)}.` : ''}`,
    margin: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} сигнал пари ${name(s.pair)} дорівнює ${signed(s.signal)}, перехресна завада становить ${signed(s.crosstalk)}, а ${net} дорівнює ${signed(s.net)}. ${s.net * s.wanted > 0 ? 'На цьому кроці всі нейрони правильні. Цей був найближчим до помилки.' : 'Вона не веде до правильного значення, проте підсумок правильний.'}`,
    nearest: (c, name) =>
      `Вхід найближчий до пари ${name(c.nearest.pair)}: відстань до неї дорівнює ${num(c.nearest.distance)}.`,
  },
  remedies: {
    redraw: (r, name) =>
      `інвертувати ${byPair(r.pixels)
        .map(([pair, numbers]) => `${numbered('image', numbers)} зразка ${name(pair)}`)
        .join(', ')}`,
    recode: (r) =>
      r.coding === 'binary' && r.wider
        ? `розширити двійкові коди до ${count(r.width, 'біта', 'бітів', 'бітів')}`
        : `узяти ${CODINGS[r.coding]} коди завдовжки ${units('code', r.width)}`,
    rule: (r) => `перейти на ${rules[r.rule].phrase}`,
    convention: (r) => `повернути звичайне значення для ${conventions(r.names)}`,
    repair: (r) =>
      `відновити на вході ${numbered(
        r.layer,
        r.units.map((unit) => String(unit + 1)),
      )}`,
  },
  fewest: 'Меншою кількістю не обійтися.',
  allBack: (bothWays) =>
    `Після цього відновлюються всі пари${bothWays ? ` — і за зразком, і за кодом` : ''}.`,
  someBack: (back, total) => `Пар, що тоді відновлюються: ${num(back)} із ${num(total)}.`,
});

export const diagnosis = diagnosisIn('зважена сума', 'зважені суми');
