import { readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

export const FORMAT_VERSION = 1;

/** A table file of any version, or what a killed write left of one. */
const OWN_FILE = /^(\d+x\d+)-blank(\d+)-(small|medium|large)\.v(\d+)\.slidewise(\.\d+)?$/;

export interface CachedFile {
  path: string;
  size: string;
  blank: number;
  tables: string;
  version: number;
  bytes: number;
  /** False for a write that has not finished. */
  complete: boolean;
}

export function cacheFolder(): string {
  return resolve(process.env.SLIDEWISE_CACHE || envPaths("slidewise", { suffix: "" }).cache);
}

export function tablePath(name: string): string {
  return join(cacheFolder(), `${name}.v${FORMAT_VERSION}.slidewise`);
}

export function listCache(): CachedFile[] {
  const folder = cacheFolder();
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  return readdirSync(folder).flatMap((file) => {
    const path = join(folder, file);
    const match = OWN_FILE.exec(file);
    const stats = match && statSync(path, { throwIfNoEntry: false });
    if (!match || !stats?.isFile()) return [];
    const [, size, blank, tables, version, temporary] = match;
    return {
      path,
      size,
      blank: Number(blank),
      tables,
      version: Number(version),
      bytes: stats.size,
      complete: !temporary,
    };
  });
}

/** Deletes slidewise's own files and no others, and returns them. */
export function clearCache(): CachedFile[] {
  const files = listCache();
  for (const { path } of files) rmSync(path, { force: true });
  return files;
}
