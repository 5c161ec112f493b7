// Follows hints in a fresh process, given a size, a seed and options as JSON. Prints the waits in milliseconds.
import { applyMoves, hint, scramble } from "../dist/index.js";

const MOST_HINTS = 2000;

const [size, seed, options] = process.argv.slice(2).map((argument) => JSON.parse(argument));
let board = scramble({ size, seed });
const waits = [];
for (let last = Infinity; waits.length < MOST_HINTS; ) {
  const start = performance.now();
  const next = hint(board, options);
  waits.push(performance.now() - start);
  if (next.status === "at-goal") break;
  if (!(next.length < last)) throw new Error(`hint ${waits.length} is ${JSON.stringify(next)}, after ${last} moves`);
  last = next.length;
  board = applyMoves(board, next.move);
}
console.log(JSON.stringify(waits));
