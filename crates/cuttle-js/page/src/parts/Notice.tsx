import type { ComponentChildren, VNode } from "preact";

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Something that went wrong. A screen reader says it at once. */
export function Notice({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="notice" role="alert">
      {children}
    </div>
  );
}
