//! A fixed number of threads, shared between batches, searches and table builds.

use std::sync::Mutex;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope};

/// Seats for threads. Loops nest freely: an inner one gets helpers whenever an outer one has no use for them.
///
/// Unlike in a work-stealing pool, a thread that waits never picks up unrelated work. So one board's time limit is
/// never spent on another board, and a lock may be held across a parallel loop.
#[derive(Debug)]
pub struct Crew {
    threads: usize,
    spare: AtomicIsize,
}

struct Loop<I, F, E> {
    /// The tasks left, or the error that ended the loop.
    tasks: Mutex<Result<I, E>>,
    work: F,
}

impl Crew {
    /// A crew of this many threads, the caller's included.
    pub fn new(threads: usize) -> Self {
        let threads = threads.max(1);
        Self {
            threads,
            spare: AtomicIsize::new(threads as isize - 1),
        }
    }

    /// The number of threads.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Does every task, starting them in order, until one fails.
    pub fn try_for_each<I, F, E>(&self, tasks: I, work: F) -> Result<(), E>
    where
        I: Iterator + Send,
        F: Fn(I::Item) -> Result<(), E> + Sync,
        E: Send,
    {
        let shared = Loop {
            tasks: Mutex::new(Ok(tasks.fuse())),
            work,
        };
        thread::scope(|scope| self.take_part(scope, &shared));
        self.spare.fetch_sub(1, Relaxed);
        shared
            .tasks
            .into_inner()
            .expect("a panic has already spread")
            .map(drop)
    }

    /// Lends this thread's seat to others while it waits.
    pub fn idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.spare.fetch_add(1, Relaxed);
        let result = wait();
        self.spare.fetch_sub(1, Relaxed);
        result
    }

    /// Works until the tasks run out, then frees its seat.
    fn take_part<'scope, I, F, E>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        shared: &'scope Loop<I, F, E>,
    ) where
        I: Iterator + Send,
        F: Fn(I::Item) -> Result<(), E> + Sync,
        E: Send,
    {
        let next = || {
            let mut tasks = shared.tasks.lock().ok()?;
            let tasks = tasks.as_mut().ok()?;
            Some((tasks.next()?, tasks.size_hint().1 != Some(0)))
        };
        while let Some((task, more)) = next() {
            if more
                && self
                    .spare
                    .fetch_update(Relaxed, Relaxed, |spare| (spare > 0).then_some(spare - 1))
                    .is_ok()
            {
                // If the system refuses a thread, its seat stays taken and the crew is smaller from now on.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, || self.take_part(scope, shared));
            }
            if let Err(error) = (shared.work)(task)
                && let Ok(mut tasks) = shared.tasks.lock()
                && tasks.is_ok()
            {
                *tasks = Err(error);
            }
        }
        self.spare.fetch_add(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::time::Duration;

    use super::*;

    #[test]
    fn nested_loops_do_every_task_within_the_number_of_threads() {
        let crew = Crew::new(3);
        let [done, busy, most_busy] = [0; 3].map(AtomicUsize::new);
        let inner = |_| {
            most_busy.fetch_max(busy.fetch_add(1, Relaxed) + 1, Relaxed);
            thread::sleep(Duration::from_micros(200));
            busy.fetch_sub(1, Relaxed);
            done.fetch_add(1, Relaxed);
            Ok::<_, ()>(())
        };
        crew.try_for_each(0..2, |_| crew.try_for_each(0..100, inner))
            .unwrap();
        assert_eq!(done.into_inner(), 200);
        assert!((2..=3).contains(&most_busy.into_inner()));
        assert_eq!(crew.spare.into_inner(), 2);
    }

    #[test]
    fn an_error_ends_an_endless_loop() {
        assert_eq!(
            Crew::new(2).try_for_each(0.., |task| if task == 50 { Err(task) } else { Ok(()) }),
            Err(50)
        );
    }
}
