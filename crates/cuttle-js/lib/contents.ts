// Where the package's objects keep what they know.
//
// Vue reaches an object through a proxy, which has none of its `#private` fields, and Vue's types
// drop `private` ones. So the contents are behind a function in a plain field. A proxy leaves a
// function alone and sees when the field is set, and no spread, log or serialiser looks inside it.

/** It is not enumerable, so a copy that was made field by field lacks it. */
const ORIGINAL = Symbol();

interface Owner {
  contents: () => unknown;
  [ORIGINAL]?: true;
  /** What Vue's `readonly` answers. */
  __v_isReadonly?: boolean;
}

/** Pinia's `$patch` merges one object into another, unless it has a `toJSON`. */
export class Whole {
  toJSON(): object {
    return { ...this };
  }
}

/** Sets the contents. To set the same again tells a proxy's watchers that they have changed. */
export function setContents(owner: object, contents: unknown): void {
  // An assignment would throw if the owner is frozen.
  Reflect.set(owner, "contents", () => contents);
  Reflect.defineProperty(owner, ORIGINAL, { value: true });
}

export function contentsOf(owner: object): unknown {
  if (!(owner as Owner)[ORIGINAL]) {
    throw new TypeError("a deep copy shares the original's state: use clone(), or a stored form");
  }
  return (owner as Owner).contents();
}

/** Throws if no watcher would hear of a change. */
export function checkWritable(owner: object): void {
  if ((owner as Owner).__v_isReadonly) throw new TypeError("this is readonly: change the original");
}
