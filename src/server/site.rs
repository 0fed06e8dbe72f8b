//! Serves the folder that was given to `--web`.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::extract::{self, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeFile;

use super::StartError;

/// Higher levels save little more, and a class fetches the game all at once.
const COMPRESSION: CompressionLevel = CompressionLevel::Precise(3);

pub fn routes(folder: &Path) -> Result<Router, StartError> {
    let root = folder.canonicalize().and_then(|root| {
        if root.is_dir() { Ok(root) } else { Err(io::ErrorKind::NotADirectory.into()) }
    });
    let root = root.map_err(|error| StartError::Folder(folder.to_owned(), error))?;
    let files = Router::new().route("/", get(serve)).route("/{*path}", get(serve));
    Ok(files.layer(CompressionLayer::new().quality(COMPRESSION)).with_state(root.into()))
}

async fn serve(
    State(root): State<Arc<Path>>,
    path: Option<extract::Path<PathBuf>>,
    request: Request,
) -> Result<Response, StatusCode> {
    let path = path.map(|path| path.0).unwrap_or_default();
    let file = resolve(&root, &path).await.ok_or(StatusCode::NOT_FOUND)?;
    let response = ServeFile::new(file).try_call(request).await;
    response.map(IntoResponse::into_response).or(Err(StatusCode::NOT_FOUND))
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
