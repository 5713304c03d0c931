// All of the address is after the `#`, so a static host needs no rule for it.

import { useLayoutEffect, useState } from "preact/hooks";

export interface Address {
  part: string;
  query: URLSearchParams;
}

export type Query = Record<string, string | undefined>;

function current(): Address {
  const [, part = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { part, query: new URLSearchParams(query) };
}

export function link(part: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  // Commas and equals signs need no escape here, and a position is easier to read without.
  const text = String(new URLSearchParams(given)).replace(/%2C|%3D/g, decodeURIComponent);
  return `#/${part}${text && "?"}${text}`;
}

export function go(part: string, query?: Query): void {
  location.hash = link(part, query);
}

export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  // An ordinary effect waits for a paint, and would miss a link that is followed before it.
  useLayoutEffect(() => {
    const follow = (): void => setAddress(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}
