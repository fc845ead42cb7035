import {
  conventionsIn,
  detailOf,
  Fault,
  isLinked,
  recallOf,
  written,
  type Layer,
  type Network,
  type Notation,
  type Vector,
} from '../../engine/index.ts';
import { conventionValue } from '../../i18n/convention-value.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { exportWords } from '../../i18n/en/export.ts';
import { wordFault } from '../../i18n/faults.ts';
import type { Language } from '../../i18n/language.ts';
import { modelOf, networkOf, notationOf, queryOf, unusualOf } from '../../workspace/models.ts';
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

const unitsOf = (layer: Layer, notation: Notation) =>
  numbered(layer === 'image' ? 'x' : 'y', notation[layer].order.length);

/** A layer's states as the screen has them. */
const statesOf = (state: Vector, layer: Layer, notation: Notation) =>
  written(state, notation[layer]).map((value) => (notation.binary ? Math.max(0, value) : value));

export function writtenPairs(experiment: Experiment): WrittenPairs {
  const { pairs, grid } = experiment;
  const notation = notationOf(experiment);
  return {
    labels: pairs.map(({ label }) => label),
    images: pairs.map(({ image }) => statesOf(image, 'image', notation)),
    codes: pairs.map(({ code }) => statesOf(code, 'code', notation)),
    layout: { grid, code: notation.code.grid, order: notation.byRows ? 'rows' : 'columns' },
  };
}

/** The conventions that differ from the defaults and bear on a network that is shown, as a first line. */
function conventionsOf(experiment: Experiment, language: Language): NamedMatrix[] {
  const { conventions } = experiment.settings;
  const { numbers } = notationOf(experiment).image;
  const read = experiment.settings.networks.flatMap((kind) =>
    conventionsIn(modelOf(experiment, kind)),
  );
  const told = unusualOf(conventions)
    .filter((name) => name === 'numbering' || read.includes(name))
    .map((name) =>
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
): NamedMatrix[] {
  return experiment.settings.networks.flatMap((kind) => {
    try {
      return sheetsOf(networkOf(experiment.pairs, modelOf(experiment, kind)));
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
  const pixels = unitsOf('image', notation);

  function sheetsOf(network: Network): NamedMatrix[] {
    const { kind, weights } = network;
    const who = isLinked(network)
      ? `${networks[kind]} (${rules[network.rule].name})`
      : networks[kind];
    if (!weights) return [remark(`${who}: ${titles.noMatrix}`)];
    const sheet = { name: `${kind}_weights`, title: `${who}: ${titles.weights}` };
    if (isLinked(network)) {
      const to = network.sides.at(-1)!;
      const rows = notation.image.order.map((unit) => written(weights[unit], notation[to]));
      return [{ ...sheet, heads: unitsOf(to, notation), labels: pixels, rows }];
    }
    const labels = experiment.pairs.map(({ label }) => label);
    return [
      { ...sheet, heads: pixels, labels, rows: weights.map((row) => written(row, notation.image)) },
      {
        name: `${kind}_bias`,
        title: `${who}: ${titles.bias}`,
        heads: [],
        labels: ['b'],
        rows: [[network.bias]],
      },
    ];
  }
  return [...conventionsOf(experiment, language), ...eachNetwork(experiment, language, sheetsOf)];
}

export function traceSheets(experiment: Experiment, language: Language): NamedMatrix[] {
  const { titles, steps: stepNames } = exportWords(language);
  const { networks } = commonWords(language);
  const notation = notationOf(experiment);
  const query = queryOf(experiment.input);

  function sheetsOf(network: Network): NamedMatrix[] {
    const { kind, sides } = network;
    if (!sides.includes(query.side)) return [remark(`${networks[kind]}: ${titles.needsImage}`)];
    const recall = recallOf(network, query);
    const steps = recall.steps.map(({ net, state }, at) => {
      // The Hamming network's scores are its step 0, and its units are the pairs.
      if (!isLinked(network)) return { layer: undefined, label: stepNames[kind](at), net, state };
      const layer = network.transitionAt(query, recall, at).to;
      return {
        layer,
        label: stepNames[kind](at + 1),
        net: written(net, notation[layer]),
        state: statesOf(state, layer, notation),
      };
    });
    return [...new Set(steps.map(({ layer }) => layer))].flatMap((layer) => {
      const shown = steps.filter((step) => step.layer === layer);
      const which = sides.length > 1 ? layer : undefined;
      return (['net', 'state'] as const).map((part) => ({
        name: [kind, which, part].filter(Boolean).join('_'),
        title: `${networks[kind]}${which ? `, ${titles.layers[which]}` : ''}: ${titles[part]}`,
        heads: layer ? unitsOf(layer, notation) : experiment.pairs.map(({ label }) => label),
        labels: shown.map(({ label }) => label),
        rows: shown.map((step) => step[part]),
      }));
    });
  }
  const given = (name: string, layer: Layer, state: Vector) => ({
    name,
    title: titles.input,
    heads: unitsOf(layer, notation),
    labels: [titles.layers[layer]],
    rows: [statesOf(state, layer, notation)],
  });
  return [
    ...conventionsOf(experiment, language),
    given('probe', query.side, query.probe),
    ...(query.startCode ? [given('probe_code', 'code', query.startCode)] : []),
    ...eachNetwork(experiment, language, sheetsOf),
  ];
}
