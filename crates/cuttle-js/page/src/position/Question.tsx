import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Props {
  /** The move that was asked about, as it was typed. */
  move: string;
  onAsk: (move: string) => void;
}

export function Question({ move, onAsk }: Props): VNode {
  const [typed, setTyped] = useState(move);
  useLayoutEffect(() => setTyped(move), [move]);
  const ask = (event: Event): void => {
    event.preventDefault();
    onAsk(typed.trim());
  };
  return (
    <form class="fields" onSubmit={ask}>
      <label class="labelled">
        <span>Is this move legal?</span>
        <input
          value={typed}
          placeholder="scuttle 7H with 7D"
          autocapitalize="none"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button>Ask</button>
    </form>
  );
}
