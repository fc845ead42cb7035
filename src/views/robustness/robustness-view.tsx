export function RobustnessView() {
  return null;
}
