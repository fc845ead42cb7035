import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { count, list, names, num } = grammar('ru');

const few = (numbers: readonly number[]) =>
  numbers.length > 8 ? `${numbers.slice(0, 8).join(', ')}…` : list(numbers.map(String));

export const diagram: Catalogue['diagram'] = {
  votes: {
    overlap: 'перекрытие',
    vote: 'голос v',
    ofPass: (pass) => `Голоса пар в проходе ${pass}`,
    ofNeuron: (sweep, neuron) => `Голоса пар за нейрон ${neuron} в обходе ${sweep}`,
  },
  hamming: {
    epsilonHelp: (safe) =>
      `До ${num(safe, 3)} от ε зависит только число итераций, но не победитель.`,
    typeActivations: 'Запустить MAXNET с заданных активаций',
  },
  alone: {
    diagram: 'MAXNET: выходы нейронов в виде столбиков',
    start: 'Начало',
    about: 'Сейчас MAXNET работает отдельно: ни вход, ни память не используются.',
    edit: 'Изменить активации',
    leave: 'Вернуться ко входу',
    wins: (neuron, iterations, output) =>
      `Нейрон ${neuron} побеждает за ${count(iterations, 'итерацию', 'итерации', 'итераций')}, его выход равен ${num(output, 4)}.`,
    tie: (neurons) =>
      `Победителя нет. У нейронов ${few(neurons)} одинаковые выходы, поэтому MAXNET не может выбрать один.`,
    noWinner: 'Победителя нет. Все выходы равны 0.',
  },
  stable: {
    title: 'Устойчивые состояния',
    found: (stable, all) =>
      `Состояние устойчиво, если никакое обновление его не меняет. Всего состояний: ${num(all)}, из них устойчивых: ${num(stable)}.`,
    byEnergy: 'Сначала идут состояния с наименьшей энергией.',
    ownInput: 'Каждое состояние проверено с ним самим в качестве внешнего входа.',
    number: '№',
    layers: { image: 'Состояние x', code: 'Состояние y' },
    energy: 'Энергия E',
    kind: 'Что это',
    kinds: {
      stored: (labels) => `Сохранённый образ ${names(labels)}`,
      inverse: (labels) => `Негатив образа ${names(labels)}`,
      partial: (labels) => `Только образ или только код пары ${names(labels)}`,
    },
    spurious: 'Ложное состояние: его не сохраняли',
  },
  diagram: {
    weightsOfPixel: 'Веса одного нейрона',
    weightsOfBits: (shown, all) =>
      shown < all ? `Веса битов: ${shown} из ${all}` : 'Веса каждого бита',
    voters: (shown, all) => (shown < all ? `Голоса пар: ${shown} из ${all}` : 'Голоса пар'),
  },
};
