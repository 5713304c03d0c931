// The games that can be reviewed: the person's own, and those of a file.

import type { Records } from "cuttle-rules/files";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { go, link } from "../address";
import { downloadGames, forget, keptGames, resume } from "../kept/games";
import { useStore } from "../kept/store";
import { Confirm } from "../parts/Dialog";
import { OpenFile } from "../parts/files";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { ask } from "../thinking/ask";
import { GameList } from "./GameList";
import { Review } from "./Review";
import { Score } from "./Score";

type Opened = Records & { name: string };

/** It outlasts this screen, and lasts until the page is closed. */
let lastOpened: Opened | undefined;

function FileGames({ name, records, leftOut }: Opened): VNode {
  return (
    <section class="panel">
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {leftOut.length > 0 && (
        <Notice>
          Left out: {leftOut.length} of {leftOut.length + records.length}.
          <ul>
            {leftOut.slice(0, 10).map(({ message }, index) => (
              <li key={index}>{message}</li>
            ))}
          </ul>
        </Notice>
      )}
      {records.length + leftOut.length === 0 && <Notice>There is no game in this file.</Notice>}
      <GameList
        games={records.map((record) => ({ record }))}
        actions={(_, index) => (
          <a class="button" href={link("review", { file: String(index + 1) })}>
            Review
          </a>
        )}
      />
    </section>
  );
}

export function Games({ query }: { query: URLSearchParams }): VNode {
  const changes = useStore();
  const { games, unreadable } = useMemo(keptGames, [changes]);
  const [opened, setOpened] = useState(lastOpened);
  const [file, setFile] = useState<{ reading?: string; failure?: string }>({});
  const [doomed, setDoomed] = useState<string>();

  const [id, number] = [query.get("game"), query.get("file")];
  const wanted = id
    ? games.find((game) => game.id === id)?.record
    : opened?.records[Number(number) - 1];
  const record = useMemo(() => wanted, [JSON.stringify(wanted)]);
  if (record) return <Review key={id ?? number} record={record} />;

  const open = (chosen: File): void => {
    setFile({ reading: chosen.name });
    ask("open", chosen, {
      done: (read) => {
        setOpened((lastOpened = { ...read, name: chosen.name }));
        setFile({});
        const isClear = read.records.length === 1 && read.leftOut.length === 0;
        if (/^#\/review/.test(location.hash)) go("review", { file: isClear ? "1" : undefined });
      },
      failed: (message) => setFile({ failure: `${chosen.name} was not opened: ${message}` }),
    });
  };

  return (
    <div class="columns">
      <div class="stack">
        {id && (
          <Notice>That game is not kept in this browser. To share a game, download it.</Notice>
        )}
        {number && <Notice>That game was in a file. Open the file again to review it.</Notice>}
        {opened && <FileGames key={opened.name} {...opened} />}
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
              The games that you <a href={link("play")}>play</a> are kept here, in this browser
              alone.
            </p>
          )}
          <GameList
            games={games}
            actions={(game) => (
              <>
                {game.record.ending === "unfinished" ? (
                  <a class="button" href={link("play")} onClick={() => resume(game.id)}>
                    Resume
                  </a>
                ) : (
                  <a class="button" href={link("review", { game: game.id })}>
                    Review
                  </a>
                )}
                <button
                  class="quiet"
                  aria-label="Delete this game"
                  onClick={() => setDoomed(game.id)}
                >
                  <Icon name="delete" />
                </button>
              </>
            )}
          />
        </section>
      </div>
      <div class="stack">
        <section class="panel">
          <h2>Review a file</h2>
          <p class="muted">
            Game records, or an export of cuttle.cards. The file stays on your device.
          </p>
          <OpenFile label="Open a file" onFile={open} />
          <p role="status">{file.reading && `Reading ${file.reading}…`}</p>
          {file.failure && <Notice>{file.failure}</Notice>}
        </section>
        <Score games={games} />
      </div>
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
    </div>
  );
}
