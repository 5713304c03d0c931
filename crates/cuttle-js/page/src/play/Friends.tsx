// Two people at one device. All that is drawn comes from the referee's message to whoever holds it.

import { type Player, type Request, ruleOf } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { type Kept, assisted, opponentOf } from "../kept/games";
import { namesIn } from "../kept/players";
import { keepReferee, refereeOf } from "../kept/referee";
import { Icon } from "../parts/Icon";
import { reveal } from "../parts/scrolling";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { narratorOf, newsOf } from "../table/narration";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { GamePanel } from "./GamePanel";
import { Log } from "./Log";
import { Result } from "./Result";

/** Who has taken over the device. That is never stored, and lapses once another is `due`. */
function useHolder(due?: Player): [Player | undefined, () => void] {
  const [holder, setHolder] = useState<Player>();
  useLayoutEffect(() => setHolder(undefined), [due]);
  // Whoever comes back to a page that was out of sight may be the other one.
  useLayoutEffect(() => {
    const cover = (): void => setHolder(undefined);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  return [holder === due ? holder : undefined, () => setHolder(due)];
}

export function Friends({ kept }: { kept: Kept }): VNode {
  const { record } = kept;
  const found = refereeOf(kept);
  const referee = useMemo(() => found, [JSON.stringify(found.toStored())]);
  const offer = referee.openOffer();
  const mover = useMemo(() => referee.game().toMove(), [referee]);
  const due = offer ? opponentOf(offer.by) : typeof mover === "number" ? mover : undefined;
  const [holder, takeOver] = useHolder(due);

  const [names, narrator] = [namesIn(record), narratorOf(record, holder)];
  // A new holder gets a new copy of the game, and so no card that the last one left picked.
  const { game, view, events, story } = useMemo(() => {
    const { view, events } = referee.message(holder ?? "spectator");
    return { game: referee.game(), view, events, story: narrator.story(events) };
  }, [referee, holder]);

  const send = (player: Player, request: Request): void => {
    const next = refereeOf(kept);
    next.request(player, request);
    keepReferee(request === "accept takeback" ? { ...kept, record: assisted(record) } : kept, next);
    reveal(".dock", ".board");
  };
  const choice = useChoice(game, offer ? undefined : holder, (move) => due && send(due, move));
  useKeys(choice);

  // Until the device is passed on, the one who has just moved can still ask for that move back.
  const asker = holder ?? (due && opponentOf(due));
  const tool = (player: Player | undefined, request: Request): object => ({
    disabled: !player || referee.check(player, request) !== null,
    onClick: () => player && send(player, request),
  });
  const near = due ?? 1;
  return (
    <div class="columns game">
      <div class="stack">
        <Board
          view={due ? view : game.refereeView()}
          events={events}
          near={near}
          names={names}
          news={newsOf(story, near)}
          choice={holder && choice}
        >
          {ruleOf(record.rules, "goal")}
        </Board>
        {!due ? (
          <Result kept={kept} game={game} />
        ) : !holder ? (
          <section class="dock curtain" aria-label="Pass the device">
            <div role="status">
              <h2>
                Pass the device to <bdi>{names[due]}</bdi>
              </h2>
              <p class="muted">{offer ? narrator.offer(offer) : "Both hands are hidden."}</p>
            </div>
            <button class="primary" onClick={takeOver}>
              <span>
                I am <bdi>{names[due]}</bdi>: show my hand
              </span>
            </button>
          </section>
        ) : offer ? (
          <section class="dock curtain" aria-label="An offer">
            <h2>{narrator.offer(offer)}</h2>
            <div class="buttons">
              <button {...tool(holder, `accept ${offer.kind}`)}>Accept</button>
              <button class="primary" {...tool(holder, `decline ${offer.kind}`)}>
                Decline
              </button>
            </div>
          </section>
        ) : (
          <Dock view={view} narrator={narrator} choice={choice} asked={names[holder]} />
        )}
      </div>
      <div class="side">
        <GamePanel record={record} onConcede={holder && (() => send(holder, "concede"))}>
          <button {...tool(holder, "offer stalemate")}>
            <Icon name="stalemate" />
            Offer stalemate
          </button>
          <button {...tool(asker, "offer takeback")}>
            <Icon name="takeback" />
            Take back
          </button>
        </GamePanel>
        <Log story={story} person={near} />
      </div>
    </div>
  );
}
