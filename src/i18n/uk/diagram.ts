import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { count, list, names, num } = grammar('uk');

const few = (numbers: readonly number[]) =>
  numbers.length > 8 ? `${numbers.slice(0, 8).join(', ')}…` : list(numbers.map(String));

export const diagram: Catalogue['diagram'] = {
  votes: {
    overlap: 'перекриття',
    vote: 'голос v',
    ofPass: (pass) => `Голоси пар у проході ${pass}`,
    ofNeuron: (sweep, neuron) => `Голоси пар за нейрон ${neuron} в обході ${sweep}`,
  },
  hamming: {
    epsilonHelp: (safe) =>
      `До ${num(safe, 3)} від ε залежить лише кількість ітерацій, але не переможець.`,
    typeActivations: 'Запустити MAXNET із заданих активацій',
  },
  alone: {
    diagram: 'MAXNET: виходи нейронів у вигляді стовпчиків',
    start: 'Початок',
    about: 'Зараз MAXNET працює окремо: ні вхід, ні пам’ять не використовуються.',
    edit: 'Змінити активації',
    leave: 'Повернутися до входу',
    wins: (neuron, iterations, output) =>
      `Нейрон ${neuron} перемагає за ${count(iterations, 'ітерацію', 'ітерації', 'ітерацій')}, його вихід дорівнює ${num(output, 4)}.`,
    tie: (neurons) =>
      `Переможця немає. Нейрони ${few(neurons)} мають однакові виходи, тож MAXNET не може вибрати один.`,
    noWinner: 'Переможця немає. Усі виходи дорівнюють 0.',
  },
  stable: {
    title: 'Стійкі стани',
    found: (stable, all) =>
      `Стан стійкий, якщо жодне оновлення його не змінює. Усього станів: ${num(all)}, із них стійких: ${num(stable)}.`,
    byEnergy: 'Спочатку йдуть стани з найнижчою енергією.',
    ownInput: 'Кожен стан перевірено з ним самим як зовнішнім входом.',
    number: '№',
    layers: { image: 'Стан x', code: 'Стан y' },
    energy: 'Енергія E',
    kind: 'Що це',
    kinds: {
      stored: (labels) => `Збережений зразок ${names(labels)}`,
      inverse: (labels) => `Негатив зразка ${names(labels)}`,
      partial: (labels) => `Лише зразок або лише код пари ${names(labels)}`,
    },
    spurious: 'Хибний стан: його не зберігали',
  },
  diagram: {
    weightsOfPixel: 'Ваги одного нейрона',
    weightsOfBits: (shown, all) =>
      shown < all ? `Ваги бітів: ${shown} із ${all}` : 'Ваги кожного біта',
    voters: (shown, all) => (shown < all ? `Голоси пар: ${shown} із ${all}` : 'Голоси пар'),
  },
};
