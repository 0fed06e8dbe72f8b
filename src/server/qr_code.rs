//! Draws QR codes for the light page, which is too small to hold an encoder.

use axum::http::StatusCode;
use qrcode::{Color, EcLevel, QrCode};
use serde_json::json;

/// A camera needs a light border of this many modules.
const BORDER: usize = 4;
/// No link that the page makes is longer.
pub const MOST_BYTES: usize = 1000;

/// Answers a link with JSON: the code's `side` in modules, and its dark modules as an SVG `path`.
pub async fn draw(link: String) -> Result<String, StatusCode> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L);
    let code = code.or(Err(StatusCode::BAD_REQUEST))?;
    let width = code.width();
    let mut path = String::new();
    for (index, colour) in code.into_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            path += &format!("M{} {}h1v1h-1z", BORDER + index % width, BORDER + index / width);
        }
    }
    Ok(json!({"side": width + 2 * BORDER, "path": path}).to_string())
}
