import type { Block, Remark } from '../block.ts';
import { callJudge } from './calls.ts';
import { arrayCollector, type Script } from './collect.ts';
import { addsPattern, recordAssignment } from './define.ts';
import {
  assignmentsOf,
  changedWithin,
  functionIn,
  loopIn,
  namesIn,
  sharedWith,
} from './effects.ts';
import { followAssignment } from './follow.ts';
import { bodyTracker } from './nesting.ts';
import { isPlainAssignment, parse, type Expression } from './parse.ts';
import { scopesOf } from './scopes.ts';
import { statementReader, type Token } from './tokens.ts';
import { doubt, newVariable, share, type Variable } from './variables.ts';

/** A brace on a line of its own, under the header of a function. */
const BRACE_BELOW = /^\n\s*\{ *\n/;

/** A statement's items by their keys: `a, b = 1, 2` is one group, and `a = 1, b = 2` is two. */
function groupsOf(items: readonly Expression[]): Expression[][] {
  const groups: Expression[][] = [];
  let hasKey = false;
  for (const item of items) {
    const isKeyed = item.kind === 'chain';
    if (groups.length === 0 || (isKeyed && hasKey)) groups.push([]);
    hasKey ||= isKeyed;
    groups.at(-1)!.push(item);
  }
  return groups;
}

/** In `a, b = […], […]`, each array has the name in its own place. */
function labelInOrder(blocks: readonly Block[], targets: readonly Expression[]) {
  if (!targets.every(({ kind }) => kind === 'name')) return;
  blocks.forEach((block, b) => {
    block.name = block.label = blocks.length === targets.length ? targets[b].text : undefined;
  });
}

/** Reads a script a statement at a time. Nothing is run: a change that is not followed becomes a remark. */
export function scriptReader(script: Script) {
  const { text, lineAt } = script;
  const statementAt = statementReader(text);
  const collect = arrayCollector(script);
  const bodies = bodyTracker();
  const scopes = scopesOf(script, bodies.current);
  const calls = callJudge(scopes);

  /** `a, b = …` or `a = b = …`: any of the names may hold any of the arrays. */
  function assignSeveral(group: readonly Expression[], at: number, made: Variable, remark: Remark) {
    const assignments = assignmentsOf(group[at]);
    const targets = [...group.slice(0, at), ...assignments.map(({ target }) => target)].flatMap(
      (target) => (target.kind === 'list' ? target.parts : [target]),
    );
    if (at > 0) labelInOrder(made.blocks, targets);
    const values = [assignments[0].value, ...group.slice(at + 1)];
    const isPlain = assignments.every(({ sign }) => isPlainAssignment(sign));
    share(made, scopes.find(values.flatMap(sharedWith)));
    const isPart = ({ kind, parts }: Expression) =>
      kind === 'call' || parts.at(-1)?.kind === 'call';
    for (const target of targets) {
      const names = namesIn(target);
      const isNew =
        isPart(target) && addsPattern({ target, sign: '=', blocks: made.blocks }, scopes);
      if (!isPlain || (isPart(target) && !isNew)) scopes.changeInPlace(names, remark);
      if (made.blocks.length === 0) for (const old of scopes.find(names)) doubt(old, remark);
    }
    for (const target of targets)
      for (const name of namesIn(target))
        if (!isPart(target) || scopes.find([name]).length === 0) scopes.set(name, [made]);
  }

  /** Gives a variable with the patterns that are new in a group of items. */
  function readGroup(group: readonly Expression[], isAlone: boolean): Variable | undefined {
    const at = group.findIndex((item) => assignmentsOf(item).length > 0);
    const item = group[Math.max(0, at)];
    const value = scopes.sourceOf(item).split('\n')[0].slice(0, 60);
    const remark: Remark = { code: 'not-applied', line: lineAt(item.start), value };
    const blocks = collect(group);
    for (const one of group) scopes.changeInPlace(changedWithin(one), remark);

    const assignments = assignmentsOf(item);
    const [first] = assignments;
    const isSingle =
      assignments.length === 1 &&
      group.length === 1 &&
      first.sign !== '->' &&
      first.target.kind !== 'list';
    const made = newVariable(first ? scopes.sourceOf(first.target) : '', bodies.current(), {
      blocks,
    });
    const returned = group.flatMap((one) => calls.judge(one, made, remark));
    if (!isSingle) {
      if (first) assignSeveral(group, at, made, remark);
      share(made, first ? returned : []);
      return made;
    }
    const assignment = { ...first, blocks, remark };
    const mayFollow = isAlone && item.parts.length === 2 && !addsPattern(assignment, scopes);
    if (mayFollow && followAssignment(assignment, scopes)) return undefined;
    const variable = recordAssignment(assignment, scopes);
    share(variable, returned);
    return variable;
  }

  function declare(name: string): Variable {
    const variable = newVariable(name, bodies.current());
    scopes.set(name, [variable]);
    return variable;
  }

  /** Opens the body of a loop or a function, with its variables. Returns whether only a header was there. */
  function enter(
    tokens: readonly Token[],
    items: readonly Expression[],
    stop: string,
    end: number,
    indent: number,
  ) {
    const opensBrace = stop === '{' || BRACE_BELOW.test(text.slice(end, end + 80));
    const [header, loop] = [functionIn(items, opensBrace), loopIn(items)];
    const through = scopes.find(loop?.through ?? []);
    const outer = bodies.current();
    bodies.enter(tokens, stop, indent, header && {});
    for (const name of loop?.names ?? []) share(declare(name), through);
    if (tokens[0]?.text === 'global')
      for (const { text: name } of tokens) scopes.set(name, scopes.ownOf(name, scopes.top));
    if (!header || bodies.current().scope === outer.scope) return false;
    calls.define(header.name, header.parameters.map(declare));
    return tokens[0].text !== 'def' || tokens.at(-1)!.text === ':';
  }

  return {
    startLine: (indent: number) => bodies.startLine(indent),
    finish: scopes.finish,

    /** Reads the statement at an offset, on a line with this indentation. */
    read(start: number, indent: number) {
      const { tokens, stop, end } = statementAt(start);
      const items = parse(tokens, lineAt).parts;
      const isAboutPattern =
        tokens.some(({ kind }) => kind === 'group') &&
        scopes.find([tokens[0].text]).some(({ blocks }) => blocks.length > 0);
      const groups = enter(tokens, items, stop, end, indent) ? [] : groupsOf(items);
      const made = groups.flatMap((group) => readGroup(group, items.length === 1) ?? []);
      bodies.leave(tokens, stop);
      return {
        stop,
        end,
        variables: made.filter(({ blocks }) => blocks.length > 0),
        /** It is code, though it makes no pattern: `x(1:3) = [1 0 1]` is no row of a table. */
        isAboutPattern,
        unclosed: tokens.find(({ kind }) => kind === 'open'),
      };
    },
  };
}
