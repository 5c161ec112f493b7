// The benchmark's pictures. They come from Debian's packages, and are kept outside the tree.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import envPaths from "env-paths";
import sharp from "sharp";

// The times in the benchmark are those of one core.
sharp.concurrency(1);

const PACKAGES = [
  "lomiri-wallpapers-16.04",
  "lomiri-wallpapers-20.04",
  "mate-backgrounds",
  "palapeli-data",
  "plasma-workspace-wallpapers",
  "tuxpaint-data",
  "ukui-wallpapers",
];
const PICTURE_FILES = /^(backgrounds|palapeli\/collection|tuxpaint\/templates|wallpapers\/.*\/images)\/.*\.(jpg|png)$/;
const SIDE = 1000;
const THUMBNAIL = 100;
/** The side of a 5x5's piece in a thumbnail. */
const PIECE = THUMBNAIL / 5;

/**
 * One half of the set, "tuning" or "held-out", as `{ name, file }`. Each file is a square PNG.
 * In the order of their paths, the pictures go to the two halves in turn.
 */
export async function pictureSet(half) {
  const turn = ["tuning", "held-out"].indexOf(half);
  if (turn < 0) throw new Error(`There is no half "${half}".`);
  const cache = envPaths("slidewise-bench", { suffix: "" }).cache;
  const folder = join(cache, "pictures");
  if (!existsSync(folder)) await fetchPictures(cache, folder);
  return readdirSync(folder)
    .sort()
    .filter((_, index) => index % 2 === turn)
    .map((file) => ({ name: basename(file, ".png"), file: join(folder, file) }));
}

/** Keeps the middle square of each picture in the packages, unless it is an overlay, plain or a duplicate. */
async function fetchPictures(cache, folder) {
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, "unpacked-"));
  try {
    execFileSync("apt-get", ["download", ...PACKAGES], { cwd: work, stdio: "pipe" });
    for (const file of readdirSync(work)) execFileSync("dpkg", ["-x", file, "."], { cwd: work });
    const share = join(work, "usr", "share");
    const chosen = join(work, "chosen");
    mkdirSync(chosen);
    const thumbnails = [];
    for (const path of pictureFiles(share)) {
      const square = await sharp(join(share, path)).resize(SIDE, SIDE).png({ compressionLevel: 1 }).toBuffer();
      const small = sharp(square).resize(THUMBNAIL).toColourspace("srgb");
      if (isOverlay(await small.clone().ensureAlpha().raw().toBuffer())) continue;
      const thumbnail = await small.removeAlpha().raw().toBuffer();
      if (isPlain(thumbnail) || thumbnails.some((other) => correlation(thumbnail, other) > 0.95)) continue;
      thumbnails.push(thumbnail);
      const name = path.startsWith("wallpapers") ? path.split("/")[1] : basename(path).slice(0, -4);
      const file = `${String(thumbnails.length).padStart(3, "0")}-${name}.png`;
      await sharp(square).removeAlpha().png({ compressionLevel: 1 }).toFile(join(chosen, file));
    }
    renameSync(chosen, folder);
  } finally {
    rmSync(work, { recursive: true });
  }
}

/** Plasma has each wallpaper in several sizes and shapes, of which the first will do. */
function pictureFiles(share) {
  const paths = readdirSync(share, { recursive: true }).filter((path) => PICTURE_FILES.test(path));
  const subject = (path) => path.split("/contents/")[0];
  return paths.sort().filter((path, index) => index === 0 || subject(path) !== subject(paths[index - 1]));
}

/** More than a tenth of it is transparent. */
function isOverlay(rgba) {
  return rgba.filter((value, index) => index % 4 === 3 && value < 250).length > THUMBNAIL ** 2 / 10;
}

/** Most pieces of a 5x5 would be within 3 levels of 255 (root mean square) of an even gradient. */
function isPlain(rgb) {
  let plain = 0;
  for (let top = 0; top < THUMBNAIL; top += PIECE)
    for (let left = 0; left < THUMBNAIL; left += PIECE)
      if ([0, 1, 2].every((channel) => offGradient(rgb, left, top, channel) < 3)) plain++;
  return plain > 12;
}

function offGradient(rgb, left, top, channel) {
  const xs = Array.from({ length: PIECE ** 2 }, (_, index) => index % PIECE);
  const ys = xs.map((_, index) => Math.floor(index / PIECE));
  const values = xs.map((x, index) => rgb[3 * ((top + ys[index]) * THUMBNAIL + left + x) + channel]);
  const explained = (covariance(values, xs) ** 2 + covariance(values, ys) ** 2) / covariance(xs, xs);
  return Math.sqrt(Math.max(0, covariance(values, values) - explained));
}

/** Of brightness, so that a picture in other colours is a duplicate too. */
function correlation(first, second) {
  const [a, b] = [first, second].map((rgb) =>
    Array.from({ length: THUMBNAIL ** 2 }, (_, index) => rgb[3 * index] + rgb[3 * index + 1] + rgb[3 * index + 2]),
  );
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

function covariance(a, b) {
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return mean(a.map((value, index) => value * b[index])) - mean(a) * mean(b);
}
