// Making a move by its cards: first the one to play, then perhaps its target.

import type { Card, Game, LabelledMove, Move, Player, Stack, View } from "cuttle-rules";
import { useMemo, useState } from "preact/hooks";

import { rankOf } from "../cards/names";
import { reveal } from "../parts/scrolling";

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
  hint?: Move;
  markOf: (card: Card) => Mark | undefined;
  pick: (card: Card) => void;
  putBack: () => void;
  play: (move: Move) => void;
}

interface Extras {
  /** The move to mark as the best. */
  hint?: Move;
  /** Hears of a move that was tried and refused. */
  onRefused?: (move: string) => void;
}

interface Picks {
  game?: Game;
  card?: Card;
  /** The picked card's moves at the pile that was pointed to. */
  aimed?: LabelledMove[];
  refusal?: string;
}

const cardsIn = ({ card, jacks }: Stack): Card[] => [card, ...jacks];

function pileWith(view: View, card: Card): Stack | undefined {
  const piles = view.players.flatMap((side) => [...side.points, ...side.permanents]);
  return piles.find((pile) => cardsIn(pile).includes(card));
}

/** The move that a person means by pointing `card` at `target`. The engine says what is wrong. */
function meant(game: Game, player: Player, card: Card, target: Card): string {
  const view = game.view(player);
  const below = pileWith(view, target)?.card ?? target;
  if (rankOf(card) === "J") return `jack ${card} ${below}`;
  const oneoff = `oneoff ${card} ${target}`;
  const atPoints = view.players.some((side) => side.points.some((it) => it.card === below));
  // A Jack is meant only by a card that can be aimed at one.
  const hasNoAim = /noEffect|targetUnwanted|wrongTarget/.test(
    game.check(player, oneoff)?.code ?? "",
  );
  return atPoints && (below === target || hasNoAim) ? `scuttle ${card} ${below}` : oneoff;
}

/** The same for a card that has no move, where that can be told. */
function meantAlone(view: View, player: Player, card: Card): string | undefined {
  if (view.prompt === "takeFromScrap" && view.scrap.includes(card)) return `take ${card}`;
  if (!view.players[player === 1 ? 0 : 1].hand.includes(card)) return;
  if (view.prompt === "respond") return `counter ${card}`;
  if (view.prompt !== "turn") return;
  const target = view.players[player === 1 ? 1 : 0].points[0]?.card;
  if (rankOf(card) === "J" && target) return `jack ${card} ${target}`;
  return card === view.frozen ? `points ${card}` : undefined;
}

/** With no `player`, or off their turn, cards can still be picked to read about them. */
export function useChoice(
  game: Game,
  player: Player | undefined,
  onPlay: (move: Move) => void,
  { hint, onRefused }: Extras = {},
): Choice {
  const [kept, setPicks] = useState<Picks>({});
  const options = useMemo(() => (player ? game.options(player) : []), [game, player]);
  const [first] = options;
  const only = options.every(({ card }) => card === first?.card) ? first?.card : undefined;
  const picks = kept.game === game ? kept : {};
  const picked = picks.card ?? only ?? undefined;
  const own = options.filter(({ card }) => card === picked);
  const unpicked = options.filter(({ kind, card }) => card === null || kind === "counter");

  const play = (move: Move): void => {
    setPicks({});
    onPlay(move);
    // On a small screen the move may have been below the edge.
    reveal(".board");
  };

  const pick = (card: Card): void => {
    if (card === picked) return setPicks({});
    if (!player || options.length === 0) return setPicks({ game, card });
    const view = game.view(player);
    const pile = pileWith(view, card);
    // Jacks cover most of the card below, so any card of a pile stands for all of it.
    const aimed = own.filter(({ target }) => pile && target && cardsIn(pile).includes(target));
    const [sole] = aimed.length === 1 ? aimed : [];
    if (sole && (sole.target === card || sole.target === pile?.card)) return play(sole.move);
    if (aimed.length > 0) return setPicks({ game, card: picked, aimed });
    if (options.some((option) => option.card === card)) return setPicks({ game, card });

    const held = [...view.players[player === 1 ? 0 : 1].hand, ...view.lookedAt];
    const canAim = pile && ["turn", "playFromStock"].includes(view.prompt ?? "");
    const aiming = canAim ? held.find((it) => it === picked) : undefined;
    const tried = aiming ? meant(game, player, aiming, card) : meantAlone(view, player, card);
    const refusal = tried && game.check(player, tried)?.message;
    setPicks({ game, card: aiming ?? card, refusal });
    if (tried && refusal) onRefused?.(tried);
  };

  const markOf = (card: Card): Mark | undefined => {
    if (card === picked) return "picked";
    if (own.some(({ target }) => target === card)) return "target";
    if (options.some((option) => option.move === hint && option.card === card)) return "hinted";
    return options.some((option) => option.card === card) ? "playable" : undefined;
  };

  const isAnswering = options.some(({ move }) => move === "resolve");
  return {
    options,
    offered: own.length === 0 || isAnswering ? unpicked : (picks.aimed ?? own),
    picked,
    isByHand: picks.card !== undefined,
    refusal: picks.refusal,
    hint,
    markOf,
    pick,
    putBack: () => setPicks({}),
    play,
  };
}
