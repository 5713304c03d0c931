import type { GameRecord } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";

import { dayOfId, isAssisted, opponentOf, personIn } from "../kept/games";
import { namesIn, winnerOf } from "../kept/players";
import { counted } from "../parts/counted";
import { rulesName } from "../rules/names";

interface Listed {
  record: GameRecord;
  /** Only a kept game has one. */
  id?: string;
}

interface Props<T> {
  games: readonly T[];
  /** How many to list, as the address has it. */
  shown: string | null;
  onMore: (shown: string) => void;
  actions: (game: T, index: number) => ComponentChildren;
}

const AT_A_TIME = 30;

function Row({ record, id, children }: Listed & { children: ComponentChildren }): VNode {
  const [names, person, winner] = [namesIn(record), personIn(record), winnerOf(record)];
  const decided = person ? (winner === person ? "Won" : "Lost") : winner === 1 ? "1–0" : "0–1";
  const result = winner === undefined ? "Unfinished" : winner === null ? "Stalemate" : decided;
  const { date, gameId } = record.tags;
  const facts = [
    gameId && `Game ${gameId}`,
    rulesName(record.rules),
    counted(record.moves.length, "move"),
    (id && dayOfId(id)) ?? date,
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

export function GameList<T extends Listed>({ games, actions, onMore, ...props }: Props<T>): VNode {
  const shown = Math.max(AT_A_TIME, Number(props.shown) | 0);
  return (
    <>
      <ul class="games">
        {games.slice(0, shown).map((game, index) => (
          <Row key={index} record={game.record} id={game.id}>
            {actions(game, index)}
          </Row>
        ))}
      </ul>
      {games.length > shown && (
        <button onClick={() => onMore(String(shown * 3))}>
          Show more of the {games.length} games
        </button>
      )}
    </>
  );
}
