import type { VNode } from "preact";

import { LEVELS } from "../kept/choices";
import { type Kept, botIn, counts, personIn } from "../kept/games";
import { winnerOf } from "../kept/players";
import { rulesName } from "../rules/names";
import type { Place } from "./Games";
import { Head } from "./Head";

/** The person's results against each level. */
export function Score({ games, query, set }: Place & { games: readonly Kept[] }): VNode {
  const all = games
    .map(({ record }) => record)
    .filter((it) => counts(it) && it.ending !== "unfinished");
  const names = [...new Set(all.map(({ rules }) => rulesName(rules)))];
  const chosen = names.find((name) => name === query.get("score"));
  const counted = all.filter(({ rules }) => !chosen || rulesName(rules) === chosen);
  return (
    <section class="panel">
      <h2>Your score</h2>
      <select
        aria-label="The rule set of the score"
        value={chosen ?? ""}
        onChange={(event) => set({ score: event.currentTarget.value })}
      >
        <option value="">All rule sets together</option>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <table class="score-table">
        <Head columns={["Against", "Won", "Stalemate", "Lost"]} />
        <tbody>
          {LEVELS.map((level) => {
            const played = counted.filter((it) => botIn(it) === `level:${level}`);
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
