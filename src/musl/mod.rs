//! Replaces the slow parts of musl, the C library of the static Linux binary.

#[cfg(target_env = "musl")]
pub mod allocator;
// Its test runs with any C library.
#[cfg(all(target_arch = "x86_64", any(target_env = "musl", test)))]
mod copy;
