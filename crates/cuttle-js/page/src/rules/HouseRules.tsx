import { type DescribedRules, type Rules, type Table, describeRules } from "cuttle-rules";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { keepHouseRules, keptHouseRules } from "../kept/choices";
import { OpenFile, download } from "../parts/files";
import { Icon } from "../parts/Icon";
import { Notice, reason } from "../parts/Notice";
import { NewGame } from "../play/NewGame";
import { ask } from "../thinking/ask";
import { useAnswer } from "../thinking/useAnswer";
import { rulesName } from "./names";
import { RuleCard } from "./RuleCard";
import { RulesSelect } from "./RulesSelect";
import { type Draft, TableForm } from "./TableForm";

interface Form {
  base: Rules;
  draft: Draft;
}

function startingFrom(base: Rules, name: string): Form {
  return { base, draft: { ...describeRules(base).table, name } };
}

function firstForm(): Form {
  const kept = keptHouseRules();
  return kept ? { base: kept.base, draft: { ...kept.table } } : startingFrom("classic", "house");
}

/** A rule set's name has no capital or space, and people type both. */
const asName = (typed: string): string => typed.toLowerCase().replaceAll(" ", "-");

function judge(draft: Draft): { rules?: DescribedRules; fault?: string } {
  // The key of an empty box is left out.
  const json = JSON.stringify(draft, (_, value: unknown) => value ?? undefined);
  if (json.includes("null,") || json.includes("null]")) return { fault: "a number is missing" };
  try {
    return { rules: describeRules(JSON.parse(json) as Table) };
  } catch (error) {
    return { fault: reason(error) };
  }
}

export function HouseRules(): VNode {
  const [{ base, draft }, setForm] = useState(firstForm);
  const [badFile, setBadFile] = useState<string>();
  const [isStarting, setStarting] = useState(false);
  const card = useRef<HTMLElement>(null);
  const { rules, fault } = useMemo(() => judge(draft), [draft]);
  const before = useMemo(() => describeRules(base), [base]);
  const toml = useAnswer("toToml", rules?.table);
  const problem = fault ?? toml.failure;
  const changes =
    rules?.ruleCard.filter(
      ({ topic, rule }) => !before.ruleCard.some((it) => it.topic === topic && it.rule === rule),
    ).length ?? 0;

  const change = (form: Form): void => {
    setForm(form);
    setBadFile(undefined);
    const table = judge(form.draft).rules?.table;
    if (table) keepHouseRules({ base: form.base, table });
  };
  const startFrom = (next: Rules): void => {
    const mayReplace = (rules && changes === 0) || confirm("Start again, and lose your changes?");
    // Drawing the form again puts the old choice back.
    change(mayReplace ? startingFrom(next, draft.name) : { base, draft });
  };
  const open = (file: File): void => {
    ask("fromToml", file, {
      done: (read) => change({ base, draft: { ...describeRules(read).table } }),
      failed: (message) => setBadFile(`${file.name} was not opened: ${message}`),
    });
  };

  return (
    <div class="columns house-rules">
      <div class="stack">
        <section class="panel">
          <h2>Your own rules</h2>
          <p class="muted">
            Start from any rules, and change what you like. The bot plays them all.
          </p>
          <div class="fields">
            <RulesSelect label="Start from" value={base} onChange={startFrom} />
            <label class="labelled">
              <span>Name</span>
              <input
                value={draft.name}
                maxLength={32}
                autocapitalize="none"
                spellcheck={false}
                onInput={(event) =>
                  change({ base, draft: { ...draft, name: asName(event.currentTarget.value) } })
                }
              />
            </label>
            <OpenFile label="Open TOML" onFile={open} />
          </div>
          {badFile && <Notice>{badFile}</Notice>}
        </section>
        <TableForm draft={draft} rules={rules} onChange={(next) => change({ base, draft: next })} />
      </div>
      <section ref={card} class="panel result" tabIndex={0} aria-label="Rule card">
        <h2>Rule card</h2>
        {rules && <RuleCard rules={rules} base={before} />}
        <details>
          <summary>As a TOML file</summary>
          <pre>{toml.output}</pre>
        </details>
      </section>
      <div class="bar">
        {problem ? (
          <Notice>These rules cannot be played: {problem}</Notice>
        ) : (
          <p role="status">
            {changes === 0
              ? "No rule differs"
              : changes === 1
                ? "1 rule differs"
                : `${changes} rules differ`}{" "}
            from {rulesName(base)}.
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
          <button class="primary" disabled={!!problem} onClick={() => setStarting(true)}>
            Start a game
          </button>
        </div>
      </div>
      {isStarting && <NewGame rules={rules?.table} onClose={() => setStarting(false)} />}
    </div>
  );
}
