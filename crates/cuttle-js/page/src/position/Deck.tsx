// Laying out cards, right below the table: choose a place, then the cards that go there.

import { CARDS, type Card, type Game } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { cardName, suitOf } from "../cards/names";
import { Sign } from "../cards/Words";
import { Notice } from "../parts/Notice";
import { Segments } from "../parts/Segments";
import type { Edits } from "./Editor";
import { type Place, placeOf, withCard } from "./layout";

const DECK = CARDS.toSorted((a, b) => suitOf(a).localeCompare(suitOf(b)));
const SUITS = [
  ["C", "Clubs"],
  ["D", "Diamonds"],
  ["H", "Hearts"],
  ["S", "Spades"],
] as const;

function placesIn(game: Game): Map<Place, string> {
  const places = new Map<Place, string>();
  for (const player of [1, 2] as const) {
    for (const row of ["hand", "points", "permanents"] as const)
      places.set(`${row}${player}`, `Player ${player}’s ${row}`);
  }
  places.set("scrap", "The scrap").set("stock", "The top of the stock");
  const stacks = game
    .view("spectator")
    .players.flatMap((side) => [...side.points, ...side.permanents]);
  for (const { card } of stacks) places.set(`on ${card}`, `Jacks on the ${cardName(card)}`);
  return places;
}

function step(event: KeyboardEvent): void {
  const { key, target } = event;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 }[key];
  const buttons = [...((target as Element).parentElement?.children ?? [])] as HTMLElement[];
  if (!by) return;
  event.preventDefault();
  buttons[buttons.indexOf(target as HTMLElement) + by]?.focus();
}

export function Deck({ game, edit, fault }: Edits & { game: Game }): VNode {
  const [chosen, setChosen] = useState<Place>("hand1");
  // A narrow screen has room for one suit at a time.
  const [suit, setSuit] = useState("C");
  const [places, lies] = [placesIn(game), placeOf(game)];
  const place = places.has(chosen) ? chosen : "hand1";
  const isThere = (card: Card): boolean => place !== "stock" && lies.get(card) === place;
  const where = (card: Card): string | undefined => {
    const at = lies.get(card);
    return at ? places.get(at)?.replace("The top of the", "The") : "The one-off under way";
  };
  return (
    <section class="dock picker" aria-label="The deck">
      <label class="labelled">
        <span>Pick cards for</span>
        <select value={place} onChange={(event) => setChosen(event.currentTarget.value as Place)}>
          {[...places].map(([key, words]) => (
            <option key={key} value={key}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <Segments<string> legend="Suit" choices={SUITS} value={suit} onChange={setSuit} />
      <div class="deck" role="toolbar" aria-label="Cards" onKeyDown={step}>
        {DECK.map((card) => (
          <button
            key={card}
            class={`${lies.get(card) === "stock" ? "" : "used"} ${suitOf(card) === suit ? "" : "other-suit"}`}
            aria-pressed={isThere(card)}
            data-repeats
            tabIndex={card === `A${suit}` ? 0 : -1}
            title={where(card)}
            onClick={() => edit((from) => withCard(from, card, isThere(card) ? undefined : place))}
          >
            <Sign card={card} />
          </button>
        ))}
      </div>
      {fault && (
        <Notice>
          That is no valid position: {fault.text}.
          {fault.insist && <button onClick={fault.insist}>Scrap the one-off, and do it</button>}
        </Notice>
      )}
    </section>
  );
}
