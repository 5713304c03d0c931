export { CuttleError } from "./error.js";
export { Game } from "./game.js";
export type {
  Actor,
  Bookmark,
  Card,
  DescribedRules,
  Detail,
  Ending,
  LabelledMove,
  Move,
  NumberedEvent,
  OneOff,
  Outcome,
  Phase,
  Player,
  Prompt,
  Record,
  RefereeView,
  Refusal,
  RuleCardEntry,
  Rules,
  Side,
  Stack,
  Status,
  StockCard,
  Table,
  View,
  Viewer,
  Zone,
} from "./generated/types.js";
export type { Seed } from "./random.js";
export { CARDS, RULE_SETS, describeRules } from "./rules.js";
