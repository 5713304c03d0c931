import type { Game } from "cuttle-rules";
import type { VNode } from "preact";

import { link } from "../address";
import { type Kept, personIn } from "../kept/games";
import { namesIn } from "../kept/players";
import { endingOf, narratorOf } from "../table/narration";
import { Outcome } from "../table/Outcome";
import { Totals } from "../table/Totals";
import { dealAgain } from "./start";

/** How a kept game came out. */
export function Result({ kept: { id, record }, game }: { kept: Kept; game: Game }): VNode {
  const [names, person, winner] = [namesIn(record), personIn(record), game.winner()];
  const title = (): VNode | string => {
    if (!winner) return "Stalemate";
    if (person) return winner === person ? "You win" : "The bot wins";
    return (
      <>
        <bdi>{names[winner]}</bdi> wins
      </>
    );
  };
  const told = (
    <>
      <p>{endingOf(game.events("spectator"), narratorOf(record))}</p>
      <Totals view={game.view("spectator")} names={names} />
    </>
  );
  return (
    <Outcome title={title()} isWon={winner !== null && winner === (person ?? winner)} told={told}>
      <a class="button" href={link("review", { game: id })}>
        Review this game
      </a>
      <button class="primary" onClick={() => dealAgain(record)}>
        Play again
      </button>
    </Outcome>
  );
}
