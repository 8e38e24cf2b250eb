//! Large zeroed allocations.

use std::ops::{Deref, DerefMut};

use tilestar_puzzle::Stop;

const HUGE_PAGE: usize = 2 << 20;
/// A smaller allocation would waste too much of a huge page.
const MIN_ON_HUGE_PAGES: usize = HUGE_PAGE / 4;

/// Zeroed memory that is aligned for words. It is on huge pages where the system has them, so that
/// random reads rarely miss the processor's cache of addresses.
#[derive(Debug)]
pub struct Pages {
    memory: system::Memory,
    bytes: usize,
}

impl Pages {
    /// The memory that an allocation of this size takes.
    pub fn footprint(bytes: usize) -> usize {
        // Linux aligns a mapping to huge pages when its length is a multiple of theirs.
        if bytes >= MIN_ON_HUGE_PAGES {
            bytes.next_multiple_of(HUGE_PAGE)
        } else {
            bytes
        }
    }

    pub fn new(bytes: usize) -> Result<Self, Stop> {
        let memory = system::allocate(Self::footprint(bytes)).ok_or(Stop::Memory)?;
        Ok(Self { memory, bytes })
    }
}

impl Deref for Pages {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.memory)[..self.bytes]
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.memory)[..self.bytes]
    }
}

#[cfg(any(unix, windows))]
mod system {
    pub type Memory = memmap2::MmapMut;

    pub fn allocate(bytes: usize) -> Option<Memory> {
        let map = Memory::map_anon(bytes).ok()?;
        #[cfg(target_os = "linux")]
        if bytes >= super::HUGE_PAGE {
            // It is only advice, and the pages work without it.
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        Some(map)
    }
}

/// WebAssembly cannot map memory.
#[cfg(not(any(unix, windows)))]
mod system {
    pub type Memory = Vec<u32>;

    pub fn allocate(bytes: usize) -> Option<Memory> {
        bytemuck::try_zeroed_vec(bytes.div_ceil(size_of::<u32>())).ok()
    }
}
