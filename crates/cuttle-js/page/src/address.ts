// All of the address is after the `#`, so a static host needs no rule for it.

import { useLayoutEffect, useState } from "preact/hooks";

export interface Address {
  part: string;
  query: URLSearchParams;
}

export type Query = Record<string, string | undefined>;

const followers = new Set<(hash: string) => void>();

export function addressOf(hash: string): Address {
  const [, part = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { part, query: new URLSearchParams(query) };
}

export function link(part: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  // Commas and equals signs need no escape here, and a position is easier to read without.
  const text = String(new URLSearchParams(given)).replace(/%2C|%3D/g, decodeURIComponent);
  return `#/${part}${text && "?"}${text}`;
}

/** A link to send. It begins with its version and ends with a mark, so that a cut shows. */
export function sentLink(part: string, version: number, query: Query): string {
  return link(part, { v: String(version), ...query, end: "1" });
}

/** Throws if a `sentLink` did not arrive whole. One without a version was written by hand. */
export function checkSent(query: URLSearchParams, newest: number): void {
  if (Number(query.get("v")) > newest) throw new Error("a newer release of the page made it");
  if (query.has("v") && !query.has("end")) throw new Error("it is cut off");
}

export function go(part: string, query?: Query): void {
  location.hash = link(part, query);
}

/** Changes the address, and adds no step for Back to go through. */
export function amend(hash: string): void {
  try {
    history.replaceState(history.state, "", hash);
  } catch {
    // Safari allows only so many in a few seconds. The page follows all the same.
  }
  for (const follow of followers) follow(hash);
}

export function useAddress(): Address {
  const [address, setAddress] = useState(() => addressOf(location.hash));
  // An ordinary effect waits for a paint, and would miss a link that is followed before it.
  useLayoutEffect(() => {
    const follow = (hash: string): void => setAddress(addressOf(hash));
    const hear = (): void => follow(location.hash);
    followers.add(follow);
    addEventListener("hashchange", hear);
    return () => {
      followers.delete(follow);
      removeEventListener("hashchange", hear);
    };
  }, []);
  return address;
}
