// The person's house rules. Each set is kept as it stands in the form, be that valid or not.

import { RULE_SETS, type Rules, type Table, describeRules } from "cuttle-rules";

import { idsUnder, newId, read, readVersioned, remove, writeVersioned } from "./store";

/** A rule set as it is being typed, which may be no valid one. */
export interface Draft extends Record<string, unknown> {
  name: string;
  oneoffs?: Record<string, Record<string, unknown> | undefined>;
}

export interface HouseRules {
  id: string;
  /** The rule set that the differences are shown against. */
  base: Rules;
  table: Draft;
}

const HOUSE = "house/";
/** The one set that the page once had room for. It sorts before every other id. */
const ONLY = { id: "0", key: "house-rules" };

const isShipped = (name: string): boolean => RULE_SETS.some((shipped) => shipped === name);

/** Those could be kept under the name of a shipped rule set. */
function renamed<T extends { name: string }>(table: T): T {
  return isShipped(table.name) ? { ...table, name: `my-${table.name}` } : table;
}

function checked(id: string, { base, table }: HouseRules): HouseRules {
  describeRules(base);
  return { id, base, table: { ...table, name: table.name.trim() } };
}

/** The newest first. */
export function keptHouseRules(): HouseRules[] {
  const sets = idsUnder(HOUSE).flatMap(
    (id) => readVersioned<HouseRules>(HOUSE + id, (value) => checked(id, value)) ?? [],
  );
  const only = read(ONLY.key, (value) => checked(ONLY.id, value as HouseRules));
  const isReplaced = sets.some(({ id }) => id === ONLY.id);
  return only && !isReplaced ? [...sets, { ...only, table: renamed(only.table) }] : sets;
}

export function keepHouseRules({ id, base, table }: HouseRules): void {
  writeVersioned(HOUSE + id, { base, table });
}

export function forgetHouseRules(id: string): void {
  if (id === ONLY.id) remove(ONLY.key);
  remove(HOUSE + id);
}

/** Whether a shipped rule set has this name, or a set that is older than the one with this `id`. */
export function isTaken(name: string, id: string): boolean {
  return isShipped(name) || keptHouseRules().some((it) => it.id < id && it.table.name === name);
}

/** A set that is not kept yet. If the table's name is in use, it gets a number. */
export function newHouseRules(base: Rules, table: Table): HouseRules {
  const used = keptHouseRules().map((it) => it.table.name);
  let { name } = table;
  for (let number = 2; isShipped(name) || used.includes(name); number++)
    name = `${table.name.slice(0, 28)}-${number}`;
  return { id: newId(), base, table: { ...table, name } };
}

export function playableHouseRules(): Table[] {
  return keptHouseRules().flatMap(({ id, table }) => {
    try {
      return isTaken(table.name, id) ? [] : describeRules(tableOf(table)).table;
    } catch {
      return [];
    }
  });
}

/** The key of an empty box is left out. */
export function tableOf(draft: Draft): Table {
  return JSON.parse(JSON.stringify(draft, (_, value: unknown) => value ?? undefined)) as Table;
}

/** Rules that were chosen earlier, with the changes that have been made to them since. */
export function upToDate(rules: Rules): Rules {
  if (typeof rules === "string") return rules;
  const table = renamed(rules);
  return playableHouseRules().find(({ name }) => name === table.name) ?? table;
}
