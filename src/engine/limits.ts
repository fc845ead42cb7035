import { Fault } from './fault.ts';
import type { Layer } from './types.ts';

export const LIMITS = {
  side: 32,
  pixels: 1024,
  pairs: 256,
  bits: 256,
  /** Of a typed W, and the size of a typed weight or activation. */
  givenSide: 32,
  givenValue: 1e6,
} as const;

export type EngineFault =
  | { code: 'empty-memory' }
  | { code: 'too-many-pairs'; count: number; limit: number }
  | { code: 'length-out-of-range'; layer: Layer; length: number; limit: number }
  | { code: 'unequal-length'; layer: Layer; pair: number; length: number; expected: number }
  | { code: 'value-not-bipolar'; layer: Layer; pair: number; position: number; value: string }
  | { code: 'wrong-probe-length'; layer: Layer; length: number; expected: number }
  | { code: 'invalid-probe-value'; layer: Layer; position: number; value: string }
  | { code: 'probe-needs-image' }
  | { code: 'probe-needs-image-or-code' }
  | { code: 'option-out-of-range'; option: string; value: string; min: number; max: number }
  | { code: 'order-not-a-permutation'; length: number }
  | { code: 'weights-missing' }
  | { code: 'weights-ragged'; row: number; length: number; expected: number }
  | { code: 'weights-value'; row: number; column: number; value: string; limit: number }
  | { code: 'weights-too-large'; rows: number; columns: number; limit: number }
  | {
      code: 'weights-wrong-size';
      rows: number;
      columns: number;
      neededRows: number;
      neededColumns: number;
    }
  | { code: 'activations-count'; count: number; limit: number }
  | { code: 'activation-value'; position: number; value: string; limit: number }
  | { code: 'unknown-option'; option: string; value: string; choices: string };

/** Pairs and positions in a fault count from 1, as they do on screen. */
export function refuse(detail: EngineFault): never {
  throw new Fault(detail);
}

export function checkOption(option: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  refuse({ code: 'unknown-option', option, value, choices: choices.join(', ') });
}
