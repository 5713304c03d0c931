import type { Game, Move } from "cuttle-rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Words } from "../cards/Words";
import { Notice } from "../parts/Notice";
import { titleOf } from "../table/narration";
import { chanceText } from "../thinking/chance";
import { useAnswer } from "../thinking/useAnswer";

/** The legal moves at once, and the best first as soon as they are rated. */
export function Ratings({ game, onPlay }: { game: Game; onPlay: (move: Move) => void }): VNode {
  const isPlayers = typeof game.toMove() === "number";
  const record = useMemo(() => game.toRecord(), [game]);
  const { output, failure, retry } = useAnswer("rate", isPlayers ? record : undefined);
  const moves = output?.map(({ move }) => move) ?? game.legalMoves();
  return (
    <>
      <ul class="ratings" aria-label="Legal moves" aria-busy={isPlayers && !output && !failure}>
        {moves.map((move, index) => {
          const rating = output?.[index];
          return (
            <li key={move}>
              <button style={{ "--share": rating?.score ?? 0 }} onClick={() => onPlay(move)}>
                <span>
                  <Words text={titleOf(move)} />
                </span>
                <b>{rating ? chanceText(rating) : isPlayers && "…"}</b>
              </button>
            </li>
          );
        })}
      </ul>
      {failure && (
        <Notice>
          The moves were not rated: {failure}.<button onClick={retry}>Try again</button>
        </Notice>
      )}
      {isPlayers && (
        <p class="muted">Each has the mover’s chance to win, judged from what they can see.</p>
      )}
    </>
  );
}
