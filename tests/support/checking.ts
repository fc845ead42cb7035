import { labInput } from '../../src/course/checking/question.ts';
import { compare } from '../../src/jobs/checking.ts';

/** The weights of a worksheet's BAM, or a part of one pass (from 0) of one of its recalls. */
export const labQuestion = (worksheet, { part, kind, index, pass = 0 }) => ({
  ...worksheet,
  part,
  step: pass,
  input: kind && labInput(worksheet, kind, index),
});

export const checkLab = ({ worksheet, target, text }) =>
  compare({ question: labQuestion(worksheet, target), number: (target.pass ?? 0) + 1, text });
