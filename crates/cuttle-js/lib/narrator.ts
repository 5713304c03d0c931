import { eventsJson, json, text, voice } from "./boundary.js";
import { Whole } from "./contents.js";
import { engine } from "./core.js";
import * as wasm from "./generated/game.js";
import type {
  Card,
  Move,
  NumberedEvent,
  Offer,
  Passage,
  Player,
  Question,
  View,
  Viewer,
} from "./generated/types.js";

/** What the players are called. One without a name is "player 1" or "player 2". */
export type Names = { [player in Player]?: string };

/** Puts a game into English for one viewer. It needs only what a client is sent. */
export class Narrator extends Whole {
  /** The player who is "you". For a spectator, neither is. */
  readonly viewer: Viewer;
  readonly names: Names;

  constructor(viewer: Viewer = "spectator", names: Names = {}) {
    super();
    this.viewer = viewer;
    this.names = names;
  }

  /** One passage for each move in `events`, which start at a move or at the game's start. */
  story(events: readonly NumberedEvent[]): Passage[] {
    return engine.ask(wasm.tell_story, ...voice(this), eventsJson(events)) as Passage[];
  }

  /** One event in a sentence. That of `ended` tells how the game ended. */
  event(event: NumberedEvent): string {
    return engine.call(wasm.tell_event, ...voice(this), json(event));
  }

  /** What the player of `view` is asked, or `null` unless they are to move. */
  question(view: View): Question | null {
    return engine.ask(wasm.tell_question, ...voice(this), json(view)) as Question | null;
  }

  /** What `card` does where `view` has it, or else what it can be played for. */
  role(view: View, card: Card): string {
    return engine.call(wasm.tell_role, ...voice(this), json(view), text(card));
  }

  /** An offer in a sentence. */
  offer(offer: Offer): string {
    return engine.call(wasm.tell_offer, ...voice(this), json(offer));
  }

  /** A move as a short phrase, such as `Scuttle 5D with 9C`. */
  title(move: Move): string {
    return engine.call(wasm.tell_title, text(move));
  }
}
