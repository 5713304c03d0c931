// One process, so that one browser serves every test.

import "./play.js";
import "./prompts.js";
import "./presses.js";
import "./friends.js";
import "./guide.js";
import "./puzzles.js";
import "./review.js";
import "./position.js";
import "./house-rules.js";
import "./store.js";
import "./bundled.js";
import "./firefox.js";
