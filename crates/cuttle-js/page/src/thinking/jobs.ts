// All that takes time. It runs in the worker, and loads its part of the package when first needed.

import type { CuttleError, GameRecord, Move, Narrator, Player, Rules } from "cuttle-rules";
import type {
  Analysis,
  Hint,
  Proof,
  Rating,
  Reply as Defence,
  ReviewedMove,
  Step,
} from "cuttle-rules/ai";
import type { Records } from "cuttle-rules/files";

import type { Task } from "../puzzles/link";

export interface Progress {
  /** Lets other jobs have a turn, and says whether to go on. It passes on a move of a review. */
  report: (reviewed?: ReviewedMove) => Promise<boolean>;
}

/** A game, and how its players are spoken of. */
interface Told {
  record: GameRecord;
  voice: Pick<Narrator, "viewer" | "names">;
}

/** After so many games without a puzzle, the search gives up. */
const MAX_GAMES = 1000;

/** The readers would speak of such a file's syntax. */
function refuseMedia({ type }: Blob, wanted: string): void {
  if (!/^(image|audio|video)\/|^application\/(pdf|zip)/.test(type)) return;
  const kind = type.startsWith("image") ? "a picture" : "another kind of file";
  throw Object.assign(new Error(`it is ${kind}, and holds no ${wanted}`), { name: "CuttleError" });
}

/** Gives each rating within `answer` the engine's words, which only the worker can ask for. */
async function worded<T>(answer: T): Promise<T> {
  const { tellRating } = await import("cuttle-rules/ai");
  const word = (_: string, value: unknown): unknown =>
    value instanceof Object && "winIn" in value
      ? { ...value, words: tellRating(value as Rating) }
      : value;
  return JSON.parse(JSON.stringify(answer), word) as T;
}

export const JOBS = {
  async loadBot(): Promise<void> {
    await import("cuttle-rules/ai");
  },

  async choose({ bot, record }: { bot: string; record: GameRecord }): Promise<Move | null> {
    const { Bot } = await import("cuttle-rules/ai");
    return new Bot(bot).choose(record);
  },

  async rate(record: GameRecord): Promise<Rating[]> {
    const { Search } = await import("cuttle-rules/ai");
    return worded(new Search().rate(record));
  },

  async hint({ record, voice }: Told): Promise<Hint | null> {
    const { Search, tell } = await import("cuttle-rules/ai");
    const hint = new Search().hint(record);
    return hint && worded({ ...hint, reason: tell(hint.reason, voice) });
  },

  async review({ record, voice }: Told, { report }: Progress): Promise<Analysis | undefined> {
    const { Review, tell } = await import("cuttle-rules/ai");
    const review = new Review(record);
    for (const reviewed of review) {
      const { rated } = reviewed;
      if (rated?.reason) rated.reason = tell(rated.reason, voice);
      if (!(await report(await worded(reviewed)))) return undefined;
    }
    return worded(review.analysis());
  },

  async puzzle(
    { rules, turns }: { rules: Rules; turns: number },
    { report }: Progress,
  ): Promise<{ position: string; player: Player } | null> {
    const { Puzzles } = await import("cuttle-rules/ai");
    let games = 0;
    for (const puzzle of new Puzzles(rules, [turns, turns])) {
      if (puzzle || ++games === MAX_GAMES || !(await report())) return puzzle;
    }
    return null;
  },

  async prove({ view, turns }: Task): Promise<Proof> {
    const { Prover } = await import("cuttle-rules/ai");
    return new Prover().prove(view, turns);
  },

  async defend({ view, turns, move }: Task & { move: Move }): Promise<Defence> {
    const { Prover } = await import("cuttle-rules/ai");
    return new Prover().defend(view, turns, move);
  },

  async line({ view, turns }: Task): Promise<Step[]> {
    const { Prover } = await import("cuttle-rules/ai");
    return new Prover().line(view, turns);
  },

  /** Records, or an export of cuttle.cards. */
  async open(file: Blob): Promise<Records> {
    refuseMedia(file, "games");
    const { importRows, readRecords } = await import("cuttle-rules/files");
    const content = await file.arrayBuffer();
    try {
      return readRecords(content);
    } catch (error) {
      // A file of records throws this only if it is of another format.
      if ((error as CuttleError).code !== "file.malformed") throw error;
      return importRows(content);
    }
  },

  async fromToml(file: Blob): Promise<Rules> {
    refuseMedia(file, "house rules");
    const { fromToml } = await import("cuttle-rules/files");
    return fromToml(await file.arrayBuffer());
  },

  async toToml(rules: Rules): Promise<string> {
    const { toToml } = await import("cuttle-rules/files");
    return toToml(rules);
  },
};

export type Job = keyof typeof JOBS;
export type Input<J extends Job> = Parameters<(typeof JOBS)[J]>[0];
export type Output<J extends Job> = Awaited<ReturnType<(typeof JOBS)[J]>>;

export type Request = { id: number; job: Job; input: unknown } | { id: number; job: "stop" };

export type Reply =
  | { id: number; reviewed: ReviewedMove }
  | { id: number; output: unknown }
  | { id: number; failure: string; refused: boolean };
