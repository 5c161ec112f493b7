import { type Host, portableHost, Resources } from "../engine/host.js";
import { checkIsObject } from "../runtime/check-option.js";
import { SlidewiseError } from "../runtime/error.js";
import { finish, finishAsync, type Work } from "../runtime/work.js";

/** What a platform lends to one call. */
export type Platform<More> = (resources: Resources, canWait: boolean, options: More) => Host;

type Start<O, T> = (options: O, host: Host) => T;

/** An engine without its functions, which `calls/` adds a group at a time: its state, and how it runs work. */
export interface Runner {
  resources: Resources;
  withDefaults<O>(options: O | undefined): O;
  begin<O, T>(options: O | undefined, canWait: boolean, start: Start<O, T>): T;
  now<O, T>(options: O | undefined, work: Start<O, Work<T>>): T;
  later<O, T>(options: O | undefined, work: Start<O, Work<T>>): Promise<T>;
}

export function runnerOn<More>(platform: Platform<More>, given: object): Runner {
  const defaults = Object.entries(given);
  const resources = new Resources();

  function withDefaults<O>(options: O | undefined): O & More {
    const own = options === undefined ? {} : (checkIsObject(options) as object);
    // Pairs bring their own goals.
    const applies = (name: string): boolean => name !== "goal" || !Reflect.get(own, "pairs");
    const missing = defaults.filter(([name]) => Reflect.get(own, name) === undefined && applies(name));
    return (missing.length > 0 ? { ...own, ...Object.fromEntries(missing) } : own) as O & More;
  }

  function begin<O, T>(options: O | undefined, canWait: boolean, start: Start<O, T>): T {
    if (resources.isDisposed) throw new SlidewiseError("stopped", "the engine has been disposed of");
    const merged = withDefaults(options);
    return start(merged, platform(resources, canWait, merged));
  }

  return {
    resources,
    withDefaults,
    begin,
    now: (options, work) => finish(begin(options, false, work)),
    later: async (options, work) => finishAsync(begin(options, true, work), resources.timeSlice),
  };
}

/** The default engine, which all the plain exports of the main entry share. */
export const defaultRunner: Runner = runnerOn(portableHost, {});
