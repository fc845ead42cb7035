import {
  RULES,
  weightsInto,
  type Bam,
  type LayerNotation,
  type LinkedNetwork,
  type Vector,
} from '../engine/index.ts';
import { hebbDivisor } from '../engine/rules/hebb.ts';
import { formatNumber, formatSign } from '../i18n/numbers.ts';

/** A longer sum is written with an ellipsis. */
const MOST_TERMS = 15;

/** The numbers are whole, so every language writes them alike. */
export const whole = (value: number) => formatNumber('en', value, 0).replaceAll(',', '');

/** What a network's weights are divided by. Its weights and net inputs are whole numbers over this. */
export const divisorOf = ({ rule, conventions, memory }: LinkedNetwork) =>
  RULES[rule].conventions.includes('scale')
    ? hebbDivisor(conventions.scale, memory.image.length, memory.pairs.length)
    : 1;

/** −7/15 */
export const fraction = (value: number, divisor: number) =>
  whole(value * divisor) + (divisor === 1 || value === 0 ? '' : `/${divisor}`);

const cut = (terms: readonly string[], most: number, sign: string) =>
  terms.length <= most ? terms : [...terms.slice(0, most - 1), `${sign}…`];

function divided(sum: string, total: number, divisor: number) {
  const value = total / divisor;
  return {
    value,
    text: `${divisor === 1 ? sum : `(${sum})/${divisor}`} = ${fraction(value, divisor)}`,
  };
}

/** wᵢⱼ = Σₚ sₚᵢ·tₚⱼ, as "(−1)·(−1) + (+1)·(−1) = 0". */
export function weightWorking(network: Bam, i: number, j: number, most = MOST_TERMS) {
  const { pairs } = network.memory;
  const total = pairs.reduce((sum, { image, code }) => sum + image[i] * code[j], 0);
  const products = pairs.map(
    ({ image, code }) => `(${formatSign(image[i])})·(${formatSign(code[j])})`,
  );
  return divided(cut(products, most, '').join(' + '), total, divisorOf(network));
}

/** netⱼ = Σᵢ xᵢ·wᵢⱼ, term by term, as "−1 + 3 − 1 = 1". */
export function netWorking(network: Bam, image: Vector, j: number, { order }: LayerNotation) {
  const divisor = divisorOf(network);
  const [x, weights] = [network.neuron.signals(image), weightsInto(network.link, j)];
  const terms = order.map((i) => Math.round(x[i] * weights[i] * divisor) + 0);
  const signed = terms.map((term, at) =>
    at === 0 ? whole(term) : `${term < 0 ? '−' : '+'} ${Math.abs(term)}`,
  );
  const total = terms.reduce((sum, term) => sum + term);
  return divided(cut(signed, MOST_TERMS, '+ ').join(' '), total, divisor);
}
