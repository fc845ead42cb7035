import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bam, Fault } from '../../../src/engine/index.ts';
import { packLink, unpackLink } from '../../../src/formats/workspace/link.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { writeAutosave, writeFile } from '../../../src/formats/workspace/write.ts';
import { LANGUAGES } from '../../../src/i18n/language.ts';
import { pictureNames } from '../../../src/i18n/en/pictures.ts';
import { wordOpenFault } from '../../../src/i18n/open-fault.ts';
import { NO_PERSONAL } from '../../../src/workspace/lab-work.ts';
import { exercisePreset, EXERCISES } from '../../../src/workspace/textbook.ts';
import { LETTERS_PRESET, picturesPreset } from '../../../src/workspace/picture-presets.ts';
import {
  ALL_DIGITS_PRESET,
  FIRST_WORKSPACE,
  VARIANT_PRESETS,
  withPreset,
} from '../../../src/workspace/presets.ts';
import { originOf } from '../../../src/workspace/source.ts';
import { SEEDED } from '../../support/arbitraries.ts';
import { randomWorkspace, workspaces } from '../../support/workspaces.ts';

const check = (...parts) => fc.assert(fc.asyncProperty(...parts), SEEDED);

const asLinked = (workspace) => ({ ...workspace, personal: NO_PERSONAL, encoder: null });

function jsonIn(link) {
  const base64 = link.split('.')[1].replace(/Z([012])/g, (_, digit) => 'Z+/'[digit]);
  return inflateSync(Buffer.from(base64, 'base64')).toString();
}

async function expectRoundTrips(workspace) {
  expect(readWorkspace(writeFile(workspace)).workspace).toEqual(workspace);
  expect(readWorkspace(writeAutosave(workspace, true))).toEqual({ workspace, untouched: true });
  expect(await unpackLink(await packLink(workspace))).toEqual(asLinked(workspace));
}

/** Either a workspace that the engine can use, or a fault with a sentence of its own. */
async function expectResultOrNamedFault(read) {
  let workspace;
  try {
    workspace = await read();
  } catch (error) {
    expect(error).toBeInstanceOf(Fault);
    expect(wordOpenFault('en', error.detail)).not.toContain('Something went wrong');
    for (const language of LANGUAGES) {
      expect(wordOpenFault(language, error.detail)).not.toMatch(/undefined|NaN/);
    }
    return;
  }
  const { grid, pairs, input } = workspace;
  expect(input.image).toHaveLength(grid.rows * grid.cols * grid.depth);
  if (input.source) expect(originOf(pairs, input.source).image).toHaveLength(input.image.length);
  if (pairs.length > 0) bam(pairs).recall({ [input.side]: input[input.side] });
}

const textMangling = fc
  .tuple(fc.nat(), fc.nat(6), fc.string({ maxLength: 3 }))
  .map(([at, cut, put]) => (text) => {
    const start = at % text.length;
    return text.slice(0, start) + put + text.slice(start + cut);
  });

/** Removes one value anywhere in a JSON text, or puts another in its place. */
const valueMangling = fc
  .tuple(
    fc.nat(),
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, -1, 0, 1e9, '0x', '?', [])),
  )
  .map(([at, other]) => (text) => {
    let count = 0;
    const json = JSON.parse(text, (_, value) => (count++, value));
    let seen = 0;
    return JSON.stringify(json, (_, value) => (seen++ === at % count ? other : value)) ?? '';
  });

const mangling = fc.oneof(textMangling, valueMangling);

test('every workspace survives a file, an autosave and a link', () =>
  check(workspaces, expectRoundTrips));

test('so does the largest, with the longest labels', () => {
  const full = randomWorkspace();
  const pairs = full.pairs.map((pair) => ({ ...pair, label: '\u0001'.repeat(60) }));
  return expectRoundTrips({ ...full, pairs });
});

test('so does every preset and textbook example, whose links are short enough to share', async () => {
  const presets = [
    ...VARIANT_PRESETS,
    ALL_DIGITS_PRESET,
    LETTERS_PRESET,
    picturesPreset(pictureNames('uk')),
  ];
  for (const workspace of [
    ...presets.map((preset) => withPreset(FIRST_WORKSPACE, preset)),
    ...Object.keys(EXERCISES).map((name) => withPreset(FIRST_WORKSPACE, exercisePreset(name))),
  ]) {
    await expectRoundTrips(workspace);
    expect((await packLink(workspace)).length).toBeLessThan(2000);
  }
});

test('a link holds nothing of the personal details or the encoder', () =>
  check(workspaces, async (workspace) => {
    expect(jsonIn(await packLink(workspace))).toBe(jsonIn(await packLink(asLinked(workspace))));
  }));

test('a mangled file or autosave gives a result or a named fault', () =>
  check(workspaces, mangling, async (workspace, mangle) => {
    for (const text of [writeFile(workspace), writeAutosave(workspace, false)]) {
      await expectResultOrNamedFault(() => readWorkspace(mangle(text)).workspace);
    }
  }));

test('so does a link with mangled contents', () =>
  check(workspaces, mangling, async (workspace, mangle) => {
    const data = deflateSync(mangle(jsonIn(await packLink(workspace)))).toString('base64url');
    await expectResultOrNamedFault(() => unpackLink(`1.${data}.end`));
  }));

test('a link mangled on its way is refused, and never opens as another experiment', () =>
  check(workspaces, textMangling, async (workspace, mangle) => {
    const result = await unpackLink(mangle(await packLink(workspace))).catch((error) => error);
    if (!(result instanceof Fault)) expect(result).toEqual(asLinked(workspace));
  }));
