import type { Block, Remark } from '../block.ts';
import { blocksOfArray, type ArrayValue } from './array.ts';
import type { Body } from './nesting.ts';

/** What one assignment gave a name to. */
export interface Variable {
  /** The left side of that assignment, as it was written. */
  readonly target: string;
  readonly body: Body;
  /** The patterns that it holds. */
  blocks: Block[];
  /** Its value, for as long as every change to it has been followed. */
  value?: ArrayValue;
  /** The lines that may have changed it, and were not followed. */
  readonly remarks: Remark[];
  /** It is an unchanged copy, or all paper, and so no pattern of its own. */
  hidden?: boolean;
  /** The variable that it is a copy of. */
  readonly original?: Variable;
  /** MATLAB and R give a function a copy of it. */
  readonly isPassedByValue: boolean;
  /** The variables that may share its memory. */
  sharing: Variable[];
  /** Something may have changed it in place. Of a parameter, this says that its function is not harmless. */
  changedInPlace?: boolean;
  /** Its function returns it, so the caller's result shares the argument's memory. */
  isReturned?: boolean;
}

/** More remarks on one pattern would say nothing new. */
const MAX_REMARKS = 5;

export function newVariable(target: string, body: Body, more?: Partial<Variable>): Variable {
  const isPassedByValue = more?.value?.kind === 'matlab' || more?.value?.kind === 'r';
  return { target, body, blocks: [], remarks: [], sharing: [], isPassedByValue, ...more };
}

export function share(one: Variable, others: readonly Variable[]): void {
  for (const other of others) {
    one.sharing.push(other);
    other.sharing.push(one);
  }
}

/** `zeros(5, 3)` or the like, before anything is drawn on it. */
export const isBlank = ({ hidden, original }: Variable) => Boolean(hidden) && !original;

/** Gives a variable the value that a change was followed to. */
export function setValue(variable: Variable, value: ArrayValue): void {
  const [{ name, label, offset, answers }] = variable.blocks;
  const blocks = blocksOfArray(value);
  const own = blocks.length === 1 ? label : undefined;
  variable.value = value;
  variable.blocks = blocks.map((block) => ({ ...block, name, label: own, offset, answers }));
}

/** Notes a change that was not followed. From here on, the variable's value is not known. */
export function doubt(variable: Variable, remark: Remark): void {
  variable.value = undefined;
  const { remarks } = variable;
  if (remarks.length < MAX_REMARKS && remarks.at(-1)?.line !== remark.line) remarks.push(remark);
}

/** The same for a change in place, which reaches every variable that shares the memory. */
export function doubtInPlace(variable: Variable, remark: Remark): void {
  const reached = new Set([variable]);
  for (const one of reached) {
    for (const other of one.sharing) reached.add(other);
    one.sharing = [];
    one.changedInPlace = true;
    doubt(one, remark);
  }
}

/** The patterns that a variable ends up with. */
export function blocksOfVariable({ blocks, remarks, hidden }: Variable): Block[] {
  if (hidden) return [];
  if (remarks.length === 0) return blocks;
  return blocks.map((block) => ({ ...block, unapplied: [...(block.unapplied ?? []), ...remarks] }));
}
