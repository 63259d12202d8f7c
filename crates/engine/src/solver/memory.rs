//! Keeps the solver from waiting for memory.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

use super::threads::Threads;

/// An array that asks Linux for huge pages, as thousands of ordinary ones are slow to fault in.
pub enum Memory<T> {
    Heap(Vec<T>),
    #[cfg(target_os = "linux")]
    Huge(memmap2::MmapMut, usize),
}

impl<T: Pod> Memory<T> {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn zeroed(len: usize, threads: Threads) -> Memory<T> {
        #[cfg(target_os = "linux")]
        if let Some(map) = huge_pages(len * size_of::<T>(), threads) {
            return Memory::Huge(map, len * size_of::<T>());
        }
        Memory::Heap(vec![T::zeroed(); len])
    }
}

#[cfg(target_os = "linux")]
fn huge_pages(bytes: usize, threads: Threads) -> Option<memmap2::MmapMut> {
    const PAGE: usize = 2 << 20;
    if bytes < PAGE {
        return None;
    }
    let mut map = memmap2::MmapMut::map_anon(bytes.next_multiple_of(PAGE)).ok()?;
    // Where they are turned off, ordinary pages work as well.
    let _ = map.advise(memmap2::Advice::HugePage);
    // Two threads that fault on one page would both clear it, so each page gets one first writer.
    threads.share(map.chunks_mut(PAGE), |(), page| page[0] = 0);
    Some(map)
}

impl<T: Pod> Deref for Memory<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Memory::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Memory::Huge(map, bytes) => bytemuck::cast_slice(&map[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Memory<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Memory::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Memory::Huge(map, bytes) => bytemuck::cast_slice_mut(&mut map[..*bytes]),
        }
    }
}

/// Hints that the cache line at `item` will be read soon.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
#[allow(unsafe_code)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: Every x86-64 processor has this instruction, and it changes no memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(item).cast());
    }
}
