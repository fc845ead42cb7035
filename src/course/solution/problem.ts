import {
  carriers,
  NETWORKS,
  type Grid,
  type Model,
  type Notation,
  type Query,
} from '../../engine/index.ts';
import type { TestInput } from '../../workspace/lab-work.ts';
import { modelOf, notationOf, queryOf } from '../../workspace/models.ts';
import { originOf } from '../../workspace/source.ts';
import type { StoredPair, Workspace } from '../../workspace/workspace.ts';
import { startHash } from '../hash.ts';

export interface ProblemInput extends Query {
  readonly label: string;
  /** The stored pairs that it was made from, which are its correct answers. */
  readonly meant: readonly number[];
}

/** All that a worked solution follows from, as plain data. */
export interface Problem {
  readonly grid: Grid;
  readonly pairs: readonly StoredPair[];
  readonly notation: Notation;
  /** The chosen networks, each with its rule and conventions. */
  readonly models: readonly Model[];
  readonly tests: readonly ProblemInput[];
  /** Where they are typed, MAXNET alone takes the Hamming network's place. */
  readonly activations: readonly number[] | null;
}

type ProblemSource = Pick<Workspace, 'grid' | 'pairs' | 'input' | 'settings'> & {
  readonly lab: Pick<Workspace['lab'], 'tests'>;
};

/** The input of the Recall view as a test input, with no label yet. */
export function recallInput({ pairs, input }: Pick<Workspace, 'pairs' | 'input'>): TestInput {
  const { side, probe, startCode } = queryOf(input);
  const pair = originOf(pairs, input.source)?.meant.at(0);
  return {
    label: '',
    side,
    probe: Array.from(probe),
    ...(startCode && { startCode: Array.from(startCode) }),
    ...(pair !== undefined && { original: pairs[pair][side] }),
  };
}

/** The student's test inputs. Until there are any, the input of the Recall view is the one. */
export const listedTests = (workspace: ProblemSource): readonly TestInput[] =>
  workspace.lab.tests ?? [{ ...recallInput(workspace), label: 'x' }];

/** Whether a test input has the memory's size, and a chosen network recalls from its layer. */
export const isUsable = (
  { side, probe, startCode }: TestInput,
  { input, settings }: Pick<Workspace, 'input' | 'settings'>,
) =>
  probe.length === input[side].length &&
  (!startCode || startCode.length === input.code.length) &&
  settings.networks.some((kind) => NETWORKS[kind].sides.includes(side));

export function problemOf(workspace: ProblemSource): Problem {
  const { grid, pairs, settings } = workspace;
  return {
    grid,
    pairs,
    notation: notationOf(workspace),
    models: settings.networks.map((kind) => modelOf(workspace, kind)),
    activations: settings.activations ?? null,
    tests: listedTests(workspace)
      .filter((test) => isUsable(test, workspace))
      .map(({ original, ...test }) => ({
        ...test,
        meant: carriers(pairs, original ?? null, test.side),
      })),
  };
}

/** Tells whether edited conclusions were written for this problem. */
export function problemFingerprint({ pairs, models, tests, activations }: Problem): string {
  const { mixText, digest } = startHash();
  const vectors = pairs.map(({ label, image, code }) => [label, image, code]);
  const inputs = tests.map(({ label, probe, startCode }) => [label, probe, startCode]);
  mixText(JSON.stringify([vectors, models, inputs, activations]));
  return digest();
}
