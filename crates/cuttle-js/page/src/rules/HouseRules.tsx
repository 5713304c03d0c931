// The form shows a set as it is kept, so an edit in another tab joins those made here.

import { type DescribedRules, type Rules, describeRules } from "cuttle-rules";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { amend, link } from "../address";
import {
  type HouseRules as House,
  forgetHouseRules,
  keepHouseRules,
  keptHouseRules,
  newHouseRules,
} from "../kept/house";
import { useStore } from "../kept/store";
import { counted } from "../parts/counted";
import { Confirm } from "../parts/Dialog";
import { OpenFile, download } from "../parts/files";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { Typed } from "../parts/Typed";
import { NewGame } from "../play/NewGame";
import { ask } from "../thinking/ask";
import { useAnswer } from "../thinking/useAnswer";
import { judge } from "./fault";
import { rulesName } from "./names";
import { RuleCard } from "./RuleCard";
import { RulesSelect } from "./RulesSelect";
import { TableForm } from "./TableForm";

function startingFrom(base: Rules): House {
  const { table } = describeRules(base);
  return newHouseRules(base, typeof base === "string" ? { ...table, name: "house" } : table);
}

/** A rule set's name has no capital or space, and people type both. */
const asName = (typed: string): string => typed.trim().toLowerCase().replaceAll(" ", "-");

function differences(rules: DescribedRules, base: DescribedRules): number {
  return rules.ruleCard.filter(
    ({ topic, rule }) => !base.ruleCard.some((it) => it.topic === topic && it.rule === rule),
  ).length;
}

const show = (id?: string): void => amend(link("rules", { set: id }));

export function HouseRules({ query }: { query: URLSearchParams }): VNode {
  const sets = useMemo(keptHouseRules, [useStore()]);
  const wanted = sets.find(({ id }) => id === query.get("set"));
  const otherwise = useMemo(() => sets[0] ?? startingFrom("classic"), [query, wanted?.id]);
  const house = wanted ?? sets.find(({ id }) => id === otherwise.id) ?? otherwise;
  const { id, base, table: draft } = house;
  const isKept = sets.includes(house);

  const [badFile, setBadFile] = useState<string>();
  const [dialog, setDialog] = useState<"start" | "delete">();
  const close = (): void => setDialog(undefined);
  const card = useRef<HTMLElement>(null);
  const { rules, fault } = useMemo(() => judge(house), [house]);
  const before = useMemo(() => describeRules(base), [house]);
  const toml = useAnswer("toToml", rules?.table);
  const changes = rules && differences(rules, before);

  const change = (next: House): void => {
    keepHouseRules(next);
    setBadFile(undefined);
    if (next.id !== query.get("set")) show(next.id);
  };
  // A set that has changes of its own stays, and a new one is begun beside it.
  const startFrom = (next: Rules): void => {
    const table = { ...describeRules(next).table, name: draft.name };
    // A setting can differ although it changes no rule yet, so the settings themselves are compared.
    const settings = (it?: object): string => JSON.stringify({ ...it, name: "" });
    const isBlank = typeof next === "string" && settings(rules?.table) === settings(before.table);
    change(isBlank ? { id, base: next, table } : startingFrom(next));
  };
  const open = (file: File): void => {
    ask("fromToml", file, {
      done: (read) => {
        const { table } = describeRules(read);
        const same = keptHouseRules().find(
          (it) => JSON.stringify(judge(it).rules?.table) === JSON.stringify(table),
        );
        change(same ?? newHouseRules(base, table));
      },
      failed: (message) => setBadFile(`${file.name} was not opened: ${message}`),
    });
  };
  const showFault = (): void => document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();

  return (
    <div class="columns house-rules">
      <div class="stack">
        <section class="panel">
          <h2>Your own rules</h2>
          <p class="muted">
            Start from any rules, and change what you like. Each set is kept under its name, and the
            bot plays them all.
          </p>
          {isKept && (
            <div class="fields">
              <label class="labelled">
                <span>Your rule sets</span>
                <select value={id} onChange={(event) => show(event.currentTarget.value)}>
                  {sets.map((it) => (
                    <option key={it.id} value={it.id}>
                      {it.table.name}
                    </option>
                  ))}
                </select>
              </label>
              <button onClick={() => change(startingFrom("classic"))}>
                <Icon name="new" />
                New
              </button>
              <button
                aria-label="Delete these rules"
                title="Delete these rules"
                onClick={() => setDialog("delete")}
              >
                <Icon name="delete" />
              </button>
            </div>
          )}
          <div class="fields">
            <RulesSelect label="Start from" value={base} onChange={startFrom} />
            <label class="labelled">
              <span>Name</span>
              <Typed
                value={draft.name}
                parse={asName}
                maxLength={32}
                isWrong={fault?.key === "name"}
                onChange={(name) => change({ ...house, table: { ...draft, name } })}
              />
            </label>
            <OpenFile label="Open TOML" onFile={open} />
          </div>
          {badFile && <Notice>{badFile}</Notice>}
        </section>
        <TableForm
          draft={draft}
          rules={rules}
          fault={fault}
          onChange={(table) => change({ ...house, table })}
        />
      </div>
      <section ref={card} class="panel result" tabIndex={0} aria-label="Rule card">
        <h2>Rule card</h2>
        {rules ? (
          <RuleCard rules={rules} base={before} />
        ) : (
          <p class="muted">It comes back once the marked field is mended.</p>
        )}
        <details>
          <summary>As a TOML file</summary>
          <pre>{toml.output}</pre>
        </details>
      </section>
      <div class="bar">
        {fault ? (
          <Notice>
            These rules cannot be played: {fault.message}.
            <button onClick={showFault}>Show me</button>
          </Notice>
        ) : toml.failure ? (
          <Notice>
            The TOML file cannot be made: {toml.failure}.
            <button onClick={toml.retry}>Try again</button>
          </Notice>
        ) : (
          <p role="status">
            {changes ? counted(changes, "rule differs", "rules differ") : "No rule differs"} from{" "}
            {rulesName(base)}.
          </p>
        )}
        <div class="buttons">
          <button
            class="to-card"
            aria-label="Go to the rule card"
            onClick={() => card.current?.scrollIntoView()}
          >
            <Icon name="rules" />
          </button>
          <button
            disabled={!toml.output}
            onClick={() => download(`${draft.name}.toml`, toml.output ?? "")}
          >
            <Icon name="download" />
            Save TOML
          </button>
          <button class="primary" disabled={!rules} onClick={() => setDialog("start")}>
            Start a game
          </button>
        </div>
      </div>
      {dialog === "start" && <NewGame rules={rules?.table} onClose={close} />}
      {dialog === "delete" && (
        <Confirm
          title={`Delete ${draft.name}?`}
          deed="Delete"
          onClose={close}
          onConfirm={() => {
            forgetHouseRules(id);
            show();
          }}
        >
          These rules cannot be brought back. The games that were played under them stay.
        </Confirm>
      )}
    </div>
  );
}
