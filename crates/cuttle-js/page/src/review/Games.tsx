// The games that can be reviewed: the person's own, and those of a file.

import type { Refusal } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { type Query, amend, link } from "../address";
import {
  type Kept,
  downloadGames,
  forget,
  isBetweenFriends,
  keptGames,
  resume,
} from "../kept/games";
import { useStore } from "../kept/store";
import { Confirm } from "../parts/Dialog";
import { OpenFile } from "../parts/files";
import { Icon } from "../parts/Icon";
import { Notice, withQuotes } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { GameList } from "./GameList";
import { type Opened, openFile, useFiles } from "./opened";
import { Review } from "./Review";
import { Score } from "./Score";

/** What a screen keeps in the address. */
export interface Place {
  query: URLSearchParams;
  set: (changes: Query) => void;
}

/** Back then comes to the same part of a long list. */
function noteScroll(): void {
  history.replaceState({ scrollY }, "");
}

/** For this one, the package's message goes on to advise a programmer. */
function whyLeftOut({ code, fields, message }: Refusal): string {
  return code === "row.noVersion"
    ? `game ${String(fields.gameId)} has neither a version nor a date, so its rules are unknown`
    : message;
}

function FileGames({ file, query, set }: Place & { file: Opened }): VNode {
  const { id, name, records, leftOut } = file;
  return (
    <section class="panel file">
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {leftOut.length > 0 && (
        <Notice>
          Left out: {leftOut.length} of {leftOut.length + records.length}.
          <ul>
            {leftOut.slice(0, 10).map((refusal, index) => (
              <li key={index}>{withQuotes(whyLeftOut(refusal))}</li>
            ))}
          </ul>
        </Notice>
      )}
      {records.length + leftOut.length === 0 && <Notice>There is no game in this file.</Notice>}
      <GameList
        games={records.map((record) => ({ record }))}
        shown={query.get("rows")}
        onMore={(rows) => set({ file: id, rows })}
        actions={(_, index) => (
          <a
            class="button"
            href={link("review", { file: id, number: String(index + 1) })}
            onClick={noteScroll}
          >
            Review
          </a>
        )}
      />
    </section>
  );
}

function OwnGames({ games, unreadable, query, set }: Place & ReturnType<typeof keptGames>): VNode {
  const [doomed, setDoomed] = useState<string>();
  const actions = ({ id, record }: Kept): VNode => (
    <>
      {record.ending === "unfinished" && (
        <a class="button" href={link("play")} onClick={() => resume(id)}>
          Resume
        </a>
      )}
      {(record.ending !== "unfinished" || isBetweenFriends(record)) && (
        <a class="button" href={link("review", { game: id })} onClick={noteScroll}>
          Review
        </a>
      )}
      <button class="quiet" aria-label="Delete this game" onClick={() => setDoomed(id)}>
        <Icon name="delete" />
      </button>
    </>
  );
  return (
    <section class="panel">
      <div class="heading">
        <h2>Your games</h2>
        <button disabled={games.length === 0} onClick={() => downloadGames(games)}>
          <Icon name="download" />
          Download all
        </button>
      </div>
      {unreadable > 0 && (
        <Notice>
          Kept games that this release cannot read, and has left as they are: {unreadable}.
        </Notice>
      )}
      {games.length === 0 && (
        <p class="muted">
          The games that you <a href={link("play")}>play</a> are kept here, in this browser alone.
        </p>
      )}
      <GameList
        games={games}
        shown={query.get("games")}
        onMore={(count) => set({ games: count })}
        actions={actions}
      />
      {doomed && (
        <Confirm
          title="Delete this game?"
          deed="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => forget(doomed)}
        >
          It cannot be brought back.
        </Confirm>
      )}
    </section>
  );
}

export function Games({ query }: { query: URLSearchParams }): VNode {
  const changes = useStore();
  const kept = useMemo(keptGames, [changes]);
  const { opened, reading, failure } = useFiles();
  const set = (more: Query): void =>
    amend(link("review", { ...Object.fromEntries(query), ...more }));

  const [id, fileId, number] = ["game", "file", "number"].map((key) => query.get(key));
  const file = fileId ? opened.find((it) => it.id === fileId) : opened[0];
  const wanted = id
    ? kept.games.find((game) => game.id === id)?.record
    : fileId && file?.records[Number(number) - 1];
  const record = useMemo(() => wanted, [JSON.stringify(wanted)]);
  const screen = [id, fileId, number].join();
  useLayoutEffect(() => {
    scrollTo(0, (history.state as { scrollY?: number } | null)?.scrollY ?? 0);
  }, [screen]);
  useLayoutEffect(() => {
    if (failure) reveal(".opener .notice");
  }, [failure]);
  if (record) {
    // Its players may go on with it.
    const isSealed = record.ending === "unfinished" && (!!id || isBetweenFriends(record));
    return <Review key={screen} record={record} isSealed={isSealed} query={query} set={set} />;
  }

  return (
    <div class="columns">
      <div class="stack">
        {id && (
          <Notice>That game is not kept in this browser. To share a game, download it.</Notice>
        )}
        {fileId && !file && <Notice>That was in a file. Open the file again to review it.</Notice>}
        {file && <FileGames file={file} query={query} set={set} />}
        <OwnGames {...kept} query={query} set={set} />
      </div>
      <div class="stack">
        <section class="panel opener">
          <h2>Review a file</h2>
          <p class="muted">
            Game records, or an export of cuttle.cards. The file stays on your device.
          </p>
          <OpenFile label="Open a file" onFile={openFile} />
          <p role="status">{reading && `Reading ${reading}…`}</p>
          {failure && <Notice>{failure}</Notice>}
        </section>
        <Score games={kept.games} query={query} set={set} />
      </div>
    </div>
  );
}
