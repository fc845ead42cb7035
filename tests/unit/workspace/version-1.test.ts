// Users hold files, links and autosaves like these fixtures. Never write them again: add new ones.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpackLink } from '../../../src/formats/workspace/link.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { NO_PERSONAL } from '../../../src/workspace/lab-work.ts';
import { VERSION_1 } from '../../support/workspaces.ts';

const fixture = (name) => readFileSync(`tests/fixtures/version-1/${name}`, 'utf8');

const linked = (name) => unpackLink(fixture(name).replace('#/recall/', ''));

test('a file opens whole', () => {
  expect(readWorkspace(fixture('file.recall-lab.json')).workspace).toEqual(VERSION_1);
});

test('an autosave opens whole', () => {
  const [text] = Object.values<string>(JSON.parse(fixture('autosave.json')));
  expect(readWorkspace(text)).toEqual({ workspace: VERSION_1, untouched: false });
});

test('a link opens with all but the personal details and the encoder', async () => {
  expect(await linked('link.txt')).toEqual({ ...VERSION_1, personal: NO_PERSONAL, encoder: null });
});

test('what a link leaves unsaid keeps its meaning', async () => {
  expect(await linked('example-link.txt')).toMatchObject({
    input: {
      image: [1, -1, 1, -1, 1, 1, -1, 1, -1, 1, 1, 1, -1, 1, -1],
      source: { kind: 'pair', index: 2 },
    },
    settings: {
      font: 'rounded',
      coding: 'binary',
      bamRule: 'hebb',
      networks: ['bam', 'hamming'],
      hopfieldRule: 'hebb',
      conventions: {
        epsilon: null,
        update: 'sequential',
        states: 'bipolar',
        threshold: 0,
        atThreshold: 'keep',
        numbering: 'columns',
      },
      flips: 2,
      seed: 1,
    },
    lab: { seed: null, flips: null, lists: [], flipped: [], shapes: [], cure: null },
  });
});
