import type { VNode } from "preact";

import { go } from "../address";
import { Face } from "../cards/Face";
import { noteGuideOffered } from "../kept/choices";
import { Dialog } from "../parts/Dialog";

const FAN = ["2D", "8D", "JC", "QH", "KS"] as const;

/** Greets a person's first visit. */
export function Offer(): VNode {
  const start = (): void => {
    noteGuideOffered();
    go("guide");
  };
  return (
    <Dialog title="New to Cuttle?" onClose={noteGuideOffered}>
      <div class="fan">
        {FAN.map((card) => (
          <span key={card} class="card">
            <Face card={card} glasses={card === "8D"} />
          </span>
        ))}
      </div>
      <p>A guided game has you play each kind of card once. It takes about three minutes.</p>
      <div class="buttons">
        <button class="primary" autofocus onClick={start}>
          Start the guided game
        </button>
        <button onClick={noteGuideOffered}>Skip</button>
      </div>
    </Dialog>
  );
}
