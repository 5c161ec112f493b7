import { nodeHost } from "../node/host.js";
import { counted } from "../notation/format.js";
import { finishAsync, type Work } from "../puzzle/work.js";
import type { Progress } from "../search/meter.js";
import { wholeNumber } from "../solver/check-option.js";
import type { Host } from "../solver/host.js";
import type { LimitOptions } from "../solver/options.js";
import { catchInterrupt, interrupted } from "./exit.js";
import { describeProgress, withProgress } from "./progress.js";

export interface MachineFlags {
  threads?: number;
}

/** What every searching command needs: the machine, Ctrl-C and a line of progress. */
export class Session {
  readonly host: Host;
  /** To add to the options of the work. */
  readonly controls: Pick<LimitOptions, "signal" | "onProgress">;
  boardsDone = 0;
  private progress?: Progress;

  constructor(flags: MachineFlags) {
    if (flags.threads !== undefined) wholeNumber("the thread count", flags.threads, 1, 256);
    this.host = nodeHost();
    this.controls = {
      signal: interrupted,
      onProgress: (progress) => {
        this.progress = progress;
      },
    };
  }

  boardDone(): void {
    this.boardsDone++;
    this.progress = undefined;
  }

  run<T>(work: Work<T>): Promise<T> {
    const describe = (): string => {
      const done = this.boardsDone > 0 && `${counted(this.boardsDone, "board")} done`;
      return [done, this.progress && describeProgress(this.progress)].filter(Boolean).join("; ") || "working";
    };
    catchInterrupt();
    return withProgress(describe, () => finishAsync(work));
  }
}
