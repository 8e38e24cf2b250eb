//! Ctrl-C, and the signals that `timeout`, batch systems and closed terminals send.

use std::time::{Duration, Instant};

use crate::Interrupt;

/// The shell's status for a command that Ctrl-C ended.
pub const INTERRUPTED_STATUS: u8 = 130;
/// `timeout` and shells send a signal both to a process and to its group. Signals this close
/// together are taken for one.
const ECHO: Duration = Duration::from_millis(500);

/// Lets SIGINT, SIGTERM and SIGHUP raise the switch, so that the work can end with what it has.
/// A second signal ends the process at once.
pub fn raise_on_signals(interrupt: Interrupt) {
    let mut first_signal: Option<Instant> = None;
    let on_signal = move || {
        if first_signal.get_or_insert_with(Instant::now).elapsed() > ECHO {
            super::program::end_all_programs();
            std::process::exit(INTERRUPTED_STATUS.into());
        }
        interrupt.raise();
    };
    // Without a handler the first signal ends the process, which is no reason not to start.
    keeping_nohup(|| drop(ctrlc::set_handler(on_signal)));
}

/// Runs `install`, but leaves SIGHUP ignored if it was: a proof under `nohup` must outlive its
/// terminal.
#[cfg(unix)]
#[allow(unsafe_code)]
fn keeping_nohup(install: impl FnOnce()) {
    // SAFETY: ignoring a signal installs no code, and the call takes no pointer.
    let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore_hangup() == libc::SIG_IGN;
    install();
    if was_ignored {
        ignore_hangup();
    }
}

#[cfg(not(unix))]
fn keeping_nohup(install: impl FnOnce()) {
    install();
}
