// Making a move by its cards: first the one to play, then perhaps its target.

import type { Card, Game, LabelledMove, Move, Player, View } from "cuttle-rules";
import { useMemo, useState } from "preact/hooks";

import { rankOf } from "../cards/names";

export type Mark = "picked" | "target" | "playable" | "hinted";

export interface Choice {
  options: LabelledMove[];
  /** The options to offer now. */
  offered: LabelledMove[];
  picked?: Card;
  /** Whether the person picked it. The only card that has a move is picked for them. */
  isByHand: boolean;
  /** Why the picked card cannot do what was tried. */
  refusal?: string;
  markOf: (card: Card) => Mark | undefined;
  pick: (card: Card) => void;
  putBack: () => void;
  play: (move: Move) => void;
}

interface Picks {
  game?: Game;
  card?: Card;
  target?: Card;
  refusal?: string;
}

function cardsOf(view: View, row: "points" | "permanents"): Card[] {
  return view.players.flatMap((side) => side[row]).flatMap(({ card, jacks }) => [card, ...jacks]);
}

/** The move that a person means by pointing `card` at `target`. The engine says what is wrong. */
function meant(view: View, card: Card, target: Card): string {
  const atPoints = view.players.some((side) => side.points.some((it) => it.card === target));
  return `${rankOf(card) === "J" ? "jack" : atPoints ? "scuttle" : "oneoff"} ${card} ${target}`;
}

/** The same for a card that has no move, where that can be told. */
function meantAlone(view: View, player: Player, card: Card): string | undefined {
  if (view.prompt === "respond") return `counter ${card}`;
  if (view.prompt === "takeFromScrap") return `take ${card}`;
  const target = view.players[player === 1 ? 1 : 0].points[0]?.card;
  if (view.prompt !== "turn" || !view.players[player === 1 ? 0 : 1].hand.includes(card)) return;
  return rankOf(card) === "J" && target
    ? meant(view, card, target)
    : card === view.frozen
      ? `points ${card}`
      : undefined;
}

/** With no `player`, or off their turn, cards can still be picked to read about them. */
export function useChoice(
  game: Game,
  player: Player | undefined,
  play: (move: Move) => void,
  hint?: Move,
): Choice {
  const [kept, setPicks] = useState<Picks>({});
  const options = useMemo(() => (player ? game.options(player) : []), [game, player]);
  const [first] = options;
  const only = options.every(({ card }) => card === first?.card) ? first?.card : undefined;
  const picks = kept.game === game ? kept : {};
  const picked = picks.card ?? only ?? undefined;
  const own = options.filter(({ card }) => card === picked);
  const unpicked = options.filter(({ kind, card }) => card === null || kind === "counter");

  const pick = (card: Card): void => {
    if (card === picked) return setPicks({});
    const aimed = own.filter(({ target }) => target === card);
    if (aimed.length > 1) return setPicks({ game, card: picked, target: card });
    if (aimed[0]) return play(aimed[0].move);
    if (!player || options.length === 0 || options.some((option) => option.card === card)) {
      return setPicks({ game, card });
    }
    const view = game.view(player);
    const isInPlay = [...cardsOf(view, "points"), ...cardsOf(view, "permanents")].includes(card);
    const isAiming = isInPlay && picked && ["turn", "playFromStock"].includes(view.prompt ?? "");
    const holds =
      picked && [...view.players[player === 1 ? 0 : 1].hand, ...view.lookedAt].includes(picked);
    const tried = isAiming && holds ? meant(view, picked, card) : meantAlone(view, player, card);
    const refusal = tried && game.check(player, tried)?.message;
    setPicks({ game, card: isAiming && holds ? picked : card, refusal });
  };

  const markOf = (card: Card): Mark | undefined => {
    if (card === picked) return "picked";
    if (own.some(({ target }) => target === card)) return "target";
    if (options.some((option) => option.move === hint && option.card === card)) return "hinted";
    return options.some((option) => option.card === card) ? "playable" : undefined;
  };

  return {
    options,
    offered:
      own.length === 0
        ? unpicked
        : own.filter(({ target }) => !picks.target || target === picks.target),
    picked,
    isByHand: picks.card !== undefined,
    refusal: picks.refusal,
    markOf,
    pick,
    putBack: () => setPicks({}),
    play,
  };
}
