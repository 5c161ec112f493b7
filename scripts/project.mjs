import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The script behind a dependency's command. Running it with Node needs no shell, on any system. */
export function binOf(packageName, command) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = manifestIn(folder);
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}
