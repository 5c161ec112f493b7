// Checks the package as users get it: from a tarball, and from a git URL (so the last commit).
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { binOf, root } from "./project.mjs";

const scratch = mkdtempSync(join(tmpdir(), "slidewise-package-"));

function run(cwd, program, args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const result = spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, { cwd, shell, encoding: "utf8" });
  if (result.error) throw result.error;
  assert.equal(result.status, 0, `${program} ${args.join(" ")} failed\n${result.stdout}${result.stderr}`);
  return result.stdout.trim();
}

function pack() {
  run(root, "npm", ["pack", "--pack-destination", scratch]);
  return join(scratch, readdirSync(scratch)[0]);
}

function lint(tarball) {
  run(root, process.execPath, [binOf("publint", "publint"), "run", tarball, "--strict"]);
  run(root, process.execPath, [binOf("@arethetypeswrong/cli", "attw"), tarball, "--profile", "esm-only"]);
  console.log("ok: publint and attw");
}

function installAndUse(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true }));
  run(project, "npm", ["install", "--no-audit", "--no-fund", source]);

  const command = ["slidewise", "solve", "283104765", "--goal", "spiral", "--format", "length"];
  assert.equal(run(project, "npm", ["exec", "--no", "--", ...command]), "4", "the command's answer");
  for (const entry of ["slidewise", "slidewise/node"]) {
    const script = `import { solve } from "${entry}"; console.log(solve("283104765", { goal: "spiral" }).length);`;
    writeFileSync(join(project, "use.mjs"), script);
    assert.equal(run(project, process.execPath, ["use.mjs"]), "4", `the answer from ${entry}`);
  }
  // This needs the worker's file, the kernel and the cache's dependencies.
  assert.match(
    run(project, "npm", ["exec", "--no", "--", "slidewise", "tables", "build", "--tables", "medium", "--threads", "2"]),
    /ready/,
  );
  assert.ok(existsSync(join(project, "node_modules", "slidewise", "dist", "web", "index.html")), "the web page");
  console.log(`ok: the command and the library, installed from ${name}`);
}

// Left on, colour would wrap the numbers that are compared.
delete process.env.FORCE_COLOR;
process.env.SLIDEWISE_CACHE = join(scratch, "cache");
try {
  const tarball = pack();
  lint(tarball);
  installAndUse("tarball", tarball);
  installAndUse("git", `git+${pathToFileURL(resolve(root))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
