import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the list's item that matches `selector` in sight, and leaves the page where it is. */
export function useInSight(selector: string, change: unknown): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>(selector);
    if (item && list.current)
      list.current.scrollTop = item.offsetTop - list.current.clientHeight / 2;
  }, [selector, change]);
  return list;
}

/** Scrolls the page as little as brings each into sight, once it is drawn. The last comes first. */
export function reveal(...selectors: string[]): void {
  requestAnimationFrame(() => {
    for (const selector of selectors)
      document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  });
}
