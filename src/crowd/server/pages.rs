//! The phone page, which is part of the program.

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::{Redirect, Response};
use axum::routing::get;

/// Nothing inline and nothing from elsewhere runs, should a name ever be mistaken for markup.
/// Older Safari does not count the page's own WebSocket as `'self'`.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; \
    connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! asset {
    ($path:expr, $name:literal, $kind:literal) => {
        (
            $path,
            concat!($kind, "; charset=utf-8"),
            include_str!(concat!("../../../assets/phone/", $name)),
        )
    };
    ($name:literal, $kind:literal) => {
        asset!(concat!("/join/", $name), $name, $kind)
    };
}

/// Each file's path, type and text.
const FILES: [(&str, &str, &str); 9] = [
    asset!("/join", "index.html", "text/html"),
    asset!("style.css", "text/css"),
    asset!("main.js", "text/javascript"),
    asset!("connection.js", "text/javascript"),
    asset!("board.js", "text/javascript"),
    asset!("taps.js", "text/javascript"),
    asset!("panel.js", "text/javascript"),
    asset!("double-tap.js", "text/javascript"),
    asset!("dom.js", "text/javascript"),
];

pub fn routes() -> Router {
    let router = Router::new().route("/join/", get(Redirect::temporary("../join")));
    FILES.into_iter().fold(router, |router, (path, kind, text)| {
        let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, POLICY)];
        router.route(path, get((headers, text)))
    })
}

/// Relative, so that it holds behind a proxy that adds a prefix.
pub async fn to_join() -> Redirect {
    Redirect::temporary("join")
}

/// The headers of every response.
pub async fn stamp(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // By this the web build knows that its own server holds rooms, without a request that would
    // fail on a plain static host.
    headers.insert("server-timing", HeaderValue::from_static("quadrille"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_whole_page_is_under_50_kb() {
        assert!(super::FILES.iter().map(|(_, _, text)| text.len()).sum::<usize>() < 50_000);
    }
}
