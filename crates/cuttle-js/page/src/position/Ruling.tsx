import { CuttleError, type Game, type Move } from "cuttle-rules";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { reason } from "../parts/Notice";
import { titleOf } from "../table/narration";

const VERBS = "draw pass resolve points permanent oneoff counter take discard return scuttle jack";
const SUITS: Record<string, string> = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };

/** Without what differs between two ways of typing the same words. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s*([♣♦♥♠])/g, (_, sign: string) => SUITS[sign] ?? "")
    .replace(/[’'.-]|\ufe0e|\ufe0f/g, "")
    .replaceAll("10", "t")
    .replace(/\s+/g, " ")
    .trim();
}

function titled(move: string): string | undefined {
  try {
    return titleOf(move as Move);
  } catch {
    return undefined;
  }
}

/** The move, legal or not, that the page would list in these words. Otherwise they are notation. */
function meant(typed: string): string {
  const words = plain(typed);
  const cards = words.match(/\b[2-9tjqka][cdhs]\b/g)?.filter((word) => word !== "as") ?? [];
  // "As" is a word of the titles as well as a card.
  const [one = "as", two = "as"] = cards;
  const tails = [[], [one], [one, two], [two, one]];
  const moves = VERBS.split(" ").flatMap((verb) => tails.map((tail) => [verb, ...tail].join(" ")));
  return moves.find((move) => plain(titled(move) ?? "?") === words) ?? typed;
}

function rule(game: Game, move: string): { word: string; text: string } {
  try {
    const after = game.clone();
    after.play(move);
    const mover = game.toMove();
    const options = typeof mover === "number" ? game.options(mover) : [];
    const label = options.find((option) => option.move === after.moves().at(-1))?.label ?? "";
    return { word: "Legal.", text: label };
  } catch (error) {
    return error instanceof CuttleError && error.code.startsWith("text.")
      ? { word: "Not understood.", text: `Write it as the moves are listed: ${reason(error)}` }
      : { word: "Refused.", text: reason(error) };
  }
}

/** The engine's ruling on a move that a person typed, in the notation or as the page lists it. */
export function Ruling({ game, typed }: { game: Game; typed: string }): VNode {
  const move = meant(typed);
  const [{ word, text }, title] = [rule(game, move), titled(move)];
  return (
    <p class={`ruling ${word === "Legal." ? "legal" : ""}`} role="status">
      {title && <Words text={`${title}? `} />}
      <b>{word}</b> <Words text={text} />
    </p>
  );
}
