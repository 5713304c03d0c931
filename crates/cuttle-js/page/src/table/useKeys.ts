// Playing from the keyboard.

import { useLayoutEffect, useRef } from "preact/hooks";

import type { Choice } from "./useChoice";

let isTyping = false;
addEventListener("keydown", () => (isTyping = true));
addEventListener("pointerdown", () => (isTyping = false));

function focus(...selectors: string[]): void {
  const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
  found.find(Boolean)?.focus();
}

/** The focus follows the move: from a card to what it can do, and then to the next question. */
export function useKeys({ picked, putBack }: Choice): void {
  useLayoutEffect(() => {
    if (isTyping && picked) focus(".option[data-own]");
  }, [picked]);
  useLayoutEffect(() => {
    if (isTyping && document.activeElement === document.body) {
      focus(
        ".option[data-own]",
        ".card.hinted:enabled",
        ".card.playable",
        ".option",
        ".dock .primary",
      );
    }
  });
  const latest = useRef({ picked, putBack });
  latest.current = { picked, putBack };
  useLayoutEffect(() => {
    const press = ({ key }: KeyboardEvent): void => {
      if (document.querySelector("dialog[open]")) return;
      if (key === "Escape" && latest.current.picked) {
        focus("button.card.picked");
        latest.current.putBack();
      }
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const stops = [...document.querySelectorAll<HTMLElement>("button.card, .option")];
      const at = stops.findIndex((stop) => stop === document.activeElement);
      if (step && at >= 0) stops.at((at + step) % stops.length)?.focus();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
