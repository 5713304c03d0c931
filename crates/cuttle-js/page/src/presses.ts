// The second half of a double press must not land on whatever has taken the first one's place.

/** In milliseconds. Systems take two presses within 500 for a double one. */
const SOON = 600;
/** In pixels: about a fingertip. */
const NEAR = 32;

/** What it makes sense to press again and again: a card, a field, or a step through a list. */
const REPEATS = "button.card, label, input, select, textarea, summary, [data-repeats]";

interface Press {
  time: number;
  /** Where on the screen, unless it was by a key. */
  at?: { x: number; y: number };
  control: Element | null;
}

let last: Press | undefined;

function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  // A click on a label is passed on to its field, as a second one.
  return target.closest("label") ?? target.closest(`button, a, dialog, ${REPEATS}`);
}

/** The same control, or its neighbour in a row. A card that is a target would make a move. */
function areAlike(first: Element | null, second: Element | null): boolean {
  if (!first || !second?.matches(REPEATS)) return false;
  const areCards = first.matches(".card") && second.matches(".card:not(.target)");
  return areCards || (first.parentElement === second.parentElement && !second.matches(".card"));
}

function isEcho(first: Press, second: Press): boolean {
  if (second.time - first.time > SOON) return false;
  const repeats = first.control?.matches(REPEATS) ?? false;
  // From a card, Enter goes on to the card's move on purpose.
  if (!first.at || !second.at) return !first.at && !second.at && !repeats;
  const isNear = Math.hypot(first.at.x - second.at.x, first.at.y - second.at.y) < NEAR;
  return isNear && !(repeats && areAlike(first.control, second.control));
}

export function ignoreSecondPresses(): void {
  const click = (event: MouseEvent): void => {
    const at = event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined;
    const press = { time: event.timeStamp, at, control: controlAt(event.target) };
    if (last && isEcho(last, press)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (press.control) {
      last = press;
    }
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.repeat && controlAt(event.target)?.matches("a, button:not([data-repeats])"))
      event.preventDefault();
  };
  addEventListener("click", click, { capture: true });
  addEventListener("keydown", key, { capture: true });
}
