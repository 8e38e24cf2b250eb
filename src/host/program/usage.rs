//! The time and the memory that a process and its descendants use.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::tree::lock;

/// The time between measurements. Most runs end before their first.
const INTERVAL: Duration = Duration::from_millis(100);
/// A program that has used no processor for this long waits for something other than a core.
const IDLE_TIME: Duration = Duration::from_millis(200);
/// However busy the machine is, a run ends after this many times its limit.
const MOST_STRETCH: u32 = 5;

/// The system's processes. Listing them is slow, so all runs share the latest list.
static SNAPSHOT: Mutex<Option<Snapshot>> = Mutex::new(None);

struct Snapshot {
    system: System,
    taken: Instant,
}

impl Snapshot {
    /// Looks at a list that is no older than this, if the system gives one.
    fn consult(max_age: Duration, look: impl FnOnce(&Self)) {
        let mut latest = lock(&SNAPSHOT);
        if let Some(fresh) = latest.as_ref().filter(|it| it.taken.elapsed() < max_age) {
            return look(fresh);
        }
        let system = latest.take().map(|old| old.system);
        let Some(mut system) = system.or_else(|| System::new().ok()) else {
            return;
        };
        let wanted = ProcessRefreshKind::nothing()
            .with_memory()
            .with_cpu()
            .without_tasks();
        let remove_dead = true;
        system.refresh_processes_specifics(ProcessesToUpdate::All, remove_dead, wanted);
        let taken = Instant::now();
        look(latest.insert(Self { system, taken }));
    }

    /// A process and its descendants.
    fn family(&self, root: Pid) -> Vec<&Process> {
        let mut family: Vec<&Process> = self.system.process(root).into_iter().collect();
        let mut next = 0;
        while let Some(&parent) = family.get(next) {
            // On Windows, an older process may name a parent whose number was given out again.
            let is_child = |process: &&Process| {
                process.parent() == Some(parent.pid())
                    && process.pid() != root
                    && process.start_time() >= parent.start_time()
            };
            family.extend(self.system.processes().values().filter(is_child));
            next += 1;
        }
        family
    }
}

pub struct Usage {
    root: Pid,
    started: Instant,
    measured: Instant,
    /// When the time on the processor was last seen to grow.
    last_active: Instant,
    /// The milliseconds of each process that has been seen, since those that end take theirs away.
    processor_times: HashMap<Pid, u64>,
    memory: u64,
}

impl Usage {
    /// The usage of a process that has just started.
    pub fn of(process_id: u32) -> Self {
        let now = Instant::now();
        Self {
            root: Pid::from_u32(process_id),
            started: now,
            measured: now,
            last_active: now,
            processor_times: HashMap::new(),
            memory: 0,
        }
    }

    /// Measures again, if it is time to.
    pub fn update(&mut self) {
        if self.measured.elapsed() < INTERVAL {
            return;
        }
        Snapshot::consult(INTERVAL / 2, |snapshot| {
            let family = snapshot.family(self.root);
            self.measured = snapshot.taken;
            self.memory = family.iter().map(|process| process.memory()).sum();
            for process in family {
                let time = process.accumulated_cpu_time();
                let known = self.processor_times.entry(process.pid()).or_default();
                if time > *known {
                    *known = time;
                    self.last_active = snapshot.taken;
                }
            }
        });
    }

    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// The time since the start, without what is known to have been spent off the processor.
    pub fn working_time(&self) -> Duration {
        let measured = Duration::from_millis(self.processor_times.values().sum());
        (measured + self.measured.elapsed()).min(self.started.elapsed())
    }

    /// Whether this time has passed, and the program has not merely been kept from a core.
    pub fn has_had(&self, time: Duration) -> bool {
        let elapsed = self.started.elapsed();
        let is_idle = self.measured.duration_since(self.last_active) >= IDLE_TIME;
        self.working_time() >= time
            || is_idle && elapsed >= time
            || elapsed >= time.saturating_mul(MOST_STRETCH)
    }

    /// Ends the descendants of a process that has not been waited for. On Unix they may have left
    /// its group, as under `timeout`. No process leaves a job object of Windows.
    pub fn end_descendants(&self) {
        if cfg!(unix) {
            Snapshot::consult(Duration::ZERO, |snapshot| {
                for process in snapshot.family(self.root) {
                    process.kill();
                }
            });
        }
    }
}
