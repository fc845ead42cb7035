import {
  buildNetwork,
  conventionsIn,
  NETWORK_KINDS,
  NETWORKS,
  notationFor,
  readMemory,
  RULES,
  unitCount,
  USUAL_CONVENTIONS,
  type Grid,
  type Layer,
  type Memory,
  type Model,
  type Network,
  type NetworkKind,
  type Notation,
  type Pair,
  type Query,
  type Weights,
} from '../engine/index.ts';
import { codeGridOf, givenWeights, leadsToCode } from './given-weights.ts';
import type { Input, Settings, Workspace, WorkspaceConventions } from './workspace.ts';

export { codeGridOf };

export const DEFAULT_CONVENTIONS: WorkspaceConventions = {
  ...USUAL_CONVENTIONS,
  numbering: 'columns',
};

export type WorkspaceConvention = keyof WorkspaceConventions;

/** The setting that holds a network's rule. */
export const RULE_SETTINGS = { bam: 'bamRule', hamming: null, hopfield: 'hopfieldRule' } as const;

/** A choice of networks with one more in it. */
export const withNetwork = (networks: readonly NetworkKind[], added: NetworkKind) =>
  NETWORK_KINDS.filter((kind) => kind === added || networks.includes(kind));

/** Whether a shown network can recall from a code. */
export const recallsFromCodes = ({ networks }: Pick<Settings, 'networks'>) =>
  networks.some(leadsToCode);

/** Whether a network links the image to itself, and so answers with an image and needs no codes. */
const isAutoassociative = (kind: NetworkKind) =>
  NETWORKS[kind].rules.length > 0 && !leadsToCode(kind);

/** Codes are hidden, and answers judged by the whole image, where no shown network has a use for them. */
export const showsCodes = ({ networks }: Pick<Settings, 'networks'>) =>
  !networks.every(isAutoassociative);

/** The typed activations that a network starts from, in place of the input. Only MAXNET takes any. */
export const activationsOf = ({ activations }: Settings, kind: NetworkKind) =>
  kind === 'hamming' ? activations : undefined;

/** The conventions that differ from the defaults. */
export const unusualOf = (conventions: WorkspaceConventions) =>
  (Object.keys(DEFAULT_CONVENTIONS) as WorkspaceConvention[]).filter(
    (name) => conventions[name] !== DEFAULT_CONVENTIONS[name],
  );

const notations = new Map<string, Notation>();

/** How units are numbered and states written. It is the same object while they stay the same. */
export function notationIn(
  grid: Grid,
  codeGrid: Grid,
  { numbering, states }: WorkspaceConventions,
): Notation {
  const key = `${grid.rows} ${grid.cols} ${grid.depth} ${codeGrid.rows} ${codeGrid.cols} ${numbering} ${states}`;
  const style = { byRows: numbering === 'rows', binary: states === 'binary' };
  const notation = notations.get(key) ?? notationFor({ image: grid, code: codeGrid }, style);
  notations.set(key, notation);
  return notation;
}

export const notationOf = ({
  grid,
  input,
  settings,
}: Pick<Workspace, 'grid' | 'input' | 'settings'>) =>
  notationIn(grid, codeGridOf(input.code.length, settings.codeRows), settings.conventions);

/** A network under some conventions. Numbering by rows also sets the default order of a sweep. */
export function modelUnder(
  conventions: WorkspaceConventions,
  grid: Grid,
  { kind, rule, weights }: Pick<Model, 'kind' | 'rule' | 'weights'>,
): Model {
  const own = conventions.order?.length === unitCount(grid) ? conventions.order : null;
  const byRows = conventions.numbering === 'rows' && grid.rows > 1 && grid.cols > 1;
  const inRows = () => notationFor({ image: grid, code: grid }, { byRows }).image.order;
  const read = NETWORKS[kind].conventions.map((name) => [
    name,
    name === 'order' ? (own ?? (byRows ? inRows() : null)) : conventions[name],
  ]);
  return {
    kind,
    ...(rule && { rule }),
    ...(weights && { weights }),
    ...(Object.fromEntries(read) as Partial<Model>),
  };
}

/** A network as the workspace has it set up. Every network outside the engine comes from such a model. */
export function modelOf(
  { grid, settings }: Pick<Workspace, 'grid' | 'settings'>,
  kind: NetworkKind,
): Model {
  const setting = RULE_SETTINGS[kind];
  const rule = setting ? settings[setting] : undefined;
  const weights = rule && !RULES[rule].learns ? givenWeights({ grid, settings }, kind) : undefined;
  return modelUnder(settings.conventions, grid, { kind, rule, weights });
}

/** The unusual conventions that make a difference on screen: those of notation, and those that a shown network reads. */
export function conventionsInForce(workspace: Pick<Workspace, 'grid' | 'settings'>) {
  const { networks, conventions } = workspace.settings;
  const read = networks.flatMap((kind) => conventionsIn(modelOf(workspace, kind)));
  const inForce: WorkspaceConvention[] = ['numbering', 'states', ...read];
  return unusualOf(conventions).filter((name) => inForce.includes(name));
}

export const queryOf = ({ side, withCode, code, image }: Input): Query =>
  side === 'code'
    ? { side, probe: code }
    : { side, probe: image, ...(withCode && { startCode: code }) };

const built = new WeakMap<readonly Pair[], { memory: Memory; networks: Map<string, Network> }>();

/** So many networks are remembered for one memory; a dragged slider makes many. */
const REMEMBERED = 12;

function builtOn(pairs: readonly Pair[]) {
  let known = built.get(pairs);
  if (!known) built.set(pairs, (known = { memory: readMemory(pairs), networks: new Map() }));
  return known;
}

/** The checked form of pairs that never change, as the workspace's do not. */
export const memoryOf = (pairs: readonly Pair[]) => builtOn(pairs).memory;

/**
 * The network of a model on such pairs. It is built once, and shares their memory with the others.
 * `learned` spares its rule the slow part of training, where a worker has done that.
 */
export function networkOf<Kind extends NetworkKind>(
  pairs: readonly Pair[],
  model: Model & { readonly kind: Kind },
  learned: Partial<Record<Layer, Weights>> = {},
) {
  // Given weights need no pairs, and a network with none is built at once.
  if (pairs.length === 0) return buildNetwork(pairs, model) as Extract<Network, { kind: Kind }>;
  const { memory, networks } = builtOn(pairs);
  for (const side of NETWORKS[model.kind].sides) {
    if (learned[side] && model.rule) memory[side].learned.set(model.rule, learned[side]);
  }
  const key = JSON.stringify(model);
  if (!networks.has(key)) {
    if (networks.size >= REMEMBERED) networks.delete([...networks.keys()][0]);
    networks.set(key, buildNetwork(memory, model));
  }
  return networks.get(key) as Extract<Network, { kind: Kind }>;
}
