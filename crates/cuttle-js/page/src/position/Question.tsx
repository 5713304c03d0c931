import { CuttleError, type Game } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Words } from "../cards/Words";
import { reason } from "../parts/Notice";
import { titleOf } from "../table/narration";

interface Props {
  game: Game;
  /** The move that was asked about, as it was typed. */
  move: string;
  onAsk: (move: string) => void;
}

/** The engine's ruling on a move that a person typed, in the notation or as the page lists it. */
function ruling(game: Game, typed: string): { word: string; text: string } {
  const plain = (text: string): string => text.toLowerCase().replaceAll("10", "t");
  const move = game.legalMoves().find((it) => plain(titleOf(it)) === plain(typed)) ?? typed;
  try {
    const after = game.clone();
    after.play(move);
    const mover = game.toMove();
    const options = typeof mover === "number" ? game.options(mover) : [];
    const label = options.find((option) => option.move === after.moves().at(-1))?.label ?? "";
    return { word: "Legal.", text: label };
  } catch (error) {
    return error instanceof CuttleError && error.code.startsWith("text.")
      ? { word: "Not understood.", text: `Write it like “scuttle 9S 7H”: ${reason(error)}` }
      : { word: "Refused.", text: reason(error) };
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
        <p class={`ruling ${verdict.word === "Legal." ? "legal" : ""}`} role="status">
          <b>{verdict.word}</b> <Words text={verdict.text} />
        </p>
      )}
    </form>
  );
}
