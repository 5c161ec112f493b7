import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileYardstick, run, slidewise, workFile } from "./harness.mjs";

/** A file of BENCH_DATA, with a board, a tab and its length on each line. `pick` chooses among the lines. */
export function boardsFrom(file, pick = (lines) => lines) {
  const path = process.env.BENCH_DATA && join(process.env.BENCH_DATA, file);
  if (!path || !existsSync(path)) return undefined;
  const rows = pick(readFileSync(path, "utf8").trimEnd().split("\n")).map((line) => line.split("\t"));
  const column = (index) => rows.map((row) => `${row[index]}\n`).join("");
  return { name: file, input: workFile(`${rows.length}-of-${file}`, column(0)), lengths: column(1) };
}

/** Seeded, for the blank-first goal, as the yardstick reads them. */
export function randomBoards(size, count) {
  const { output } = run(
    slidewise(["scramble", "--size", size, "--goal", "blank-first", "--count", String(count), "--seed", "1"]),
  );
  return {
    name: `${count.toLocaleString("en")} random ${size}`,
    input: workFile(`${count}-${size}.txt`, output.replaceAll("/", " ")),
  };
}

let manhattan;

/** Manhattan IDA* in C on the first ten of Korf's boards, or of the random ones: the unit for several targets. */
export function manhattanYardstick() {
  const { input } = boardsFrom("korf100.txt", (lines) => lines.slice(0, 10)) ?? randomBoards("4x4", 10);
  manhattan ??= run(compileYardstick("fifteen")(["manhattan"], { input, name: "fifteen manhattan, first ten" }));
  return manhattan;
}
