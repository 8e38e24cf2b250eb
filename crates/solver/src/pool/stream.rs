//! Works through a stream on several threads, and hands on the results in order.
//!
//! Threads take the items in chunks, whose size follows the time that an item takes. A finished
//! run of results waits in a reorder buffer until all earlier ones have been emitted.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;
use std::{iter, mem, thread};

use web_time::Instant;

use super::ThreadPool;

/// The time that a chunk should take: long beside a visit to the shared input and output, and
/// too short for anyone to notice.
const CHUNK_TIME: Duration = Duration::from_millis(3);
/// A chunk that turns out slow delivers the results that it has after this time.
const LONGEST_SILENCE: Duration = CHUNK_TIME.saturating_mul(4);
/// The items between looks at the clock, which can cost as much as an item.
const ITEMS_A_LOOK: usize = 8;
const MAX_CHUNK: usize = 8192;
/// How many items the threads may run ahead of a slow one. This bounds the memory.
const MAX_AHEAD: usize = 4 * MAX_CHUNK;

impl ThreadPool {
    /// Calls `work` with each item and the number known to follow it, and `emit` with runs of
    /// results in the order of the items, until that fails.
    ///
    /// The lower bound of the iterator's size is taken as the number of items that it can give
    /// without waiting. So an item that arrives alone is answered before the next is asked for.
    pub fn in_order<I, T, E>(
        &self,
        mut items: I,
        work: impl Fn(I::Item, usize) -> T + Sync,
        emit: impl FnMut(Vec<T>) -> Result<(), E> + Send,
    ) -> Result<(), E>
    where
        I: Iterator + Send,
        T: Send,
        E: Send,
    {
        let stream = Stream::new(self, emit);
        let chunks = iter::from_fn(|| stream.take_chunk(&mut items));
        // The loop only learns that the output has closed. The reason is kept with the output.
        let _ = self.try_for_each(chunks, |chunk| stream.process(chunk, &work));
        let output = stream.output.into_inner();
        match output.expect("a panic has already spread").error {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// What the threads share.
struct Stream<'a, T, F, E> {
    pool: &'a ThreadPool,
    /// The number of items taken from the input.
    taken: AtomicUsize,
    chunk_size: AtomicUsize,
    output: Mutex<Output<T, F, E>>,
    output_changed: Condvar,
}

struct Output<T, F, E> {
    emit: F,
    /// The number of results emitted.
    emitted: usize,
    /// The runs of results that must wait for earlier ones, by the position of their first.
    waiting: BTreeMap<usize, Vec<T>>,
    error: Option<E>,
    /// Whether `emit` has failed, or a thread has panicked.
    is_closed: bool,
}

/// No more results are wanted.
struct Closed;

struct Chunk<Item> {
    /// The position of its first item in the input.
    first: usize,
    items: Vec<Item>,
    /// The number of items known to follow it.
    queued: usize,
}

impl<'a, T, F: FnMut(Vec<T>) -> Result<(), E>, E> Stream<'a, T, F, E> {
    fn new(pool: &'a ThreadPool, emit: F) -> Self {
        Self {
            pool,
            taken: AtomicUsize::new(0),
            chunk_size: AtomicUsize::new(1),
            output: Mutex::new(Output {
                emit,
                emitted: 0,
                waiting: BTreeMap::new(),
                error: None,
                is_closed: false,
            }),
            output_changed: Condvar::new(),
        }
    }

    /// Waits for one item, and adds as many as are ready and fit in a chunk.
    fn take_chunk<I: Iterator>(&self, input: &mut I) -> Option<Chunk<I::Item>> {
        self.wait_for_output().ok()?;
        let mut items = vec![input.next()?];
        let ready = input.size_hint().0;
        let more = ready.min(self.chunk_size.load(Relaxed) - 1);
        items.extend(input.by_ref().take(more));
        Some(Chunk {
            first: self.taken.fetch_add(items.len(), Relaxed),
            items,
            queued: input.size_hint().0,
        })
    }

    fn process<Item>(
        &self,
        chunk: Chunk<Item>,
        work: &impl Fn(Item, usize) -> T,
    ) -> Result<(), Closed> {
        let _guard = CloseOnPanic(self);
        let count = chunk.items.len();
        let started = Instant::now();
        let mut last_delivery = started;
        let mut results = Vec::with_capacity(count);
        for (done, item) in (1..).zip(chunk.items) {
            let queued = chunk.queued.saturating_add(count - done);
            results.push(work(item, queued));
            let is_overdue = done % ITEMS_A_LOOK == 0 && last_delivery.elapsed() > LONGEST_SILENCE;
            if done == count || is_overdue {
                let first = chunk.first + done - results.len();
                self.deliver(first, mem::take(&mut results))?;
                last_delivery = Instant::now();
            }
        }
        self.resize_chunks(count, started.elapsed());
        // A thread that waited in the queue for the next chunk could not lend its permit to the
        // slow item, so it waits here.
        self.wait_for_output()
    }

    /// Aims at [`CHUNK_TIME`], given the time of a chunk. The size at most doubles, since a few
    /// quick items say little about the rest.
    fn resize_chunks(&self, count: usize, time: Duration) {
        let fitting = count as f64 * CHUNK_TIME.div_duration_f64(time);
        let size = (fitting as usize).clamp(1, MAX_CHUNK.min(2 * count));
        self.chunk_size.store(size, Relaxed);
    }

    /// Adds a run of results to the buffer, and emits all runs whose turn has come.
    fn deliver(&self, first: usize, results: Vec<T>) -> Result<(), Closed> {
        let output = &mut *self.output.lock().map_err(|_| Closed)?;
        output.waiting.insert(first, results);
        while !output.is_closed
            && let Some(results) = output.waiting.remove(&output.emitted)
        {
            output.emitted += results.len();
            if let Err(error) = (output.emit)(results) {
                output.error = Some(error);
                output.is_closed = true;
            }
        }
        self.output_changed.notify_all();
        output.check_open()
    }

    /// Waits while the input is too far ahead of the output. The thread must hold no item, or it
    /// could be waiting for itself.
    fn wait_for_output(&self) -> Result<(), Closed> {
        let is_ahead = |output: &mut Output<T, F, E>| {
            !output.is_closed && self.taken.load(Relaxed) > output.emitted + MAX_AHEAD
        };
        let mut output = self.output.lock().map_err(|_| Closed)?;
        if is_ahead(&mut output) {
            let wait = || self.output_changed.wait_while(output, is_ahead);
            output = self.pool.idle(wait).map_err(|_| Closed)?;
        }
        output.check_open()
    }
}

impl<T, F, E> Output<T, F, E> {
    fn check_open(&self) -> Result<(), Closed> {
        if self.is_closed { Err(Closed) } else { Ok(()) }
    }
}

/// Keeps the other threads from waiting for the results of one that has panicked.
struct CloseOnPanic<'s, 'a, T, F, E>(&'s Stream<'a, T, F, E>);

impl<T, F, E> Drop for CloseOnPanic<'_, '_, T, F, E> {
    fn drop(&mut self) {
        if thread::panicking() {
            let output = self.0.output.lock();
            output.unwrap_or_else(PoisonError::into_inner).is_closed = true;
            self.0.output_changed.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds a thread up until the others have taken all the items that they may.
    fn wait_until_far_ahead(taken: &AtomicUsize) {
        while taken.load(Relaxed) <= MAX_AHEAD {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn results_keep_their_order_and_the_input_stays_near_the_output() {
        let taken = AtomicUsize::new(0);
        let items = (0..200_000).map(|_| taken.fetch_add(1, Relaxed));
        let work = |item: usize, queued| {
            assert!(queued <= 199_999 - item);
            if item == 7 {
                wait_until_far_ahead(&taken);
            }
            item
        };
        let mut emitted = Vec::new();
        let emit = |results: Vec<usize>| {
            assert!(taken.load(Relaxed) - emitted.len() <= MAX_AHEAD + MAX_CHUNK);
            emitted.extend(results);
            Ok::<_, ()>(())
        };
        ThreadPool::new(3).in_order(items, work, emit).unwrap();
        assert!(emitted.into_iter().eq(0..200_000));
    }

    #[test]
    #[should_panic]
    fn a_panic_does_not_leave_the_other_threads_waiting() {
        let taken = AtomicUsize::new(0);
        let items = iter::repeat_with(|| taken.fetch_add(1, Relaxed));
        let work = |item: usize, _| {
            if item == 100 {
                wait_until_far_ahead(&taken);
                panic!("on purpose");
            }
        };
        let _ = ThreadPool::new(3).in_order(items, work, |_| Ok::<_, ()>(()));
    }

    #[test]
    fn a_failed_output_ends_an_endless_input() {
        let result = ThreadPool::new(2).in_order(0.., |item: u64, _| item, |_| Err("closed"));
        assert_eq!(result, Err("closed"));
    }
}
