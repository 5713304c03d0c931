import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import { Offer } from "../guide/Offer";
import { lastChoices, wasOfferedGuide } from "../kept/choices";
import { currentGame, hasNeverPlayed, isBetweenFriends } from "../kept/games";
import { useStore } from "../kept/store";
import { Later } from "../Later";
import { ask } from "../thinking/ask";
import { Match } from "./Match";
import { deal } from "./start";

/** The game that is on the table. A first visit deals one. */
export function Play(): VNode | null {
  useStore();
  const found = currentGame();
  // The same game stays the same object, so that other changes to the store restart nothing.
  const kept = useMemo(() => found, [JSON.stringify(found)]);
  useLayoutEffect(() => {
    if (!kept) deal(lastChoices());
  }, [kept]);
  useEffect(() => {
    // If this fails, the bot's first move tries again and says why.
    const ignore = (): void => undefined;
    ask("loadBot", undefined, { done: ignore, failed: ignore });
  }, []);
  if (!kept) return null;
  if (isBetweenFriends(kept.record))
    return <Later screen={({ Friends }) => <Friends key={kept.id} kept={kept} />} />;
  return (
    <>
      <Match key={kept.id} kept={kept} />
      {!wasOfferedGuide() && hasNeverPlayed(kept) && <Offer />}
    </>
  );
}
