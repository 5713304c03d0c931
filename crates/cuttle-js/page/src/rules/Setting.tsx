// The control for one declared key, by the kind of its values.

import type { VNode } from "preact";

import { Typed } from "../parts/Typed";

export type Key = { name: string; meaning: string; otherwise: unknown } & (
  | { kind: "switch" }
  | { kind: "word"; words: readonly string[] }
  | { kind: "number" | "pair" | "goals"; min: number; max: number }
  | { kind: "limit"; words: readonly string[]; min: number; max: number }
);

interface Props {
  declared: Key;
  /** What sets its name apart from others like it, such as a rank. */
  owner?: string;
  value: unknown;
  /** What is wrong with it. */
  fault?: string;
  onChange: (value: unknown) => void;
}

/** `hand_limit` as `Hand limit`. */
export function spoken(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replace(/[-_]/g, " ");
}

interface WordProps {
  name: string;
  words: readonly string[];
  value: string;
  isWrong?: boolean;
  onChange: (word: string) => void;
}

export function WordSelect({ name, words, value, isWrong, onChange }: WordProps): VNode {
  return (
    <select
      aria-label={name}
      aria-invalid={isWrong}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {words.map((word) => (
        <option key={word} value={word}>
          {word === "T" ? "10" : spoken(word)}
        </option>
      ))}
    </select>
  );
}

type Boxed = number | string | null;

/** An empty box is `null`, and leaves its key out. What is no whole number stays as it was typed. */
function asNumber(typed: string): Boxed {
  return /^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : typed.trim() || null;
}

const CAPTIONS = {
  pair: ["Player 1", "Player 2"],
  goals: ["No King", "1 King", "2 Kings", "3 Kings", "4 Kings"],
};

function Control({ declared, owner, value, fault, onChange }: Props): VNode {
  const name = (owner ? `${owner}: ` : "") + spoken(declared.name);
  if (declared.kind === "switch") {
    return (
      <input
        type="checkbox"
        role="switch"
        aria-label={name}
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (declared.kind === "word") {
    return (
      <WordSelect
        name={name}
        words={declared.words}
        value={String(value)}
        isWrong={!!fault}
        onChange={onChange}
      />
    );
  }
  const box = (label: string, number: unknown, set: (number: Boxed) => void): VNode => (
    <Typed
      label={label}
      inputMode="numeric"
      isWrong={!!fault}
      value={number as Boxed}
      parse={asNumber}
      onChange={set}
    />
  );
  if (declared.kind === "number") return box(name, value, onChange);
  if (declared.kind === "limit") {
    const [none = ""] = declared.words;
    const [word = none, size = 8] =
      typeof value === "object"
        ? ((Object.entries(value ?? {})[0] ?? []) as [string?, unknown?])
        : [];
    return (
      <>
        <WordSelect
          name={name}
          words={declared.words}
          value={word}
          onChange={(next) => onChange(next === none ? none : { [next]: size })}
        />
        {word !== none && box(`${name}: cards`, size, (next) => onChange({ [word]: next }))}
      </>
    );
  }
  const numbers = value as unknown[];
  return (
    <>
      {CAPTIONS[declared.kind].map((caption, index) => (
        <label key={caption}>
          {box(`${name}: ${caption}`, numbers[index], (next) =>
            onChange(numbers.with(index, next)),
          )}
          <small>{caption}</small>
        </label>
      ))}
    </>
  );
}

export function Setting(props: Props): VNode {
  const { declared, value, fault } = props;
  return (
    <div class="setting">
      <p>
        <b>{spoken(declared.name)}</b>
        <small>{declared.meaning}</small>
      </p>
      <div class="controls">
        <Control {...props} value={value === undefined ? declared.otherwise : value} />
      </div>
      {fault && <small class="fault">{fault}</small>}
    </div>
  );
}
