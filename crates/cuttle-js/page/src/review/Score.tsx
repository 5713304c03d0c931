import type { VNode } from "preact";

import { LEVELS } from "../kept/choices";
import { type Kept, botIn, isAssisted, personIn } from "../kept/games";
import { Head } from "./Head";
import { winnerOf } from "./players";

/** The person's results against each level. */
export function Score({ games }: { games: readonly Kept[] }): VNode {
  const counted = games.map(({ record }) => record).filter((record) => !isAssisted(record));
  return (
    <section class="panel">
      <h2>Your score</h2>
      <table class="score-table">
        <Head columns={["Against", "Won", "Stalemate", "Lost"]} />
        <tbody>
          {LEVELS.map((level) => {
            const played = counted.filter(
              (it) => botIn(it) === `level:${level}` && it.ending !== "unfinished",
            );
            const won = played.filter((it) => winnerOf(it) === personIn(it)).length;
            const drawn = played.filter((it) => winnerOf(it) === null).length;
            return (
              <tr key={level} class={played.length === 0 ? "muted" : undefined}>
                <th scope="row">Level {level}</th>
                <td>{won}</td>
                <td>{drawn}</td>
                <td>{played.length - won - drawn}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">
        A game does not count after a hint or a takeback, or if it began from a position.
      </p>
    </section>
  );
}
