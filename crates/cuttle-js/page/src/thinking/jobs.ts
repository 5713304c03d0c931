// All that takes time. It runs in the worker, and loads its part of the package when first needed.

import type { Move, GameRecord, Rules } from "cuttle-rules";
import type { Analysis, Rating, ReviewedMove } from "cuttle-rules/ai";
import type { Records } from "cuttle-rules/files";

export interface Progress {
  /** Passes on a move of a review, lets other jobs have a turn, and says whether to go on. */
  report: (reviewed: ReviewedMove) => Promise<boolean>;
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
    return new Search().rate(record);
  },

  async review(record: GameRecord, { report }: Progress): Promise<Analysis | undefined> {
    const { Review } = await import("cuttle-rules/ai");
    const review = new Review(record);
    for (const reviewed of review) if (!(await report(reviewed))) return undefined;
    return review.analysis();
  },

  /** Records, or an export of cuttle.cards. */
  async open(file: Blob): Promise<Records> {
    const { importRows, readRecords } = await import("cuttle-rules/files");
    const content = await file.arrayBuffer();
    try {
      return readRecords(content);
    } catch (asRecords) {
      try {
        return importRows(content);
      } catch (asRows) {
        // Tell the fault under the format that the file looks like. UTF-16 adds only zeros.
        const start = (await file.slice(0, 1 << 16).text()).replaceAll("\0", "");
        throw /move.?type|gamestaterow/i.test(start) ? asRows : asRecords;
      }
    }
  },

  async fromToml(file: Blob): Promise<Rules> {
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
