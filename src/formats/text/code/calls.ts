import type { Remark } from '../block.ts';
import { callsIn, sharedWith } from './effects.ts';
import { isWord, type Expression } from './parse.ts';
import type { Scopes } from './scopes.ts';
import { doubt, doubtInPlace, share, type Variable } from './variables.ts';
import { addsItem, onlyUses } from './vocabulary.ts';

type Call = ReturnType<typeof callsIn>[number];

/** A function may change an array that it is given, unless its code or its name shows otherwise. */
export function callJudge(scopes: Scopes) {
  /** The parameters of each function that the script defines. */
  const functions = new Map<string, Variable[]>();

  /** The arguments of a call whose parameters pass a test. Named arguments may come in any order. */
  function passedTo(
    { name, hasKeywords }: Call,
    args: Variable[][],
    test: (parameter: Variable) => unknown,
  ) {
    const parameters = functions.get(name) ?? [];
    return args
      .filter((_, at) => (hasKeywords ? parameters : parameters.slice(at, at + 1)).some(test))
      .flat();
  }

  function doubtChanged(call: Call, owners: Variable[], args: Variable[][], remark: Remark) {
    const isUnknown = !functions.has(call.name) && call.isDiscarded && !onlyUses(call.name);
    const changed = isUnknown
      ? [...owners, ...args.flat()]
      : passedTo(call, args, (one) => one.changedInPlace);
    for (const variable of changed) if (!variable.isPassedByValue) doubtInPlace(variable, remark);
  }

  return {
    define: (name: string, parameters: Variable[]) => void functions.set(name, parameters),

    /** Takes the calls in an item, whose own arrays `made` holds. Gives the variables that they may return. */
    judge(item: Expression, made: Variable, remark: Remark): Variable[] {
      if (item.kind === 'phrase' && isWord(item.parts[0], 'return'))
        for (const variable of scopes.find(sharedWith(item))) variable.isReturned = true;

      return callsIn(item).flatMap((call) => {
        const [owners, args] = [scopes.find(call.owner), call.given.map(scopes.find)];
        if (call.isDiscarded && addsItem(call.name)) {
          for (const list of owners) {
            if (list.value) doubt(list, remark);
            share(list, [made, ...args.flat()]);
          }
        } else if (owners.length + args.flat().length > 0)
          scopes.postpone(() => doubtChanged(call, owners, args, remark));
        return passedTo(call, args, (one) => one.isReturned);
      });
    },
  };
}
