//! The report as a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

use super::{QualityScore, Report};

/// Without this mark, Excel reads UTF-8 names in a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Report {
    /// Writes a row for the crowd, one for its average member, and one for each voter.
    pub fn to_csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut table = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        table.write_record(["kind", "name", "ballots", "mean_quality", "best_moves"])?;
        table.write_record(row("crowd", "", self.crowd))?;
        if let Some(quality) = self.average_member {
            table.write_record(["average member", "", "", &format!("{quality:.3}"), ""])?;
        }
        for member in &self.members {
            table.write_record(row("member", &member.name, member.score))?;
        }
        table.into_inner().map_err(|error| error.into_error().into())
    }
}

fn row(kind: &str, name: &str, score: QualityScore) -> [String; 5] {
    let quality = format!("{:.3}", score.quality());
    [kind.into(), as_text(name), score.ballots.to_string(), quality, score.best_moves.to_string()]
}

/// A spreadsheet may read anything that starts with no letter as a formula, a number or a date.
/// An apostrophe in front stops that. One that splits on semicolons or tabs takes no notice of our
/// quotes, so each piece of the name may become a cell.
fn as_text(name: &str) -> String {
    let mut text = String::new();
    for piece in name.split_inclusive([';', '\t', '\n', '\r']) {
        if !piece.trim_start_matches(' ').starts_with(char::is_alphabetic) {
            text.push('\'');
        }
        text.push_str(piece);
    }
    text
}
