import type { Card, NumberedEvent, RefereeView, View } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Face } from "../cards/Face";
import { cardName } from "../cards/names";
import { counted } from "../parts/counted";
import { Dialog } from "../parts/Dialog";
import { PlayingCard } from "./PlayingCard";
import type { Choice } from "./useChoice";

interface Props {
  view: View | RefereeView;
  events: readonly NumberedEvent[];
  choice?: Choice;
}

/** The top of the pile. A view lists the scrap in card order, and the events say what came last. */
function lastScrapped({ view, events }: Props): Card[] {
  const arrivals = events.flatMap((it) =>
    it.type === "moved" && it.to === "scrap" ? it.card : [],
  );
  const order = (card: Card): number => arrivals.lastIndexOf(card);
  return view.scrap.toSorted((a, b) => order(a) - order(b)).slice(-4);
}

export function Piles(props: Props): VNode {
  const { view, choice } = props;
  const [isOpen, setOpen] = useState(false);
  const top = view.stock.find(({ depth }) => depth === 0)?.card;
  const canDraw = choice?.options.some(({ move }) => move === "draw") ?? false;
  const passes = view.passes > 0 && counted(view.passes, "pass", "passes");
  return (
    <div class="piles">
      <button
        class="pile"
        data-zone="stock"
        disabled={!canDraw}
        onClick={() => choice?.play("draw")}
      >
        <span class={`heap ${view.stockSize > 1 ? "thick" : ""}`}>
          {view.stockSize > 0 && (
            <span class={`card ${canDraw && choice?.hint === "draw" ? "hinted" : ""}`}>
              <Face card={top} />
            </span>
          )}
        </span>
        <span class="caption">
          {passes || (
            <>
              Stock <b>{view.stockSize}</b>
            </>
          )}
        </span>
        {top && <span class="unseen">with the {cardName(top)} on top</span>}
        {canDraw && <span class="unseen">Draw a card</span>}
      </button>
      <button
        class="pile"
        data-zone="scrap"
        disabled={view.scrap.length === 0}
        onClick={() => setOpen(true)}
      >
        <span class="heap untidy">
          {lastScrapped(props).map((card) => (
            <span key={card} class="card" data-card={card}>
              <Face card={card} />
            </span>
          ))}
        </span>
        <span class="caption">
          Scrap <b>{view.scrap.length}</b>
        </span>
      </button>
      {isOpen && (
        <Dialog title="The scrap" onClose={() => setOpen(false)}>
          <div class="tray">
            {view.scrap.map((card) => (
              <PlayingCard key={card} card={card} />
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
