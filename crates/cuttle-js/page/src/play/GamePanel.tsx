import type { GameRecord } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { botIn, counts, isAssisted, isBetweenFriends } from "../kept/games";
import { Confirm } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { About } from "../rules/About";
import { botName, rulesName } from "../rules/names";
import { RulesButton } from "../rules/RulesButton";
import { NewGame } from "./NewGame";

interface Props {
  record: GameRecord;
  /** Absent while nobody can concede. */
  onConcede?: () => void;
  /** The tools that come first. */
  children: ComponentChildren;
}

function stakes(record: GameRecord): string {
  if (isBetweenFriends(record)) return "Your friend wins.";
  return counts(record)
    ? "It counts as a loss."
    : "The bot wins. This game had help, so it does not count in your score.";
}

/** What game this is, and what can be done about it besides making a move. */
export function GamePanel({ record, onConcede, children }: Props): VNode {
  const [dialog, setDialog] = useState<"new" | "concede">();
  const close = (): void => setDialog(undefined);
  return (
    <section class="panel" aria-label="This game">
      <div class="heading">
        <div>
          <h2>{rulesName(record.rules)}</h2>
          <About rules={record.rules} />
          <p class="muted">
            {isBetweenFriends(record) ? "Between friends" : botName(botIn(record))}
            {isAssisted(record) && ", with help"}
          </p>
        </div>
        <button onClick={() => setDialog("new")}>
          <Icon name="new" />
          New game
        </button>
      </div>
      <div class="tools">
        {children}
        <button disabled={!onConcede} onClick={() => setDialog("concede")}>
          <Icon name="concede" />
          Concede
        </button>
        <RulesButton rules={record.rules} />
      </div>
      {dialog === "new" && <NewGame onClose={close} />}
      {dialog === "concede" && onConcede && (
        <Confirm title="Concede this game?" deed="Concede" onClose={close} onConfirm={onConcede}>
          {stakes(record)}
        </Confirm>
      )}
    </section>
  );
}
