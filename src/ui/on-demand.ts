import { lazy, type ComponentType } from 'react';

export class LoadError extends Error {}

/** A component whose code loads when it is first shown. Show it inside a `Guard` or a `Dialog`. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(() =>
    load().then(
      (component) => ({ default: component }),
      (cause: unknown) =>
        Promise.reject(new LoadError('A part of the app failed to load', { cause })),
    ),
  );
}
