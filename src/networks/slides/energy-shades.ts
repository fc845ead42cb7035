/** From the lowest energy to the highest. */
const SHADES = [
  [40, 26, 110],
  [56, 66, 196],
  [120, 146, 222],
  [186, 208, 236],
  [234, 243, 248],
];

/** Below this share of the range, a cell is too dark for dark type. */
const DARK = 0.45;

function shadeOf(share: number): string {
  const position = share * (SHADES.length - 1);
  const darker = Math.min(SHADES.length - 2, Math.floor(position));
  const mixed = SHADES[darker].map((part, i) =>
    Math.round(part + (position - darker) * (SHADES[darker + 1][i] - part)),
  );
  return `rgb(${mixed.join()})`;
}

/** Each cell's colour, and that of the type on it. */
export function energyShades(energies: Iterable<number>) {
  const [least, most] = [Math.min(...energies), Math.max(...energies)];
  return Array.from(energies, (energy) => {
    const share = (energy - least) / (most - least || 1);
    return { fill: shadeOf(share), type: share < DARK ? '#fff' : '#1b2030' };
  });
}
