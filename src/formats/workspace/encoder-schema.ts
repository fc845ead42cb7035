import * as v from 'valibot';
import type { Encoder } from '../../prepare/encoder.ts';

export const encoderSchema: v.GenericSchema<unknown, Encoder> = v.object({});
