export function RecallView() {
  return null;
}
