// The edge cases of the repository's `examples/`. The engine gives each ruling.

import { type Rules, describeRules } from "cuttle-rules";

type Example = [title: string, position: string, move: string, rules?: Rules];

const SITE = describeRules("cuttle-cards").table;
const DOUBLE_NINES: Rules = {
  ...SITE,
  name: "double-nines",
  oneoffs: {
    ...SITE.oneoffs,
    9: { effect: "remove", targets: "any", whose: "opponent", to: "hand", count: 2 },
  },
};

// prettier-ignore
export const EXAMPLES: [Example, ...Example[]] = [
  ["One Queen: what does she shield?", "hand1=AC,2C,9S,JC hand2=2H,5D points2=7H permanents2=QH,KH rest=stock", "jack JC 7H"],
  ["Two Queens", "hand1=2C,6C permanents2=QH,QS rest=stock", "oneoff 2C QH"],
  ["Countering against a Queen", "hand1=AC,2C,JC hand2=5D points2=7H permanents2=QH,KH phase=respond oneoff=9S target=QH counters=2H rest=stock", "counter 2C"],
  ["A chain of counters", "hand1=AC,2D,2S hand2=2C,2H,5C points2=9C,TD rest=stock", "oneoff AC"],
  ["A 3 that takes back a counter", "hand1=2D,3C hand2=2C scrap=5H rest=stock", "oneoff 3C"],
  ["Four Jacks on one card", "hand1=2C,6C hand2=9D points2=TH+JC+JD+JH+JS rest=stock", "oneoff 2C JD"],
  ["Scuttling a card with a Jack on it", "hand1=TS,JD points1=4C points2=TH+JC rest=stock", "scuttle TS TH"],
  ["Scuttling at equal rank", "hand1=6S,7D,7S,KC points1=3C points2=7C,7H permanents2=8D rest=stock", "scuttle 7D 7H"],
  ["Five points and four Kings", "hand1=KS points1=5C permanents1=KC,KD,KH rest=stock", "permanent KS"],
  ["A 6 that hands over the win", "hand1=6C points1=TS+JC points2=4D,9H permanents2=KH rest=stock", "oneoff 6C"],
  ["A 7 that turns up a Jack with no target", "points1=9C stock=JD phase=choose oneoff=7C rest=stock", "jack JD 9C"],
  ["A 7 that turns up a 5, the last card", "stock=5D phase=choose oneoff=7C rest=scrap", "oneoff 5D"],
  ["A 7 into a 7 into an Ace", "hand1=7C hand2=2H points2=TS stock=7D,AD rest=stock", "oneoff 7C"],
  ["Passing with one card left", "hand1=5C,5D hand2=7H stock=JS rest=scrap", "pass"],
  ["A 5 with a full hand", "rules=cuttle-cards hand1=3C,4C,5C,6C,7C,8C,9C,TC stock=JD,QD,KD rest=stock", "oneoff 5C"],
  ["One 9 under each rule set", "hand1=9C points2=6H permanents2=KH stock=AS,4D,QC rest=stock", "oneoff 9C 6H"],
  ["A 9 with two targets", "hand1=9C hand2=2H points2=4D,6S permanents2=KH rest=stock", "oneoff 9C KH", DOUBLE_NINES],
];
