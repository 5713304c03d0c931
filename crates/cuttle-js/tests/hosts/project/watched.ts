import { Game, Referee } from "cuttle-rules";
import { ref } from "vue";

// What Vue hands back has the same type as what it was given.
export const game: Game = ref(Game.deal("classic")).value;
export const referee: Referee = ref(new Referee(game)).value;
