import type { Player, View } from "cuttle-rules";
import type { VNode } from "preact";

export function Totals({ view, names }: { view: View; names: Record<Player, string> }): VNode {
  return (
    <p class="totals">
      {view.players.map(({ total, goal }, index) => (
        <span key={index}>
          <bdi>{names[index === 0 ? 1 : 2]}</bdi>: <b>{total}</b> of {goal}{" "}
        </span>
      ))}
    </p>
  );
}
