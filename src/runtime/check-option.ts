import { quote, SlidewiseError } from "./error.js";

export function refuse(message: string): never {
  throw new SlidewiseError("invalid-option", message);
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((each) => each === value);
  return choice ?? refuse(`${name} must be one of ${choices.join(", ")}, not ${quote(value)}`);
}

export function wholeNumber(name: string, value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
  return refuse(`${name} must be a whole number ${range}, not ${quote(value)}`);
}

export function positiveNumber(name: string, value: unknown): number {
  return typeof value === "number" && value > 0
    ? value
    : refuse(`${name} must be a number above 0, not ${quote(value)}`);
}

export function checkIsObject<T>(options: T): T {
  return typeof options === "object" && options !== null
    ? options
    : refuse('options are an object, such as { goal: "spiral" }');
}

export function checkOptions<T extends object>(options: T, ...names: string[]): T {
  for (const [name, value] of Object.entries(checkIsObject(options)))
    if (value !== undefined && !names.includes(name))
      refuse(`${quote(name)} is not an option here; the options are ${names.join(", ")}`);
  return options;
}
