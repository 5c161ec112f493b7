import { examineMany, examineOne } from "../attempt.js";
import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";
import { verifier } from "../verify.js";

export function verifyCalls({ begin, now, later }: Runner): Pick<Engine, "verify" | "verifyAsync" | "verifyMany"> {
  return {
    verify: (board, moves, options) => now(options, (merged, host) => examineOne(verifier(merged, host), board, moves)),
    verifyAsync: (board, moves, options) =>
      later(options, (merged, host) => examineOne(verifier(merged, host), board, moves)),
    async *verifyMany(records, options) {
      yield* begin(options, true, (merged, host) => examineMany(verifier(merged, host), records, merged));
    },
  };
}

export const { verify, verifyAsync, verifyMany } = verifyCalls(defaultRunner);
