import { paintInput } from '../../src/workspace/edits/input.ts';

/** Paints the input by hand, a neuron at a time, until it shows these values. */
export const paintedAs = (values) => (workspace) =>
  Array.from(values).reduce(
    (result, value, neuron) => paintInput([neuron], value)(result),
    workspace,
  );
