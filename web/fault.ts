import { type ErrorDetails, type ErrorKind, SlidewiseError } from "slidewise";

type PageKind =
  "text-too-long" | "too-wide" | "later-version" | "unknown-view" | "unknown-setting" | "no-solver" | "unexpected";

/** What went wrong, as plain data: it can leave the worker, and is worded in whichever language is showing. */
export interface Fault {
  kind: ErrorKind | PageKind;
  details: ErrorDetails;
}

/** A language's sentence for every kind. */
export type Wordings = Record<Fault["kind"], (details: Required<ErrorDetails>) => string>;

/** A refusal of the page's own. */
export class PageError extends Error {
  constructor(
    readonly kind: Fault["kind"],
    readonly details: ErrorDetails = {},
  ) {
    super(kind);
  }
}

export function faultOf(error: unknown): Fault {
  return error instanceof SlidewiseError || error instanceof PageError
    ? { kind: error.kind, details: error.details }
    : { kind: "unexpected", details: { text: String(error) } };
}

export function causeOf({ kind, details }: Fault, wordings: Wordings): string {
  return wordings[kind](details as Required<ErrorDetails>);
}
