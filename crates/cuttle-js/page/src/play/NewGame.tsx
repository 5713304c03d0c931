import type { Rules } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { go } from "../address";
import { type Choices, LEVELS, keepChoices, lastChoices } from "../kept/choices";
import { Dialog } from "../parts/Dialog";
import { Segments } from "../parts/Segments";
import { RulesSelect } from "../rules/RulesSelect";
import { deal } from "./start";

const SEATS = [
  [1, "I move first"],
  [2, "I deal"],
  ["random", "Random"],
] as const;

export function NewGame({ rules, onClose }: { rules?: Rules; onClose: () => void }): VNode {
  const [choices, setChoices] = useState<Choices>(() => ({
    ...lastChoices(),
    ...(rules && { rules }),
  }));
  const start = (event: Event): void => {
    event.preventDefault();
    keepChoices(choices);
    deal(choices);
    onClose();
    go("play");
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <RulesSelect
          label="Rules"
          value={choices.rules}
          onChange={(next) => setChoices({ ...choices, rules: next })}
        />
        <Segments
          legend="The bot’s level, from a beginner’s to its best"
          choices={LEVELS.map((level) => [level, String(level)] as const)}
          value={choices.level}
          onChange={(level) => setChoices({ ...choices, level })}
        />
        <Segments<Choices["seat"]>
          legend="Seat"
          choices={SEATS}
          value={choices.seat}
          onChange={(seat) => setChoices({ ...choices, seat })}
        />
        <p class="muted">
          The bot sees only what a player would. A game that you leave is kept under Review.
        </p>
        <button class="primary">Deal</button>
      </form>
    </Dialog>
  );
}
