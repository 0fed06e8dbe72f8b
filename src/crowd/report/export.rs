//! The report as a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

use super::{Report, Score};

/// Without it, Excel reads UTF-8 names in a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Report {
    /// A row for the crowd, one for its average member, and one for each voter.
    pub fn to_csv(&self) -> Result<Vec<u8>, csv::Error> {
        // Quotes keep a name with a semicolon in one cell where that is the separator.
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

fn row(kind: &str, name: &str, score: Score) -> [String; 5] {
    let quality = format!("{:.3}", score.quality());
    [kind.into(), as_text(name), score.ballots.to_string(), quality, score.best_moves.to_string()]
}

/// A spreadsheet may read anything that starts with no letter as a formula, a number or a date.
/// An apostrophe in front stops that.
fn as_text(name: &str) -> String {
    let plain = name.chars().next().is_none_or(char::is_alphabetic);
    if plain { name.to_owned() } else { format!("'{name}") }
}
