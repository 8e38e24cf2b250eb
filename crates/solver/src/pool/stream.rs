//! Works through a stream on several threads, and hands on the results in order.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tilestar_solver::Crew;

use super::Tilestar;

/// How long a thread works between visits to the shared input and output.
const STINT: Duration = Duration::from_millis(3);
const MAX_CHUNK: usize = 8192;
/// How far the threads may run ahead of a slow item. This bounds the memory.
const MAX_AHEAD: usize = 4 * MAX_CHUNK;

struct Output<T, F, E> {
    /// The number of results handed on, and the finished runs of results that must wait for earlier ones.
    emitted: usize,
    waiting: BTreeMap<usize, Vec<T>>,
    emit: F,
    error: Option<E>,
    /// Whether the output has failed, or a thread has panicked.
    is_over: bool,
}

impl Tilestar {
    /// [`in_order`], on the solver's threads.
    pub(crate) fn in_order<I: Iterator + Send, T: Send, E: Send>(
        &self,
        items: I,
        work: impl Fn(I::Item) -> T + Sync,
        emit: impl FnMut(Vec<T>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        in_order(self.solver.crew(), items, |item, _| work(item), emit)
    }
}

/// Calls `work` with each item and the number known to follow it, and `emit` with runs of results, until that fails.
///
/// The lower bound of the iterator's size is taken as the number of items that it can give without waiting. So an
/// item that arrives alone is answered before the next is asked for.
pub fn in_order<I, T, E, F>(
    crew: &Crew,
    mut items: I,
    work: impl Fn(I::Item, usize) -> T + Sync,
    emit: F,
) -> Result<(), E>
where
    I: Iterator + Send,
    T: Send,
    E: Send,
    F: FnMut(Vec<T>) -> Result<(), E> + Send,
{
    let output = Mutex::new(Output {
        emitted: 0,
        waiting: BTreeMap::new(),
        emit,
        error: None,
        is_over: false,
    });
    let (caught_up, chunk_size, taken) = (Condvar::new(), AtomicUsize::new(1), AtomicUsize::new(0));
    // Only a thread that holds no item may wait here.
    let catch_up = || {
        let is_ahead = |output: &mut Output<T, F, E>| {
            !output.is_over && taken.load(Relaxed) > output.emitted + MAX_AHEAD
        };
        let mut output = output.lock().ok()?;
        if is_ahead(&mut output) {
            output = crew.idle(|| caught_up.wait_while(output, is_ahead)).ok()?;
        }
        (!output.is_over).then_some(())
    };
    let chunks = std::iter::from_fn(|| {
        catch_up()?;
        let mut chunk = vec![items.next()?];
        let ready = items.size_hint().0;
        chunk.extend(items.by_ref().take(ready.min(chunk_size.load(Relaxed) - 1)));
        Some((
            taken.fetch_add(chunk.len(), Relaxed),
            chunk,
            items.size_hint().0,
        ))
    });
    let hand_in = |first: usize, results: Vec<T>| {
        let output = &mut *output.lock().ok()?;
        output.waiting.insert(first, results);
        while let Some(results) = output
            .waiting
            .remove(&output.emitted)
            .filter(|_| !output.is_over)
        {
            output.emitted += results.len();
            output.error = (output.emit)(results).err();
            output.is_over = output.error.is_some();
        }
        caught_up.notify_all();
        (!output.is_over).then_some(())
    };
    let work_through = |(mut first, chunk, queued): (usize, Vec<I::Item>, usize)| {
        let (count, started) = (chunk.len(), Instant::now());
        let (mut results, mut stint) = (Vec::with_capacity(count), started);
        for (done, item) in (1..).zip(chunk) {
            results.push(work(item, queued.saturating_add(count - done)));
            if done == count || done % 8 == 0 && stint.elapsed() > 4 * STINT {
                first += results.len();
                hand_in(first - results.len(), std::mem::take(&mut results))?;
                stint = Instant::now();
            }
        }
        let fitting = count as f64 * STINT.div_duration_f64(started.elapsed());
        chunk_size.store(
            (fitting as usize).clamp(1, MAX_CHUNK.min(2 * count)),
            Relaxed,
        );
        // In the queue for the next chunk, this thread's seat could not be lent to the slow item.
        catch_up()
    };
    let _ = crew.try_for_each(chunks, |chunk| {
        match panic::catch_unwind(AssertUnwindSafe(|| work_through(chunk))) {
            Ok(goes_on) => goes_on.ok_or(()),
            Err(payload) => {
                // The others must not wait for results that will never come.
                output
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .is_over = true;
                caught_up.notify_all();
                panic::resume_unwind(payload)
            }
        }
    });
    output
        .into_inner()
        .expect("a panic has already spread")
        .error
        .map_or(Ok(()), Err)
}

/// Like [`in_order`], but collects the results, up to the first error.
pub fn try_map<I, T, E>(
    crew: &Crew,
    items: I,
    work: impl Fn(I::Item, usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E>
where
    I: Iterator + Send,
    T: Send,
    E: Send,
{
    let mut results = Vec::new();
    in_order(crew, items, work, |run| {
        run.into_iter()
            .try_for_each(|result| result.map(|result| results.push(result)))
    })?;
    Ok(results)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_input_stays_near_the_output() {
        let (taken, mut emitted) = (AtomicUsize::new(0), Vec::new());
        let items = (0..200_000).inspect(|_| _ = taken.fetch_add(1, Relaxed));
        let work = |item: usize, _| {
            if item % 50_000 == 7 {
                std::thread::sleep(Duration::from_millis(50));
            }
            item
        };
        let emit = |results: Vec<usize>| {
            assert!(taken.load(Relaxed) - emitted.len() <= MAX_AHEAD + MAX_CHUNK);
            emitted.extend(results);
            Ok::<_, ()>(())
        };
        in_order(&Crew::new(3), items, work, emit).unwrap();
        assert!(emitted.into_iter().eq(0..200_000));
    }

    #[test]
    #[should_panic]
    fn a_panic_does_not_leave_the_other_threads_waiting() {
        let work = |item: u64, _| {
            if item == 100 {
                std::thread::sleep(Duration::from_millis(100));
                panic!("on purpose");
            }
        };
        let _ = in_order(&Crew::new(3), 0.., work, |_| Ok::<_, ()>(()));
    }

    #[test]
    fn a_failed_output_ends_an_endless_input() {
        assert_eq!(
            in_order(&Crew::new(2), 0.., |item: u64, _| item, |_| Err("closed")),
            Err("closed")
        );
    }
}
