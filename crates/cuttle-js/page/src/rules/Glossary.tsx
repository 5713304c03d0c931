import type { VNode } from "preact";

/** The words that a rule card uses. */
export function Glossary(): VNode {
  return (
    <p class="muted">
      The <b>stock</b> is the pile to draw from, and the <b>scrap</b> is the discard pile. To{" "}
      <b>scuttle</b> is to spend a card to scrap a point card of your opponent’s. A <b>one-off</b>{" "}
      is a card played once for the effect of its rank. A <b>permanent</b> stays on the table.
    </p>
  );
}
