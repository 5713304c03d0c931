// Edits to a position. They are made to its view, and the engine says whether the result is valid.

import { type Card, CuttleError, Game, type Player, type Rules, type Stack } from "cuttle-rules";

/** A key of the notation that holds cards. */
type Pile = `${"hand" | "points" | "permanents"}${Player}` | "scrap" | "stock";
/** A pile, or the Jacks on a card. */
export type Place = Pile | `on ${Card}`;

type Piles = Map<Place, Stack[]>;

const alone = (card: Card): Stack => ({ card, jacks: [] });

function pilesOf(game: Game): Piles {
  const { players, scrap, stock } = game.refereeView();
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

/** A card that is in no pile goes to the bottom of the stock. */
function build(piles: Piles, rules: Rules, fields: Record<string, string | number | null>): Game {
  const written = [...piles].map(
    ([key, stacks]) =>
      `${key}=${stacks.map(({ card, jacks }) => [card, ...jacks].join("+")).join()}`,
  );
  for (const [key, value] of Object.entries(fields)) if (value) written.push(`${key}=${value}`);
  return Game.fromPosition(`${written.join(" ")} rest=stock`, rules);
}

/** The game with other piles. A one-off under way stays so, or the engine refuses the edit. */
function rearranged(game: Game, piles: Piles, rules = game.rules(), turn?: Player): Game {
  const view = game.refereeView();
  const { phase, oneoff, discardsLeft: left, passes, frozen } = view;
  const target = [view.target, view.secondTarget].filter(Boolean).join();
  const counters = view.counters.join();
  const fields = { turn: turn ?? view.turn, phase, oneoff, target, counters, left };
  try {
    return build(piles, rules, { ...fields, passes, frozen });
  } catch {
    // A pass or a frozen card may mean nothing any more, and nor may a hand's being too large.
    return build(piles, rules, oneoff ? fields : { turn: fields.turn });
  }
}

/** The same cards at the start of a turn. A one-off under way goes to the scrap. */
export function atRest(game: Game): Game {
  const { scrap, oneoff, counters, turn } = game.refereeView();
  const spent = [...scrap, ...(oneoff ? [oneoff] : []), ...counters];
  return build(pilesOf(game).set("scrap", spent.map(alone)), game.rules(), { turn });
}

export function placeOf(game: Game): Map<Card, Place> {
  const places = new Map<Card, Place>();
  for (const [pile, stacks] of pilesOf(game)) {
    for (const { card, jacks } of stacks) {
      places.set(card, pile);
      for (const jack of jacks) places.set(jack, `on ${card}`);
    }
  }
  return places;
}

/** Moves a card to `place`, or with none to the bottom of the stock, where its Jacks go too. */
export function withCard(game: Game, moved: Card, place?: Place): Game {
  const piles = pilesOf(game);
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
  return rearranged(game, pilesOf(game), game.rules(), turn);
}

export function withRules(game: Game, rules: Rules): Game {
  return rearranged(game, pilesOf(game), rules);
}

export function withoutStock(game: Game): Game {
  const piles = pilesOf(game);
  const scrap = [...(piles.get("scrap") ?? []), ...(piles.get("stock") ?? [])];
  return rearranged(game, piles.set("scrap", scrap).set("stock", []));
}

export function withStockShuffled(game: Game): Game {
  const piles = pilesOf(game);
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
