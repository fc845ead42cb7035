import { isPlain } from './same.ts';

const walk = (value: unknown): ArrayBufferLike[] =>
  ArrayBuffer.isView(value)
    ? [value.buffer]
    : value instanceof Object
      ? Object.values(value).flatMap(walk)
      : [];

/** The memory of a message's typed arrays. Handing it over spares the copy that a message keeps of it. */
export const buffersIn = (message: unknown) => [...new Set(walk(message))];

/** The message with copies of its typed arrays, which can be handed over. `structuredClone` would copy each twice. */
export function withOwnArrays(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (Array.isArray(value)) return value.map(withOwnArrays);
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withOwnArrays(part)]));
}
