// One game between the person and the bot.

import { Game, type Player, ruleOf } from "cuttle-rules";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Words } from "../cards/Words";
import { type Kept, assisted, begin, keep, personIn, startOf } from "../kept/games";
import { namesIn } from "../kept/players";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { narratorFor, newsOf, titleOf } from "../table/narration";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { GamePanel } from "./GamePanel";
import { Advice, useHint } from "./hint";
import { Log } from "./Log";
import { Result } from "./Result";
import { advance, asksPerson, useOthers } from "./useOthers";
import { Welcome } from "./Welcome";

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
  const narrator = narratorFor(person);
  const { game, view, events, story, earlier } = useMemo(() => {
    const game = Game.fromRecord(record);
    const [view, events] = [game.view(person), game.events(person)];
    return { game, view, events, story: narrator.story(events), earlier: takenBack(game, person) };
  }, [record, person]);
  const { failure, retry } = useOthers(kept, game, person);

  const isAsked = asksPerson(game, person);
  const hint = useHint(kept, narrator);
  const start = startOf(id);
  const better = start.moves.join() === record.moves.join() ? start.better : undefined;
  const [showsBetter, setShowsBetter] = useState(false);
  const choice = useChoice(
    game,
    isAsked ? person : undefined,
    (move) => advance(kept, game, (next) => next.playAs(person, move)),
    { hint: hint.output?.reason.chosen.rating.move ?? (showsBetter ? better : undefined) },
  );
  useKeys(choice);

  const isOver = view.ending !== null;
  const takeBack = (): void => {
    if (!earlier) return;
    const reopened = assisted(earlier.toRecord(record.tags));
    // A finished game keeps its result, and play goes on in a copy.
    if (isOver) begin(reopened);
    else keep({ id, record: reopened });
    reveal(".board");
  };
  const concede = (): void => {
    advance(kept, game, (next) => next.concede(person));
    reveal(".ending");
  };

  const others = view.status === "chance" ? "Chance is picking…" : "The bot is thinking…";
  return (
    <div class="columns game">
      <div class="stack">
        <Board
          view={isOver ? game.refereeView() : view}
          events={events}
          near={person}
          names={namesIn(record)}
          news={newsOf(story, person)}
          choice={isOver ? undefined : choice}
        >
          {ruleOf(record.rules, "goal")}
        </Board>
        {isOver ? (
          <Result kept={kept} game={game} />
        ) : (
          <Dock
            narrator={narrator}
            view={view}
            choice={choice}
            waiting={game.toMove() !== person && others}
          >
            {better && (
              <div class="hint" role="status">
                {showsBetter ? (
                  <p>
                    The review’s move:{" "}
                    <b>
                      <Words text={titleOf(better)} />
                    </b>
                  </p>
                ) : (
                  <button onClick={() => setShowsBetter(true)}>
                    <Icon name="hint" />
                    Show the better move
                  </button>
                )}
              </div>
            )}
            {hint.isWanted && <Advice {...hint} />}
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
        <GamePanel record={record} onConcede={isOver ? undefined : concede}>
          <button disabled={!isAsked} onClick={hint.want}>
            <Icon name="hint" />
            Hint
          </button>
          <button disabled={!earlier} onClick={takeBack}>
            <Icon name="takeback" />
            Take back
          </button>
        </GamePanel>
        {story.length === 0 ? (
          <Welcome rules={record.rules} />
        ) : (
          <Log story={story} person={person} />
        )}
      </div>
    </div>
  );
}
