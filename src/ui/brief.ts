const LONGEST = 12;

/** Names often differ only at their end, as "number2" and "number3" do. */
const KEPT_AT_END = 3;

/** A name cut to fit where there is no room to wrap it. */
export function brief(name: string): string {
  const characters = Array.from(name);
  if (characters.length <= LONGEST) return name;
  const start = characters.slice(0, LONGEST - KEPT_AT_END - 1);
  return [...start, '…', ...characters.slice(-KEPT_AT_END)].join('');
}
