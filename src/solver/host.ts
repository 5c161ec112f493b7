/** What the platform lends to the solver. */
export interface Host {
  /** The memory limit where the caller gives none. */
  defaultMaxBytes: number;
}

/** Anywhere that JavaScript runs. */
export const PORTABLE_HOST: Host = { defaultMaxBytes: 1024 * 2 ** 20 };
