import { LAB_LIMITS } from '../workspace/lab-work.ts';

export const randomSeed = () => 1 + Math.floor(Math.random() * LAB_LIMITS.seed);
