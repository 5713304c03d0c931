import type { GameRecord } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { isAssisted, opponentOf, personIn } from "../kept/games";
import { rulesName } from "../rules/names";
import { namesIn, winnerOf } from "./players";

interface Props<T> {
  games: readonly T[];
  actions: (game: T, index: number) => ComponentChildren;
}

const AT_A_TIME = 30;

function Row({ record, children }: { record: GameRecord; children: ComponentChildren }): VNode {
  const [names, person, winner] = [namesIn(record), personIn(record), winnerOf(record)];
  const decided = person ? (winner === person ? "Won" : "Lost") : winner === 1 ? "1–0" : "0–1";
  const result = winner === undefined ? "Unfinished" : winner === null ? "Stalemate" : decided;
  const { date, gameId } = record.tags;
  const facts = [
    gameId && `Game ${gameId}`,
    rulesName(record.rules),
    `${record.moves.length} moves`,
    date,
    isAssisted(record) && "with help",
  ];
  return (
    <li>
      <span class={`outcome ${result.toLowerCase()}`}>{result}</span>
      <p>
        <b>
          {person ? (
            <bdi>{names[opponentOf(person)]}</bdi>
          ) : (
            <>
              <bdi>{names[1]}</bdi> and <bdi>{names[2]}</bdi>
            </>
          )}
        </b>
        <small>{facts.flatMap((fact) => (fact ? fact.slice(0, 40) : [])).join(" · ")}</small>
      </p>
      <div class="buttons">{children}</div>
    </li>
  );
}

export function GameList<T extends { record: GameRecord }>({ games, actions }: Props<T>): VNode {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul class="games">
        {games.slice(0, shown).map((game, index) => (
          <Row key={index} record={game.record}>
            {actions(game, index)}
          </Row>
        ))}
      </ul>
      {games.length > shown && (
        <button onClick={() => setShown(shown * 3)}>Show more of the {games.length} games</button>
      )}
    </>
  );
}
