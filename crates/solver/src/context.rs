//! What every engine works with: threads, an instruction set, and someone to tell about progress.

use crate::events::{Event, Listener, Notice};
use crate::lanes::InstructionSet;
use crate::pool::ThreadPool;
use crate::tables::Spec;

pub struct Context {
    pub pool: ThreadPool,
    pub instructions: InstructionSet,
    pub listener: Option<Listener>,
}

/// One thread, the fastest instructions and no listener.
impl Default for Context {
    fn default() -> Self {
        Self {
            pool: ThreadPool::new(1),
            instructions: InstructionSet::default(),
            listener: None,
        }
    }
}

impl Context {
    pub fn report(&self, event: Event) {
        if let Some(listener) = &self.listener {
            listener(event);
        }
    }

    pub fn notice(&self, notice: Notice) {
        self.report(Event::Notice(notice));
    }

    /// Reports the start of a build now, and its end when the result is dropped.
    pub fn announce(&self, spec: Spec, bytes: u64) -> impl Drop {
        self.report(Event::BuildStarted { spec, bytes });
        RunningBuild {
            context: self,
            spec,
        }
    }
}

struct RunningBuild<'a> {
    context: &'a Context,
    spec: Spec,
}

impl Drop for RunningBuild<'_> {
    fn drop(&mut self) {
        self.context.report(Event::BuildEnded(self.spec));
    }
}
