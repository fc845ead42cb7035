import type { Appendix } from '../../course/report/report.ts';
import { CHECK_KINDS, testCount, testOf } from '../../course/results.ts';
import { wordingOf } from '../../course/wording.ts';
import { bamOf, comparedNetwork, type Worksheet } from '../../course/worksheet.ts';
import {
  energyAfter,
  layerOfPass,
  written,
  type Layer,
  type LinkedStep,
  type Vector,
} from '../../engine/index.ts';
import type { Language } from '../../i18n/language.ts';
import { oneLine } from '../literals.ts';
import { matlabListing } from './matlab.ts';
import { show, startOfOutput } from './script.ts';

const SOURCES = { image: 'S', code: 'T', distorted: 'D' };

/** What the MATLAB script prints, line by line. `npm run test:scripts` holds the two to each other. */
function* printedLines(worksheet: Worksheet): Generator<string> {
  const { notation } = worksheet;
  const say = wordingOf('en', worksheet);
  const network = bamOf(worksheet);
  const [hamming, hopfield] = [
    comparedNetwork(worksheet, 'hamming'),
    comparedNetwork(worksheet, 'hopfield'),
  ];
  const inOrder = (layer: Layer, values: Vector) => show(written(values, notation[layer]));
  const stepText = (layer: Layer, { net, state }: LinkedStep) =>
    `net = [${inOrder(layer, net)}] -> [${inOrder(layer, network.neuron.signals(state))}]`;

  yield 'W =';
  for (const i of notation.image.order) {
    const row = inOrder('code', network.link.matrix?.row(i) ?? []).split(' ');
    yield row.map((weight) => weight.padStart(8)).join('');
  }
  for (const kind of CHECK_KINDS) {
    for (let index = 0; index < testCount(worksheet, kind); index++) {
      const test = testOf(worksheet, kind, index);
      const { side, probe } = test;
      yield `\n${SOURCES[kind]}: ${oneLine(say.label(test))}`;
      if (side === 'image' && hamming) {
        const { scores, steps } = hamming.recall({ image: probe });
        yield `h = [${show(scores)}]\nMAXNET -> [${show(steps[steps.length - 1].state)}]`;
      }
      const sweeps = side === 'image' && hopfield ? hopfield.recall({ image: probe }).steps : [];
      yield* sweeps.map((step, at) => `Hopfield ${at + 1}: ${stepText('image', step)}`);
      const run = { ...test, network, result: network.recall({ [side]: probe }) };
      for (const [at, step] of run.result.steps.entries()) {
        const energy = show([energyAfter(run, at) ?? 0]);
        yield `${at + 1}: ${stepText(layerOfPass(side, at), step)}, E = ${energy}`;
      }
    }
  }
}

/** The script and its output, for the end of a report. */
export const appendixOf = (worksheet: Worksheet, language: Language): Appendix => ({
  script: matlabListing(worksheet, language),
  ...startOfOutput(printedLines(worksheet)),
});
