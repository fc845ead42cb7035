import { phrasing, say, type End } from '../../lessons/phrasing.ts';
import { ending } from './path.ts';

const { num, count, form, list, names, percent, quote } = phrasing('en');

export const hamming = {
  name: 'The Hamming network',
  distance: (labels: string[], distance: number) =>
    say(
      'A simpler plan: choose the nearest stored image.',
      `The Hamming distance d counts the pixels in which two images differ. Here those pixels have dots. The smallest distance is ${distance}, to ${names(labels)}.`,
      'Flip a pixel, and watch the distances.',
    ),
  halves: (label: string, same: number, different: number, total: number) =>
    say(
      'Each image gets a neuron of its own, so there is no crosstalk.',
      `The weights of the neuron for ${quote(label)} are that image, halved. A matching pixel adds +½ and any other −½, so ${count(same, 'match', 'matches')} and ${count(different, 'mismatch', 'mismatches')} make ${num(total)}.`,
      'Flip a pixel: the sum changes by exactly 1.',
    ),
  whichBias: (pixels: number) =>
    say(
      'What number must be added to the sum, so that it counts the matches?',
      `The same number must work for every input of n = ${pixels} pixels. The sign Σ means the sum of the numbers in the cells above it.`,
    ),
  extra: 'Bias',
  matches: 'Matches',
  bias: (pixels: number, bias: number) =>
    say(
      `Add n/2, which is ${num(bias)}.`,
      `That is an extra ½ for each of the ${pixels} pixels. Then a match counts 1 and a mismatch 0, whatever the input. A constant that a neuron adds to its sum is called its bias.`,
    ),
  score: 'Score: pixels that match',
  scores: (labels: string[], score: number, end: End, agree: boolean) =>
    say(
      'The nearest image has the top score.',
      `These neurons are the first layer of the Hamming network. Each one’s score is n − d. The top score is ${score}, for ${names(labels)}. From the same input, the BAM returns ${ending(end)}.`,
      agree
        ? 'They agree. Find an input on which they do not.'
        : 'They disagree. Flip pixels until they agree.',
    ),
  chance: 'Chance that it was sent',
  whichSent: (noise: number) =>
    say(
      'Which digit was most likely sent?',
      `One of the three was chosen at random and sent along a very noisy line, which flips each pixel with a chance of ${percent(noise)}. The input is what arrived.`,
    ),
  sent: (labels: string[], noise: number, odds: number) =>
    say(
      `The nearest: ${names(labels)}.`,
      `A pixel is more likely to stay (${percent(1 - noise)}) than to flip (${percent(noise)}). So each extra flip makes a digit ${num(odds)} times less likely, and the digit that needs the fewest flips is the best guess.`,
    ),
  noise: 'Chance of a flip',
  noisy: (side: number, labels: string[], chance: number) =>
    say(
      [
        'Below 50% noise, the nearest digit is the best guess.',
        'At 50% noise, the input tells us nothing.',
        'Above 50% noise, the farthest digit is the best guess.',
      ][side + 1],
      side === 0
        ? `Every pixel is now completely random, so each digit has the same chance: ${percent(chance)}.`
        : `The likeliest is ${names(labels)}, at ${percent(chance)}. ${side < 0 ? 'More noise makes the guess less sure, but does not change it. Move the slider to find where that stops being true.' : 'A pixel is now more likely to flip than to stay, so what arrives is more like a negative.'}`,
    ),
  recap: [
    'The Hamming network has a neuron for each stored image, which counts the matching pixels.',
    'The nearest image has the top score. Below 50% noise, it is also the best guess.',
  ],
};

const values = (outputs: number[]) => list(outputs.map((output) => num(output, 3)));

/** How MAXNET has ended. */
function outcome(winners: string[], top: number, iterations: number): string {
  if (winners.length > 1) return `${list(winners)} are equal, so none of them can win.`;
  if (winners.length === 1)
    return `${winners[0]} is left alone, at ${num(top, 3)}, after ${count(iterations, 'iteration', 'iterations')}.`;
  return iterations === 0
    ? 'All start at 0, so nobody wins.'
    : 'All are at 0 after one iteration, and nobody wins.';
}

export const maxnet = {
  name: 'MAXNET',
  figure: {
    label: 'Four neurons that lower each other’s outputs, which are shown as bars',
    start: (name: string) => `Starting value of ${name}`,
  },
  meet: (epsilon: number) =>
    say(
      'Neurons can find the top score by themselves.',
      `This is MAXNET. Each neuron starts with a score, shown as a bar. Its blue loop keeps its own value. The orange connections subtract ε = ${num(epsilon)} times the sum of the others.`,
      'Drag the bars, or type your own values.',
    ),
  howMany: say(
    'How many neurons will be above 0 after one iteration?',
    'In an iteration, all the neurons are updated at once. A neuron that would go below 0 stops at 0.',
  ),
  firstIteration: (
    alive: number,
    name: string,
    own: number,
    epsilon: number,
    rest: number,
    net: number,
    outputs: number[],
  ) =>
    say(
      `${alive} ${form(alive, 'is', 'are')} above 0.`,
      `The smallest loses the most, because the others have the largest sum: ${name} gets ${num(own, 3)} − ${num(epsilon)} × ${num(rest, 3)} = ${num(net, 3)}. The outputs are now ${values(outputs)}.`,
    ),
  iteration: (number: number, outputs: number[]) =>
    say(
      `Iteration ${number}: the neurons lower each other again.`,
      `The outputs are ${values(outputs)}. The largest loses the least, so its lead grows over those that are still above 0.`,
    ),
  over: (winners: string[], top: number, iterations: number) =>
    say(
      winners.length === 1 ? 'One winner is left.' : 'There is no single winner.',
      `${outcome(winners, top, iterations)} ${winners.length === 1 ? 'No other neuron can lower it now, so MAXNET stops.' : 'MAXNET needs one neuron to start ahead.'}`,
      'Bring the top two closer. Does it take longer?',
    ),
  largeEpsilon: (epsilon: number) =>
    say(
      `Now raise ε to ${num(epsilon)}. What will happen?`,
      'With a larger ε, each neuron loses more in an iteration, so you might expect a winner sooner.',
    ),
  endings: ['One wins', 'A tie', 'All fall to 0'],
  withLargeEpsilon: (
    winners: string[],
    top: number,
    iterations: number,
    lead: number,
    epsilon: number,
    rest: number,
  ) =>
    say(
      winners.length === 0 ? 'All fall to 0.' : `${winners[0]} wins.`,
      `The largest is lowered too: it has ${num(lead, 3)}, and loses ${num(epsilon)} × ${num(rest, 3)} = ${num(epsilon * rest, 3)}. ${outcome(winners, top, iterations)}`,
    ),
  tie: (winners: string[], next: number) =>
    say(
      'It is a tie.',
      `${list(winners)} are equal, so MAXNET stops. One more iteration would take each of them to ${num(next, 3)}${next === 0 ? ', so “All fall to 0” is right too' : ', and they would still be equal'}.`,
    ),
  tuned: (
    winners: string[],
    top: number,
    iterations: number,
    fatal: number | null,
    neurons: number,
  ) =>
    say(
      'A small ε is slow, and a large one can leave no winner.',
      `${outcome(winners, top, iterations)} ${fatal === null ? '' : `With these values, all fall to 0 from ε ≈ ${num(fatal, 3)} up. `}With ${neurons} neurons, any ε up to 1/${neurons} is safe.`,
    ),
  whoWins: (labels: string[], scores: number[]) =>
    say(
      'Here is the whole Hamming network. Which digit will win?',
      `The first layer gives ${names(labels)} the scores ${values(scores)}, and MAXNET starts from those scores.`,
    ),
  nobody: 'None',
  won: (labels: string[]) =>
    labels.length === 1
      ? say(
          `${quote(labels[0])} wins.`,
          'No other digit has such a high score. A lead of one pixel is enough, since every iteration increases it.',
        )
      : say(
          `None: ${names(labels)} tie.`,
          'They are equally near to the input, so they lower each other equally and would stay equal for ever. Flip a pixel to break the tie.',
        ),
  recap: [
    'In MAXNET, each neuron loses ε times the sum of the others, until only one is above 0.',
    'Equal top scores give a tie, and too large an ε can take every neuron to 0.',
  ],
};
