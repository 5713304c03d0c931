export { CuttleError } from "./error.js";
export { Game } from "./game.js";
export type {
  Actor,
  Bookmark,
  Card,
  DescribedRules,
  Detail,
  Ending,
  ErrorCode,
  GameRecord,
  LabelledMove,
  Message,
  Move,
  NumberedEvent,
  Offer,
  OneOff,
  Outcome,
  Passage,
  Phase,
  Player,
  Prompt,
  Question,
  RefereeView,
  Refusal,
  Request,
  RuleCardEntry,
  Rules,
  Side,
  Stack,
  Status,
  StockCard,
  StoredReferee,
  Table,
  View,
  Viewer,
  Zone,
} from "./generated/types.js";
export { type Guess, Guesser } from "./guesser.js";
export { type Names, Narrator } from "./narrator.js";
export type { Seed } from "./random.js";
export { Referee } from "./referee.js";
export { CARDS, RULE_SETS, type Rank, describeRules, ruleOf } from "./rules.js";
