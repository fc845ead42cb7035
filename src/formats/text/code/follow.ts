import { inkText, isOpposite } from './array.ts';
import { addedRows, afterAssignment } from './assign.ts';
import { namesUsedIn, type VariableAssignment } from './effects.ts';
import { isPlainAssignment, type Expression } from './parse.ts';
import type { Scopes } from './scopes.ts';
import { isBlank, setValue } from './variables.ts';

/** `x` in `x[1][2]`. */
const withoutSubscripts = (target: Expression): Expression =>
  target.kind === 'call' ? withoutSubscripts(target.parts[0]) : target;

/** Python's `x[0] = …` and `x *= …` change the array itself, and so every variable that shares it. */
const isInPlace = ({ target, sign }: VariableAssignment) =>
  target.kind === 'call' ? target.parts[1].text === '[' : !isPlainAssignment(sign);

/** `x = …` where the value has nothing to do with the old `x`. */
const startsAfresh = ({ target, value, sign }: VariableAssignment) =>
  target.kind !== 'call' &&
  isPlainAssignment(sign) &&
  !namesUsedIn(value).includes(target.text) &&
  !addedRows(target, value);

/** Carries out `x = -x` or `x(3) = 1`, if it runs exactly once and changes nothing else. Returns whether it did. */
export function followAssignment(assignment: VariableAssignment, scopes: Scopes): boolean {
  if (startsAfresh(assignment)) return false;
  const name = withoutSubscripts(assignment.target);
  const [variable, array] = [scopes.variableOf(name), scopes.around.lookUp(name)];
  if (!variable || !array || variable.body !== scopes.currentBody()) return false;
  if (isInPlace(assignment) && array.kind !== 'matlab' && variable.sharing.length > 0) return false;
  // In a Python list of rows, `x[0] = x[1]` makes two rows one and the same.
  const setsRow =
    array.kind === 'list' && array.shape.length > 1 && assignment.target.parts[0] === name;
  if (setsRow && namesUsedIn(assignment.value).length > 0) return false;
  const changed = afterAssignment(array, assignment, scopes.around);
  if (!changed || changed.shape.length === 0) return false;

  // A copy or a blank becomes a pattern when its pixels are set, and a copy also when it is inverted.
  const isNewPattern =
    name === assignment.target
      ? !isBlank(variable) && isOpposite(changed, array)
      : inkText(changed) !== inkText(array);
  if (isNewPattern) variable.hidden = false;
  setValue(variable, changed);
  return true;
}
