import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "./command.js";

/** The folder of a user's project, with these files and the built package. */
export function projectWith(files) {
  const project = tempFolder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(join(import.meta.dirname, ".."), join(project, "node_modules", "slidewise"), "junction");
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files }))
    writeFileSync(join(project, name), text);
  return project;
}
