import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";

import icon from "../icon.svg";
import { type Address, link, useAddress } from "./address";
import { Drawings } from "./cards/Drawings";
import { downloadGames, keptGames } from "./kept/games";
import { hasUnsaved, useStore } from "./kept/store";
import { Notice, reason } from "./parts/Notice";
import { Play } from "./play/Play";
import type * as Screens from "./screens";

const PARTS = { play: "Play", review: "Review", position: "Position", rules: "House rules" };

let screens: typeof Screens | undefined;

function Part({ part, query }: Address): VNode | null {
  const [crash] = useErrorBoundary() as [unknown, unknown];
  const [loaded, setLoaded] = useState<{ failure?: unknown }>({});
  useEffect(() => {
    import("./screens").then(
      (module) => {
        screens = module;
        setLoaded({});
      },
      (failure: unknown) => setLoaded({ failure }),
    );
  }, []);
  const failure = crash ?? (part === "play" ? undefined : loaded.failure);
  if (failure) {
    return (
      <Notice>
        Something went wrong: {reason(failure)}. Your games are kept.
        <button onClick={() => location.reload()}>Reload</button>
      </Notice>
    );
  }
  switch (part) {
    case "play":
      return <Play />;
    case "review":
      return screens ? <screens.Games query={query} /> : null;
    case "position":
      return screens ? <screens.Position query={query} /> : null;
    case "rules":
      return screens ? <screens.HouseRules /> : null;
    default:
      return <Notice>There is no such page. The link may have been cut off.</Notice>;
  }
}

export function App(): VNode {
  const address = useAddress();
  const part = address.part || "play";
  const title = Object.entries(PARTS).find(([name]) => name === part)?.[1] ?? "Not found";
  // A layout lives in the address, so its tab leads back to the last one.
  const lastPosition = useRef(link("position"));
  if (part === "position") lastPosition.current = location.hash;
  useStore();
  useEffect(() => {
    document.title = `${title} · Cuttle`;
    scrollTo(0, 0);
  }, [title]);
  return (
    <>
      <Drawings />
      <header class="masthead">
        <span class="brand">
          <img src={icon} alt="" width={28} height={28} />
          <span>Cuttle</span>
        </span>
        <nav aria-label="Parts">
          {Object.entries(PARTS).map(([name, words]) => (
            <a
              key={name}
              href={name === "position" ? lastPosition.current : link(name)}
              aria-current={name === part ? "page" : undefined}
            >
              {words}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 class="unseen">{title}</h1>
        {hasUnsaved() && (
          <Notice>
            This browser’s store is full or turned off, so your latest changes last only while this
            page is open. Deleting old games under Review makes room.
            <button onClick={() => downloadGames(keptGames().games)}>Download your games</button>
          </Notice>
        )}
        <Part key={part} part={part} query={address.query} />
      </main>
    </>
  );
}
