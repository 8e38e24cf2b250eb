//! Keeps other sites away from the server, and the page away from other sites.

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// The page loads only its own files and the pictures that it makes, and no site may frame it.
const CONTENT_SECURITY_POLICY: &str =
    "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; frame-ancestors 'none'";

/// Refuses requests from other sites, and adds the headers that every response has.
pub async fn guard(request: Request, next: Next) -> Response {
    if !is_local(request.headers()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

/// False for other sites' pages. One that names this address has another `Origin`, and one that has
/// pointed a name of its own at it has another `Host`.
fn is_local(headers: &HeaderMap) -> bool {
    let Some(Ok(host)) = headers.get(header::HOST).map(|host| host.to_str()) else {
        return false;
    };
    let origin = headers.get(header::ORIGIN);
    let is_own_origin = origin.is_none_or(|origin| *origin == format!("http://{host}"));
    // Any port is allowed, since a tunnel may change it.
    is_own_origin && LOOPBACK_NAMES.contains(&without_port(host))
}

fn without_port(host: &str) -> &str {
    match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    }
}
