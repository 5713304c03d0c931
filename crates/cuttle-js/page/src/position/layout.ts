// Edits to the text of a position. The engine then says whether the result is a valid one.

import { type Card, Game, type Player, type Rules } from "cuttle-rules";

/** A key of the notation that holds cards, or the Jacks on a card. */
export type Place =
  `${"hand" | "points" | "permanents"}${Player}` | "scrap" | "stock" | `on ${Card}`;

/** Each key's list. An item is a card, with any Jacks after it. */
type Fields = Map<string, string[][]>;

function fieldsOf(game: Game): Fields {
  const fields: Fields = new Map();
  for (const field of game.position().split(" ")) {
    const [key = "", value = ""] = field.split("=");
    fields.set(
      key,
      value.split(",").map((item) => item.split("+")),
    );
  }
  fields.delete("rules");
  return fields;
}

/** The same cards at the start of a turn. A one-off under way goes to the scrap. */
function atRest(game: Game): Fields {
  const fields = fieldsOf(game);
  fields.set(
    "scrap",
    ["scrap", "oneoff", "counters"].flatMap((key) => fields.get(key) ?? []),
  );
  for (const key of ["phase", "oneoff", "counters", "target", "left", "frozen", "passes"])
    fields.delete(key);
  return fields;
}

function build(fields: Fields, rules: Rules): Game {
  const texts = [...fields].map(
    ([key, items]) => `${key}=${items.map((item) => item.join("+")).join(",")}`,
  );
  return Game.fromPosition(`${texts.join(" ")} rest=stock`, rules);
}

export function placeOf(game: Game): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const [key, items] of atRest(game)) {
    for (const [card = "", ...jacks] of items) {
      places.set(card, key as Place);
      for (const jack of jacks) places.set(jack, `on ${card as Card}`);
    }
  }
  return places;
}

/** Moves a card to `place`, or with none to the bottom of the stock, where its Jacks go too. */
export function withCard(game: Game, card: Card, place?: Place): Game {
  const fields = atRest(game);
  for (const [key, items] of fields) {
    const others = items
      .filter(([host]) => host !== card)
      .map((item) => item.filter((it) => it !== card));
    fields.set(
      key,
      others.map((item) => (place === `on ${item[0]}` ? [...item, card] : item)),
    );
  }
  if (place && !place.startsWith("on ")) fields.set(place, [[card], ...(fields.get(place) ?? [])]);
  return build(fields, game.rules());
}

export function withTurn(game: Game, player: Player): Game {
  return build(atRest(game).set("turn", [[String(player)]]), game.rules());
}

export function withRules(game: Game, rules: Rules): Game {
  try {
    return build(fieldsOf(game), rules);
  } catch {
    // The one-off under way, or a frozen card, may mean nothing under the other table.
    return build(atRest(game), rules);
  }
}

export function withoutStock(game: Game): Game {
  const fields = atRest(game);
  fields.set(
    "scrap",
    ["scrap", "stock"].flatMap((key) => fields.get(key) ?? []),
  );
  return build(fields.set("stock", []), game.rules());
}

export function withStockShuffled(game: Game): Game {
  const fields = atRest(game);
  const stock: string[][] = [];
  for (const card of fields.get("stock") ?? [])
    stock.splice(Math.floor(Math.random() * (stock.length + 1)), 0, card);
  return build(fields.set("stock", stock), game.rules());
}
