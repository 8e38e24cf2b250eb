//! The page's files, which are part of the program.

use std::ffi::OsStr;

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

/// Cargo notices a change to any of these files, but a new one only once another has changed, as
/// the one that imports it does.
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/src");

pub async fn file(address: Uri) -> Response {
    let path = match address.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    if let Some(file) = FILES.get_file(path)
        && let Some(media_type) = file.path().extension().and_then(media_type)
    {
        return ([(header::CONTENT_TYPE, media_type)], file.contents()).into_response();
    }
    StatusCode::NOT_FOUND.into_response()
}

/// Files of any other kind, such as an editor's backups, are not served.
fn media_type(extension: &OsStr) -> Option<&'static str> {
    match extension.to_str()? {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
