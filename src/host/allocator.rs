//! Makes a process that runs for days give freed memory back to the system.
//!
//! Only glibc needs telling. It keeps a pool for each thread, and once it has seen a large block
//! freed, it takes later ones from those pools and keeps up to 64 MB free in each.

/// From now on, each large block is mapped by itself, and so is unmapped when it is freed.
pub fn map_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const LARGE_BLOCK_BYTES: libc::c_int = 1 << 20;
        // SAFETY: the call takes no pointer, and changes only where later blocks come from.
        #[allow(unsafe_code)]
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)
        };
    }
}

/// Gives back the pages that freed small blocks have left empty.
pub fn release_free_pages() {
    // SAFETY: the call takes no pointer, locks each pool, and touches only free blocks.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    unsafe {
        libc::malloc_trim(0)
    };
}
