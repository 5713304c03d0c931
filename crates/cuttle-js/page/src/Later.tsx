import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Notice, reason } from "./parts/Notice";
import type * as Screens from "./screens";

let screens: typeof Screens | undefined;

export async function loadScreens(): Promise<void> {
  screens = await import("./screens");
}

export function Trouble({ cause }: { cause: unknown }): VNode {
  return (
    <Notice>
      Something went wrong: {reason(cause)}. Your games are kept.
      <button onClick={() => location.reload()}>Reload</button>
    </Notice>
  );
}

/** One of the screens that are loaded behind the first table. */
export function Later({ screen }: { screen: (loaded: typeof Screens) => VNode }): VNode | null {
  const [{ failure }, setLoaded] = useState<{ failure?: string }>({});
  useEffect(() => {
    if (screens) return;
    loadScreens().then(
      () => setLoaded({}),
      () => setLoaded({ failure: "part of the page failed to load" }),
    );
  }, []);
  return screens ? screen(screens) : failure ? <Trouble cause={failure} /> : null;
}
