import * as v from 'valibot';
import type { LabWork, Personal } from '../../lab/lab-work.ts';

export const labWorkSchema: v.GenericSchema<unknown, LabWork> = v.object({});

export const personalSchema: v.GenericSchema<unknown, Personal> = v.object({});
