// Seeded boards and screens for the tests of findBoard. Nothing here comes from the library's picture code.
import { Random } from "../src/puzzle/random.js";

export function filled(width, height, colour) {
  return paint({ width, height, data: new Uint8ClampedArray(4 * width * height) }, [0, 0, width, height], () => colour);
}

/** `colourAt` is given places within the box, and may answer nothing to leave a pixel as it is. */
export function paint(image, [left, top, width, height], colourAt) {
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      if (colour)
        image.data.set([colour[0], colour[1], colour[2], colour[3] ?? 255], 4 * ((top + y) * image.width + left + x));
    }
  return image;
}

/** Waves of colour over the unit square. */
export function waves(seed) {
  const random = new Random(seed);
  const wave = () => [random.below(41) - 20, random.below(41) - 20, random.below(7)];
  const channels = [0, 1, 2].map(() => [wave(), wave(), wave()]);
  return (u, v) =>
    channels.map((parts) => parts.reduce((sum, [a, b, phase]) => sum + 36 * Math.sin(a * u + b * v + phase), 128));
}

/** A board of shuffled pieces, each `cell` pixels wide and high. The blank shows the `ground`, as the gaps do. */
export function drawnBoard({
  size,
  cell,
  blank,
  seed = 1,
  gap = 2,
  bevel = 0,
  ground = [20, 20, 30],
  picture = waves(seed),
}) {
  const homes = new Random(seed).shuffle(Array.from({ length: size.width * size.height }, (_, index) => index));
  const [width, height] = [size.width * cell[0], size.height * cell[1]];
  return paint(filled(width, height, ground), [0, 0, width, height], (x, y) => {
    const index = Math.floor(y / cell[1]) * size.width + Math.floor(x / cell[0]);
    const [u, v] = [x % cell[0], y % cell[1]];
    const [lit, shaded] = [Math.min(u, v), Math.min(cell[0] - 1 - u, cell[1] - 1 - v)];
    const depth = Math.min(lit, shaded) - gap / 2;
    if (index === blank || depth < 0) return undefined;
    const home = [homes[index] % size.width, Math.floor(homes[index] / size.width)];
    const colour = picture((home[0] + u / cell[0]) / size.width, (home[1] + v / cell[1]) / size.height);
    return depth < bevel ? colour.map((value) => (lit < shaded ? (value + 255) / 2 : value / 2)) : colour;
  });
}

export function pixelOf({ width, height, data }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return x >= 0 && y >= 0 && x < width && y < height ? [...data.subarray(at, at + 4)] : undefined;
}

/** A screen with a title bar, a thumbnail and, under the board, a row of buttons. The board's top left is at (60, 110). */
export function screenWith(board) {
  const screen = filled(board.width + 220, board.height + 230, [235, 230, 220]);
  paint(screen, [0, 0, screen.width, 40], () => [30, 90, 160]);
  paint(screen, [60, 110, board.width, board.height], (x, y) => pixelOf(board, x, y));
  const thumbnail = waves("thumbnail");
  paint(screen, [board.width + 90, 130, 100, 100], (x, y) => thumbnail(x / 100, y / 100));
  const step = Math.floor(board.width / 3);
  for (const button of [0, 1, 2])
    paint(screen, [60 + button * step, board.height + 135, step - 8, 36], () => [200, 70, 50]);
  return screen;
}

export const boxAt = (left, top, { width, height }) =>
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([u, v]) => ({ x: left + u * width, y: top + v * height }));

/** A pinhole camera's view of a plane, whose origin is in the middle of a photo 500 pixels square. */
export function camera(turn, leanX, leanY) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return {
    toPhoto({ x, y }) {
      const [u, v] = [x * cos - y * sin, x * sin + y * cos];
      const depth = 1 + (u * leanX + v * leanY) / 500;
      return { x: 250 + u / depth, y: 250 + v / depth };
    },
    /** `colourAt` is given places on the plane. */
    photo: (colourAt) =>
      paint(filled(500, 500, [190, 160, 120]), [0, 0, 500, 500], (x, y) => {
        const nearness = 1 - ((x - 249.5) * leanX + (y - 249.5) * leanY) / 500;
        const [u, v] = [(x - 249.5) / nearness, (y - 249.5) / nearness];
        return colourAt(u * cos + v * sin, v * cos - u * sin);
      }),
  };
}
