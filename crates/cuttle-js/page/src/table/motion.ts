// Cards slide from where they were to where they are.

import type { NumberedEvent } from "cuttle-rules";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Place {
  x: number;
  y: number;
}

/** By the layout alone, so a slide that is under way makes no difference. */
function placeOf(element: HTMLElement, board: HTMLElement): Place {
  const place = { x: 0, y: 0 };
  for (
    let at: Element | null = element;
    at instanceof HTMLElement && at !== board;
    at = at.offsetParent
  ) {
    place.x += at.offsetLeft;
    place.y += at.offsetTop;
  }
  return place;
}

/** Animates the board's `data-card` elements whenever the `events` change. */
export function useMotion(events: readonly NumberedEvent[]): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  const before = useRef({ width: 0, places: new Map<string, Place>() });
  useLayoutEffect(() => {
    const board = ref.current;
    if (!board || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const places = new Map<string, Place>();
    for (const element of board.querySelectorAll<HTMLElement>("[data-card]")) {
      const card = element.dataset.card ?? "";
      const to = placeOf(element, board);
      places.set(card, to);
      if (before.current.width !== board.offsetWidth) continue;
      // A card that was not in sight comes from the zone that it last left.
      const move = events.findLast((event) => event.type === "moved" && event.card === card);
      const zone = board.querySelector<HTMLElement>(
        `[data-zone="${move?.type === "moved" ? move.from : "stock"}"]`,
      );
      const from = before.current.places.get(card) ?? (zone ? placeOf(zone, board) : to);
      if (from.x === to.x && from.y === to.y) continue;
      const start = `${from.x - to.x}px ${from.y - to.y}px`;
      element.animate(
        { translate: [start, "0 0"], zIndex: [5, 5] },
        { duration: 380, easing: "cubic-bezier(.3, .7, .2, 1)" },
      );
    }
    before.current = { width: board.offsetWidth, places };
  }, [events]);
  return ref;
}
