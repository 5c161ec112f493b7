#!/usr/bin/env node
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// Starts the bundle from V8's code cache, which the build writes: parsing would be a third of a short run.
// Another version of Node rejects the cache and parses as usual.

const loaded = new Map<string, { exports: object }>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  let module = loaded.get(name);
  if (!module) {
    module = { exports: {} };
    loaded.set(name, module);
    const filename = join(__dirname, name);
    const cache = `${filename}.cache`;
    const source = `(function (exports, require, __filename) {${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
    if (process.env.SLIDEWISE_WRITE_CODE_CACHE)
      process.on("exit", () => writeFileSync(cache, script.createCachedData()));
    script.runInThisContext()(module.exports, load, filename);
  }
  return module.exports;
}

load("./run.cjs");
