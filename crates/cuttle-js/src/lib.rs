//! What the WebAssembly modules in `bin/` share. Values cross to JavaScript as text: in the
//! notation, or as the JSON of their stored form. The TypeScript in `lib/` is the public API.

pub mod memory;
pub mod text;
