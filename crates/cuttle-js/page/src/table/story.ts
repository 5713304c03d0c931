// A viewer's events, cut down to what a person wants to be told.

import type { Actor, Card, NumberedEvent, Player, Zone } from "cuttle-rules";

/** One move and what came of it. */
export interface Told {
  actor: Actor;
  /** The move, in a sentence. */
  opening: string;
  /** What it led to, beyond the card that was played. */
  results: string[];
  /** Whether it only let a one-off resolve, which its results say better. */
  isResolve: boolean;
  cards: Card[];
}

/**
 * Turns the engine's "Player 1 draws" into "You draw" or "The bot draws". With no `person`, the
 * players keep their numbers.
 */
export function retell(sentence: string, person: Player | undefined): string {
  if (person === undefined) return sentence;
  const mention = /([Pp])layer ([12])(?:('s)|((?: now)? \w+?)((?<=do|ss|ch)es|s)\b)?/g;
  return sentence.replace(mention, (...parts: (string | undefined)[]) => {
    const [, initial, player, owns = "", verb = "", ending = ""] = parts;
    const words =
      Number(player) === person ? `you${owns && "r"}${verb}` : `the bot${owns}${verb}${ending}`;
    return initial === "P" ? words.charAt(0).toUpperCase() + words.slice(1) : words;
  });
}

function listed(cards: (Card | null)[]): string {
  const named: string[] = cards.filter((card) => card !== null);
  const unseen = cards.length - named.length;
  if (unseen > 0) named.push(unseen === 1 ? "a card" : `${unseen} cards`);
  return new Intl.ListFormat("en-GB").format(named);
}

function journey(from: Zone, to: Zone, cards: (Card | null)[]): string {
  const [whom, many] = [listed(cards), cards.length > 1];
  if (to.startsWith("hand")) {
    const player = `Player ${to.slice(-1)}`;
    if (from === "stock") return `${player} draws ${whom}.`;
    if (from === "scrap" || from.startsWith("hand")) return `${player} takes ${whom}.`;
    return `${whom} ${many ? "go" : "goes"} to ${player.toLowerCase()}'s hand.`;
  }
  if (from.startsWith("hand") && to === "scrap")
    return `Player ${from.slice(-1)} discards ${whom}.`;
  return `${whom} ${many ? "go" : "goes"} ${to === "stock" ? "on top of the stock" : "to the scrap"}.`;
}

function tellOne([first, ...events]: [NumberedEvent, ...NumberedEvent[]], person?: Player): Told {
  const [verb, ...named] = first.type === "played" ? first.move.split(" ") : [];
  const isChoice = verb === "take" || verb === "discard";
  const journeys = new Map<string, { from: Zone; to: Zone; cards: (Card | null)[] }>();
  const [cards, shown, notes]: [Card[], Card[], string[]] = [[...named] as Card[], [], []];
  const results: string[] = [];
  let opening = first.sentence;
  for (const event of events) {
    if (event.type === "moved") {
      const { card, from, to } = event;
      if (card) cards.push(card);
      const isPlayed = !isChoice && card !== null && named.includes(card);
      if (isPlayed || from === "oneoff" || from === "counters") continue;
      // Where a card lay on the table makes no difference to the sentence.
      const way = `${/^(hand|stock|scrap)/.test(from) ? from : "table"} ${to}`;
      if (!journeys.has(way)) journeys.set(way, { from, to, cards: [] });
      journeys.get(way)?.cards.push(card);
    } else if (event.type === "seenInStock") {
      shown.push(event.card);
    } else if (event.type === "targeted" && verb === "oneoff") {
      opening = opening.replace(/\.$/, ` at ${event.target}.`);
    } else if (event.type === "targeted") {
      opening = event.sentence;
    } else if (event.type === "countered" || event.type === "resolved") {
      results.push(event.sentence);
    } else if (event.type === "controlChanged") {
      cards.push(event.card);
      notes.push(event.sentence);
    } else if (event.type === "frozen") {
      notes.push(event.sentence);
    }
  }
  const moved = [...journeys.values()].map(({ from, to, cards }) => journey(from, to, cards));
  const actor =
    first.type === "played"
      ? first.actor
      : first.type === "returnedUnseen"
        ? first.player
        : "chance";
  // "Player 1 draws 7H" says all of "Player 1 draws".
  if (verb === "draw" || (isChoice && actor !== "chance")) opening = moved.shift() ?? opening;
  if (shown.length > 0) results.push(`The stock shows ${listed(shown)}.`);
  return {
    actor,
    opening: retell(opening, person),
    results: [...results, ...moved, ...notes].map((sentence) => retell(sentence, person)),
    isResolve: verb === "resolve",
    cards,
  };
}

/** One entry for each move of the game. */
export function tell(events: readonly NumberedEvent[], person?: Player): Told[] {
  const moves: [NumberedEvent, ...NumberedEvent[]][] = [];
  for (const event of events) {
    if (event.type === "played" || event.type === "returnedUnseen") moves.push([event]);
    else moves.at(-1)?.push(event);
  }
  return moves.map((move) => tellOne(move, person));
}

export function paragraph({ opening, results, isResolve }: Told): string {
  return (isResolve ? results : [opening, ...results]).join(" ");
}

/** How the game ended, once it has. */
export function endingOf(events: readonly NumberedEvent[], person?: Player): string | undefined {
  const last = events.at(-1);
  if (last?.type !== "ended") return undefined;
  return retell(last.sentence, person)
    .replace(/^(You .*) their (.*) wins/, "$1 your $2 win")
    .replace(/^(The bot .*) their/, "$1 its");
}
