import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface Props<T> {
  value: T;
  /** What a text stands for. */
  parse: (text: string) => T;
  onChange: (value: T) => void;
  label?: string;
  isWrong?: boolean;
  inputMode?: "numeric";
  maxLength?: number;
  placeholder?: string;
}

/** A box that keeps its text as it was typed until it is left. To rewrite it would move the caret. */
export function Typed<T extends string | number | null>(props: Props<T>): VNode {
  const { value, parse, onChange, label, isWrong, ...more } = props;
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...more}
      aria-label={label}
      aria-invalid={isWrong}
      autocapitalize="none"
      spellcheck={false}
      value={typed !== undefined && parse(typed) === value ? typed : (value ?? "")}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(parse(currentTarget.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
