//! Answers the page's questions, a few at a time, and stops work that nobody waits for.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use crate::host::allocator;
use crate::page::{self, Fields, Question, Reply};
use crate::report::Language;
use crate::{Interrupt, Tilestar};

/// The heavy questions that are worked on at once, and the light ones beside them.
const MAX_RUNNING: usize = 3;
/// A thread for each running question, and one to spare.
pub const MAX_THREADS: usize = 2 * MAX_RUNNING + 1;
/// The time that a question may wait for its turn.
const MAX_WAIT: Duration = Duration::from_secs(90);
/// Each question has shorter time limits of its own. This one is only a safeguard.
const MAX_TIME: Duration = Duration::from_secs(90);
/// Time enough to send an answer to a browser on the same machine.
const SENDING_TIME: Duration = Duration::from_millis(500);
/// The replies that may wait for the page to read them. Further progress is dropped.
const MAX_UNREAD_REPLIES: usize = 16;

/// What all questions share.
pub struct Answerer {
    tilestar: Tilestar,
    language: Option<Language>,
    /// Light questions have permits of their own, so a heavy one never delays a move.
    light_permits: Semaphore,
    heavy_permits: Semaphore,
}

/// A question on its way to an answer.
struct Job {
    question: Question,
    fields: Fields,
    interrupt: Interrupt,
    replies: mpsc::Sender<Reply>,
}

/// The response's end of a job. It is dropped when the page has gone, which stops the job.
struct Replies {
    receiver: mpsc::Receiver<Reply>,
    interrupt: Interrupt,
}

impl Drop for Replies {
    fn drop(&mut self) {
        self.interrupt.raise();
    }
}

/// The body is the fields as JSON, and the response is a line of JSON for each [`Reply`].
pub async fn ask(
    State(answerer): State<Arc<Answerer>>,
    Path(name): Path<String>,
    body: Bytes,
) -> Response {
    let Ok(question) = name.parse::<Question>() else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let Ok(mut fields) = serde_json::from_slice::<Fields>(&body) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    if let Some(language) = answerer.language {
        fields.prefer(language);
    }

    let (sender, receiver) = mpsc::channel(MAX_UNREAD_REPLIES);
    let interrupt = Interrupt::default();
    let job = Job {
        question,
        fields,
        interrupt: interrupt.clone(),
        replies: sender,
    };
    tokio::spawn(answerer.run(job));
    let replies = Replies {
        receiver,
        interrupt,
    };
    let headers = [(header::CONTENT_TYPE, "application/x-ndjson")];
    (headers, replies.into_body()).into_response()
}

impl Answerer {
    pub fn new(tilestar: Tilestar, language: Option<Language>) -> Self {
        Self {
            tilestar,
            language,
            light_permits: Semaphore::new(MAX_RUNNING),
            heavy_permits: Semaphore::new(MAX_RUNNING),
        }
    }

    /// Sends a job's last reply, and then gives the memory of heavy work back to the system.
    async fn run(self: Arc<Self>, job: Job) {
        let reply = self.answer(&job).await;
        let reply = reply.unwrap_or_else(|| Reply::unanswered(&job.fields.style()));
        // This fails only if the page has gone.
        let _ = job.replies.send(reply).await;
        let is_heavy = !job.question.is_light();
        // That closes the channel, which ends the response.
        drop(job);

        if is_heavy {
            // The answer's memory is freed only once it has been sent.
            tokio::time::sleep(SENDING_TIME).await;
            if self.heavy_permits.available_permits() == MAX_RUNNING {
                allocator::release_free_pages();
            }
        }
    }

    /// There is no answer if the job waited too long or was interrupted meanwhile, or if it panicked.
    async fn answer(&self, job: &Job) -> Option<Reply> {
        let permits = if job.question.is_light() {
            &self.light_permits
        } else {
            &self.heavy_permits
        };
        let _permit = timeout(MAX_WAIT, permits.acquire()).await.ok()?;
        if job.interrupt.is_raised() {
            return None;
        }
        let question = job.question;
        let fields = job.fields.clone();
        let tilestar = job.solver(&self.tilestar);
        let mut work = tokio::task::spawn_blocking(move || question.ask(&fields, &tilestar));
        if let Ok(reply) = timeout(MAX_TIME, &mut work).await {
            return reply.ok();
        }
        // It then answers with what it has.
        job.interrupt.raise();
        work.await.ok()
    }
}

impl Job {
    /// The solver, made to stop with this job and to send its progress.
    fn solver(&self, tilestar: &Tilestar) -> Tilestar {
        let replies = self.replies.clone();
        let tilestar = tilestar.interruptible(self.interrupt.clone());
        page::watched(&tilestar, &self.fields, move |progress| {
            // Progress that the page is too slow to read is dropped.
            let _ = replies.try_send(progress);
        })
    }
}

impl Replies {
    fn into_body(self) -> Body {
        let lines = futures_util::stream::unfold(self, |mut replies| async move {
            let reply = replies.receiver.recv().await?;
            let mut line = serde_json::to_string(&reply).expect("a reply's keys are text");
            line.push('\n');
            Some((Ok::<_, Infallible>(line), replies))
        });
        Body::from_stream(lines)
    }
}
