export function Pad() {
  return null;
}
