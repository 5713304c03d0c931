import type { Player } from "cuttle-rules";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { useInSight } from "../parts/scrolling";
import { type Told, paragraph } from "../table/story";

export function Log({ story, person }: { story: Told[]; person: Player }): VNode {
  const list = useInSight("li:last-child", story);
  return (
    <section class="panel">
      <h2>Moves</h2>
      <ol ref={list} class="log" tabIndex={0} aria-label="Moves">
        {story.slice(-300).map((told, index) => (
          <li
            key={index}
            class={told.isResolve ? "result" : told.actor === person ? "own" : "other"}
          >
            <Words text={paragraph(told)} />
          </li>
        ))}
      </ol>
    </section>
  );
}
