/** Points along an ellipse, between angles in degrees that run clockwise from the right. */
const arc = (x, y, width, height, from, to) =>
  Array.from({ length: 11 }, (_, i) => {
    const angle = ((from + ((to - from) * i) / 10) * Math.PI) / 180;
    return [x + width * Math.cos(angle), y + height * Math.sin(angle)];
  });

/** The ten digits as a pen would draw them: strokes in a box 60 wide and 100 high. */
// prettier-ignore
export const DIGIT_STROKES = [
  [arc(30, 50, 28, 50, -90, -450)],
  [[[32, 0], [30, 100]]],
  [[...arc(28, 24, 24, 24, 190, 390), [4, 98], [62, 98]]],
  [[...arc(26, 24, 26, 24, 210, 450), ...arc(26, 74, 32, 26, 270, 510)]],
  [[[26, 0], [0, 64], [64, 62]], [[48, 26], [42, 100]]],
  [[[58, 0], [10, 2], [6, 44], ...arc(26, 70, 30, 30, 240, 500)]],
  [[...arc(44, 66, 40, 66, 270, 180), ...arc(32, 76, 28, 24, 180, -170)]],
  [[[2, 2], [58, 0], [20, 100]]],
  [[...arc(30, 23, 24, 23, 90, 450), ...arc(30, 73, 28, 27, 270, -90)]],
  [[...arc(28, 26, 26, 26, 0, -360), ...arc(26, 62, 30, 38, -20, 130)]],
];
