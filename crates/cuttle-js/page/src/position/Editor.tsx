// Laying out cards: choose a place, then the cards that go there.

import { CARDS, type Card, Game } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { cardName, suitOf } from "../cards/names";
import { Sign } from "../cards/Words";
import { Notice, reason } from "../parts/Notice";
import { Segments } from "../parts/Segments";
import { RulesSelect } from "../rules/RulesSelect";
import {
  type Place,
  placeOf,
  typedIn,
  withCard,
  withRules,
  withStockShuffled,
  withTurn,
  withoutStock,
} from "./layout";

const DECK = CARDS.toSorted((a, b) => suitOf(a).localeCompare(suitOf(b)));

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

export function Editor({ game, onChange }: { game: Game; onChange: (game: Game) => void }): VNode {
  const [chosen, setChosen] = useState<Place>("hand1");
  const [typed, setTyped] = useState<{ game: Game; text: string }>();
  const [fault, setFault] = useState<{ game: Game; text: string }>();
  const [places, lies] = [placesIn(game), placeOf(game)];
  const place = places.has(chosen) ? chosen : "hand1";
  const text = typed?.game === game ? typed.text : game.position();

  const edit = (make: () => Game): void => {
    try {
      onChange(make());
      setFault(undefined);
    } catch (error) {
      setFault({ game, text: reason(error) });
    }
  };
  const isThere = (card: Card): boolean => place !== "stock" && lies.get(card) === place;
  const read = (event: Event): void => {
    event.preventDefault();
    edit(() => typedIn(text, game.rules()));
  };
  const step = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 }[key];
    const buttons = [...((target as Element).parentElement?.children ?? [])] as HTMLElement[];
    if (!by) return;
    event.preventDefault();
    buttons[buttons.indexOf(target as HTMLElement) + by]?.focus();
  };

  return (
    <section class="panel" aria-label="Layout">
      <div class="fields">
        <RulesSelect
          label="Rules"
          value={game.rules()}
          onChange={(rules) => edit(() => withRules(game, rules))}
        />
        <Segments
          legend="Turn"
          choices={
            [
              [1, "Player 1"],
              [2, "Player 2"],
            ] as const
          }
          value={game.view("spectator").turn}
          onChange={(player) => edit(() => withTurn(game, player))}
        />
      </div>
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
      <div class="deck" role="toolbar" aria-label="The deck" onKeyDown={step}>
        {DECK.map((card, index) => (
          <button
            key={card}
            class={lies.get(card) === "stock" ? undefined : "used"}
            aria-pressed={isThere(card)}
            tabIndex={index === 0 ? 0 : -1}
            title={places.get(lies.get(card) ?? "stock")?.replace("The top of the", "The")}
            onClick={() => edit(() => withCard(game, card, isThere(card) ? undefined : place))}
          >
            <Sign card={card} />
          </button>
        ))}
      </div>
      {fault?.game === game && <Notice>That is no valid position: {fault.text}</Notice>}
      <div class="tools">
        <button onClick={() => edit(() => Game.fromPosition("rest=stock", game.rules()))}>
          Clear table
        </button>
        <button onClick={() => edit(() => withStockShuffled(game))}>Shuffle stock</button>
        <button onClick={() => edit(() => withoutStock(game))}>Scrap stock</button>
      </div>
      <details>
        <summary>As text</summary>
        <form class="stack" onSubmit={read}>
          <textarea
            aria-label="The position in the notation"
            rows={6}
            spellcheck={false}
            autocapitalize="none"
            value={text}
            onInput={(event) => setTyped({ game, text: event.currentTarget.value })}
          />
          <button>Set the position</button>
        </form>
      </details>
    </section>
  );
}
