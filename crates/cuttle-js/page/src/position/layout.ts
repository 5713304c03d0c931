// Edits to a position. They are made to its view, and the engine says whether the result is valid.

import {
  type Card,
  CuttleError,
  Game,
  type Player,
  type RefereeView,
  type Rules,
  type Stack,
} from "cuttle-rules";

/** A key of the notation that holds cards. */
type Pile = `${"hand" | "points" | "permanents"}${Player}` | "scrap" | "stock";
/** A pile, or the Jacks on a card. */
export type Place = Pile | `on ${Card}`;

type Piles = Map<Place, Stack[]>;

const alone = (card: Card): Stack => ({ card, jacks: [] });

function pilesOf({ players, scrap, stock }: RefereeView): Piles {
  const piles: Piles = new Map([
    ["scrap", scrap.map(alone)],
    ["stock", stock.map(({ card }) => alone(card))],
  ]);
  for (const [index, { hand, points, permanents }] of players.entries()) {
    const player = index === 0 ? 1 : 2;
    piles.set(`hand${player}`, hand.map(alone));
    piles.set(`points${player}`, points).set(`permanents${player}`, permanents);
  }
  return piles;
}

/** The same cards at the start of a turn. A one-off under way goes to the scrap. */
function atRest(game: Game): Piles {
  const view = game.refereeView();
  const { scrap, oneoff, counters } = view;
  return pilesOf({ ...view, scrap: [...scrap, ...(oneoff ? [oneoff] : []), ...counters] });
}

/** A card that is in no pile goes to the bottom of the stock. */
function build(piles: Piles, rules: Rules, fields: Record<string, string | number | null>): Game {
  const written = [...piles].map(
    ([key, stacks]) =>
      `${key}=${stacks.map(({ card, jacks }) => [card, ...jacks].join("+")).join()}`,
  );
  for (const [key, value] of Object.entries(fields)) if (value) written.push(`${key}=${value}`);
  return Game.fromPosition(`${written.join(" ")} rest=stock`, rules);
}

function rearranged(game: Game, piles: Piles, rules = game.rules()): Game {
  return build(piles, rules, { turn: game.view("spectator").turn });
}

export function placeOf(game: Game): Map<Card, Place> {
  const places = new Map<Card, Place>();
  for (const [pile, stacks] of atRest(game)) {
    for (const { card, jacks } of stacks) {
      places.set(card, pile);
      for (const jack of jacks) places.set(jack, `on ${card}`);
    }
  }
  return places;
}

/** Moves a card to `place`, or with none to the bottom of the stock, where its Jacks go too. */
export function withCard(game: Game, moved: Card, place?: Place): Game {
  const piles = atRest(game);
  for (const [pile, stacks] of piles) {
    const others = stacks
      .filter(({ card }) => card !== moved)
      .map(({ card, jacks }) => {
        const left = jacks.filter((jack) => jack !== moved);
        return { card, jacks: place === `on ${card}` ? [...left, moved] : left };
      });
    piles.set(pile, place === pile ? [alone(moved), ...others] : others);
  }
  return rearranged(game, piles);
}

export function withTurn(game: Game, turn: Player): Game {
  return build(atRest(game), game.rules(), { turn });
}

export function withRules(game: Game, rules: Rules): Game {
  const view = game.refereeView();
  const { turn, passes, frozen, phase, oneoff, discardsLeft: left } = view;
  const target = [view.target, view.secondTarget].filter(Boolean).join();
  const counters = view.counters.join();
  try {
    return build(pilesOf(view), rules, {
      turn,
      passes,
      frozen,
      phase,
      oneoff,
      target,
      counters,
      left,
    });
  } catch {
    // The one-off under way, or a frozen card, may mean nothing under the other rules.
    return rearranged(game, atRest(game), rules);
  }
}

export function withoutStock(game: Game): Game {
  const piles = atRest(game);
  const scrap = [...(piles.get("scrap") ?? []), ...(piles.get("stock") ?? [])];
  return rearranged(game, piles.set("scrap", scrap).set("stock", []));
}

export function withStockShuffled(game: Game): Game {
  const piles = atRest(game);
  const stock: Stack[] = [];
  for (const card of piles.get("stock") ?? [])
    stock.splice(Math.floor(Math.random() * (stock.length + 1)), 0, card);
  return rearranged(game, piles.set("stock", stock));
}

/** A position as it was typed. If it names other rules than these, they are shipped ones. */
export function typedIn(text: string, rules: Rules): Game {
  try {
    return Game.fromPosition(text, rules);
  } catch (error) {
    if (error instanceof CuttleError && error.code === "position.otherRules")
      return Game.fromPosition(text);
    throw error;
  }
}
