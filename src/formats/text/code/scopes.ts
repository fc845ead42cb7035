import type { Remark } from '../block.ts';
import type { ArrayValue } from './array.ts';
import type { Script } from './collect.ts';
import type { KnownValues } from './evaluate.ts';
import type { Body } from './nesting.ts';
import type { Expression } from './parse.ts';
import { doubtInPlace, type Variable } from './variables.ts';

/** So many cells may be looked at. After that no value is known, so time stays linear. */
const BUDGET = 2_000_000;

/** Julia's code can look just like Python's, but counts from 1. So none of its variables is followed. */
const JULIA = /^using \w+ *$|^julia>|(?<!\.)\bprintln\(|\bfor \w+ in 1:/m;

export type Scopes = ReturnType<typeof scopesOf>;

/** The variables of a script and of its functions, by name. A name such as `P` in `P(:, 1)` may have several. */
export function scopesOf({ text, lineAt }: Script, currentBody: () => Body) {
  const top = currentBody().scope;
  const scopes = new Map<object, Map<string, Variable[]>>();
  const postponed: (() => void)[] = [];
  const isJulia = JULIA.test(text);
  let budget = BUDGET;

  function namesOf(scope: object) {
    if (!scopes.has(scope)) scopes.set(scope, new Map());
    return scopes.get(scope)!;
  }

  /** The variables with these names, as the current statement sees them. */
  function find(names: readonly string[]): Variable[] {
    const local = namesOf(currentBody().scope);
    return [...new Set(names)].flatMap((name) => local.get(name) ?? namesOf(top).get(name) ?? []);
  }

  /** The start of an expression's text. A field of `self` counts as a plain variable. */
  const sourceOf = ({ start, end }: Expression) =>
    text.slice(start, Math.min(end, start + 80)).replace(/^(self|this)\./, '');

  /** The one variable that an expression such as `x` or `self.x` stands for. */
  function variableOf(expression: Expression): Variable | undefined {
    const [variable, other] = find([expression.text]);
    return !other && variable?.target === sourceOf(expression) ? variable : undefined;
  }

  function afford(value?: ArrayValue) {
    budget -= value?.cells.length ?? 0;
    return budget > 0 ? value : undefined;
  }

  const around: Required<KnownValues> = {
    lineAt,
    lookUp: (expression) => (isJulia ? undefined : afford(variableOf(expression)?.value)),
  };

  return {
    top,
    around,
    afford,
    hasTime: () => budget > 0,
    currentBody,
    find,
    sourceOf,
    variableOf,
    ownOf: (name: string, scope = currentBody().scope) => namesOf(scope).get(name) ?? [],

    set(name: string, variables: Variable[], scope = currentBody().scope) {
      namesOf(scope).set(name, variables);
    },

    /** Notes a change in place that is not followed. A function may change what is defined below it. */
    changeInPlace(names: readonly string[], remark: Remark) {
      for (const variable of find(names)) doubtInPlace(variable, remark);
      const { scope } = currentBody();
      for (const name of scope === top ? [] : names) {
        if (namesOf(scope).has(name)) continue;
        postponed.push(() =>
          namesOf(top)
            .get(name)
            ?.forEach((one) => doubtInPlace(one, remark)),
        );
      }
    },

    /** Puts off what can be judged only when all functions and variables are known. */
    postpone: (judge: () => void) => void postponed.push(judge),
    finish: () => postponed.forEach((judge) => judge()),
  };
}
