//! Serves the page, and carries its questions to [`crate::page`]. It opens no path that a request
//! names, and runs no program.

mod assets;
mod guard;
mod questions;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::net::TcpListener;

use crate::host::allocator;
use crate::report::Language;
use crate::{Interrupt, Tilestar};
use questions::Answerer;

/// Room for a 256x256 board, its goal, and the solution behind a hint.
const MAX_BODY_BYTES: usize = 4 << 20;
/// How often the server looks whether it should stop.
const STOP_POLL: Duration = Duration::from_millis(50);

/// Serves until `stop` is raised. The page starts in the given language, or else in the browser's.
pub fn serve(
    listener: std::net::TcpListener,
    tilestar: Tilestar,
    language: Option<Language>,
    stop: Interrupt,
) -> io::Result<()> {
    let router = Router::new()
        .route("/api/{question}", post(questions::ask))
        .fallback(get(assets::file))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(Arc::new(Answerer::new(tilestar, language)));
    allocator::map_large_blocks();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(questions::MAX_THREADS)
        .enable_all()
        .build()?;
    let result = runtime.block_on(serve_until(listener, router, &stop));
    // Questions that are still being worked on must not delay the exit.
    runtime.shutdown_background();
    result
}

async fn serve_until(
    listener: std::net::TcpListener,
    router: Router,
    stop: &Interrupt,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?.tap_io(|stream| {
        // Short replies should go at once. A connection on which this fails is only slower.
        let _ = stream.set_nodelay(true);
    });
    tokio::select! {
        result = axum::serve(listener, router).into_future() => result,
        () = raised(stop) => Ok(()),
    }
}

async fn raised(interrupt: &Interrupt) {
    while !interrupt.is_raised() {
        tokio::time::sleep(STOP_POLL).await;
    }
}
