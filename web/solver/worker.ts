import { expose } from "comlink";
import { type Board, type Progress, type SolveOptions, solveAsync } from "slidewise";
import { type Fault, faultOf, PageError } from "../fault.js";
import type { tasks as pictureTasks } from "../picture/tasks.js";
import type { tasks as otherTasks } from "./other-tasks.js";

export type Controls = Pick<SolveOptions, "signal" | "onProgress" | "maxMemory">;

/** Enough for the medium tables, and little enough for a phone. */
const MAX_MEMORY = 256;

const firstTasks = {
  solve: (controls: Controls, board: Board, options: SolveOptions) => solveAsync(board, { ...options, ...controls }),
};

export type Tasks = typeof firstTasks & typeof otherTasks & typeof pictureTasks;

/** The others are fetched on first use. */
async function taskNamed(name: keyof Tasks): Promise<Tasks[keyof Tasks]> {
  try {
    if (name === "solve") return firstTasks[name];
    const { tasks } = await (name.endsWith("Picture") ? import("../picture/tasks.js") : import("./other-tasks.js"));
    return (tasks as Tasks)[name];
  } catch {
    throw new PageError("no-solver");
  }
}

/** A thrown error would reach the page without its kind and details. */
export type Outcome = { value: unknown } | { fault: Fault };

const running = new Map<number, AbortController>();
let report: (id: number, progress: Progress) => void = () => {};

const service = {
  listen(listener: typeof report): void {
    report = listener;
  },
  async run(id: number, name: keyof Tasks, args: unknown[]): Promise<Outcome> {
    const controller = new AbortController();
    running.set(id, controller);
    const controls: Controls = {
      signal: controller.signal,
      maxMemory: MAX_MEMORY,
      onProgress: (progress) => report(id, progress),
    };
    try {
      return { value: await Reflect.apply(await taskNamed(name), undefined, [controls, ...args]) };
    } catch (error) {
      return { fault: faultOf(error) };
    } finally {
      running.delete(id);
    }
  },
  stop(id: number): void {
    running.get(id)?.abort();
  },
};

export type Service = typeof service;

expose(service);
