import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ENV, MAIN, tempFolder } from "./command.js";
import { replayed } from "./plain-bfs.js";

const SCRIPT = join(import.meta.dirname, "../scripts/prove.sh");
const env = { ...ENV, SLIDEWISE: `${process.execPath} ${MAIN}`, PARALLEL: "--jobs 2" };
const isMissing = spawnSync("parallel", ["--version"]).error !== undefined;
if (isMissing) console.warn("GNU Parallel is not installed, so scripts/prove.sh is not tested.");

function prove(...args) {
  return spawnSync("bash", [SCRIPT, ...args], { env, encoding: "utf8" });
}

test.skipIf(isMissing && !process.env.CI)("GNU Parallel proves a board, through a kill and a resume", async () => {
  const folder = tempFolder();
  // Linear conflicts give 23 for this board, and it needs 31.
  const args = [folder, "4", "{{8,6,7},{2,5,4},{3,0,1}}"];
  const log = join(folder, "25.log");
  const jobs = () => readFileSync(log, "utf8").trimEnd().split("\n").slice(1);

  const killed = spawn("bash", [SCRIPT, ...args], { env, detached: true, stdio: "ignore" });
  await vi.waitUntil(() => existsSync(log) && jobs().length > 0, { timeout: 60_000, interval: 5 });
  process.kill(-killed.pid, "SIGKILL");
  await once(killed, "exit");
  const finished = jobs();

  const { stdout, status } = prove(...args);
  const [length, moves] = stdout.split("\n");
  expect([status, length, moves.length, replayed("867254301", 3, moves)]).toEqual([0, "31", 31, "123456780"]);
  // Nothing that had finished was searched again.
  expect(jobs()).toHaveLength(4);
  expect(jobs().slice(0, finished.length)).toEqual(finished);

  expect(prove(folder, "4", "123456708")).toMatchObject({ status: 2, stderr: expect.stringContaining("another job") });
  expect(prove(tempFolder(), "4", "123456870").status).toBe(1);
});
