// A student's A*, for some of the judges' problems, with at most one fault: node student.mjs PROBLEM [FAULT]
import { readFileSync } from "node:fs";

const [problem, fault] = process.argv.slice(2);
const width = problem === "uva-10181" ? 4 : 3;
const cells = width * width;
const goal = problem === "luogu-p1379" ? "123804765" : `${"123456789abcdef".slice(0, cells - 1)}0`;
const row = (cell) => Math.floor(cell / width);
const column = (cell) => cell % width;

function estimate(board) {
  let sum = 0;
  for (let a = 0; a < cells; a++) {
    if (board[a] === "0" && fault !== "counts-blank") continue;
    const home = goal.indexOf(board[a]);
    sum += Math.abs(row(a) - row(home)) + Math.abs(column(a) - column(home));
    for (let b = a + 1; fault === "conflict-pairs" && b < cells; b++) {
      const other = goal.indexOf(board[b]);
      const inLine = (line) => [b, home, other].every((cell) => line(cell) === line(a));
      if (board[b] !== "0" && other < home && (inLine(row) || inLine(column))) sum += 2;
    }
  }
  return sum;
}

function parity(board) {
  const tiles = [...board.replace("0", "")];
  const inversions = tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later < tile)).length;
  return (inversions + (width % 2 === 0 && fault !== "odd-parity" ? row(board.indexOf("0")) : 0)) % 2;
}

let closed = new Set();

function solve(start) {
  if (parity(start) !== parity(goal)) return undefined;
  if (fault !== "leftover-state") closed = new Set();
  const open = [];
  const add = (board, path) => {
    open[path.length + estimate(board)] ??= [];
    open[path.length + estimate(board)].push([board, path]);
  };
  add(start, "");
  for (let bucket = open.find(Boolean); bucket; bucket = open.find((each) => each?.length)) {
    const [board, path] = bucket.pop();
    if (board === goal && (path !== "" || fault !== "misses-solved")) return path;
    if (closed.has(board)) continue;
    closed.add(board);
    const blank = board.indexOf("0");
    for (const [letter, step] of Object.entries({ d: width, l: -1, r: 1, u: -width })) {
      const cell = blank + step;
      if (cell < 0 || cell >= cells || (Math.abs(step) === 1 && row(cell) !== row(blank) && fault !== "wraps"))
        continue;
      add(
        [...board].with(blank, board[cell]).with(cell, "0").join(""),
        path + (fault === "tile-letters" ? "urld"["dlru".indexOf(letter)] : letter),
      );
    }
  }
  return undefined;
}

const text = readFileSync(0, "utf8").replaceAll("x", "0");
const tiles = width === 4 ? text.match(/\d+/g).slice(1) : text.match(/\d/g);
while (tiles.length > 0) {
  const path = solve(
    tiles
      .splice(0, cells)
      .map((tile) => Number(tile).toString(16))
      .join(""),
  );
  if (problem === "uva-10181") console.log(path?.toUpperCase() ?? "This puzzle is not solvable.");
  else if (problem === "luogu-p1379" || problem === "baekjoon-1525") console.log(path?.length ?? "-1");
  else process.stdout.write(`${path ?? "unsolvable"}  \r\n`);
}
