import * as v from 'valibot';
import { MAX_FEATURES, type Encoder } from '../../prepare/encoder.ts';
import { finite, listOf, pictureShape, whole } from './schema-parts.ts';

const list = <Item>(item: v.GenericSchema<unknown, Item>) => listOf(item, MAX_FEATURES, 1);

/** Whether every part reads only what the part before it gives. */
function joinsUp({ picture, projection, cells }: Encoder): boolean {
  const pixels = picture && picture.rows * picture.cols;
  const width = projection?.curves.length ?? pixels ?? MAX_FEATURES;
  return (
    width === (pixels ?? width) &&
    (projection?.components ?? []).every((weights) => weights.length === width) &&
    cells.every(({ feature }) => feature < (projection?.components.length ?? width))
  );
}

const parts: v.GenericSchema<unknown, Encoder> = v.object({
  picture: v.nullable(v.object({ ...pictureShape.entries, blank: finite, ink: finite })),
  projection: v.nullable(
    v.object({ curves: list(list(v.tuple([finite, finite]))), components: list(list(finite)) }),
  ),
  cells: list(v.object({ feature: whole(0, MAX_FEATURES), cuts: list(v.nullable(finite)) })),
});

export const encoderSchema: v.GenericSchema<unknown, Encoder> = v.pipe(parts, v.check(joinsUp));
