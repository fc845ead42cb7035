import type { CheckedInput, Part, Question, Subject } from '../../../course/checking/question.ts';
import { hasMaxnet } from '../../../course/solution/solve.ts';
import { NETWORKS, ruleOf, RULES, type Model } from '../../../engine/index.ts';
import { steps as listSteps } from '../../../jobs/checking.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { WORKING_PARTS, type Working } from '../../../workspace/lab-work.ts';

export interface NamedInput {
  readonly name: string;
  readonly input: CheckedInput;
}

/** All that a student can have worked on. */
export interface Choices extends Pick<Subject, 'pairs' | 'notation'> {
  readonly models: readonly Model[];
  readonly inputs: readonly NamedInput[];
  readonly activations?: readonly number[] | null;
}

/** Up to this many stored values, a recall fits in a frame. */
const QUICK = 2500;

function hasMatrix(model: Model): boolean {
  const rule = ruleOf(model);
  return rule === null || RULES[rule].hasMatrix;
}

/** The question that the student has chosen, or the nearest that there is, with the choices around it. */
export function useQuestion(choices: Choices, chosen: Working) {
  const { pairs, notation, models } = choices;
  const model = models.find(({ kind }) => kind === chosen.network) ?? models[0];
  const activations = (hasMaxnet(model) && choices.activations) || undefined;
  const parts = WORKING_PARTS.filter(
    (one) => one !== 'weights' || (!activations && hasMatrix(model)),
  );
  const part: Part = parts.includes(chosen.part) ? chosen.part : parts[0];

  // An input keeps its place in the whole list, so that it stays chosen for another network.
  const inputs = choices.inputs
    .map((one, place) => ({ ...one, place }))
    .filter(({ input }) => !activations && NETWORKS[model.kind].sides.includes(input.side));
  const test = inputs.find(({ place }) => place === chosen.test) ?? inputs.at(0);
  const subject: Subject = { pairs, notation, model, activations, input: test?.input };

  const hasStart = Boolean(test ?? activations);
  const isQuick = pairs.length * notation.image.order.length <= QUICK;
  const listing = useJob('checking.steps', part !== 'weights' && hasStart && subject, {
    inline: isQuick && listSteps,
  });
  const steps = listing.output ?? [];
  const step = Math.max(0, Math.min(chosen.pass, steps.length - 1));
  const question: Question | null =
    part === 'weights' || steps.length > 0 ? { ...subject, part, step } : null;
  return { model, parts, part, inputs, test, hasStart, listing, steps, step, question };
}
