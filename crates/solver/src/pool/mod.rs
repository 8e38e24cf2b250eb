//! A fixed number of threads, shared between batches, searches and table builds.

mod stream;

use std::convert::Infallible;
use std::sync::Mutex;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope};

/// A bound on the threads that work at once. Parallel loops nest freely: an inner one gets helper
/// threads whenever an outer one has no use for them. A pool of one thread never starts another.
///
/// Unlike in a work-stealing pool, a thread that waits never picks up unrelated work. So one
/// board's time limit is never spent on another board, and a lock may be held across a loop.
#[derive(Debug)]
pub struct ThreadPool {
    threads: usize,
    /// How many more threads may work. It is below 0 for a while if a thread comes back from
    /// waiting after its permit was lent.
    permits: AtomicIsize,
}

impl ThreadPool {
    /// A pool of this many threads, the caller's included.
    pub fn new(threads: usize) -> Self {
        let threads = threads.max(1);
        Self {
            threads,
            permits: AtomicIsize::new(threads as isize - 1),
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
        if self.threads == 1 {
            return tasks.into_iter().try_for_each(work);
        }
        let queue = Queue(Mutex::new(Ok(tasks.fuse())));
        thread::scope(|scope| self.work_through(&queue, &work, scope));
        // This thread lent its permit while it waited for its helpers.
        self.permits.fetch_sub(1, Relaxed);
        queue.finish()
    }

    /// The results of all tasks, in order.
    pub fn map<I, T>(&self, tasks: I, work: impl Fn(I::Item) -> T + Sync) -> Vec<T>
    where
        I: ExactSizeIterator + Send,
        T: Send,
    {
        let Ok(results) = self.try_map(tasks, |task| Ok::<T, Infallible>(work(task)));
        results
    }

    /// The results of all tasks in order, or the error of the earliest task that fails.
    pub fn try_map<I, T, E>(
        &self,
        tasks: I,
        work: impl Fn(I::Item) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E>
    where
        I: ExactSizeIterator + Send,
        T: Send,
        E: Send,
    {
        let mut slots: Vec<Option<Result<T, E>>> = Vec::new();
        slots.resize_with(tasks.len(), || None);
        // An error stays in its slot. Tasks start in order, so every slot before it gets filled.
        let _ = self.try_for_each(tasks.zip(&mut slots), |(task, slot)| {
            match slot.insert(work(task)) {
                Ok(_) => Ok(()),
                Err(_) => Err(()),
            }
        });
        slots.into_iter().flatten().collect()
    }

    /// Lets another thread work while this one waits.
    pub fn idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.permits.fetch_add(1, Relaxed);
        let result = wait();
        self.permits.fetch_sub(1, Relaxed);
        result
    }

    /// Does tasks until they run out, and then gives up this thread's permit. Before each task it
    /// starts a helper, if there is a permit and another task for one.
    fn work_through<'scope, I, F, E>(
        &'scope self,
        queue: &'scope Queue<I, E>,
        work: &'scope F,
        scope: &'scope Scope<'scope, '_>,
    ) where
        I: Iterator + Send,
        F: Fn(I::Item) -> Result<(), E> + Sync,
        E: Send,
    {
        while let Some(next) = queue.take() {
            if !next.is_last && self.take_permit() {
                // If the system refuses a thread, its permit stays taken, so the pool shrinks.
                let help = || self.work_through(queue, work, scope);
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            if let Err(error) = work(next.task) {
                queue.fail(error);
            }
        }
        self.permits.fetch_add(1, Relaxed);
    }

    fn take_permit(&self) -> bool {
        let take_one = |permits| (permits > 0).then_some(permits - 1);
        let taken = self.permits.fetch_update(Relaxed, Relaxed, take_one);
        taken.is_ok()
    }
}

/// The tasks that a loop has left, or the error that ended it.
struct Queue<I, E>(Mutex<Result<I, E>>);

struct Next<T> {
    task: T,
    /// Whether it is known that no task follows.
    is_last: bool,
}

impl<I: Iterator, E> Queue<I, E> {
    /// The next task, unless the loop has failed or the iterator has panicked.
    fn take(&self) -> Option<Next<I::Item>> {
        let mut state = self.0.lock().ok()?;
        let tasks = state.as_mut().ok()?;
        let task = tasks.next()?;
        let is_last = tasks.size_hint().1 == Some(0);
        Some(Next { task, is_last })
    }

    /// Ends the loop. Only the first error is kept.
    fn fail(&self, error: E) {
        if let Ok(mut state) = self.0.lock()
            && state.is_ok()
        {
            *state = Err(error);
        }
    }

    fn finish(self) -> Result<(), E> {
        self.0.into_inner().expect("a panic has already spread")?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[test]
    fn nested_loops_do_every_task_within_the_number_of_threads() {
        let pool = ThreadPool::new(3);
        let done = AtomicUsize::new(0);
        let busy = AtomicUsize::new(0);
        let most_busy = AtomicUsize::new(0);
        // The first tasks of the two inner loops can only pass this together.
        let both_started = Barrier::new(2);
        let inner = |task| {
            let now_busy = busy.fetch_add(1, Relaxed) + 1;
            most_busy.fetch_max(now_busy, Relaxed);
            if task == 0 {
                both_started.wait();
            }
            thread::yield_now();
            busy.fetch_sub(1, Relaxed);
            done.fetch_add(1, Relaxed);
        };
        pool.map(0..2, |_| pool.map(0..100, inner));
        assert_eq!(done.into_inner(), 200);
        assert!((2..=3).contains(&most_busy.into_inner()));
        assert_eq!(pool.permits.into_inner(), 2);
    }

    #[test]
    fn one_thread_does_everything_itself_even_while_it_waits() {
        let pool = ThreadPool::new(1);
        let threads = pool.idle(|| pool.map(0..100, |_| thread::current().id()));
        assert_eq!(threads, [thread::current().id(); 100]);
    }

    #[test]
    fn an_error_ends_an_endless_loop() {
        let work = |task| if task == 50 { Err(task) } else { Ok(()) };
        assert_eq!(ThreadPool::new(2).try_for_each(0.., work), Err(50));
    }

    #[test]
    fn a_map_keeps_the_order_of_results_and_of_errors() {
        let pool = ThreadPool::new(3);
        assert!(pool.map(0..1000, |task| task).into_iter().eq(0..1000));

        // Tasks 0 and 1 both fail, in either order.
        let both_started = Barrier::new(2);
        let work = |task: usize| {
            if task < 2 {
                both_started.wait();
            }
            if task == 0 {
                thread::yield_now();
            }
            Err::<(), _>(task)
        };
        assert_eq!(pool.try_map(0..1000, work), Err(0));
    }
}
