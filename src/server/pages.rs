//! The phone page, which is part of the program.

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{Redirect, Response};
use axum::routing::get;

use crate::i18n::PhoneWords;

/// Nothing inline and nothing from elsewhere runs, should a name ever be mistaken for markup.
/// Older Safari does not count the page's own WebSocket as `'self'`.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; \
    connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const PAGE: &str = include_str!("../../assets/phone/index.html");
const STYLE: &str = include_str!("../../assets/phone/style.css");

/// Each script is given with its name.
const SCRIPTS: [(&str, &str); 8] = [
    ("board.js", include_str!("../../assets/phone/board.js")),
    ("connection.js", include_str!("../../assets/phone/connection.js")),
    ("dom.js", include_str!("../../assets/phone/dom.js")),
    ("double-tap.js", include_str!("../../assets/phone/double-tap.js")),
    ("main.js", include_str!("../../assets/phone/main.js")),
    ("panel.js", include_str!("../../assets/phone/panel.js")),
    ("taps.js", include_str!("../../assets/phone/taps.js")),
    ("words.js", include_str!("../../assets/phone/words.js")),
];

struct PageFile {
    path: String,
    media_type: &'static str,
    text: String,
}

/// Gives all that a phone downloads. The words are put into the HTML, and the scripts get theirs as
/// one more module.
fn files() -> Vec<PageFile> {
    let words = PhoneWords::english();
    let script = |name: &str, text: String| PageFile {
        path: format!("/join/{name}"),
        media_type: "text/javascript",
        text,
    };
    let mut files = vec![
        PageFile { path: "/join".into(), media_type: "text/html", text: words.fill_in(PAGE) },
        PageFile { path: "/join/style.css".into(), media_type: "text/css", text: STYLE.into() },
        script("messages.js", words.module_for(&SCRIPTS.map(|(_, text)| text))),
    ];
    for (name, text) in SCRIPTS {
        files.push(script(name, text.into()));
    }
    files
}

pub fn routes() -> Router {
    let mut router = Router::new().route("/join/", get(Redirect::temporary("../join")));
    for PageFile { path, media_type, text } in files() {
        let headers = [
            (header::CONTENT_TYPE, format!("{media_type}; charset=utf-8")),
            (header::CONTENT_SECURITY_POLICY, POLICY.into()),
        ];
        router = router.route(&path, get((headers, Bytes::from(text))));
    }
    router
}

/// Redirects to the phone page. The address is relative, so that it holds behind a proxy that adds
/// a prefix.
pub async fn to_join() -> Redirect {
    Redirect::temporary("join")
}

/// Adds the headers that every response has.
pub async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // This header tells the web build that its own server holds rooms, without a request that would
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
        assert!(super::files().iter().map(|file| file.text.len()).sum::<usize>() < 50_000);
    }
}
