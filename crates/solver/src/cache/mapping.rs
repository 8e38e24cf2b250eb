//! A mapped file that may be cut short while it is read.
//!
//! Tables are mapped because that loads them without a copy, and lets the processes of a machine
//! share one. Windows refuses to shorten a mapped file. Unix allows it, and answers a read past the
//! new end with SIGBUS, which would end the process. A lease cannot prevent that, as only the
//! file's owner on Linux can take one, and permissions do not bind root. So the signal is handled:
//! the mapping turns into zeros and is marked as lost, and the read goes on.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use memmap2::{Mmap, MmapOptions};

/// The start of a file, in memory.
pub struct Mapping {
    map: Mmap,
    is_lost: Arc<AtomicBool>,
}

impl Mapping {
    pub fn new(file: &File, length: usize) -> io::Result<Self> {
        // SAFETY: Rust requires that the bytes behind a slice never change. This program keeps to
        // that, as it replaces table files only by renaming, but it cannot bind other programs.
        // What it does is limit the harm. The bytes are read only as integers, and an offset that
        // comes from them is clamped to the mapping. A read past the end of a file that was cut
        // short gives zeros (see `bus_error`). And no result is used unless the file is unchanged
        // afterwards.
        let map = unsafe { MmapOptions::new().len(length).map(file) }?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let is_lost = Arc::default();
        #[cfg(unix)]
        bus_error::guard(&map, Arc::clone(&is_lost));
        Ok(Self { map, is_lost })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.map
    }

    /// Whether a read has failed, so that all bytes are now zeros.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(SeqCst)
    }
}

#[cfg(unix)]
impl Drop for Mapping {
    fn drop(&mut self) {
        bus_error::release(&self.map);
    }
}

/// The handler of SIGBUS. It passes every signal that is not about a guarded mapping to the handler
/// that was there before, such as Rust's for stack overflows or Python's `faulthandler`.
#[cfg(unix)]
mod bus_error {
    use std::ffi::{c_int, c_void};
    use std::ops::Range;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
    use std::{mem, ptr};

    use libc::{SIGBUS, siginfo_t};
    use memmap2::Mmap;

    type PlainHandler = extern "C" fn(c_int);
    type DetailedHandler = extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

    struct Guarded {
        addresses: Range<usize>,
        is_lost: Arc<AtomicBool>,
    }

    /// The handler may take this lock, because it does so only for a read that failed, and no
    /// thread reads a mapping while it holds the lock.
    static GUARDED: Mutex<Vec<Guarded>> = Mutex::new(Vec::new());
    static PREVIOUS: OnceLock<libc::sigaction> = OnceLock::new();

    /// Makes failed reads of a mapping harmless. Release it before it is unmapped.
    pub fn guard(map: &Mmap, is_lost: Arc<AtomicBool>) {
        PREVIOUS.get_or_init(install);
        let start = map.as_ptr().addr();
        let addresses = start..start + map.len();
        guarded().push(Guarded { addresses, is_lost });
    }

    pub fn release(map: &Mmap) {
        guarded().retain(|mapping| mapping.addresses.start != map.as_ptr().addr());
    }

    fn guarded() -> MutexGuard<'static, Vec<Guarded>> {
        GUARDED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the action that it replaces.
    fn install() -> libc::sigaction {
        // SAFETY: zeros are a valid `sigaction`, and the handler has the type that SA_SIGINFO asks.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = handle as DetailedHandler as usize;
            // A stack overflow can be a SIGBUS too, and its handler needs the alternate stack.
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            libc::sigemptyset(&mut action.sa_mask);
            let mut previous = mem::zeroed();
            libc::sigaction(SIGBUS, &action, &mut previous);
            previous
        }
    }

    extern "C" fn handle(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
        // SAFETY: under SA_SIGINFO the system passes a valid `info`.
        let details = unsafe { &*info };
        // A signal that a program sent has another code, and no address.
        let is_fault = matches!(
            details.si_code,
            libc::BUS_ADRALN | libc::BUS_ADRERR | libc::BUS_OBJERR
        );
        // SAFETY: a fault has an address.
        if is_fault && replace_with_zeros(unsafe { details.si_addr() }.addr()) {
            return;
        }
        pass_on(signal, info, context);
    }

    /// Returns whether the address is in a guarded mapping, and can now be read.
    fn replace_with_zeros(address: usize) -> bool {
        let guarded = guarded();
        let Some(mapping) = guarded.iter().find(|own| own.addresses.contains(&address)) else {
            return false;
        };
        // The mark comes first, so that whoever reads a zero also sees it.
        mapping.is_lost.store(true, SeqCst);
        // SAFETY: the range starts on a page, and is a mapping of ours that the lock keeps alive.
        // It is replaced in one step by one that can be read, and later unmapped, in the same way.
        let zeros = unsafe {
            libc::mmap(
                ptr::without_provenance_mut(mapping.addresses.start),
                mapping.addresses.len(),
                libc::PROT_READ,
                libc::MAP_FIXED | libc::MAP_PRIVATE | libc::MAP_ANON,
                -1,
                0,
            )
        };
        zeros != libc::MAP_FAILED
    }

    fn pass_on(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
        // Only while `install` is returning. A fault then comes again.
        let Some(previous) = PREVIOUS.get() else {
            return;
        };
        // SAFETY: `previous` came from the system, and its flags say which type its handler has.
        // Both `sigaction` and `raise` may be called in a handler.
        unsafe {
            match previous.sa_sigaction {
                libc::SIG_DFL | libc::SIG_IGN => {
                    libc::sigaction(signal, previous, ptr::null_mut());
                    libc::raise(signal);
                }
                handler if previous.sa_flags & libc::SA_SIGINFO != 0 => {
                    mem::transmute::<usize, DetailedHandler>(handler)(signal, info, context);
                }
                handler => mem::transmute::<usize, PlainHandler>(handler)(signal),
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::hint::black_box;
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use super::*;

    const LENGTH: usize = 1 << 20;

    fn file_of_ones() -> File {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&vec![1; LENGTH]).unwrap();
        file
    }

    #[test]
    fn a_file_that_is_cut_short_reads_as_zeros_and_leaves_others_alone() {
        let file = file_of_ones();
        let cut = Mapping::new(&file, LENGTH).unwrap();
        let other = Mapping::new(&file_of_ones(), LENGTH).unwrap();
        file.set_len(100).unwrap();
        assert_eq!(black_box(cut.bytes())[LENGTH - 1], 0);
        assert!(cut.is_lost());
        assert_eq!(black_box(other.bytes())[LENGTH - 1], 1);
        assert!(!other.is_lost());
    }

    #[test]
    fn a_fault_in_another_mapping_still_ends_the_process() {
        const IS_CHILD: &str = "TILESTAR_TEST_FAULT";
        if std::env::var_os(IS_CHILD).is_some() {
            let _guarded = Mapping::new(&file_of_ones(), LENGTH).unwrap();
            let file = file_of_ones();
            // SAFETY: none; this process is meant to end here.
            let unguarded = unsafe { Mmap::map(&file) }.unwrap();
            file.set_len(0).unwrap();
            black_box(unguarded[LENGTH - 1]);
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let child = Command::new(std::env::current_exe().unwrap())
            .arg("a_fault_in_another_mapping")
            .env(IS_CHILD, "1")
            .current_dir(&folder)
            .output()
            .unwrap();
        assert_eq!(child.status.signal(), Some(libc::SIGBUS));
    }
}
