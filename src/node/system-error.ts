import { getSystemErrorMap } from "node:util";

/** "no such file or directory", without Node's code and call. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
