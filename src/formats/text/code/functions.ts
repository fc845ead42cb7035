import { LIMITS, range } from '../../../engine/index.ts';
import { converted, mapped } from './arithmetic.ts';
import {
  arrayOf,
  asMatlab,
  reshaped,
  reshapedByColumns,
  sizeOf,
  transposed,
  type ArrayValue,
} from './array.ts';
import { stringIn } from './literal.ts';
import { calleeOf, type Expression } from './parse.ts';
import { integerIn } from './subscript.ts';

/** A call in one form, whether it is written `x.f(…)`, `np.f(x, …)` or `f(x, …)`. */
export interface Call {
  readonly name: string;
  /** It is a method, or comes from a module, so it is Python's. */
  readonly dotted: boolean;
  /** The array that it works on comes first. */
  readonly args: readonly Expression[];
  /** The arguments that are given by name. */
  readonly options: ReadonlyMap<string, Expression>;
}

export const isModule = ({ kind, text }: Expression) =>
  kind === 'name' && /^(np|numpy|jnp|torch|copy)$/.test(text);

export function callOf(expression: Expression): Call {
  const [callee, list] = expression.parts;
  const dotted = callee.kind === 'member';
  const args = dotted && !isModule(callee.parts[0]) ? [callee.parts[0]] : [];
  const options = new Map<string, Expression>();
  for (const item of list.parts) {
    if (String(item.signs) === '=') options.set(item.parts[0].text, item.parts[1]);
    else args.push(item);
  }
  return { name: calleeOf(expression), dotted, args, options };
}

/** The word in `'F'`, `TRUE` or `np.int8`. */
const wordIn = (option?: Expression) =>
  option?.kind === 'string' ? stringIn(option.text) : option?.text;

/** The sides in `(5, 3)`, `((5, 3))` or `([5 3])`. MATLAB's `[]` is −1: it follows from the others. */
function sidesIn(args: readonly Expression[]): number[] {
  if (args.length === 1 && args[0].parts.length > 0 && args[0].kind === 'list')
    return sidesIn(args[0].parts.flatMap((part) => (part.kind === 'phrase' ? part.parts : [part])));
  return args.map((arg) => (arg.text === '[' && arg.parts.length === 0 ? -1 : integerIn(arg)));
}

function shaped(array: ArrayValue, sides: readonly number[], byRows: boolean) {
  const rest = array.cells.length / sizeOf(sides.filter((side) => side !== -1));
  const shape = sides.map((side) => (side === -1 ? rest : side));
  if (shape.length === 0 || !shape.every((side) => Number.isInteger(side) && side > 0))
    return undefined;
  return byRows ? reshaped(array, shape) : reshapedByColumns(array, shape);
}

/** NumPy reads and fills by rows, unless the order is 'F'. */
function shapedInNumpy(array: ArrayValue, sides: readonly number[], order?: Expression) {
  const letter = order ? wordIn(order) : 'C';
  const own = array.kind === 'list' ? { ...array, kind: 'numpy' as const } : array;
  return letter === 'C' || letter === 'F' ? shaped(own, sides, letter === 'C') : undefined;
}

function reshape(array: ArrayValue, { dotted, args, options }: Call) {
  const sides = sidesIn(args.slice(1));
  if (dotted) return shapedInNumpy(array, sides, options.get('order'));
  const matrix = asMatlab(array);
  return matrix && sides.length === 2 ? shaped(matrix, sides, false) : undefined;
}

const flatten = (array: ArrayValue, { dotted, args, options }: Call) =>
  dotted ? shapedInNumpy(array, [-1], options.get('order') ?? args.at(1)) : undefined;

/** R's `matrix(values, nrow, ncol, byrow)` fills by columns unless it is told otherwise. */
function matrixInR(array: ArrayValue, { args, options }: Call) {
  const unnamed = args.slice(1);
  const [nrow, ncol, byrow] = ['nrow', 'ncol', 'byrow'].map(
    (name) => options.get(name) ?? unnamed.shift(),
  );
  const sides = [nrow, ncol].map((side) => (side ? integerIn(side) : -1));
  const order = byrow ? wordIn(byrow)! : 'F';
  if (array.shape.length !== 1 || !/^(T|TRUE|F|FALSE)$/.test(order)) return undefined;
  return shaped(array, nrow || ncol ? sides : [-1, 1], order[0] === 'T');
}

function construct(array: ArrayValue, { args, options }: Call, kind: ArrayValue['kind']) {
  // NumPy does not split strings into their characters.
  if (array.kind === 'string' || args.length > 2) return undefined;
  const type = options.get('dtype') ?? args.at(1);
  return type ? converted({ ...array, kind }, wordIn(type)!) : { ...array, kind };
}

/** `np.where(truths, a, b)` */
function where(array: ArrayValue, { args }: Call) {
  const [yes, no] = sidesIn(args.slice(1));
  const chosen = args.length === 3 && mapped(array, (value) => (value === 0 ? no : yes));
  return chosen ? { ...chosen, kind: 'numpy' as const } : undefined;
}

type Form = (array: ArrayValue, call: Call) => ArrayValue | undefined;

/** A function that takes nothing but the array. */
const plain =
  (form: Form): Form =>
  (array, call) =>
    call.args.length === 1 ? form(array, call) : undefined;

/** Every function that is followed, and what it gives. */
const FUNCTIONS: readonly (readonly [RegExp, Form])[] = [
  [/^(array|asarray|tensor|Tensor)$/, (array, call) => construct(array, call, 'numpy')],
  [
    /^(matrix|mat|asmatrix)$/,
    (array, call) =>
      array.kind === 'r' ? matrixInR(array, call) : construct(array, call, 'other'),
  ],
  [
    /^(list|tolist)$/,
    plain((array) =>
      array.kind === 'string' && array.shape.length > 1 ? array : { ...array, kind: 'list' },
    ),
  ],
  [/^(copy|deepcopy|clone)$/, plain((array) => array)],
  [/^(double|single|float|logical|u?int\d+)$/, plain((array, { name }) => converted(array, name))],
  [/^astype$/, (array, { args }) => converted(array, wordIn(args.at(1)) ?? '')],
  [
    /^(transpose|t)$/,
    plain((array, { dotted }) => transposed((!dotted && asMatlab(array)) || array)),
  ],
  [/^reshape$/, reshape],
  [/^(flatten|ravel)$/, flatten],
  [/^where$/, where],
];

const OPTIONS = ['dtype', 'order', 'nrow', 'ncol', 'byrow'];

/** What a call does to its first argument, if it is one of the functions that are followed. */
export function formOf({ name, options }: Call): Form | undefined {
  const known = [...options.keys()].every((option) => OPTIONS.includes(option));
  return known ? FUNCTIONS.find(([names]) => names.test(name))?.[1] : undefined;
}

/** `zeros(5, 3)` or `np.ones((5, 3))`. With one side, MATLAB makes a square and NumPy a vector. */
export function filledArray({ name, dotted, args, options }: Call, line: number) {
  const sides = sidesIn(dotted ? args.slice(0, 1) : args);
  const fits = sides.every((side) => side > 0) && sizeOf(sides) <= LIMITS.pixels;
  if (!fits || sides.length === 0 || sides.length > 2) return undefined;
  const [rows, cols] = sides.length === 2 ? sides : [dotted ? 1 : sides[0], sides[0]];
  const cells = range(cols).map(() => (name === 'ones' ? '1' : '0'));
  const literal = { rows: range(rows).map(() => ({ line, cells })) };
  const array = {
    ...arrayOf(literal, dotted ? 'numpy' : 'matlab')!,
    shape: dotted ? sides : [rows, cols],
  };
  const type = dotted ? (options.get('dtype') ?? args.at(1)) : undefined;
  return type ? converted(array, wordIn(type)!) : array;
}
