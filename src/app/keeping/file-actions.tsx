/** Open, Save and Share, in the header. */
export function FileActions() {
  return null;
}
