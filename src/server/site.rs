//! Serves the website: the folder that was given to `--web`, or the one in the program's package.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{env, io};

use axum::Router;
use axum::extract::{self, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tower_http::services::ServeFile;

use super::StartError;

/// `scripts/package` puts the site in one of these places, seen from the program's folder. The name
/// is our own, because the folder is shown to a whole network.
const PACKAGED: [&str; 3] =
    ["quadrille-site", "../share/quadrille-site", "../Resources/quadrille-site"];
/// `scripts/web` names a folder like this after its contents, so its files never change.
const RELEASE_PREFIX: &str = "release-";
const FOR_A_YEAR: HeaderValue = HeaderValue::from_static("public, max-age=31536000, immutable");

/// Finds the site that came in one package with this program.
pub fn packaged_site() -> Option<PathBuf> {
    let program = env::current_exe().ok()?.canonicalize().ok()?;
    let folder = program.parent()?;
    PACKAGED.iter().map(|place| folder.join(place)).find(|site| site.join("index.html").is_file())
}

pub fn routes(folder: &Path) -> Result<Router, StartError> {
    let root = folder.canonicalize().and_then(|root| {
        if root.is_dir() { Ok(root) } else { Err(io::ErrorKind::NotADirectory.into()) }
    });
    let root = root.map_err(|error| StartError::Folder(folder.to_owned(), error))?;
    let files = Router::new().route("/", get(serve)).route("/{*path}", get(serve));
    Ok(files.with_state(root.into()))
}

async fn serve(
    State(root): State<Arc<Path>>,
    path: Option<extract::Path<PathBuf>>,
    request: Request,
) -> Result<Response, StatusCode> {
    let path = path.map(|path| path.0).unwrap_or_default();
    let file = resolve(&root, &path).await.ok_or(StatusCode::NOT_FOUND)?;
    if !is_of_a_release(&path) {
        // Someone may edit such a file, so a compressed copy of it could be out of date.
        return send(ServeFile::new(file), request).await;
    }
    let mut service = ServeFile::new(&file);
    if has_copy(&file, "br").await {
        service = service.precompressed_br();
    }
    if has_copy(&file, "gz").await {
        service = service.precompressed_gzip();
    }
    let mut response = send(service, request).await?;
    if response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED {
        response.headers_mut().insert(header::CACHE_CONTROL, FOR_A_YEAR);
        response.headers_mut().insert(header::VARY, header::ACCEPT_ENCODING.into());
    }
    Ok(response)
}

async fn send(mut service: ServeFile, request: Request) -> Result<Response, StatusCode> {
    let response = service.try_call(request).await;
    response.map(IntoResponse::into_response).or(Err(StatusCode::NOT_FOUND))
}

fn is_of_a_release(path: &Path) -> bool {
    let folder = path.iter().next().and_then(|name| name.to_str());
    let checksum = folder.and_then(|name| name.strip_prefix(RELEASE_PREFIX));
    checksum.is_some_and(|digits| digits.parse::<u32>().is_ok())
}

/// Says whether a compressed copy lies beside a file. A link does not count, since it could lead
/// out of the site.
async fn has_copy(file: &Path, extension: &str) -> bool {
    let copy = tokio::fs::symlink_metadata(file.with_added_extension(extension)).await;
    copy.is_ok_and(|metadata| metadata.is_file())
}

/// Finds the real file behind a path, unless it is hidden or outside the root. `ServeDir` would
/// follow a symbolic link to either.
async fn resolve(root: &Path, path: &Path) -> Option<PathBuf> {
    if !is_visible(path) {
        return None;
    }
    let mut file = root.join(path);
    if tokio::fs::metadata(&file).await.ok()?.is_dir() {
        file.push("index.html");
    }
    let file = tokio::fs::canonicalize(file).await.ok()?;
    is_visible(file.strip_prefix(root).ok()?).then_some(file)
}

/// Says whether a path only leads down, and through no name that begins with a dot.
fn is_visible(path: &Path) -> bool {
    path.components().all(|part| match part {
        Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
        _ => false,
    })
}
