import { json, optional, recordJson, seedText, text } from "./boundary.js";
import { checkWritable, contentsOf, setContents } from "./contents.js";
import { engine, movesOf } from "./core.js";
import { CARDS } from "./generated/constants.js";
import * as wasm from "./generated/game.js";
import type {
  Actor,
  Bookmark,
  Card,
  Ending,
  GameRecord,
  LabelledMove,
  Move,
  NumberedEvent,
  Outcome,
  Player,
  Prompt,
  RefereeView,
  Refusal,
  Rules,
  Status,
  View,
  Viewer,
} from "./generated/types.js";
import { History } from "./history.js";
import { type Seed, checked, secureBelow, secureSeed, shuffled } from "./random.js";

const history = (game: Game): History => contentsOf(game) as History;

function change<R>(game: Game, work: (game: wasm.Game) => R): R {
  checkWritable(game);
  try {
    return history(game).change(work);
  } finally {
    setContents(game, history(game));
  }
}

/** To ignore it would hand a caller events that it already has. */
function refuseCount(count: unknown): void {
  if (count !== undefined) {
    throw new TypeError("a count of events goes wrong after a takeback: use eventsAfter");
  }
}

/**
 * A start, the moves since, and what each player has seen of them. It knows every card: send
 * players its views and events. A method that refuses throws a `CuttleError`.
 */
export class Game {
  private constructor(make: (...args: never[]) => wasm.Game, ...args: (string | undefined)[]) {
    if (typeof make !== "function") {
      throw new TypeError("start a game with Game.deal, fromDeck, fromPosition or fromRecord");
    }
    setContents(this, new History(() => make(...(args as never[]))));
  }

  /**
   * Deals a game. Without a seed, the system's secure generator shuffles. A seed gives the same
   * cards everywhere and for ever, but a player could work it out from their hand.
   */
  static deal(rules: Rules, seed?: Seed): Game {
    if (seed === undefined) return Game.fromDeck(rules, shuffled(CARDS));
    return new Game(wasm.deal, json(rules), seedText(seed));
  }

  /** Deals from the 52 cards in your order, the top card first. */
  static fromDeck(rules: Rules, deck: readonly Card[]): Game {
    const cards: unknown = Array.isArray(deck) ? deck.map(text).join() : deck;
    return new Game(wasm.from_deck, json(rules), text(cards));
  }

  /** Starts at a position in the notation. Give `rules` if they are not shipped ones. */
  static fromPosition(position: string, rules?: Rules): Game {
    return new Game(wasm.from_position, text(position), optional(rules, json));
  }

  /** Replays a record, or its JSON. The game does not keep the tags. */
  static fromRecord(record: GameRecord | string): Game {
    return new Game(wasm.from_record, recordJson(record));
  }

  /** A game of its own with the same history. */
  clone(): Game {
    return new Game(() => history(this).held.call("copy"));
  }

  /** Makes a move for whoever is to move, be that chance. Its errors are for the referee alone. */
  play(move: string): void {
    change(this, (game) => game.play(text(move)));
  }

  /** Makes a move that `player` sent. No error tells them anything hidden. */
  playAs(player: Player, move: string): void {
    change(this, (game) => game.play_as(text(player), text(move)));
  }

  /**
   * Makes all moves of chance that are due, and returns how many. `below(n)` gives a uniform whole
   * number below `n`. By default it is the system's secure generator.
   */
  settleChance(below: (count: number) => number = secureBelow): number {
    let made = 0;
    for (; this.status() === "chance"; made++) {
      const moves = this.legalMoves();
      this.play(moves[checked(below, moves.length)] as Move);
    }
    return made;
  }

  /**
   * Makes moves while only one is legal, and returns how many. A `resolve` that comes at once shows
   * that its player has no counter, so between strangers ask anyway.
   */
  playForced(): number {
    return change(this, (game) => game.play_forced());
  }

  /** Ends the game with a win for `player`'s opponent, whoever is to move. */
  concede(player: Player): void {
    change(this, (game) => game.concede(text(player)));
  }

  /** Ends the game with a loss for `player`, who has run out of time by your clock. */
  timeOut(player: Player): void {
    change(this, (game) => game.time_out(text(player)));
  }

  /** Ends the game in a stalemate that both players have agreed to. */
  agreeStalemate(): void {
    change(this, (game) => game.agree_stalemate());
  }

  /** Takes back the last move, concession, timeout or agreement, and says whether there was one. */
  undo(): boolean {
    return change(this, (game) => game.undo());
  }

  /**
   * Goes back to the last point at which `player` had more than one legal move, and returns how
   * many times it had to undo. It reopens a game that has ended.
   */
  takeBack(player: Player): number {
    return change(this, (game) => game.take_back(text(player)));
  }

  /** The name of a shipped rule set, or else the whole rule set. */
  rules(): Rules {
    return JSON.parse(history(this).rules) as Rules;
  }

  /** The position that the game started from. It names every card. */
  start(): string {
    return history(this).start;
  }

  /** The position now. It names every card. */
  position(): string {
    return history(this).held.call("position");
  }

  /** Who is to move, or how the game came out. */
  status(): Status {
    return history(this).standing.status;
  }

  /** Who makes the next move, or `null` once the game has ended. */
  toMove(): Actor | null {
    return history(this).standing.toMove;
  }

  /** What the next move is for, or `null` once the game has ended. */
  prompt(): Prompt | null {
    return history(this).standing.prompt;
  }

  /** How the game came out, or `null` while it goes on. */
  outcome(): Outcome | null {
    return history(this).standing.outcome;
  }

  /** As `outcome`, but it tells a concession, timeout or agreement from an end by the rules. */
  ending(): Ending | null {
    return history(this).standing.ending;
  }

  /** The player who has won, if one has. */
  winner(): Player | null {
    return history(this).standing.winner;
  }

  /** The moves so far, those of chance included. */
  moves(): Move[] {
    return movesOf(history(this).moves);
  }

  /** The legal moves of whoever is to move. */
  legalMoves(): Move[] {
    return movesOf(history(this).held.call("legal_moves"));
  }

  /** All that `viewer` knows now. */
  view(viewer: Viewer): View {
    return history(this).held.ask("view", text(viewer)) as View;
  }

  /** A view with every card, for no player's eyes. */
  refereeView(): RefereeView {
    return history(this).held.ask("referee_view") as RefereeView;
  }

  /** All that `viewer` has seen happen. `eventsAfter` gives only what a client lacks. */
  events(viewer: Viewer): NumberedEvent[];
  events(viewer: Viewer, count?: unknown): NumberedEvent[] {
    refuseCount(count);
    return this.eventsAfter(viewer);
  }

  /** All that has happened, with every card named, for no player's eyes. */
  refereeEvents(): NumberedEvent[];
  refereeEvents(count?: unknown): NumberedEvent[] {
    refuseCount(count);
    return history(this).held.ask("referee_events") as NumberedEvent[];
  }

  /** A word that stands for `viewer`'s events so far. It holds across takebacks. */
  bookmark(viewer: Viewer): Bookmark {
    return history(this).held.call("bookmark", text(viewer));
  }

  /** The events that the client with `bookmark` lacks. With none or a stale one, that is all. */
  eventsAfter(viewer: Viewer, bookmark?: Bookmark | null): NumberedEvent[] {
    return history(this).held.ask(
      "events_after",
      text(viewer),
      optional(bookmark, text),
    ) as NumberedEvent[];
  }

  /** Whether the client with `bookmark` has events that are no longer the game's. */
  isStale(viewer: Viewer, bookmark: Bookmark): boolean {
    return history(this).held.call("is_stale", text(viewer), text(bookmark));
  }

  /** The legal moves of `viewer`, each with a sentence. Empty unless they are to move. */
  options(viewer: Viewer): LabelledMove[] {
    return history(this).held.ask("options", text(viewer)) as LabelledMove[];
  }

  /** Why `viewer` may not make the move now, or `null` if they may. It tells nothing hidden. */
  check(viewer: Viewer, move: string): Refusal | null {
    return history(this).held.ask("check", text(viewer), text(move)) as Refusal | null;
  }

  /**
   * A whole position that fits what `viewer` knows, with the hidden cards dealt at random. It is
   * refused after a concession, timeout or agreement, which no position shows: `resample` keeps those.
   */
  sample(viewer: Viewer, seed: Seed = secureSeed()): string {
    return history(this).held.call("sample", text(viewer), seedText(seed));
  }

  /** A whole game, drawn at random, in which `viewer` has seen just the same events. */
  resample(viewer: Viewer, seed: Seed = secureSeed()): Game {
    const digits = seedText(seed);
    return new Game(() => history(this).held.call("resample", text(viewer), digits));
  }

  /**
   * The game in the form that every later release reads. It names every card. Half an emoji in a
   * tag becomes U+FFFD, and tags that could not be read back are refused.
   */
  toRecord(tags?: GameRecord["tags"]): GameRecord {
    const record = history(this).held.ask("record") as GameRecord;
    if (tags === undefined) return record;
    const tagged = JSON.stringify({ ...record, tags }, (_, value: unknown) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    return engine.ask(wasm.rewrite_record, recordJson(tagged)) as GameRecord;
  }

  /** Throws, so that a reply which holds a game by mistake does not give its cards away. */
  toJSON(): never {
    throw new TypeError("a Game knows every card: send a player its view(), or save toRecord()");
  }
}
