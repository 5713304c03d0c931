// Where the package's objects keep what they know.
//
// Vue reaches an object through a proxy, which has none of its `#private` fields, and Vue's types
// drop `private` ones. So the contents are behind a function in a plain field. A proxy leaves a
// function alone and sees when the field is set, and no spread, log or serialiser looks inside it.

interface Owner {
  contents: () => unknown;
}

/** Sets the contents. To set the same again tells a proxy's watchers that they have changed. */
export function setContents(owner: object, contents: unknown): void {
  // An assignment would throw if the owner is frozen.
  Reflect.set(owner, "contents", () => contents);
}

export function contentsOf(owner: object): unknown {
  return (owner as Owner).contents();
}
