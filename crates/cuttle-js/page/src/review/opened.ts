// The files of games that were opened. They outlast the screen, and last until the page is closed.

import type { Records } from "cuttle-rules/files";
import { useLayoutEffect, useState } from "preact/hooks";

import { go } from "../address";
import { ask } from "../thinking/ask";

export interface Opened extends Records {
  /** What the address calls it. No other file gets the same, even after a reload. */
  id: string;
  name: string;
}

interface Files {
  /** The newest first. */
  opened: Opened[];
  reading?: string;
  failure?: string;
}

/** A file can be large, so only so many are held. */
const HELD = 5;

let files: Files = { opened: [] };
let listener: ((files: Files) => void) | undefined;

function change(next: Files): void {
  files = next;
  listener?.(next);
}

export function openFile(file: File): void {
  const [{ name }, from] = [file, location.hash];
  change({ opened: files.opened, reading: name });
  ask("open", file, {
    done: (read) => {
      const id = Math.random().toString(36).slice(2, 8);
      change({ opened: [{ ...read, id, name }, ...files.opened].slice(0, HELD) });
      const isClear = read.records.length === 1 && read.leftOut.length === 0;
      // One who has gone on to something else finds the file in the list.
      if (location.hash === from) go("review", { file: id, number: isClear ? "1" : undefined });
    },
    failed: (why) => change({ opened: files.opened, failure: `${name} was not opened: ${why}` }),
  });
}

export function useFiles(): Files {
  const [now, setNow] = useState(files);
  useLayoutEffect(() => {
    listener = setNow;
    return () => (listener = undefined);
  }, []);
  return now;
}
