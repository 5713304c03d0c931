/** How long a position stays in sight before the next move, in milliseconds. */
export const PAUSE = {
  move: 750,
  /** A one-off, and why the person cannot counter it, take longer to read. */
  oneoff: 1900,
};
