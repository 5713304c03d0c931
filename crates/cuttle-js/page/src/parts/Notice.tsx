import { type ComponentChildren, type VNode, toChildArray } from "preact";

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The engine puts what it quotes between backticks. `plain` draws the rest. */
export function withQuotes(
  text: string,
  plain: (text: string) => ComponentChildren = String,
): ComponentChildren {
  const parts = text.split(/`([^`]*)`/);
  return parts.map((part, index) => (index % 2 ? <q key={index}>{part}</q> : plain(part)));
}

/** Something that went wrong. A screen reader says it at once. */
export function Notice({ children }: { children: ComponentChildren }): VNode {
  const all = toChildArray(children);
  const words = all.filter((child) => typeof child !== "object");
  return (
    <div class="notice" role="alert">
      <p>{withQuotes(words.join(""))}</p>
      {all.filter((child) => typeof child === "object")}
    </div>
  );
}
