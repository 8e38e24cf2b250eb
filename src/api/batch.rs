//! Works through a stream on several threads, and hands on the results in order.

use super::Tilestar;

impl Tilestar {
    /// Calls `work` with each item on the solver's threads, and `emit` with runs of the results in
    /// the order of the items, until that fails.
    pub(crate) fn in_order<I: Iterator + Send, T: Send, E: Send>(
        &self,
        items: I,
        work: impl Fn(I::Item) -> T + Sync,
        emit: impl FnMut(Vec<T>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let pool = self.solver.pool();
        pool.in_order(items, |item, _queued| work(item), emit)
    }
}
