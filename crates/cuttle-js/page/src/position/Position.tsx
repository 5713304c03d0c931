// Any position under any rules. The address is its only state, so Back undoes an edit or a move.

import { Game, type Move } from "cuttle-rules";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Icon } from "../parts/Icon";
import { Notice, reason } from "../parts/Notice";
import { Segments } from "../parts/Segments";
import { playOn } from "../play/start";
import { rulesName } from "../rules/names";
import { RulesDialog } from "../rules/RulesDialog";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { endingOf, narratorFor } from "../table/narration";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { Editor } from "./Editor";
import { EXAMPLES } from "./examples";
import { linkedGame, positionLink } from "./link";
import { Question } from "./Question";
import { Ratings } from "./Ratings";

const NAMES = { 1: "Player 1", 2: "Player 2" };
const TABS = [
  ["moves", "Moves"],
  ["cards", "Lay out cards"],
] as const;

function open(query: URLSearchParams): { game: Game; fault?: string } {
  const first = (): Game => Game.fromPosition(EXAMPLES[0][1]);
  try {
    return { game: linkedGame(query) ?? first() };
  } catch (error) {
    return { game: first(), fault: reason(error) };
  }
}

function show(game: Game, move?: string): void {
  location.hash = positionLink(game, move);
}

export function Position({ query }: { query: URLSearchParams }): VNode {
  const { game, fault } = useMemo(() => open(query), [query.get("at"), query.get("table")]);
  const { view, events, rules } = useMemo(
    () => ({
      view: game.refereeView(),
      events: game.refereeEvents(),
      rules: game.rules(),
    }),
    [game],
  );
  const [tab, setTab] = useState<"moves" | "cards">("moves");
  const [showsRules, setShowsRules] = useState(false);
  const [copied, setCopied] = useState<{ link: string; note: string }>();
  const actor = game.toMove();
  const mover = typeof actor === "number" ? actor : undefined;
  const play = (move: Move): void => {
    const next = game.clone();
    next.play(move);
    show(next);
  };
  const choice = useChoice(game, mover, play);
  useKeys(choice);

  const move = query.get("move") ?? (query.has("at") ? "" : EXAMPLES[0][2]);
  const link = new URL(positionLink(game, move), location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, note: "The link is copied." });
    } catch {
      setCopied({ link, note: `Copy this link: ${link}` });
    }
  };
  const example = (title: string): void => {
    const [, position, question, table] =
      EXAMPLES.find(([known]) => known === title) ?? EXAMPLES[0];
    show(Game.fromPosition(position, table), question);
  };
  const shown = EXAMPLES.find(
    ([, position, , table]) => Game.fromPosition(position, table).position() === game.position(),
  );

  return (
    <>
      {fault && (
        <Notice>This link holds no valid position: {fault}. An example is shown instead.</Notice>
      )}
      <div class="columns game position">
        <div class="stack">
          <Board view={view} events={events} near={1} names={NAMES} choice={choice}>
            {rulesName(game.rules())} rules.{" "}
            {endingOf(events) ?? (mover ? `Player ${mover} is to move.` : "Chance is to move.")}
          </Board>
          <Dock
            view={game.view(mover ?? "spectator")}
            rules={rules}
            choice={choice}
            narrator={narratorFor()}
            waiting={actor ? "Pick the card that chance takes, under Moves" : "The game is over"}
          />
        </div>
        <div class="side">
          <section class="panel" aria-label="This position">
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
              <button onClick={() => void copy()}>
                <Icon name="link" />
                Copy link
              </button>
              <button disabled={!actor} onClick={() => playOn(game, mover ?? view.turn)}>
                <Icon name="forward" />
                Play the bot
              </button>
              <button onClick={() => setShowsRules(true)}>
                <Icon name="rules" />
                Rules
              </button>
            </div>
            <p role="status" class="muted">
              {copied?.link === link && copied.note}
            </p>
            <Segments<typeof tab> legend="Show" choices={TABS} value={tab} onChange={setTab} />
          </section>
          {tab === "cards" ? (
            <Editor game={game} onChange={show} />
          ) : (
            <section class="panel" aria-label="Moves">
              <Question game={game} move={move} onAsk={(asked) => show(game, asked)} />
              <Ratings game={game} onPlay={play} />
            </section>
          )}
        </div>
        {showsRules && <RulesDialog rules={game.rules()} onClose={() => setShowsRules(false)} />}
      </div>
    </>
  );
}
