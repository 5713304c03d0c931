import type { Player } from "cuttle-rules";
import type { Analysis } from "cuttle-rules/ai";
import type { VNode } from "preact";

import { percent } from "../thinking/chance";
import { Head } from "./Head";
import { SIGNS } from "./verdicts";

/** Each player's skill and luck. */
export function Summary({
  analysis,
  names,
}: {
  analysis: Analysis;
  names: Record<Player, string>;
}): VNode {
  return (
    <table class="score-table">
      <Head columns={["Player", "Accuracy", "Slips", "Luck"]} />
      <tbody>
        {analysis.players.map(({ accuracy, luck }, index) => {
          const player = index === 0 ? 1 : 2;
          return (
            <tr key={player}>
              <th scope="row">
                <bdi>{names[player]}</bdi>
              </th>
              <td>{accuracy === null ? "–" : percent(accuracy)}</td>
              <td>
                {analysis.moves.filter((it) => it.player === player && SIGNS[it.verdict]).length}
              </td>
              <td>{(luck < 0 ? "−" : "+") + percent(Math.abs(luck))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
