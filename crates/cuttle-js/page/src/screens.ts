// The screens that the first table does without. They are loaded behind it.

export { Position } from "./position/Position";
export { Games } from "./review/Games";
export { HouseRules } from "./rules/HouseRules";
