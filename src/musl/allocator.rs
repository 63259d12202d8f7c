//! musl's allocator is slow, and has one lock for all threads. This one serves SQLite too.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// mimalloc is built not to ask for huge pages, which would cost 10 MB. It then forbids them to
/// the whole process, though the solver asks for its own.
pub fn allow_huge_pages() {
    // Ordinary pages work as well, if more slowly.
    let _ = rustix::thread::disable_transparent_huge_pages(false);
}
