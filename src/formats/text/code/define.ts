import { cellsOf, type Block, type Remark } from '../block.ts';
import { blocksOfArray, isOpposite } from './array.ts';
import { addedRows } from './assign.ts';
import {
  namesIn,
  namesUsedIn,
  rearrangedIn,
  sharedWith,
  type VariableAssignment,
} from './effects.ts';
import { evaluate } from './evaluate.ts';
import { isInside } from './nesting.ts';
import { everyPart, isPlainAssignment, namesAlong, type Expression } from './parse.ts';
import type { Scopes } from './scopes.ts';
import { doubt, isBlank, newVariable, share, type Variable } from './variables.ts';

// The assignments that are not followed: each gives a name a new value, or earns a remark.

interface Unfollowed extends VariableAssignment {
  /** The arrays that are written out in its value. */
  readonly blocks: Block[];
  /** What to say of a pattern that it may change. */
  readonly remark: Remark;
}

/** As many as a text may have arrays. */
const MAX_PARTS = 1024;

/** So many values are a pattern of their own, and not the new values of a few pixels. */
const isWholePattern = ({ rows }: Block) => rows[0].art !== undefined || cellsOf(rows).length > 8;

/** `x[5]` in `int x[5]`, and `x` in "Store the vector x". */
const withoutWords = (target: Expression) =>
  target.kind === 'phrase' ? target.parts.at(-1)! : target;

const isNestedList = ({ value }: Variable) => value?.kind === 'list' && value.shape.length > 1;

/** A copy that is not shown leaves its remarks to its original. */
const shownOf = (variable: Variable) => (variable.hidden && variable.original) || variable;

/** `y = -x` is a pattern of its own at once, and `y = x` or `y = zeros(5, 3)` only when it is changed. */
function copyIn({ target, value }: VariableAssignment, scopes: Scopes): Partial<Variable> {
  const array = scopes.hasTime() ? scopes.afford(evaluate(value, scopes.around)) : undefined;
  if (!array || array.shape.length === 0) return {};
  const source = everyPart(value)
    .map(scopes.variableOf)
    .find((one) => one?.value);
  const original = source?.hidden ? source.original : source;
  const [name, line] = [namesAlong(target).at(-1), scopes.around.lineAt(target.start)];
  const copy = { ...array, cells: array.cells.map((cell) => ({ ...cell, line })) };
  const blocks = blocksOfArray(copy).map((block, _, { length }) => ({
    ...block,
    name,
    label: length === 1 ? name : undefined,
    offset: value.start,
  }));
  const isInverse = original !== undefined && isOpposite(array, source!.value!);
  return { value: copy, blocks, hidden: !isInverse, original };
}

/** The variables that a new one may share memory with. A copy of a nested list still has the same rows. */
function sharingOf(variable: Variable, value: Expression, scopes: Scopes): Variable[] {
  const used = namesUsedIn(value);
  const isCopy = (used.includes('copy') || used.includes('list')) && !used.includes('deepcopy');
  const isShallow = isCopy && (!variable.value || isNestedList(variable));
  const rows = isShallow ? scopes.find(used).filter(isNestedList) : [];
  return [...scopes.find(sharedWith(value)), ...rows];
}

/** Whether a name's old pattern stands as it is: the new value is a plain number, or the next literal. */
function leavesAlone({ value, blocks }: Unfollowed, name: string, old: Variable, scopes: Scopes) {
  const used = namesUsedIn(value);
  if (blocks.length === 0) return used.length === 0;
  return !used.includes(name) && !isInside(scopes.currentBody(), old.body);
}

/** Whether a C declaration, such as `int a[5][3]`, has room for more values than it lists. */
function lacksValues(declared: string, blocks: Unfollowed['blocks']): boolean {
  const sizes = declared.match(/(?<=\[)\d+(?=\])/g);
  if (!sizes || blocks.some(({ rows }) => rows[0].art !== undefined)) return false;
  const listed = blocks.reduce((sum, { rows }) => sum + cellsOf(rows).length, 0);
  return listed < sizes.reduce((product, size) => product * Number(size), 1);
}

/** Gives a name a new value, or one more part, as `P(:, 2) = …` does. */
function define(assignment: Unfollowed, scopes: Scopes): Variable {
  const { value, blocks, remark } = assignment;
  const target = withoutWords(assignment.target);
  const { lineAt } = scopes.around;
  const contents =
    blocks.length > 0
      ? { blocks, value: evaluate(value, { lineAt }) ?? addedRows(target, value) }
      : copyIn(assignment, scopes);
  const variable = newVariable(scopes.sourceOf(target), scopes.currentBody(), contents);
  if (target !== assignment.target && lacksValues(variable.target, blocks)) doubt(variable, remark);
  share(variable, sharingOf(variable, value, scopes));

  const name = namesAlong(target).at(-1);
  if (name === undefined) return variable;
  const scope = target.kind === 'member' ? scopes.top : variable.body.scope;
  const earlier = scopes.ownOf(name, scope);
  const isPart =
    target === assignment.target && everyPart(target).some(({ kind }) => kind === 'call');
  if (isPart) scopes.set(name, [...earlier.slice(-MAX_PARTS), variable], scope);
  else {
    for (const old of earlier) if (!leavesAlone(assignment, name, old, scopes)) doubt(old, remark);
    scopes.set(name, [variable], scope);
  }
  return variable;
}

/** `P(:, 1) = […]` or `font['A'] = […]` adds a pattern, unless it sets the pixels of one. */
export function addsPattern(
  assignment: Pick<Unfollowed, 'target' | 'sign' | 'blocks'>,
  scopes: Scopes,
): boolean {
  const { sign, blocks } = assignment;
  const target = withoutWords(assignment.target);
  if (target.kind !== 'call' || sign !== '=' || blocks.length === 0) return false;
  const [variable] = scopes.find(namesAlong(target).slice(-1));
  if (!variable || variable.blocks.length === 0) return true;

  const [owner, subscripts] = target.parts;
  const isMadeOfParts = /[([{]/.test(variable.target);
  if (isMadeOfParts && owner.kind !== 'call') return true;
  const isKey = subscripts.parts.at(0)?.kind === 'string';
  return (isMadeOfParts || isKey || isBlank(variable)) && blocks.some(isWholePattern);
}

/** Whether an assignment replaces all of a variable, and is not `x(1) = 0`, `x += 1` or `x.shape = …`. */
function replacesVariable({ target, sign, blocks }: Unfollowed, scopes: Scopes): boolean {
  if (!isPlainAssignment(sign) || target.kind === 'call') return false;
  if (target.kind === 'member')
    return !scopes.find(namesAlong(target.parts[0])).some(({ value }) => value);
  if (withoutWords(target).kind !== 'call') return true;
  // `int x[5] = {…}` is a declaration, and `if a x(1) = 0` is none.
  return blocks.length > 0 && !/^(if|else|for|while)$/.test(target.parts[0].text);
}

/** Takes an assignment that was not followed. Gives a variable with the patterns that are new in it. */
export function recordAssignment(assignment: Unfollowed, scopes: Scopes): Variable {
  const { target, value, sign, blocks, remark } = assignment;
  for (const variable of scopes.find(rearrangedIn(value))) doubt(shownOf(variable), remark);
  if (replacesVariable(assignment, scopes) || addsPattern(assignment, scopes))
    return define(assignment, scopes);

  const names = namesIn(target, sign);
  const bracket = target.kind === 'call' ? target.parts[1].text : undefined;
  for (const variable of scopes.find(names)) {
    doubt(variable, remark);
    if (bracket) doubt(shownOf(variable), remark);
  }
  // MATLAB's round subscripts never reach another variable.
  if (bracket !== '(') scopes.changeInPlace(names, remark);
  return newVariable('', scopes.currentBody(), { blocks: blocks.filter(isWholePattern) });
}
