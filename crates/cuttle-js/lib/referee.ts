import { optional, recordJson, storedJson, text } from "./boundary.js";
import { checkWritable, contentsOf, setContents } from "./contents.js";
import { engine } from "./core.js";
import { Game } from "./game.js";
import * as wasm from "./generated/game.js";
import type {
  Bookmark,
  GameRecord,
  Message,
  Offer,
  Player,
  Refusal,
  Rules,
  StoredReferee,
  Viewer,
} from "./generated/types.js";
import { Held } from "./held.js";
import { checked, secureBelow } from "./random.js";

/** A referee in Rust, and its stored form, from which it can be made again. */
class Kept {
  readonly held: Held<wasm.Referee>;
  stored: string;

  constructor(open: (json: string) => wasm.Referee, json: string) {
    this.stored = json;
    this.held = new Held(
      engine,
      () => this.#noted(open(this.stored)),
      () => wasm.restore_referee(this.stored),
    );
  }

  change(work: (referee: wasm.Referee) => void): void {
    this.held.use((referee) => {
      work(referee);
      this.#noted(referee);
    });
  }

  #noted(referee: wasm.Referee): wasm.Referee {
    this.stored = referee.stored();
    return referee;
  }
}

const kept = (referee: Referee): Kept => contentsOf(referee) as Kept;

function change(referee: Referee, work: (referee: wasm.Referee) => void): void {
  checkWritable(referee);
  kept(referee).change(work);
  setContents(referee, kept(referee));
}

/**
 * A game, and all that happens between its two players: moves, concessions, offers and timeouts.
 * It makes the moves of chance. It knows every card: send each viewer their `message`.
 */
export class Referee {
  /** Takes over a copy of `game`. It is refused while chance is to move. */
  constructor(game: Game | GameRecord) {
    setContents(this, new Kept(wasm.new_referee, recordJson(game)));
  }

  /** Starts a game that the system's secure generator has shuffled. */
  static deal(rules: Rules): Referee {
    return new Referee(Game.deal(rules));
  }

  /** Opens what `toStored` gave, or its JSON. */
  static restore(stored: StoredReferee | string): Referee {
    const referee = Object.create(Referee.prototype) as Referee;
    setContents(referee, new Kept(wasm.restore_referee, storedJson(stored)));
    return referee;
  }

  /**
   * Does what `player` sent: a move, `concede`, or `offer`, `accept` or `decline` with `stalemate`
   * or `takeback`. No refusal tells them anything hidden. `below(n)` makes chance's moves, as in
   * `Game.settleChance`.
   */
  request(player: Player, request: string, below: (count: number) => number = secureBelow): void {
    const chance = { below: (count: number) => checked(below, count) };
    change(this, (referee) => referee.request(text(player), text(request), chance));
  }

  /** Why `request` would be refused now, or `null` if it would not. */
  check(player: Player, request: string): Refusal | null {
    return kept(this).held.ask("check", text(player), text(request)) as Refusal | null;
  }

  /** Ends the game with a loss for `player`, who has run out of time by your clock. */
  timeOut(player: Player): void {
    change(this, (referee) => referee.time_out(text(player)));
  }

  /** All that `viewer` needs now. Give the bookmark of their last message, if they have had one. */
  message(viewer: Viewer, bookmark?: Bookmark | null): Message {
    return kept(this).held.ask("message", text(viewer), optional(bookmark, text)) as Message;
  }

  /** The offer that waits for an answer, if there is one. */
  openOffer(): Offer | null {
    return kept(this).held.ask("open_offer") as Offer | null;
  }

  /** The offers that have not been accepted, the oldest first. */
  offers(): Offer[] {
    return this.toStored().offers;
  }

  /** A copy of the game. */
  game(): Game {
    return Game.fromRecord(kept(this).held.call("record"));
  }

  /** The game and its offers, in a form that every later release reads. It names every card. */
  toStored(): StoredReferee {
    return JSON.parse(kept(this).stored) as StoredReferee;
  }

  /** Throws, so that a reply which holds a referee by mistake does not give the cards away. */
  toJSON(): never {
    throw new TypeError(
      "a Referee knows every card: send a player their message(), which has their view, " +
        "or save toStored() or game().toRecord()",
    );
  }
}
