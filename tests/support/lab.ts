import { differences } from '../../src/engine/index.ts';
import { appendixOf } from '../../src/formats/scripts/appendix.ts';
import { worksheetOf } from '../../src/course/own-worksheet.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { describeBody, describeReport } from '../../src/course/report/report.ts';
import { resultsOf } from '../../src/course/results.ts';
import { changeLab, loadVariant } from '../../src/course/edits.ts';
import { setFont } from '../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { modelOf } from '../../src/workspace/models.ts';
import { readCases } from './cases.ts';

export const VARIANT_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

export const edited = (workspace, ...edits) => edits.reduce((now, edit) => edit(now), workspace);

export const variantWorkspace = (variant, font = 'rounded') =>
  edited(FIRST_WORKSPACE, setFont(font), changeLab({ seed: 1 }), loadVariant(variant));

export const assigned = worksheetOf;

export function findingsOf(workspace, worksheet = assigned(workspace)) {
  return { worksheet, results: resultsOf(worksheet), cured: null };
}

export function reportOf(workspace, language = 'en', findings = findingsOf(workspace)) {
  return describeReport({
    findings,
    language,
    body: describeBody(findings, language, workspace.lab.classwork),
    personal: workspace.personal,
    appendix: appendixOf(findings.worksheet, language),
    year: 2030,
  });
}

const cases = readCases('lab-variants');

/** A rounded variant with the reference's own distortions drawn in, and the reference's recalls by kind. */
export function referenceVariant(variant) {
  const [bam, hamming] = cases.filter(({ name }) => name === `rounded ${variant || 'example'}`);
  const m = bam.pairs.length;
  const distorted = bam.recalls.slice(m, -m);
  const workspace = variantWorkspace(variant);
  const flipped = assigned(workspace).distortions.map(({ label, original }, at) => ({
    label,
    nth: 0,
    grid: workspace.grid,
    units: differences(original, distorted[at].probe.image),
  }));
  return {
    workspace: changeLab({ flipped })(workspace),
    pairs: bam.pairs,
    weights: bam.weights,
    recalls: { image: bam.recalls.slice(0, m), code: bam.recalls.slice(-m), distorted },
    scores: hamming.recalls.map(({ steps }) => steps[0].net),
  };
}

export const numbersIn = (text) =>
  (text.replaceAll('−', '-').match(/-?\d+(\.\d+)?/g) ?? []).map(Number);

/** A workspace's worksheet, with the Hopfield network asked for too. */
export function withHopfield(workspace) {
  const worksheet = assigned(workspace);
  return { ...worksheet, comparisons: [...worksheet.comparisons, modelOf(workspace, 'hopfield')] };
}

/** The inputs that a lab can have: one layer, with no unknown unit. */
const isPlain = ({ probe }) => !(probe.image && probe.code) && !probe.image?.includes(0);

/** The reference cases that use Hebb's rule, under their mixed conventions. */
export const HEBB_CASES = [...readCases('conventions'), ...readCases('exercises')].filter(
  ({ options, recalls }) => (options.rule ?? 'hebb') === 'hebb' && recalls.some(isPlain),
);

/** Such a case as a worksheet, and its steps as they are written, each with its place among the recalls. */
export function referenceCase({ network, options, pairs, recalls }) {
  const grid = { rows: pairs[0].image.length, cols: 1, depth: 1 };
  const workspace = changeConventions(options)({ ...FIRST_WORKSPACE, grid, pairs });
  const images = recalls.filter((recall) => isPlain(recall) && recall.probe.image);
  const [{ label, image: original }] = pairs;
  const distortions = images.map(({ probe: { image } }, nth) => {
    const flips = differences(image, original);
    return { label, nth, pair: 0, original, image, flips, origin: 'hand' };
  });
  const expected = recalls.filter(isPlain).flatMap((recall) => {
    const pair = pairs.findIndex(({ code }) => String(code) === String(recall.probe.code));
    if (recall.probe.code && pair < 0) return [];
    const off = options.states === 'binary' ? 0 : -1;
    const steps = recall.steps.map(({ net, state }) => ({
      net,
      state: state.map((value) => (value < 0 ? off : value)),
    }));
    return [
      { at: pairs.length + (pair < 0 ? pairs.length + images.indexOf(recall) : pair), steps },
    ];
  });
  const own = assigned({ ...workspace, pairs: pairs.map((pair) => ({ ...pair, label: '' })) });
  const comparisons = network === 'bam' ? [] : [modelOf(workspace, network)];
  return { worksheet: { ...own, pairs, distortions, comparisons }, expected };
}
