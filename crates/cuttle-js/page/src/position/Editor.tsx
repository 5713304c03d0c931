// The edits to a position other than placing a card.

import { Game } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { reason } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { Segments } from "../parts/Segments";
import { RulesSelect } from "../rules/RulesSelect";
import { atRest, typedIn, withRules, withStockShuffled, withTurn, withoutStock } from "./layout";

type Edit = (game: Game) => Game;

export interface Edits {
  edit: (make: Edit) => void;
  /** Why the last edit was refused. `insist` is there if only the one-off under way stood in its way. */
  fault?: { text: string; insist?: () => void };
}

const TURNS = [
  [1, "Player 1"],
  [2, "Player 2"],
] as const;

export function useEdits(game: Game, onChange: (game: Game) => void): Edits {
  const [fault, setFault] = useState<Edits["fault"] & { game: Game }>();
  const insisting = (make: Edit): (() => void) | undefined => {
    try {
      const next = make(atRest(game));
      return () => onChange(next);
    } catch {
      return undefined;
    }
  };
  const edit = (make: Edit): void => {
    try {
      onChange(make(game));
      setFault(undefined);
      reveal(".deck", ".board");
    } catch (error) {
      setFault({ game, text: reason(error), insist: insisting(make) });
      reveal(".picker .notice");
    }
  };
  return { edit, fault: fault?.game === game ? fault : undefined };
}

export function Editor({ game, edit }: Edits & { game: Game }): VNode {
  const [typed, setTyped] = useState<{ game: Game; text: string }>();
  const text = typed?.game === game ? typed.text : game.position();
  const read = (event: Event): void => {
    event.preventDefault();
    edit(() => typedIn(text, game.rules()));
  };
  return (
    <section class="panel" aria-label="Layout">
      <div class="fields">
        <RulesSelect
          label="Rules"
          value={game.rules()}
          onChange={(rules) => edit((from) => withRules(from, rules))}
        />
        <Segments
          legend="Turn"
          choices={TURNS}
          value={game.view("spectator").turn}
          onChange={(player) => edit((from) => withTurn(from, player))}
        />
      </div>
      <div class="tools">
        <button onClick={() => edit(() => Game.fromPosition("rest=stock", game.rules()))}>
          Clear table
        </button>
        <button onClick={() => edit(withStockShuffled)}>Shuffle stock</button>
        <button onClick={() => edit(withoutStock)}>Scrap stock</button>
      </div>
      <details>
        <summary>As text</summary>
        <form class="stack" onSubmit={read}>
          <textarea
            aria-label="The position in the notation"
            rows={6}
            spellcheck={false}
            autocapitalize="none"
            value={text}
            onInput={(event) => setTyped({ game, text: event.currentTarget.value })}
          />
          <button>Set the position</button>
        </form>
      </details>
    </section>
  );
}
