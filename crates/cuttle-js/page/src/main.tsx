import { render } from "preact";

import { App } from "./App";
import { ignoreSecondPresses } from "./presses";

ignoreSecondPresses();

const page = document.getElementById("page");
if (page) {
  page.replaceChildren();
  render(<App />, page);
}
