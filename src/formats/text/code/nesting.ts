import type { Token } from './tokens.ts';

/** The body of a condition, a loop or a function, or the whole script. */
export interface Body {
  readonly outer?: Body;
  /** The nearest function around it, or the script. Variables belong to one of those. */
  readonly scope: object;
  /** The indentation of its header, if it ends where the indentation does, as in Python. */
  readonly indent?: number;
}

const OPENS = /^(if|for|parfor|while|switch|try|do|function|unwind_protect)$/;
const CLOSES = /^(end(if|for|while|switch|function|_try_catch|_unwind_protect)?|until)$/;
/** What follows these may not run when what came before them did. */
const BRANCHES = /^(else|elseif|case|otherwise|catch|return|break|continue|exit|quit)$/;

/** Lines with no bracket and no `=` that still open or close a body. */
export const KEYWORD_LINE =
  /^\s*(?:(?:if|for|while|switch|try|do|function|end\w*|until|else\w*|case|otherwise|catch|return|break|continue|exit|quit|global|del|class|with|except|finally)\b|\})/;

/** Deeper bodies count as one. */
const MAX_DEPTH = 100;

/**
 * Keeps track of the body that each statement is in. Where the end of a body is missed, later
 * statements seem to be in another body than earlier ones, which can only lead to a remark.
 */
export function bodyTracker() {
  const bodies: Body[] = [{ scope: {} }];
  let justOpened = false;

  function open(indent?: number, scope = bodies.at(-1)!.scope) {
    if (bodies.length > MAX_DEPTH) bodies.pop();
    bodies.push({ outer: bodies.at(-1), scope, indent });
  }

  function close() {
    if (bodies.length > 1 && bodies.at(-1)!.indent === undefined) bodies.pop();
  }

  return {
    current: () => bodies.at(-1)!,

    /** Leaves the indented bodies that a line with this indentation is outside of. */
    startLine(indent: number) {
      const first = bodies.findIndex((body) => body.indent !== undefined && body.indent >= indent);
      if (first > 0) bodies.length = first;
    },

    /** Opens the body that a statement is the header of. `scope` is given if that is a function. */
    enter(tokens: readonly Token[], stop: string, indent: number, scope?: object) {
      const isLoneBrace = tokens.length === 0 && justOpened;
      const isIndented = tokens.at(-1)?.text === ':' || tokens[0]?.text === 'def';
      const depth = bodies.length;
      if (isIndented) open(indent, scope);
      else if (scope || (stop === '{' && !isLoneBrace)) open(undefined, scope);
      else
        for (const { text } of tokens.filter((_, at) => at === 0 || tokens[at - 1].text === ',')) {
          if (OPENS.test(text)) open(undefined, scope);
          else if (BRANCHES.test(text)) bodies.push({ ...bodies.pop()! });
        }
      if (tokens.length > 0) justOpened = bodies.length > depth && stop !== '{';
    },

    /** Closes the bodies that a statement ends. */
    leave(tokens: readonly Token[], stop: string) {
      for (const { text } of tokens) if (CLOSES.test(text)) close();
      if (stop === '}') close();
    },
  };
}

/** Whether `inner` lies inside `outer`. */
export function isInside(inner: Body, outer: Body): boolean {
  return inner.outer !== undefined && (inner.outer === outer || isInside(inner.outer, outer));
}
