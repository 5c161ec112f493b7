import workerUrl from "virtual:worker-url";
import { proxy, wrap } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "slidewise";
import { type Fault, faultOf, PageError } from "../fault.js";
import type { Service, Tasks } from "./worker.js";

// The page's side of the worker, which runs every search.

const worker = new Worker(workerUrl, { type: "module" });
const service = wrap<Service>(worker);
const broken = new Promise<never>((_, reject) =>
  worker.addEventListener("error", () => reject(new PageError("no-solver"))),
);
broken.catch(() => {});

const listeners = new Map<number, (progress: Progress) => void>();
service.listen(proxy((id, progress) => listeners.get(id)?.(progress)));
let lastId = 0;

type Arguments<N extends keyof Tasks> = Parameters<Tasks[N]> extends [unknown, ...infer Rest] ? Rest : never;
type Value<N extends keyof Tasks> = Awaited<ReturnType<Tasks[N]>>;

export interface Task<N extends keyof Tasks> {
  running: boolean;
  progress?: Progress;
  /** The last that came, kept while a new run is under way. */
  value?: Value<N>;
  error?: Fault;
  /** Drops any earlier run. Resolves with nothing if this one is dropped or fails. */
  start(...args: Arguments<N>): Promise<Value<N> | undefined>;
  /** The run ends soon, with what it has. */
  stop(): void;
  /** Stops the run, and shows no more of it. */
  drop(): void;
}

/** Hears of a run to its end, even if the run is dropped. It is the one that was given when the run started. */
interface Keeper<N extends keyof Tasks> {
  progress(progress: Progress): void;
  value(value: Value<N>): void;
}

export function useTask<N extends keyof Tasks>(name: N, keeper?: Keeper<N>): Task<N> {
  const [state, setState] = useState<Omit<Task<N>, "start" | "stop" | "drop">>({ running: false });
  const currentId = useRef(0);
  const stop = (): void => void service.stop(currentId.current);
  const drop = (): void => {
    stop();
    currentId.current = 0;
    setState({ running: false });
  };
  useLayoutEffect(() => drop, []);

  const start = async (...args: Arguments<N>): Promise<Value<N> | undefined> => {
    stop();
    const id = ++lastId;
    currentId.current = id;
    const update = (change: Partial<typeof state>): void => {
      if (id === currentId.current) setState((before) => ({ ...before, ...change }));
    };
    listeners.set(id, (progress) => {
      keeper?.progress(progress);
      update({ progress });
    });
    update({ running: true, progress: undefined, error: undefined });
    const outcome = await Promise.race([service.run(id, name, args), broken]).catch((error) => ({
      fault: faultOf(error),
    }));
    listeners.delete(id);
    if ("fault" in outcome) {
      update({ running: false, progress: undefined, error: outcome.fault });
      return undefined;
    }
    const value = outcome.value as Value<N>;
    keeper?.value(value);
    update({ running: false, progress: undefined, value });
    return id === currentId.current ? value : undefined;
  };
  return { ...state, start, stop, drop };
}
