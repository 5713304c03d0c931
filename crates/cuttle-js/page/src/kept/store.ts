// What the page keeps in the browser. Each game has a key of its own, so no write can lose another.
// The files beside this one say what each key holds. Every later release must still read them.

import { useLayoutEffect, useState } from "preact/hooks";

/** The number is the version of what is stored. Other keys are never read or changed. */
const PREFIX = "cuttle/1/";

/** What the browser would not take. It is offered again with each later change. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();
let lastWriter: "here" | "elsewhere" = "here";

/** Even looking at `localStorage` throws where it is turned off. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function changed(writer: typeof lastWriter): void {
  lastWriter = writer;
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  for (const listener of listeners) listener();
}

function readText(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/** What `check` makes of a stored value, or `undefined` if there is none or `check` throws. */
export function read<T>(key: string, check: (value: unknown) => T): T | undefined {
  return attempt(() => check(JSON.parse(readText(key) ?? "")));
}

export function write(key: string, value: unknown): void {
  unsaved.set(key, JSON.stringify(value));
  changed("here");
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  changed("here");
}

/** As `read`, for a form that says its version. One of a later release is not read. */
export function readVersioned<T>(key: string, check: (value: T) => T): T | undefined {
  return read(key, (value) => {
    const { version, ...rest } = value as { version: unknown };
    return version === 1 ? check(rest as T) : undefined;
  });
}

export function writeVersioned(key: string, value: object): void {
  write(key, { version: 1, ...value });
}

/** The time sorts ids, and the rest keeps two tabs apart. */
export function newId(): string {
  return `${new Date().toISOString()}-${Math.random().toString(36).slice(2, 6)}`;
}

/** What follows `folder` in each key that starts with it, the newest first. */
export function idsUnder(folder: string): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = PREFIX + folder;
  const ids = [...keys].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  return ids.sort().reverse();
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Whether another tab is playing. This one then only watches, or the bot would move twice. */
export function isOnlooker(): boolean {
  return lastWriter === "elsewhere";
}

/** Draws the component again whenever the store changes, and gives a count of those changes. */
export function useStore(): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const listener = (): void => setChanges((count) => count + 1);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return changes;
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) changed("elsewhere");
});
addEventListener("focus", () => changed("here"));
addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});
