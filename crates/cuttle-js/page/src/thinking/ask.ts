// The page's end of the worker.

import type { ReviewedMove } from "cuttle-rules/ai";

import type { Input, Job, Output, Reply, Request } from "./jobs";

export interface Listener<J extends Job> {
  done: (output: Output<J>) => void;
  failed: (message: string) => void;
  reviewed?: (move: ReviewedMove) => void;
}

const waiting = new Map<number, Listener<Job>>();
let worker: Worker | undefined;
let lastId = 0;

/** A worker never tries a failed download again, so the next job gets a new one. */
function giveUp(cause: string): void {
  worker?.terminate();
  worker = undefined;
  const listeners = [...waiting.values()];
  waiting.clear();
  for (const { failed } of listeners) failed(`part of the page failed to load or run (${cause})`);
}

function hear({ data }: MessageEvent<Reply>): void {
  const listener = waiting.get(data.id);
  if ("reviewed" in data) return listener?.reviewed?.(data.reviewed);
  if ("failure" in data && !data.refused) return giveUp(data.failure);
  waiting.delete(data.id);
  if ("failure" in data) listener?.failed(data.failure);
  else listener?.done(data.output as Output<Job>);
}

function send(request: Request): void {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = hear;
    worker.onerror = () => giveUp("check the connection");
  }
  worker.postMessage(request);
}

/** Starts a job. Once the function that it returns is called, the listener hears nothing more. */
export function ask<J extends Job>(job: J, input: Input<J>, listener: Listener<J>): () => void {
  const id = ++lastId;
  waiting.set(id, listener);
  send({ id, job, input });
  return () => {
    if (waiting.delete(id)) send({ id, job: "stop" });
  };
}
