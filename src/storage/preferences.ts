const keyOf = (name: string) => `recall-lab:${name}`;

/** A choice made in this browser, if it is still one of the choices. */
export function readPreference<T extends string>(
  name: string,
  choices: readonly T[],
): T | undefined {
  try {
    const stored = localStorage.getItem(keyOf(name));
    return choices.find((choice) => choice === stored);
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, choice: string): void {
  try {
    localStorage.setItem(keyOf(name), choice);
  } catch {
    // The choice still holds for this visit, and the autosave reports full or blocked storage.
  }
}
