import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { literalOf } from "./embed.mjs";
import { root } from "./project.mjs";

const folder = join(root, "kernel");
const target = join(root, "src", "wasm", "kernel-bytes.ts");
const FLAGS = [
  ...["-O3", "--noAssert", "--runtime", "stub", "--use", "abort=", "--enable", "threads,simd"],
  ...["--importMemory", "--noExportMemory", "--sharedMemory", "--initialMemory", "1", "--maximumMemory", "32768"],
];

/** The character for a zero byte. Those below it need escapes, and small bytes are the commonest. */
const FIRST_CODE = 14;

function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Compiles kernel/ to WebAssembly and embeds it in a source file, so that no platform has a file to find. */
export async function compileKernel() {
  const sources = [import.meta.filename, ...readdirSync(folder).map((file) => join(folder, file))];
  if (sources.every((path) => modified(path) < modified(target))) return;
  const { default: asc } = await import("assemblyscript/asc");
  let bytes;
  const { error } = await asc.main(["index.ts", "--baseDir", folder, "--outFile", "kernel.wasm", ...FLAGS], {
    stderr: process.stderr,
    writeFile(_, contents) {
      bytes = Buffer.from(contents);
    },
  });
  if (error) throw error;
  const codes = Array.from(bytes, (byte) => byte + FIRST_CODE);
  writeFileSync(
    target,
    `// Compiled from kernel/ by the build: a character for each byte.
export const FIRST_BYTE_CODE: number = ${FIRST_CODE};
export const KERNEL_BYTES: string = ${literalOf(codes)};
`,
  );
}
