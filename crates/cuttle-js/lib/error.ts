import type { ErrorCode, Refusal } from "./generated/types.js";

/** Anything that the engine refuses. What is refused changes nothing. */
export class CuttleError extends Error {
  override readonly name: string = "CuttleError";
  /** What was refused and why, such as `move.tooLow`. A code never changes. */
  readonly code: ErrorCode;
  /** The cards, limits and words that the message speaks of. */
  readonly fields: Refusal["fields"];
  /** The refusal of a part that led to this one, such as that of a move in a record. */
  declare readonly cause?: CuttleError;

  /** Makes an error again of a refusal that was sent as data. */
  constructor(refusal: Refusal) {
    super(refusal.message, refusal.cause ? { cause: new CuttleError(refusal.cause) } : {});
    this.code = refusal.code;
    this.fields = refusal.fields;
  }

  /** The stored form, so that `JSON.stringify` keeps all of it. */
  toJSON(): Refusal {
    const { code, message, fields, cause } = this;
    return { code, message, fields, ...(cause && { cause: cause.toJSON() }) };
  }
}
