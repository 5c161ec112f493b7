import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { manifestIn, root } from "./project.mjs";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const { name, version } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled but has no licence file`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${"=".repeat(80)}\n${name} ${version}`, ...texts].join("\n\n");
}

/** The licence texts of the packages that these bundled files come from. */
export function noticesFor(files) {
  // Rolldown's own helpers have ids that start with a null character, and no file.
  const realFiles = files.filter((file) => !file.startsWith("\0"));
  const folders = new Set(realFiles.flatMap((file) => relative(root, file).match(PACKAGE_FOLDER) ?? []));
  const notices = [...folders].sort().map((folder) => noticeOf(resolve(root, folder)));
  return `${["slidewise bundles code from these packages.", ...notices].join("\n\n")}\n`;
}
