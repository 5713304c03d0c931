//! The growth of a module's memory.

use std::hint::black_box;

use wasm_bindgen::prelude::wasm_bindgen;

/// Has the allocator take this many `bytes` from the host in one step, and keep them for later.
#[wasm_bindgen]
pub fn reserve(bytes: usize) {
    let mut block = Vec::<u8>::new();
    // Without room, the allocator goes on in its own small steps.
    let _ = block.try_reserve_exact(bytes);
    black_box(block);
}
