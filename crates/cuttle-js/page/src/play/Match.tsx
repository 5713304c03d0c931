// One game between the person and the bot.

import { Game, type Passage, type Player, ruleOf } from "cuttle-rules";
import type { Rating } from "cuttle-rules/ai";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { link } from "../address";
import { Words } from "../cards/Words";
import { lastChoices } from "../kept/choices";
import { type Kept, assisted, begin, botIn, isAssisted, keep, personIn } from "../kept/games";
import { Confirm } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { About } from "../rules/About";
import { botName, rulesName } from "../rules/names";
import { RulesDialog } from "../rules/RulesDialog";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { endingOf, narratorFor, titleOf } from "../table/narration";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { chanceText } from "../thinking/chance";
import { useAnswer } from "../thinking/useAnswer";
import { Log } from "./Log";
import { NewGame } from "./NewGame";
import { deal } from "./start";
import { advance, asksPerson, useOthers } from "./useOthers";
import { Welcome } from "./Welcome";

/** What has happened since the person last chose, or else that choice. */
function newsOf(story: Passage[], person: Player): Passage[] {
  const own = story.findLastIndex(({ actor, move }) => actor === person && move !== "resolve");
  return own === story.length - 1 ? story.slice(-1) : story.slice(own + 1).slice(-3);
}

function advice(ratings: Rating[]): string {
  const [best, next] = ratings.map(
    (it) => `${titleOf(it.move)} (${chanceText(it)}${it.proven ? "" : " to win"})`,
  );
  return next ? `Best: ${best}. Second best: ${next}.` : `Your only move: ${best}.`;
}

function takenBack(game: Game, person: Player): Game | undefined {
  const earlier = game.clone();
  try {
    earlier.takeBack(person);
    return earlier;
  } catch {
    return undefined;
  }
}

export function Match({ kept }: { kept: Kept }): VNode {
  const { id, record } = kept;
  const person = personIn(record) ?? 1;
  const { game, view, events, story, earlier } = useMemo(() => {
    const game = Game.fromRecord(record);
    const [view, events] = [game.view(person), game.events(person)];
    const story = narratorFor(person).story(events);
    return { game, view, events, story, earlier: takenBack(game, person) };
  }, [record, person]);
  const [dialog, setDialog] = useState<"new" | "rules" | "concede">();
  const close = (): void => setDialog(undefined);
  const { failure, retry } = useOthers(kept, game, person);

  const isAsked = asksPerson(game, person);
  const [hintedAt, setHintedAt] = useState<string>();
  const wantsHint = isAsked && hintedAt === game.bookmark(person);
  const hint = useAnswer("rate", wantsHint ? record : undefined);
  const best = hint.output?.[0]?.move;
  const choice = useChoice(
    game,
    isAsked ? person : undefined,
    (move) => advance(kept, game, (next) => next.playAs(person, move)),
    best,
  );

  useKeys(choice);

  const ending = endingOf(events, person);
  const takeBack = (): void => {
    if (!earlier) return;
    const reopened = assisted(earlier.toRecord(record.tags));
    // A finished game keeps its result, and play goes on in a copy.
    if (ending) begin(reopened);
    else keep({ id, record: reopened });
  };
  const askForHint = (): void => {
    keep({ id, record: assisted(record) });
    setHintedAt(game.bookmark(person));
  };

  const bot = `Bot · ${botName(botIn(record))}`;
  const verdict =
    view.status === "stalemate"
      ? "Stalemate"
      : view.status === `won ${person}`
        ? "You win"
        : "The bot wins";
  const waiting =
    view.status === "chance"
      ? "Chance is picking…"
      : game.toMove() === person
        ? "You cannot counter"
        : "The bot is thinking…";
  return (
    <div class="columns game">
      <div class="stack">
        <Board
          view={ending ? game.refereeView() : view}
          events={events}
          near={person}
          names={person === 1 ? { 1: "You", 2: bot } : { 1: bot, 2: "You" }}
          news={newsOf(story, person)}
          choice={choice}
        >
          {ruleOf(record.rules, "goal")}
        </Board>
        {ending ? (
          <section
            class={`dock ending ${view.status === `won ${person}` ? "won" : ""}`}
            aria-label="Result"
          >
            <div role="status">
              <h2>{verdict}</h2>
              <p>{ending}</p>
            </div>
            <div class="buttons">
              <a class="button" href={link("review", { game: id })}>
                Review this game
              </a>
              <button
                class="primary"
                onClick={() => deal({ ...lastChoices(), rules: record.rules })}
              >
                Play again
              </button>
            </div>
          </section>
        ) : (
          <Dock
            narrator={narratorFor(person)}
            view={view}
            rules={record.rules}
            choice={choice}
            waiting={waiting}
            hint={best}
          >
            {wantsHint && (
              <p class="hint" role="status">
                <Icon name="hint" />
                <span>
                  {hint.failure ??
                    (hint.output ? <Words text={advice(hint.output)} /> : "Thinking…")}
                </span>
              </p>
            )}
            {failure && (
              <Notice>
                The bot cannot move: {failure}. Your game is kept.
                <button onClick={retry}>Try again</button>
              </Notice>
            )}
          </Dock>
        )}
      </div>
      <div class="side">
        <section class="panel" aria-label="This game">
          <div class="heading">
            <div>
              <h2>{rulesName(record.rules)}</h2>
              <About rules={record.rules} />
              <p class="muted">
                {botName(botIn(record))}
                {isAssisted(record) && ", with help"}
              </p>
            </div>
            <button onClick={() => setDialog("new")}>
              <Icon name="new" />
              New game
            </button>
          </div>
          <div class="tools">
            <button disabled={!isAsked} onClick={askForHint}>
              <Icon name="hint" />
              Hint
            </button>
            <button disabled={!earlier} onClick={takeBack}>
              <Icon name="takeback" />
              Take back
            </button>
            <button disabled={!!ending} onClick={() => setDialog("concede")}>
              <Icon name="concede" />
              Concede
            </button>
            <button onClick={() => setDialog("rules")}>
              <Icon name="rules" />
              Rules
            </button>
          </div>
        </section>
        {story.length === 0 ? (
          <Welcome rules={record.rules} />
        ) : (
          <Log story={story} person={person} />
        )}
      </div>
      {dialog === "new" && <NewGame onClose={close} />}
      {dialog === "rules" && <RulesDialog rules={record.rules} onClose={close} />}
      {dialog === "concede" && !ending && (
        <Confirm
          title="Concede this game?"
          deed="Concede"
          onClose={close}
          onConfirm={() => advance(kept, game, (next) => next.concede(person))}
        >
          It counts as a loss.
        </Confirm>
      )}
    </div>
  );
}
