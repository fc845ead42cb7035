import { TOLERANCE } from '../activation.ts';
import type { Step } from '../types.ts';

/** Steps share buffers of this many, since a close contest takes thousands of iterations. */
const STEPS_A_BUFFER = 32;

/** Whether the positive outputs still differ. Equal ones would decay together for ever. */
function contested(outputs: Float64Array): boolean {
  let lowest = Infinity;
  let highest = 0;
  for (let p = 0; p < outputs.length; p++) {
    const y = outputs[p];
    if (y > 0 && y < lowest) lowest = y;
    if (y > highest) highest = y;
  }
  return highest - lowest > TOLERANCE;
}

/** The scores, then every iteration of netₚ = yₚ − ε·Σ_{q≠p} y_q and yₚ = max(netₚ, 0). */
export function maxnet(scores: Float64Array, epsilon: number): Step[] {
  const m = scores.length;
  const steps: Step[] = [{ net: scores, state: scores }];
  let free = new Float64Array(0);
  for (let y = scores; contested(y);) {
    if (free.length === 0) free = new Float64Array(2 * m * STEPS_A_BUFFER);
    const net = free.subarray(0, m);
    const state = free.subarray(m, 2 * m);
    free = free.subarray(2 * m);
    let total = 0;
    for (let p = 0; p < m; p++) total += y[p];
    for (let p = 0; p < m; p++) {
      net[p] = y[p] - epsilon * (total - y[p]);
      if (net[p] >= TOLERANCE) state[p] = net[p];
    }
    steps.push({ net, state });
    y = state;
  }
  return steps;
}
