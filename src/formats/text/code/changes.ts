import { valueOf } from '../../cells.ts';
import { cellsOf, type Block, type Remark } from '../block.ts';
import { blocksOfArray, type ArrayValue } from './array.ts';
import { addedRows, afterAssignment } from './assign.ts';
import { namesIn, namesUsedIn, rearrangedIn, sharedWith, type Assignment } from './effects.ts';
import { evaluate } from './evaluate.ts';
import { isInside } from './nesting.ts';
import { everyPart, isPlainAssignment, namesAlong, type Expression } from './parse.ts';
import type { Scopes } from './scopes.ts';
import { doubt, isBlank, newVariable, setValue, share, type Variable } from './variables.ts';

/** An assignment in a script. */
export interface Change extends Assignment {
  /** The arrays that are written out in its value. */
  readonly blocks: Block[];
  /** What to say of a pattern that it may change, if it is not followed. */
  readonly remark: Remark;
}

/** As many as a text may have arrays. */
const MAX_PARTS = 1024;

/** So many values are a pattern of their own, and not the new values of a few pixels. */
const isWholePattern = ({ rows }: Block) => rows[0].art !== undefined || cellsOf(rows).length > 8;

const isOpposite = (one: ArrayValue, other: ArrayValue) =>
  one.cells.length === other.cells.length &&
  one.cells.every(({ text }, i) => valueOf(text) > 0 !== valueOf(other.cells[i].text) > 0);

/** The bracket of a target's last subscript. MATLAB's is round, and never changes another variable. */
const bracketOf = ({ kind, parts }: Expression) => (kind === 'call' ? parts[1].text : undefined);

/** Carries out `x = -x` or `x(3) = 1`, if it runs exactly once and changes nothing else. */
export function follow(change: Assignment, scopes: Scopes): boolean {
  const { target, value, sign } = change;
  let root = target;
  while (root.kind === 'call') root = root.parts[0];
  const usesItself = namesUsedIn(value).includes(root.text) || addedRows(target, value);
  if (root === target && isPlainAssignment(sign) && !usesItself) return false;

  const [variable, array] = [scopes.variableOf(root), scopes.around.lookUp(root)];
  if (!variable || !array || variable.body !== scopes.currentBody()) return false;
  const isInPlace = bracketOf(target) === '[' || (root === target && !isPlainAssignment(sign));
  if (isInPlace && array.kind !== 'matlab' && variable.sharing.length > 0) return false;
  const changed = afterAssignment(array, change, scopes.around);
  if (!changed || changed.shape.length === 0) return false;

  const isInk = ({ text }: { text: string }) => valueOf(text) > 0;
  const drawn =
    root !== target && changed.cells.some((cell, i) => isInk(cell) !== isInk(array.cells[i]));
  if (drawn || (!isBlank(variable) && isOpposite(changed, array))) variable.hidden = false;
  setValue(variable, changed);
  return true;
}

/** `y = -x` is a pattern of its own at once, and `y = x` or `y = zeros(5, 3)` only when it is changed. */
function copyIn({ target, value }: Assignment, scopes: Scopes): Partial<Variable> {
  const array = scopes.hasTime() ? scopes.afford(evaluate(value, scopes.around)) : undefined;
  if (!array || array.shape.length === 0) return {};
  const source = everyPart(value)
    .map(scopes.variableOf)
    .find((one) => one?.value);
  const original = source?.hidden ? source.original : source;
  const [name, line] = [namesAlong(target).at(-1), scopes.around.lineAt(target.start)];
  const copy = { ...array, cells: array.cells.map((cell) => ({ ...cell, line })) };
  const blocks = blocksOfArray(copy).map((block) => ({ ...block, name, offset: value.start }));
  const isNew = original && isOpposite(array, source!.value!);
  const labelled = blocks.length === 1 ? [{ ...blocks[0], label: name }] : blocks;
  return { value: copy, blocks: labelled, hidden: !isNew, original };
}

/** Gives a name a new value. What it held before gets a remark, unless a new literal plainly follows it. */
function define(change: Change, scopes: Scopes): Variable {
  const { target: declared, value, blocks, remark } = change;
  const [body, used] = [scopes.currentBody(), namesUsedIn(value)];
  const target = declared.kind === 'phrase' ? declared.parts.at(-1)! : declared;
  const written = () =>
    evaluate(value, { lineAt: scopes.around.lineAt }) ?? addedRows(target, value);
  const contents = blocks.length > 0 ? { blocks, value: written() } : copyIn(change, scopes);
  const variable = newVariable(scopes.sourceOf(target), body, contents);

  // A copy of a nested list still has the same rows.
  const { kind, shape = [] } = variable.value ?? {};
  const isShallow =
    (!kind || (kind === 'list' && shape.length > 1)) &&
    used.some((name) => /^(copy|list)$/.test(name));
  const nested = scopes
    .find(used)
    .filter((one) => one.value?.kind === 'list' && one.value.shape.length > 1);
  share(variable, [
    ...scopes.find(sharedWith(value)),
    ...(isShallow && !used.includes('deepcopy') ? nested : []),
  ]);

  const isPart =
    everyPart(target).some((part) => part.kind === 'call') && declared.kind !== 'phrase';
  const scope = target.kind === 'member' ? scopes.top : body.scope;
  for (const name of namesAlong(target).slice(-1)) {
    const earlier = scopes.ownOf(name, scope);
    for (const old of isPart ? [] : earlier) {
      const follows =
        blocks.length > 0 ? !used.includes(name) && !isInside(body, old.body) : used.length === 0;
      if (!follows) doubt(old, remark);
    }
    scopes.set(name, isPart ? [...earlier.slice(-MAX_PARTS), variable] : [variable], scope);
  }
  return variable;
}

/** `P(:, 1) = […]` or `font['A'] = […]` adds a pattern, where the variable holds none of its own. */
export function addsPattern(
  change: Pick<Change, 'target' | 'sign' | 'blocks'>,
  scopes: Scopes,
): boolean {
  const { sign, blocks } = change;
  const target = change.target.kind === 'phrase' ? change.target.parts.at(-1)! : change.target;
  if (target.kind !== 'call' || sign !== '=' || blocks.length === 0) return false;
  const name = namesAlong(target).at(-1) ?? '';
  const [variable] = scopes.find([name]);
  if (!variable || variable.blocks.length === 0) return true;
  const holdsParts = /[([{]/.test(variable.target);
  const isKeyed = target.parts[1].parts[0]?.kind === 'string';
  return holdsParts
    ? target.parts[0].kind !== 'call' || blocks.some(isWholePattern)
    : (isKeyed || isBlank(variable)) && blocks.some(isWholePattern);
}

/** Takes an assignment that was not followed. Gives the variable that it makes, if it makes one. */
export function record(change: Change, scopes: Scopes): Variable {
  const { target, value, sign, blocks, remark } = change;
  // A picture that code makes of another is not shown, so the other carries the remark.
  const shownOf = (variable: Variable) => (variable.hidden && variable.original) || variable;
  for (const variable of scopes.find(rearrangedIn(value))) doubt(shownOf(variable), remark);

  const isWhole = isPlainAssignment(sign) && target.kind !== 'call';
  const setsField =
    target.kind === 'member' && scopes.find(namesAlong(target.parts[0])).some((one) => one.value);
  if ((isWhole && !setsField && !isPixelOf(target, blocks)) || addsPattern(change, scopes))
    return define(change, scopes);

  const names = namesIn(target, sign);
  for (const variable of scopes.find(names)) {
    doubt(variable, remark);
    if (target.kind === 'call') doubt(shownOf(variable), remark);
  }
  if (bracketOf(target) !== '(' && sign !== '->') scopes.changeInPlace(names, remark);
  return newVariable('', scopes.currentBody(), { blocks: blocks.filter(isWholePattern) });
}

/** In `if a x(1) = 0`, the words before the target make it look like a declaration such as `int x[5] = {…}`. */
const isPixelOf = ({ kind, parts }: Expression, blocks: readonly Block[]) =>
  kind === 'phrase' &&
  parts.at(-1)!.kind === 'call' &&
  (blocks.length === 0 || /^(if|else|for|while)$/.test(parts[0].text));
