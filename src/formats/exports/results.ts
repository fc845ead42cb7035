import { networkFor } from '../../course/solution/solve.ts';
import {
  allSteps,
  workedMaxnet,
  type WorkedStep,
  workedRecall,
  workedWeights,
  writtenState,
  type WorkedLayer,
} from '../../course/solution/worked.ts';
import {
  defaultEpsilon,
  detailOf,
  range,
  Fault,
  isLinked,
  transpose,
  type Layer,
  type Model,
  type Network,
  type Vector,
} from '../../engine/index.ts';
import { conventionValue } from '../../i18n/convention-value.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { exportWords } from '../../i18n/en/export.ts';
import { wordFault } from '../../i18n/faults.ts';
import type { Language } from '../../i18n/language.ts';
import {
  activationsOf,
  conventionsInForce,
  modelOf,
  notationOf,
  queryOf,
  showsCodes,
} from '../../workspace/models.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { numbered, type NamedMatrix, type WrittenPairs } from './named-matrix.ts';

export type Experiment = Pick<Workspace, 'grid' | 'pairs' | 'input' | 'settings'>;

const remark = (title: string): NamedMatrix => ({
  name: '',
  title,
  heads: [],
  labels: [],
  rows: [],
});

/** What the neurons of a layer are called. */
function namesOf(layer: WorkedLayer, experiment: Experiment): string[] {
  if (layer === 'pairs') return experiment.pairs.map(({ label }) => label);
  return numbered(layer === 'image' ? 'x' : 'y', notationOf(experiment)[layer].order.length);
}

export function writtenPairs(experiment: Experiment): WrittenPairs {
  const { pairs, grid } = experiment;
  const notation = notationOf(experiment);
  const withCodes = showsCodes(experiment.settings);
  return {
    labels: pairs.map(({ label }) => label),
    images: pairs.map(({ image }) => writtenState(image, 'image', notation)),
    codes: withCodes ? pairs.map(({ code }) => writtenState(code, 'code', notation)) : null,
    layout: {
      grid,
      code: withCodes ? notation.code.grid : undefined,
      order: notation.byRows ? 'rows' : 'columns',
    },
  };
}

/** The conventions that differ from the defaults and bear on a network that is shown, as a first line. */
function conventionsOf(experiment: Experiment, language: Language): NamedMatrix[] {
  const { conventions } = experiment.settings;
  const { numbers } = notationOf(experiment).image;
  const told = conventionsInForce(experiment).map((name) =>
    [conventionWords(language).names[name], conventionValue(language, conventions, name, numbers)]
      .filter(Boolean)
      .join(': '),
  );
  return told.length > 0 ? [remark(exportWords(language).titles.conventions(told.join('; ')))] : [];
}

/** Each shown network's sheets. One that cannot be worked out says why, and the others are still written. */
function eachNetwork(
  experiment: Experiment,
  language: Language,
  sheetsOf: (network: Network) => NamedMatrix[],
  sheetsOfMaxnet: (activations: readonly number[], model: Model) => NamedMatrix[],
): NamedMatrix[] {
  const { pairs, settings } = experiment;
  return settings.networks.flatMap((kind) => {
    const [model, activations] = [modelOf(experiment, kind), activationsOf(settings, kind)];
    try {
      if (activations) return sheetsOfMaxnet(activations, model);
      return sheetsOf(networkFor({ pairs, notation: notationOf(experiment) }, model));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return [
        remark(`${commonWords(language).networks[kind]}: ${wordFault(language, detailOf(error))}`),
      ];
    }
  });
}

export function weightSheets(experiment: Experiment, language: Language): NamedMatrix[] {
  const { titles } = exportWords(language);
  const { networks, rules } = commonWords(language);
  const notation = notationOf(experiment);

  function sheetsOf(network: Network): NamedMatrix[] {
    const { kind } = network;
    const weights = workedWeights(network, notation);
    const who = isLinked(network)
      ? `${networks[kind]} (${rules[network.rule].name})`
      : networks[kind];
    if (!weights) return [remark(`${who}: ${titles.noMatrix}`)];
    const sheet = { name: `${kind}_weights`, title: `${who}: ${titles.weights}` };
    const [down, across] = [weights.down, weights.across].map((layer) =>
      namesOf(layer, experiment),
    );
    if (isLinked(network)) return [{ ...sheet, heads: across, labels: down, rows: weights.rows }];
    return [
      // A row for each stored image, as in S.
      { ...sheet, heads: down, labels: across, rows: transpose(weights.rows) },
      {
        name: `${kind}_bias`,
        title: `${who}: ${titles.bias}`,
        heads: [],
        labels: ['b'],
        rows: [[network.bias]],
      },
    ];
  }

  /** 1 from a neuron to itself, and −ε to every other. */
  function sheetsOfMaxnet({ length }: readonly number[], model: Model): NamedMatrix[] {
    const epsilon = model.epsilon ?? defaultEpsilon(length);
    const rows = range(length).map((i) => range(length).map((j) => (i === j ? 1 : -epsilon)));
    const names = numbered('y', length);
    return [
      {
        name: 'maxnet_weights',
        title: `MAXNET: ${titles.weights}`,
        heads: names,
        labels: names,
        rows,
      },
    ];
  }

  return [
    ...conventionsOf(experiment, language),
    ...eachNetwork(experiment, language, sheetsOf, sheetsOfMaxnet),
  ];
}

export function traceSheets(experiment: Experiment, language: Language): NamedMatrix[] {
  const { titles, steps: stepNames } = exportWords(language);
  const { networks } = commonWords(language);
  const notation = notationOf(experiment);
  const { input, settings } = experiment;
  const query = queryOf(input);
  const readsInput = settings.networks.some((kind) => !activationsOf(settings, kind));

  const label = ({ name, number }: WorkedStep) => stepNames[name](number);

  /** The net inputs and the states of some steps, as two matrices. */
  const netsAndStates = (
    steps: readonly WorkedStep[],
    name: string,
    title: string,
    heads: string[],
  ) =>
    (['net', 'state'] as const).map((part) => ({
      name: `${name}_${part}`,
      title: `${title}: ${titles[part]}`,
      heads,
      labels: steps.map(label),
      rows: steps.map((step) => step[part]),
    }));

  function sheetsOf(network: Network): NamedMatrix[] {
    const { kind, sides } = network;
    if (!sides.includes(query.side)) return [remark(`${networks[kind]}: ${titles.needsImage}`)];
    const steps = allSteps(workedRecall(network, query, notation));
    return [...new Set(steps.map(({ layer }) => layer))].flatMap((layer) => {
      const own = steps.filter((step) => step.layer === layer);
      const heads = namesOf(layer, experiment);
      return sides.length > 1 && layer !== 'pairs'
        ? netsAndStates(
            own,
            `${kind}_${layer}`,
            `${networks[kind]}, ${titles.layers[layer]}`,
            heads,
          )
        : netsAndStates(own, kind, networks[kind], heads);
    });
  }

  function sheetsOfMaxnet(activations: readonly number[], model: Model): NamedMatrix[] {
    const steps = allSteps(workedMaxnet(activations, model));
    return netsAndStates(steps, 'maxnet', 'MAXNET', numbered('y', activations.length));
  }

  const given = (name: string, layer: Layer, state: Vector) => ({
    name,
    title: titles.input,
    heads: namesOf(layer, experiment),
    labels: [titles.layers[layer]],
    rows: [writtenState(state, layer, notation)],
  });
  return [
    ...conventionsOf(experiment, language),
    ...(readsInput ? [given('probe', query.side, query.probe)] : []),
    ...(query.startCode ? [given('probe_code', 'code', query.startCode)] : []),
    ...eachNetwork(experiment, language, sheetsOf, sheetsOfMaxnet),
  ];
}
