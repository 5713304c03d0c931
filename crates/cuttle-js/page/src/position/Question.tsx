import type { Game } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Words } from "../cards/Words";
import { reason } from "../parts/Notice";

interface Props {
  game: Game;
  /** The move that was asked about, as it was typed. */
  move: string;
  onAsk: (move: string) => void;
}

/** The engine's ruling on a move that a person typed. */
function ruling(game: Game, move: string): { isLegal: boolean; text: string } {
  try {
    const after = game.clone();
    after.play(move);
    const mover = game.toMove();
    const options = typeof mover === "number" ? game.options(mover) : [];
    const label = options.find((option) => option.move === after.moves().at(-1))?.label ?? "";
    return { isLegal: true, text: label };
  } catch (error) {
    return { isLegal: false, text: reason(error) };
  }
}

export function Question({ game, move, onAsk }: Props): VNode {
  const [typed, setTyped] = useState(move);
  useLayoutEffect(() => setTyped(move), [game, move]);
  const verdict = move ? ruling(game, move) : undefined;
  const ask = (event: Event): void => {
    event.preventDefault();
    onAsk(typed.trim());
  };
  return (
    <form class="stack" onSubmit={ask}>
      <div class="fields">
        <label class="labelled">
          <span>Is this move legal?</span>
          <input
            value={typed}
            placeholder="scuttle 7D 7H"
            autocapitalize="none"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button>Ask</button>
      </div>
      {verdict && (
        <p class={`ruling ${verdict.isLegal ? "legal" : ""}`} role="status">
          <b>{verdict.isLegal ? "Legal." : "Refused."}</b> <Words text={verdict.text} />
        </p>
      )}
    </form>
  );
}
