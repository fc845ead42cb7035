import * as v from 'valibot';
import { LIMITS, refuse, type Grid, type Layer } from '../../engine/index.ts';
import { encodesGrid } from '../../prepare/encoder.ts';
import type { Source, Workspace } from '../../workspace/workspace.ts';
import { encoderSchema } from './encoder-schema.ts';
import { reject } from './faults.ts';
import { labWorkSchema, personalSchema } from './lab-schema.ts';
import { migrate, withDrawingsWhole, withDrawnInput } from './migrate.ts';
import * as part from './schema-parts.ts';
import { settingsSchema } from './settings-schema.ts';
import { codeGrid, type Spelling } from './vectors.ts';
import { readVector } from './read-vector.ts';
import { FORMAT, FORMAT_MARK, VERSION } from './write.ts';

const spelling = v.union([v.string(), v.array(v.string())]);
const flag = v.optional(v.boolean());

const headSchema = v.object({
  format: v.literal(FORMAT),
  version: part.whole(1, Infinity),
  pairs: v.optional(v.unknown()),
});

const bodySchema = v.object({
  grid: part.grid,
  pairs: v.array(v.object({ label: part.label, image: spelling, code: spelling, drawn: flag })),
  input: v.object({
    side: v.picklist(['image', 'code']),
    image: spelling,
    code: v.pipe(part.text(LIMITS.bits), v.minLength(1)),
    source: v.nullable(
      v.variant('kind', [
        v.object({ kind: v.literal('pair'), index: part.whole(0, LIMITS.pairs) }),
        v.object({ kind: v.literal('pattern'), label: part.label, image: spelling }),
        v.object({ kind: v.literal('drawing'), image: spelling }),
      ]),
    ),
    withCode: flag,
    drawn: v.optional(v.object({ image: v.optional(spelling), code: v.optional(spelling) })),
  }),
  settings: settingsSchema,
  lab: labWorkSchema,
  personal: personalSchema,
  encoder: v.nullable(encoderSchema),
  untouched: v.optional(v.boolean(), false),
  received: v.optional(v.boolean()),
});

function parse<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'format';
  if (issue.input === undefined) reject({ code: 'missing-field', field });
  return reject({ code: 'invalid-field', field, expected: issue.expected ?? undefined });
}

export function checkVersion(version: number): void {
  if (version > VERSION) reject({ code: 'newer-version', version });
}

function vectorAt(field: string, spelt: Spelling, grid: Grid): number[] {
  const size = { rows: grid.rows, length: grid.cols * grid.depth };
  return readVector(spelt, grid) ?? reject({ code: 'invalid-vector', field, ...size });
}

function storedAt(field: string, spelt: Spelling, grid: Grid): number[] {
  const vector = vectorAt(field, spelt, grid);
  return vector.includes(0) ? reject({ code: 'unknown-in-pair', field }) : vector;
}

export interface Opened {
  readonly workspace: Workspace;
  readonly untouched: boolean;
  readonly received?: boolean;
}

/** The one gate for files, links and autosaves: a whole workspace, or a `Fault`. */
export function fromDocument(json: unknown): Opened {
  // A newer version may have other fields and other limits, so it is named before any of them.
  const head = parse(headSchema, json);
  checkVersion(head.version);
  if (Array.isArray(head.pairs) && head.pairs.length > LIMITS.pairs) {
    refuse({ code: 'too-many-pairs', count: head.pairs.length, limit: LIMITS.pairs });
  }
  const { untouched, received, ...body } = parse(bodySchema, migrate(json, head.version));
  const { grid, input, encoder } = body;
  if (encoder && !encodesGrid(encoder, grid)) reject({ code: 'invalid-field', field: 'encoder' });
  if (input.source?.kind === 'pair' && input.source.index >= body.pairs.length) {
    reject({ code: 'invalid-field', field: 'input.source.index' });
  }

  const bits = codeGrid(input.code.length);
  const pairs = body.pairs.map(({ image, code, ...pair }, p) => ({
    ...pair,
    image: storedAt(`pairs.${p}.image`, image, grid),
    code: storedAt(`pairs.${p}.code`, code, bits),
  }));
  const source: Source | null =
    input.source && input.source.kind !== 'pair'
      ? { ...input.source, image: vectorAt('input.source.image', input.source.image, grid) }
      : input.source;
  const image = vectorAt('input.image', input.image, grid);
  const code = vectorAt('input.code', input.code, bits);
  const drawnOn = (layer: Layer, shape: Grid) => {
    const spelt = input.drawn?.[layer];
    return spelt === undefined ? undefined : vectorAt(`input.drawn.${layer}`, spelt, shape);
  };
  const drawn = input.drawn && { image: drawnOn('image', grid), code: drawnOn('code', bits) };
  const read = { ...body, pairs, input: { ...input, image, code, source, drawn } };
  return {
    workspace: head.version === 1 ? withDrawingsWhole(withDrawnInput(read)) : read,
    untouched,
    received,
  };
}

/** Reads the text of a file or of an autosave. */
export function readWorkspace(text: string): Opened {
  if (!/\S/.test(text)) reject({ code: 'workspace-empty' });
  if (!FORMAT_MARK.test(text)) reject({ code: 'not-a-workspace' });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // Not every browser's parser tells the line.
    reject({ code: 'workspace-broken', line: /line (\d+) column/.exec(String(error))?.[1] });
  }
  return fromDocument(json);
}
