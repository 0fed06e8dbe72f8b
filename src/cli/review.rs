//! `quadrille review`: the coach's verdict on every move of a file's games.

use serde_json::{Value, json};

use super::{Exit, show};
use crate::ai::coach::{Idea, Review, Reviewer};
use crate::ai::{JobError, Limits};
use crate::record::Record;

pub fn run(arguments: &show::GameFileArguments) -> Exit {
    show::print_each(arguments, review)
}

fn review(record: &Record) -> Result<Value, Value> {
    let game = record.game();
    if game.seats() != 2 {
        return Err(
            json!({ "error": "unsupported", "message": JobError::NotTwoPlayers.to_string() }),
        );
    }
    let mut reviewer = Reviewer::new(game.clone(), Review::default());
    reviewer.go_on(&Limits::asked(None, Some(u64::MAX), 1).start());
    let review = reviewer.review();
    let moves = game.line().iter().enumerate().map(|(index, ply)| {
        let fault = review.fault(index);
        json!({
            "move": ply.played.to_string(),
            "mark": fault.map(|it| it.severity.word()),
            "better": fault.map(|it| it.better.reason.subject()),
            "reason": fault.map(|it| it.reason.plain_sentence()),
            "idea": fault.and_then(|it| it.reason.idea).map(Idea::word),
            "line": fault.map(|it| &it.reason.line),
            "exact": review.verdict(index).is_some_and(|it| it.exact),
        })
    });
    Ok(json!({ "moves": Vec::from_iter(moves) }))
}
