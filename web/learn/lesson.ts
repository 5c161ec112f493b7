import { PageError } from "../fault.js";

function ordersOf(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) => ordersOf(letters.replace(first, "")).map((rest) => first + rest));
}

/** Each name and value is part of the format of links. */
export const CHOICES = {
  algorithm: ["bfs", "bidirectional-bfs", "dfs", "ucs", "astar", "idastar"],
  heuristic: ["misplaced", "euclidean", "manhattan", "linear-conflict"],
  moveOrder: ordersOf("DLRU"),
  goalTest: ["generate", "expand"],
  ties: ["deepest", "oldest", "newest"],
} as const;

/** The choices made so far. One that the algorithm does not take is kept for the others. */
export type Lesson = { -readonly [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] };

function refuse(name: string, value: string): never {
  throw new PageError("unknown-setting", { text: `${name}=${value}` });
}

export function readLesson(fields: URLSearchParams): Lesson {
  const chosen = Object.entries<readonly string[]>(CHOICES).flatMap(([name, values]) => {
    const value = fields.get(name);
    if (value === null) return [];
    return values.includes(value) ? [[name, value]] : refuse(name, value);
  });
  return Object.fromEntries(chosen);
}
