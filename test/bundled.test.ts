import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build as esbuild } from "esbuild";
import { build as vite } from "vite";
import { expect, test } from "vitest";
import { tempFolder } from "./command.js";
import { projectWith } from "./project.js";

// Korf's seventeenth board, which takes 66 moves. A thread's first message only says that it is ready.
const PROGRAM = `
import { solveAsync } from "slidewise/node";

let threadAnswers = 0;
process.on("worker", (worker) => worker.once("message", () => worker.on("message", () => threadAnswers++)));
const options = { goal: "blank-first", tables: "medium", threads: 2 };
solveAsync("15 14 0 4/11 1 6 13/7 5 8 9/3 2 10 12", options).then(({ length, optimal }) =>
  console.log(JSON.stringify({ length, optimal, usedThreads: threadAnswers > 0 })),
);
`;

const withEsbuild = (format) => (entry, folder, file) =>
  esbuild({ entryPoints: [entry], outfile: join(folder, file), bundle: true, platform: "node", format });

const withVite = (entry, folder, file) =>
  vite({
    configFile: false,
    root: join(entry, ".."),
    logLevel: "warn",
    ssr: { noExternal: true },
    build: { ssr: entry, outDir: folder, emptyOutDir: false, rolldownOptions: { output: { entryFileNames: file } } },
  });

test.each([
  ["esbuild as an ES module", "app.mjs", withEsbuild("esm")],
  ["esbuild as CommonJS", "app.cjs", withEsbuild("cjs")],
  ["Vite", "app.mjs", withVite],
])("slidewise/node, bundled by %s, uses threads and saves its tables", async (_, file, bundle) => {
  const [project, deployed, cache] = [projectWith({ "app.mjs": PROGRAM }), tempFolder(), tempFolder()];
  await bundle(join(project, "app.mjs"), deployed, file);

  const env = { ...process.env, SLIDEWISE_CACHE: cache, NODE_PATH: "" };
  const { stdout, stderr, status } = spawnSync(process.execPath, [file], { cwd: deployed, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ length: 66, optimal: true, usedThreads: true });
  expect(readdirSync(cache)).toContain("4x4-blank0-medium.v1.slidewise");
});
