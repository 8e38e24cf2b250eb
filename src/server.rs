//! Serves the page, and carries its questions to [`crate::page`]. It reads and writes no file and runs no program.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};

use crate::host::allocator;
use crate::page::{self, Question};
use crate::report::{self, Language};
use crate::{Interrupt, Tilestar};

/// Room for a 256x256 board and its goal.
const MAX_BODY: usize = 2 << 20;
/// Each question has time limits of its own. This one is for the whole of it, waiting included.
const MAX_TIME: Duration = Duration::from_secs(90);
const MAX_MEMORY: u64 = 512 << 20;
/// The questions that are worked on at once. Light ones have seats of their own, so a heavy one never delays a move.
const SEATS: usize = 3;
/// Time enough to send an answer to a browser on the same machine.
const SENDING_TIME: Duration = Duration::from_millis(500);

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../web/src/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "style.css",
    "icon.svg",
    "audit.js",
    "blocks.js",
    "board.js",
    "compare.js",
    "dom.js",
    "download.js",
    "editor.js",
    "form.js",
    "main.js",
    "play.js",
    "search.js",
    "state.js",
    "stepper.js",
    "task.js",
    "transport.js",
    "tree.js",
    "words.js"
];

struct Server {
    tilestar: Tilestar,
    language: Option<Language>,
    light: Arc<Semaphore>,
    heavy: Arc<Semaphore>,
}

/// Serves until the switch is raised. The page starts in the given language, or else the browser's.
pub fn serve(
    listener: std::net::TcpListener,
    tilestar: Tilestar,
    language: Option<Language>,
    stop: Interrupt,
) -> std::io::Result<()> {
    let [light, heavy] = [SEATS; 2].map(|seats| Arc::new(Semaphore::new(seats)));
    let router = Router::new()
        .route("/api/{question}", post(ask))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(middleware::from_fn(guard))
        .with_state(Arc::new(Server {
            tilestar: tilestar.within(MAX_MEMORY),
            language,
            light,
            heavy,
        }));
    allocator::map_large_blocks();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(2 * SEATS + 1)
        .enable_all()
        .build()?;
    listener.set_nonblocking(true)?;
    let result = runtime.block_on(async {
        use axum::serve::ListenerExt;
        let listener = tokio::net::TcpListener::from_std(listener)?
            .tap_io(|stream| drop(stream.set_nodelay(true)));
        let stopped = async {
            while !stop.is_raised() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::select! {
            result = axum::serve(listener, router).into_future() => result,
            () = stopped => Ok(()),
        }
    });
    runtime.shutdown_background();
    result
}

/// False for other sites' pages, whether they name this address or have pointed a name of their own at it.
fn is_local(headers: &HeaderMap) -> bool {
    let text = |name| {
        headers
            .get(name)
            .map(|value: &HeaderValue| value.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).unwrap_or_default();
    // Any port is allowed, since a tunnel may change it.
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    let is_own_origin =
        text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    ["127.0.0.1", "localhost", "[::1]"].contains(&name) && is_own_origin
}

async fn guard(request: Request, next: Next) -> Response {
    if !is_local(request.headers()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let headers = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

async fn file(address: Uri) -> Response {
    let wanted = Some(address.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let Some(&(name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}

/// Raises its switch when it is dropped, as a response is when its reader has gone.
struct Abandonment(Interrupt);

impl Drop for Abandonment {
    fn drop(&mut self) {
        self.0.raise();
    }
}

/// The response is lines of JSON: any number with `progress`, then one with `answer` or `error`.
async fn ask(State(server): State<Arc<Server>>, Path(name): Path<String>, body: Bytes) -> Response {
    let Ok(question) = name.parse::<Question>() else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let Ok(mut fields) = serde_json::from_slice::<page::Fields>(&body) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    server.language.inspect(|&language| fields.prefer(language));
    let ((sender, receiver), interrupt) = (mpsc::channel::<Value>(16), Interrupt::default());
    let (watcher, language, abandonment) = (
        sender.clone(),
        fields.language(),
        Abandonment(interrupt.clone()),
    );
    let tilestar = server.tilestar.interruptible(interrupt.clone());
    // Progress that the page is too slow to read is dropped.
    let tilestar = tilestar.watched(move |progress| {
        drop(watcher.try_send(json!({ "progress": report::progress(progress, language) })))
    });

    tokio::spawn(async move {
        let mut work = std::pin::pin!(async {
            let _seat = if question.is_light() {
                &server.light
            } else {
                &server.heavy
            }
            .acquire()
            .await;
            let is_wanted = !interrupt.is_raised();
            tokio::task::spawn_blocking(move || {
                is_wanted.then(|| page::answer(question, &fields, &tilestar))
            })
            .await
        });
        let result = match tokio::time::timeout(MAX_TIME, &mut work).await {
            Ok(result) => result,
            Err(_) => {
                interrupt.raise();
                work.await
            }
        };
        let line = match result
            .ok()
            .flatten()
            .unwrap_or_else(|| Err(page::unanswered(language)))
        {
            Ok(answer) => json!({ "answer": answer }),
            Err(error) => json!({ "error": error }),
        };
        drop(sender.send(line).await);
        // The answer's memory is freed only once it has been sent.
        drop(sender);
        tokio::time::sleep(SENDING_TIME).await;
        if server.heavy.available_permits() == SEATS && !question.is_light() {
            allocator::release_free_pages();
        }
    });
    let lines = futures_util::stream::unfold(
        (receiver, abandonment),
        |(mut receiver, abandonment)| async {
            Some((
                Ok::<_, Infallible>(format!("{}\n", receiver.recv().await?)),
                (receiver, abandonment),
            ))
        },
    );
    (
        [(header::CONTENT_TYPE, "application/x-ndjson")],
        Body::from_stream(lines),
    )
        .into_response()
}
