import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";

import icon from "../icon.svg";
import { type Address, link, useAddress } from "./address";
import { Drawings } from "./cards/Drawings";
import { downloadGames, keptGames } from "./kept/games";
import { hasUnsaved, useStore } from "./kept/store";
import { Later, Trouble, loadScreens } from "./Later";
import { Notice } from "./parts/Notice";
import { Play } from "./play/Play";

const TABS = {
  play: "Play",
  puzzles: "Puzzles",
  review: "Review",
  position: "Position",
  rules: "House rules",
};
const TITLES = new Map(Object.entries({ ...TABS, guide: "A guided game" }));

function Part({ part, query }: Address): VNode {
  const [crash] = useErrorBoundary() as [unknown, unknown];
  if (crash) return <Trouble cause={crash} />;
  switch (part) {
    case "play":
      return <Play />;
    case "guide":
      return <Later screen={({ Guide }) => <Guide query={query} />} />;
    case "puzzles":
      return <Later screen={({ Puzzles }) => <Puzzles query={query} />} />;
    case "review":
      return <Later screen={({ Games }) => <Games query={query} />} />;
    case "position":
      return <Later screen={({ Position }) => <Position query={query} />} />;
    case "rules":
      return <Later screen={({ HouseRules }) => <HouseRules query={query} />} />;
    default:
      return <Notice>There is no such page. The link may have been cut off.</Notice>;
  }
}

export function App(): VNode {
  const address = useAddress();
  const part = address.part || "play";
  const title = TITLES.get(part) ?? "Not found";
  // A layout lives in the address, so its tab leads back to the last one.
  const lastPosition = useRef(link("position"));
  if (part === "position") lastPosition.current = location.hash;
  useStore();
  // If this fails, the screen that is opened says so.
  useEffect(() => void loadScreens().catch(() => undefined), []);
  useLayoutEffect(() => {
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
          {Object.entries(TABS).map(([name, words]) => (
            <a
              key={name}
              href={name === "position" ? lastPosition.current : link(name)}
              aria-label={words}
              aria-current={name === part ? "page" : undefined}
            >
              {name === "rules" ? (
                <span data-short="Rules">
                  <span>{words}</span>
                </span>
              ) : (
                words
              )}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 class="unseen">{title}</h1>
        {hasUnsaved() && (
          <div class="pinned">
            <Notice>
              This browser’s store is full or off: changes last only while this page is open. Delete
              old games to make room.
              <button onClick={() => downloadGames(keptGames().games)}>Download your games</button>
            </Notice>
          </div>
        )}
        <Part key={part} part={part} query={address.query} />
      </main>
    </>
  );
}
