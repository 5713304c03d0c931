import type { Outlook } from "cuttle-rules/ai";
import type { ComponentChildren, VNode } from "preact";

import { Words } from "../cards/Words";
import { titleOf } from "../table/narration";
import { chanceText } from "./chance";

interface Props {
  heading: string;
  outlook: Outlook;
  /** What stands between the move and its line. */
  children?: ComponentChildren;
}

/** A move, its chance, and how the game may go on from it. */
export function Line({ heading, outlook: { rating, line }, children }: Props): VNode {
  const told = line.flatMap(({ text }) => text || []);
  return (
    <div class="line">
      <p>
        {heading}:{" "}
        <b>
          <Words text={titleOf(rating.move)} />
        </b>{" "}
        <span class="chance">{chanceText(rating, " to win")}</span>
      </p>
      {children}
      {told.length > 1 && (
        <p class="muted">
          For example: <Words text={told.join(" ")} />
        </p>
      )}
    </div>
  );
}
