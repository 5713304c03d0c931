// The module behind `cuttle-rules/ai`.

import { Engine } from "./engine.js";
import * as wasm from "./generated/ai.js";

export const engine = new Engine(wasm, 64);
