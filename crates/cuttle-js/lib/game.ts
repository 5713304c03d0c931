import { ask, call, json, optional, recordJson, seedText, text } from "./boundary.js";
import { CARDS } from "./generated/constants.js";
import * as wasm from "./generated/referee.js";
import type {
  Actor,
  Bookmark,
  Card,
  Ending,
  LabelledMove,
  Move,
  NumberedEvent,
  Outcome,
  Player,
  Prompt,
  Record,
  RefereeView,
  Refusal,
  Rules,
  Status,
  View,
  Viewer,
} from "./generated/types.js";
import { Held } from "./held.js";
import { type Seed, secureBelow, secureSeed, shuffled } from "./random.js";

const texts = new Map<number, Move>();

function movesOf(indices: Uint16Array): Move[] {
  const moves: Move[] = [];
  for (const index of indices) {
    let move = texts.get(index);
    if (move === undefined) texts.set(index, (move = wasm.move_text(index) as Move));
    moves.push(move);
  }
  return moves;
}

/**
 * A start, the moves since, and what each player has seen of them. It knows every card: send
 * players its views and events. A method that refuses throws a `CuttleError`.
 */
export class Game {
  readonly #held: Held;

  private constructor(make: () => wasm.Game) {
    if (typeof make !== "function") {
      throw new TypeError("start a game with Game.deal, fromDeck, fromPosition or fromRecord");
    }
    this.#held = new Held(call(make));
  }

  /**
   * Deals a game. Without a seed, the system's secure generator shuffles. A seed gives the same
   * cards everywhere and for ever, but a player could work it out from their hand.
   */
  static deal(rules: Rules, seed?: Seed): Game {
    if (seed === undefined) return Game.fromDeck(rules, shuffled(CARDS));
    return new Game(() => wasm.Game.deal(json(rules), seedText(seed)));
  }

  /** Deals from the 52 cards in your order, the top card first. */
  static fromDeck(rules: Rules, deck: readonly Card[]): Game {
    const cards: unknown = Array.isArray(deck) ? deck.map(text).join() : deck;
    return new Game(() => wasm.Game.from_deck(json(rules), text(cards)));
  }

  /** Starts at a position in the notation. Give `rules` if they are not shipped ones. */
  static fromPosition(position: string, rules?: Rules): Game {
    return new Game(() => wasm.Game.from_position(text(position), optional(rules, json)));
  }

  /** Replays a record, or its JSON. The game does not keep the tags. */
  static fromRecord(record: Record | string): Game {
    return new Game(() => wasm.Game.from_record(recordJson(record)));
  }

  /** A game of its own with the same history. */
  clone(): Game {
    return new Game(() => this.#held.game.copy());
  }

  /** Makes a move for whoever is to move, be that chance. Its errors are for the referee alone. */
  play(move: string): void {
    call(() => this.#held.game.play(text(move)));
  }

  /** Makes a move that `player` sent. No error tells them anything hidden. */
  playAs(player: Player, move: string): void {
    call(() => this.#held.game.play_as(text(player), text(move)));
  }

  /**
   * Makes all moves of chance that are due, and returns how many. `below(n)` gives a uniform whole
   * number below `n`. By default it is the system's secure generator.
   */
  settleChance(below: (count: number) => number = secureBelow): number {
    let made = 0;
    for (; this.status() === "chance"; made++) {
      const moves = this.legalMoves();
      const move = moves[below(moves.length) % moves.length];
      if (move === undefined) throw new RangeError("below(n) must give a whole number below n");
      this.play(move);
    }
    return made;
  }

  /**
   * Makes moves while only one is legal, and returns how many. A `resolve` that comes at once shows
   * that its player has no counter, so between strangers ask anyway.
   */
  playForced(): number {
    return call(() => this.#held.game.play_forced());
  }

  /** Ends the game with a win for `player`'s opponent, whoever is to move. */
  concede(player: Player): void {
    call(() => this.#held.game.concede(text(player)));
  }

  /** Ends the game in a stalemate that both players have agreed to. */
  agreeStalemate(): void {
    call(() => this.#held.game.agree_stalemate());
  }

  /** Takes back the last move, concession or agreed stalemate, and says whether there was one. */
  undo(): boolean {
    return this.#held.game.undo();
  }

  /**
   * Goes back to the last point at which `player` had more than one legal move, and returns how
   * many times it had to undo. It reopens a game that has ended.
   */
  takeBack(player: Player): number {
    return call(() => this.#held.game.take_back(text(player)));
  }

  /** The name of a shipped rule set, or else the whole table. */
  rules(): Rules {
    return ask(() => this.#held.game.rules()) as Rules;
  }

  /** The position that the game started from. It names every card. */
  start(): string {
    return this.#held.game.start();
  }

  /** The position now. It names every card. */
  position(): string {
    return this.#held.game.position();
  }

  /** Who is to move, or how the game came out. */
  status(): Status {
    return this.#held.game.status() as Status;
  }

  /** Who makes the next move, or `null` once the game has ended. */
  toMove(): Actor | null {
    return ask(() => this.#held.game.to_move()) as Actor | null;
  }

  /** What the next move is for, or `null` once the game has ended. */
  prompt(): Prompt | null {
    return ask(() => this.#held.game.prompt()) as Prompt | null;
  }

  /** How the game came out, or `null` while it goes on. */
  outcome(): Outcome | null {
    return ask(() => this.#held.game.outcome()) as Outcome | null;
  }

  /** As `outcome`, but it tells a concession or an agreement from an end by the rules. */
  ending(): Ending | null {
    return ask(() => this.#held.game.ending()) as Ending | null;
  }

  /** The player who has won, if one has. */
  winner(): Player | null {
    return ask(() => this.#held.game.winner()) as Player | null;
  }

  /** The moves so far, those of chance included. */
  moves(): Move[] {
    return movesOf(this.#held.game.moves());
  }

  /** The legal moves of whoever is to move. */
  legalMoves(): Move[] {
    return movesOf(this.#held.game.legal_moves());
  }

  /** All that `viewer` knows now. */
  view(viewer: Viewer): View {
    return ask(() => this.#held.game.view(text(viewer))) as View;
  }

  /** A view with every card, for no player's eyes. */
  refereeView(): RefereeView {
    return ask(() => this.#held.game.referee_view()) as RefereeView;
  }

  /** What `viewer` has seen happen, less the first `seen` events. */
  events(viewer: Viewer, seen = 0): NumberedEvent[] {
    return ask(() => this.#held.game.events(text(viewer), text(seen))) as NumberedEvent[];
  }

  /** All that has happened, with every card named, for no player's eyes. */
  refereeEvents(): NumberedEvent[] {
    return ask(() => this.#held.game.referee_events()) as NumberedEvent[];
  }

  /** A word that stands for `viewer`'s events so far. Unlike a count, it survives takebacks. */
  bookmark(viewer: Viewer): Bookmark {
    return call(() => this.#held.game.bookmark(text(viewer)));
  }

  /** The events that the client with `bookmark` lacks. With none or a stale one, that is all. */
  eventsAfter(viewer: Viewer, bookmark?: Bookmark): NumberedEvent[] {
    if (bookmark === undefined) return this.events(viewer);
    return ask(() => this.#held.game.events_after(text(viewer), text(bookmark))) as NumberedEvent[];
  }

  /** Whether the client with `bookmark` has events that are no longer the game's. */
  isStale(viewer: Viewer, bookmark: Bookmark): boolean {
    return call(() => this.#held.game.is_stale(text(viewer), text(bookmark)));
  }

  /** The legal moves of `viewer`, each with a sentence. Empty unless they are to move. */
  options(viewer: Viewer): LabelledMove[] {
    return ask(() => this.#held.game.options(text(viewer))) as LabelledMove[];
  }

  /** Why `viewer` may not make the move now, or `null` if they may. It tells nothing hidden. */
  check(viewer: Viewer, move: string): Refusal | null {
    return ask(() => this.#held.game.check(text(viewer), text(move))) as Refusal | null;
  }

  /** A whole position that fits what `viewer` knows, with the hidden cards dealt at random. */
  sample(viewer: Viewer, seed: Seed = secureSeed()): string {
    return call(() => this.#held.game.sample(text(viewer), seedText(seed)));
  }

  /** A whole game, drawn at random, in which `viewer` has seen just the same events. */
  resample(viewer: Viewer, seed: Seed = secureSeed()): Game {
    return new Game(() => this.#held.game.resample(text(viewer), seedText(seed)));
  }

  /** The game in the form that every later release reads. It names every card. */
  toRecord(tags: Record["tags"] = {}): Record {
    const record = { ...(ask(() => this.#held.game.record()) as Record), tags: { ...tags } };
    // A tag that no reader takes is refused now, and not when the game is opened again.
    if (Object.values(record.tags).some((tag) => typeof tag !== "string")) Game.fromRecord(record);
    return record;
  }

  /** The record, so that `JSON.stringify` saves a game. */
  toJSON(): Record {
    return this.toRecord();
  }
}
