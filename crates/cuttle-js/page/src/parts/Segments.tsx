import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: string;
  choices: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons, drawn side by side. */
export function Segments<T>({ legend, choices, value, onChange }: Props<T>): VNode {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      <div>
        {choices.map(([choice, words]) => (
          <label key={words}>
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
