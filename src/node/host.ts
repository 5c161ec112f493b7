import { totalmem } from "node:os";
import type { Host } from "../solver/host.js";

/** Half of the machine's memory, or of its container's, and at most 4 GB. */
function defaultMaxBytes(): number {
  return Math.min(4 * 2 ** 30, Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2);
}

export function nodeHost(): Host {
  return { defaultMaxBytes: defaultMaxBytes() };
}
