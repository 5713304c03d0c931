// Any position under any rules. The address is its only state, so Back undoes an edit or a move.

import { Game, type Move, Narrator } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { amend, link } from "../address";
import { CopyLink } from "../parts/CopyLink";
import { Icon } from "../parts/Icon";
import { Notice, reason } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { Segments } from "../parts/Segments";
import { playOn } from "../play/start";
import { rulesName } from "../rules/names";
import { RulesButton } from "../rules/RulesButton";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { endingOf } from "../table/narration";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { Deck } from "./Deck";
import { Editor, useEdits } from "./Editor";
import { EXAMPLES } from "./examples";
import { linkedGame, positionLink } from "./link";
import { Question } from "./Question";
import { Ratings } from "./Ratings";
import { Ruling } from "./Ruling";

const NAMES = { 1: "Player 1", 2: "Player 2" };
const TABS = [
  ["", "Moves"],
  ["cards", "Lay out cards"],
] as const;

interface Props {
  game: Game;
  /** The move to rule on, as it was typed. */
  move: string;
  show: (typeof TABS)[number][0];
}

function Table({ game, move, show }: Props): VNode {
  const { view, events, rules } = useMemo(
    () => ({ view: game.refereeView(), events: game.refereeEvents(), rules: game.rules() }),
    [game],
  );
  const visit = (next: Game, asked: string): void => {
    location.hash = positionLink(next, { move: asked, show });
  };
  const actor = game.toMove();
  const mover = typeof actor === "number" ? actor : undefined;
  const play = (chosen: Move): void => {
    const next = game.clone();
    next.play(chosen);
    visit(next, "");
  };
  const choice = useChoice(game, mover, play, {
    onRefused: (tried) => amend(positionLink(game, { move: tried, show })),
  });
  useKeys(choice);
  const edits = useEdits(game, (next) => visit(next, move));
  useLayoutEffect(() => reveal(".ruling"), []);

  const example = (title: string): void => {
    const [, position, question, table] =
      EXAMPLES.find(([known]) => known === title) ?? EXAMPLES[0];
    visit(Game.fromPosition(position, table), question);
    reveal(".board", ".ruling");
  };
  const shown = EXAMPLES.find(
    ([, position, , table]) => Game.fromPosition(position, table).position() === game.position(),
  );
  const ask = (asked: string): void => {
    visit(game, asked);
    reveal(".board", ".ruling");
  };
  const turnTo = (tab: Props["show"]): void => {
    amend(positionLink(game, { move, show: tab }));
    if (tab) reveal(".board", ".deck");
  };

  return (
    <div class="columns game position">
      <div class="stack">
        <Board
          view={view}
          events={events}
          near={1}
          names={NAMES}
          choice={show ? undefined : choice}
        >
          {rulesName(rules)} rules.{" "}
          {endingOf(events, new Narrator()) ??
            (mover ? `Player ${mover} is to move.` : "Chance is to move.")}
        </Board>
        {show ? (
          <Deck game={game} {...edits} />
        ) : (
          <Dock
            view={game.view(mover ?? "spectator")}
            // The ruling above says it.
            choice={{ ...choice, refusal: undefined }}
            narrator={new Narrator()}
            asked={mover && NAMES[mover]}
            lead={move && <Ruling game={game} typed={move} />}
            waiting={actor ? "Pick the card that chance takes, under Moves" : "The game is over"}
          />
        )}
      </div>
      <div class="side">
        <section class="panel" aria-label="This position">
          <Segments<Props["show"]> legend="Show" choices={TABS} value={show} onChange={turnTo} />
          <label class="labelled">
            <span>Start from an edge case</span>
            <select
              value={shown?.[0] ?? ""}
              onChange={(event) => example(event.currentTarget.value)}
            >
              <option value="" disabled>
                Choose one…
              </option>
              {EXAMPLES.map(([title]) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          </label>
          <div class="tools">
            <CopyLink hash={positionLink(game, { move })} />
            <button disabled={!actor} onClick={() => playOn(game, mover ?? view.turn)}>
              <Icon name="forward" />
              Play the bot
            </button>
            <RulesButton rules={rules} />
          </div>
        </section>
        {show ? (
          <Editor game={game} {...edits} />
        ) : (
          <section class="panel" aria-label="Moves">
            <Question move={move} onAsk={ask} />
            <Ratings game={game} onPlay={choice.play} />
          </section>
        )}
      </div>
    </div>
  );
}

function open(query: URLSearchParams): Game | string {
  try {
    return linkedGame(query) ?? Game.fromPosition(EXAMPLES[0][1]);
  } catch (error) {
    return reason(error);
  }
}

export function Position({ query }: { query: URLSearchParams }): VNode {
  const keys = ["at", "table", "v", "end"].map((key) => query.get(key));
  const game = useMemo(() => open(query), keys);
  if (typeof game === "string") {
    return (
      <Notice>
        This link holds no valid position: {game}.
        <a class="button" href={link("position")}>
          Start from an example
        </a>
      </Notice>
    );
  }
  const move = query.has("at") ? (query.get("move") ?? "") : EXAMPLES[0][2];
  return <Table game={game} move={move} show={query.get("show") === "cards" ? "cards" : ""} />;
}
