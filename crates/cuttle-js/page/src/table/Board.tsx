// The card table, as one player sits at it.

import type { Card, NumberedEvent, Passage, Player, RefereeView, Stack, View } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";

import { Face } from "../cards/Face";
import { cardName, rankOf } from "../cards/names";
import { Words } from "../cards/Words";
import { opponentOf } from "../kept/games";
import { useMotion } from "./motion";
import { Piles } from "./Piles";
import { PlayingCard } from "./PlayingCard";
import type { Choice } from "./useChoice";

interface Props {
  view: View | RefereeView;
  events: readonly NumberedEvent[];
  /** Who sits at the bottom. */
  near: Player;
  names: Record<Player, string>;
  /** The moves that have just been made. */
  news?: readonly Passage[];
  /** Stands in place of the news, when there is none. */
  children?: ComponentChildren;
  choice?: Choice;
}

function Laid({ card, on, ...props }: Props & { card: Card; on?: Card | "permanents" }): VNode {
  const { view, news, choice } = props;
  const isAimedAt = card === view.target || card === view.secondTarget;
  return (
    <PlayingCard
      card={card}
      choice={choice}
      glasses={on === "permanents" && rankOf(card) === "8"}
      where={on && on !== "permanents" ? `on the ${cardName(on)}` : undefined}
      badge={card === view.frozen ? "frozen" : isAimedAt ? "target" : undefined}
      fresh={news?.some(({ cards }) => cards.includes(card))}
    />
  );
}

function Seat({ player, ...props }: Props & { player: Player }): VNode {
  const { view, near, names } = props;
  const { hand, handSize, points, permanents, total, goal } = view.players[player === 1 ? 0 : 1];
  const [name, end] = [names[player], player === near ? "near" : "far"];
  const unseen = handSize - hand.length;
  const row = (kind: "points" | "permanents", stacks: Stack[]): VNode => (
    <div
      class={`row ${kind}`}
      role="group"
      aria-label={`${name}: ${kind}`}
      data-word={kind}
      style={{ "--count": stacks.length }}
    >
      {stacks.map(({ card, jacks }) => (
        <div key={card} class="slot" style={{ "--jacks": jacks.length }}>
          <Laid {...props} card={card} on={kind === "permanents" ? kind : undefined} />
          {jacks.map((jack) => (
            <Laid key={jack} {...props} card={jack} on={card} />
          ))}
        </div>
      ))}
    </div>
  );
  return (
    <>
      <div class={`plate ${end} ${view.status === `move ${player}` ? "to-move" : ""}`}>
        <bdi class="name">{name}</bdi>
        <span class="score">
          <b>{total}</b> of {goal}
          <span class="unseen"> points</span>
        </span>
        <span class="gauge" style={{ "--share": goal > 0 ? Math.min(1, total / goal) : 1 }} />
      </div>
      <div
        class={`row hand ${end} ${handSize > 12 ? "crowded" : ""}`}
        role="group"
        aria-label={`${name}: hand`}
        data-zone={`hand${player}`}
      >
        {hand.map((card) => (
          <div key={card} class="slot">
            <Laid {...props} card={card} />
          </div>
        ))}
        {Array.from({ length: unseen }, (_, index) => (
          <div key={index} class="slot hidden">
            <span class="card" data-card={`hidden ${player} ${index}`}>
              <Face />
            </span>
          </div>
        ))}
        {unseen > 0 && <span class="unseen">{unseen} hidden</span>}
      </div>
      <div class={`field ${end}`}>
        {row("points", points)}
        {row("permanents", permanents)}
      </div>
    </>
  );
}

export function Board(props: Props): VNode {
  const { view, events, near, news = [], children, choice } = props;
  const ref = useMotion(events);
  const chain = view.oneoff ? [view.oneoff, ...view.counters] : [];
  return (
    <section
      ref={ref}
      class="board"
      aria-label="Table"
      data-status={view.status}
      data-prompt={view.prompt}
    >
      <Seat {...props} player={opponentOf(near)} />
      <Piles view={view} events={events} choice={choice} />
      <div class="news" aria-live="polite">
        <p>
          {news.length > 0 ? <Words text={news.map(({ text }) => text).join(" ")} /> : children}
        </p>
      </div>
      <div class="stage" aria-hidden={chain.length === 0}>
        {chain.length === 0 ? (
          <span class="heap" />
        ) : (
          <div class="slot" style={{ "--jacks": chain.length - 1 }}>
            {chain.map((card, index) => (
              <PlayingCard key={card} card={card} where={index === 0 ? "one-off" : "counter"} />
            ))}
          </div>
        )}
        <span class="caption">One-off</span>
      </div>
      <Seat {...props} player={near} />
    </section>
  );
}
