//! This process among others: its signals, its children, and the shell that started it.

pub(crate) mod children;
pub(crate) mod shell;
pub(crate) mod signals;
