import type { Passage, Player } from "cuttle-rules";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { useInSight } from "../parts/scrolling";

export function Log({ story, person }: { story: Passage[]; person: Player }): VNode {
  const list = useInSight("li:last-child", story);
  return (
    <section class="panel">
      <h2>Moves</h2>
      {story.length === 0 && <p class="muted">None has been made yet.</p>}
      <ol ref={list} class="log" tabIndex={0} aria-label="Moves">
        {story.slice(-300).map(({ actor, move, text }, index) => (
          <li
            key={index}
            class={move === "resolve" ? "result" : actor === person ? "own" : "other"}
          >
            <Words text={text} />
          </li>
        ))}
      </ol>
    </section>
  );
}
