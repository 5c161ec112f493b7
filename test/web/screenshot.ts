import sharp from "sharp";

// A game's screen, drawn here so that a test knows where each piece belongs.

const BOARD = { left: 60, top: 200, side: 360 };
const [WIDTH, HEIGHT] = [480, 800];
const BACKGROUND = [24, 26, 34];

/** Smooth, and nowhere the same twice. */
function colourAt(x: number, y: number) {
  return [
    140 + 60 * Math.sin(7 * x + 3 * y) + 40 * Math.sin(23 * y - 9 * x * x),
    50 + 120 * y + 40 * Math.sin(19 * x + 11 * y * y) + 30 * x,
    60 + 130 * x + 45 * Math.cos(17 * y - 13 * x * y),
  ];
}

/** `parts` has, for each cell of a square board, the part of the picture that it shows, or null. */
export function screenshotOf(parts: (number | null)[]) {
  const size = Math.sqrt(parts.length);
  const cell = BOARD.side / size;
  const pixels = Buffer.alloc(WIDTH * HEIGHT * 3, Buffer.from(BACKGROUND));
  for (const [index, part] of parts.entries()) {
    for (let y = 1; part !== null && y < cell - 1; y++)
      for (let x = 1; x < cell - 1; x++) {
        const at = (BOARD.top + Math.floor(index / size) * cell + y) * WIDTH + BOARD.left + (index % size) * cell + x;
        pixels.set(colourAt(((part % size) + x / cell) / size, (Math.floor(part / size) + y / cell) / size), 3 * at);
      }
  }
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } });
}

export const fileOf = (buffer: Buffer) => ({ name: "screenshot", mimeType: "image/jpeg", buffer });
