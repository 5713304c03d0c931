import type { Rules } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { go, link } from "../address";
import {
  type Choices,
  type Company,
  LEVELS,
  keepChoices,
  keepCompany,
  lastChoices,
  lastCompany,
} from "../kept/choices";
import { Dialog } from "../parts/Dialog";
import { Notice } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { Segments } from "../parts/Segments";
import { RulesSelect } from "../rules/RulesSelect";
import { deal, dealForFriends } from "./start";

const OPPONENTS = [
  ["bot", "The bot"],
  ["friend", "A friend"],
] as const;
const SEATS = [
  [1, "I move first"],
  [2, "I deal"],
  ["random", "Random"],
] as const;
const ROLES = ["Who moves first", "Who deals"];

export function NewGame({ rules, onClose }: { rules?: Rules; onClose: () => void }): VNode {
  const [choices, setChoices] = useState<Choices>(() => ({
    ...lastChoices(),
    ...(rules && { rules }),
  }));
  const [{ opponent, names }, setCompany] = useState(lastCompany);
  const [one = "", two = ""] = names.map((name, index) => name.trim() || `Player ${index + 1}`);
  const areAlike = opponent === "friend" && one.toLowerCase() === two.toLowerCase();
  const start = (event: Event): void => {
    event.preventDefault();
    keepChoices(choices);
    keepCompany({ opponent, names });
    if (opponent === "friend") dealForFriends(choices.rules, one, two);
    else deal(choices);
    onClose();
    go("play");
    reveal(".board");
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <Segments<Company["opponent"]>
          legend="Against"
          choices={OPPONENTS}
          value={opponent}
          onChange={(next) => setCompany({ opponent: next, names })}
        />
        <RulesSelect
          label="Rules"
          value={choices.rules}
          onChange={(next) => setChoices({ ...choices, rules: next })}
        />
        {opponent === "friend" ? (
          <div class="fields">
            {names.map((name, index) => (
              <label key={index} class="labelled">
                <span>{ROLES[index]}</span>
                <input
                  value={name}
                  maxLength={24}
                  placeholder={`Player ${index + 1}`}
                  aria-invalid={areAlike}
                  onInput={({ currentTarget: { value } }) =>
                    setCompany({ opponent, names: index ? [names[0], value] : [value, names[1]] })
                  }
                />
              </label>
            ))}
          </div>
        ) : (
          <>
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
          </>
        )}
        {areAlike && <Notice>Give two different names.</Notice>}
        <p class="muted">
          {opponent === "friend"
            ? "You share this device, and the hands are hidden while you pass it."
            : "The bot sees only what a player would."}{" "}
          A game that you leave is kept under Review. New to Cuttle? Play the{" "}
          <a href={link("guide")}>guided game</a>.
        </p>
        <button class="primary" disabled={areAlike}>
          Deal
        </button>
      </form>
    </Dialog>
  );
}
