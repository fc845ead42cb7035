/** FNV-1a, by which edited conclusions are matched with their results. Files keep it, so it must never change. */
export function startHash() {
  let hash = 0x811c9dc5;
  const mix = (value: number) => (hash = Math.imul(hash ^ (value & 0xffff), 0x01000193));
  return {
    mix,
    mixText: (text: string) => new TextEncoder().encode(`${text}\n`).forEach(mix),
    digest: () => (hash >>> 0).toString(36),
  };
}
