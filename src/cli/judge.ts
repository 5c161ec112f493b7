import { PROBLEMS, problemNamed } from "../judges/problems.js";
import { readCase } from "../judges/read.js";
import { refuse } from "../solver/check-option.js";
import { Solver } from "../solver/solver.js";
import { EXIT, type ExitStatus } from "./exit.js";
import { readText } from "./input.js";
import { print } from "./output.js";
import { Session } from "./session.js";

export interface JudgeFlags {
  list?: boolean;
  file?: string;
}

export async function judgeCommand(name: string | undefined, flags: JudgeFlags): Promise<ExitStatus> {
  if (flags.list) {
    for (const problem of PROBLEMS) print(problem.name.padEnd(18) + problem.summary);
    return EXIT.done;
  }
  const problem = problemNamed(name ?? refuse("name a problem; see slidewise judge --list"));
  const entry = readCase(problem, await readText(flags.file));
  const session = new Session({});
  const solver = new Solver({ goal: problem.goal === "given" ? undefined : problem.goal }, session.host);
  const result = await session.run(solver.solve(entry));
  print(result.status === "solved" ? String(result.length) : problem.unsolvable);
  return EXIT.done;
}
