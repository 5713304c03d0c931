// What the generated glue of a WebAssembly module imports. Its text goes through fflate, since
// Jest's jsdom has no `TextEncoder` or `TextDecoder`.

import { inflateSync, strFromU8, strToU8 } from "fflate/browser";

/** A module, from the text that the build has put into its glue. */
export function unpack(base64: string): Uint8Array {
  return inflateSync(strToU8(atob(base64), true));
}

export class TextEncoder {
  /** Half of a surrogate pair becomes U+FFFD, as Rust takes nothing but UTF-8. */
  encode(text: string): Uint8Array {
    return strToU8(text.toWellFormed());
  }
}

export class TextDecoder {
  decode(bytes?: Uint8Array): string {
    return bytes ? strFromU8(bytes) : "";
  }
}
