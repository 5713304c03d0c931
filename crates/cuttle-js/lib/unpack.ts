import { inflateSync, strToU8 } from "fflate/browser";

/** A WebAssembly module, from the text that the build has put into its glue. */
export function unpack(base64: string): Uint8Array {
  return inflateSync(strToU8(atob(base64), true));
}
