//! The old way to a game's board, for the files that have yet to use the new one.

// FORWARD: this whole file goes. Each method's body is what its callers should use.

use super::aid::Aid;
use super::{PositionText, SetupOptions, aid_of, setup_form, words_of};
use crate::app::styles::PlayerStyles;
use crate::art::{self, BoardArt, Sketch};
use crate::rules::{Game, GameKind, Setup};

pub mod sketch {
    pub use crate::app::boards::stage::LiveSketch as Sketch;
    #[cfg(test)]
    pub use crate::art::Shape;
}

pub struct OldBoard(GameKind);

pub fn board(kind: GameKind) -> OldBoard {
    OldBoard(kind)
}

impl OldBoard {
    pub fn describe(&self, setup: &Setup) -> String {
        setup_form(setup).describe().to_string()
    }

    pub fn options(&self, setup: &Setup) -> SetupOptions {
        setup_form(setup).choices()
    }

    pub fn position_text(&self) -> Option<PositionText> {
        setup_form(&self.0.default_setup()).position_text()
    }

    pub fn flips(&self) -> bool {
        art::can_flip(self.0)
    }

    pub fn aid(&self) -> Option<Aid> {
        aid_of(self.0)
    }

    pub fn opening(&self, game: &Game) -> Option<&'static str> {
        words_of(game).opening()
    }

    pub fn diagram(&self, game: &Game, flipped: bool, styles: &PlayerStyles) -> Sketch {
        BoardArt::new(game.setup(), flipped).diagram(game, &styles.board)
    }
}
