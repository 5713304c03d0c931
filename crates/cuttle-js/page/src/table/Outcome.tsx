import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: ComponentChildren;
  isWon?: boolean;
  /** The lines below the title. */
  told: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** Stands in place of the dock when there is nothing more to play. */
export function Outcome({ title, isWon, told, children }: Props): VNode {
  return (
    <section class={`dock ending ${isWon ? "won" : ""}`} aria-label="Result">
      <div role="status">
        <h2>{title}</h2>
        {told}
      </div>
      <div class="buttons">{children}</div>
    </section>
  );
}
