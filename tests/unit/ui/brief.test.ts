import { expect, it } from 'vitest';
import { brief } from '../../../src/ui/brief.ts';

it.each([
  ['twelve signs', 'twelve signs'],
  ['temperature_12', 'temperat…_12'],
  ['temperature_13', 'temperat…_13'],
  ['🙂'.repeat(13), `${'🙂'.repeat(8)}…🙂🙂🙂`],
])('%s is shown as %s', (name, shown) => expect(brief(name)).toBe(shown));
