// The screens that the first table does without. They are loaded behind it.

export { Guide } from "./guide/Guide";
export { Friends } from "./play/Friends";
export { Position } from "./position/Position";
export { Puzzles } from "./puzzles/Puzzles";
export { Games } from "./review/Games";
export { HouseRules } from "./rules/HouseRules";
