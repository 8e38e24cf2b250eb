//! Large zeroed allocations.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;
use tilestar_puzzle::Stop;

/// Zeroed memory, on huge pages where the system has them: random reads then rarely miss the address cache.
#[derive(Debug)]
pub struct Pages {
    map: MmapMut,
    bytes: usize,
}

impl Pages {
    const HUGE_PAGE: usize = 2 << 20;

    /// The memory that an allocation of this size takes.
    pub fn footprint(bytes: usize) -> usize {
        // Linux aligns a mapping to huge pages when its length is a multiple of theirs.
        if bytes >= Self::HUGE_PAGE / 4 {
            bytes.next_multiple_of(Self::HUGE_PAGE)
        } else {
            bytes
        }
    }

    pub fn new(bytes: usize) -> Result<Self, Stop> {
        let length = Self::footprint(bytes);
        let map = MmapMut::map_anon(length).map_err(|_| Stop::Memory)?;
        #[cfg(target_os = "linux")]
        if length >= Self::HUGE_PAGE {
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        Ok(Self { map, bytes })
    }
}

impl Deref for Pages {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map[..self.bytes]
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[..self.bytes]
    }
}
