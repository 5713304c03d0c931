/** A whole number from 0 to 2⁶⁴ − 1. */
export type Seed = bigint | number | string;

const WORD = 2 ** 32;
const words = new Uint32Array(256);
let left = 0;

/** One call to the system fills many words, since a call costs as much as several moves. */
function word(): number {
  if (left === 0) left = crypto.getRandomValues(words).length;
  return words[--left] ?? 0;
}

/** A uniform number below `count`, from the system's secure generator. */
export function secureBelow(count: number): number {
  for (;;) {
    const drawn = word();
    // The last, partial run of `count` numbers would favour the low ones.
    if (drawn < WORD - (WORD % count)) return drawn % count;
  }
}

/** What a caller's generator gives for `count`. A larger number is taken modulo `count`. */
export function checked(below: (count: number) => number, count: number): number {
  const drawn = below(count);
  if (Number.isInteger(drawn) && drawn >= 0) return drawn % count;
  throw new RangeError("below(n) must give a whole number below n");
}

export function secureSeed(): Seed {
  return (BigInt(word()) << 32n) | BigInt(word());
}

export function shuffled<T>(items: readonly T[]): T[] {
  const deck: T[] = [];
  for (const item of items) deck.splice(secureBelow(deck.length + 1), 0, item);
  return deck;
}
