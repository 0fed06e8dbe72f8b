//! The ideas that the coach can name. Each has a lesson.

use serde::{Deserialize, Serialize};

use crate::i18n::{Phrase, tr};

macro_rules! ideas {
    ($($Idea:ident $word:literal $title:expr,)+) => {
        /// The variants' names are stored in a player's progress, so they must not change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Idea { $($Idea),+ }

        impl Idea {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$Idea),+];

            /// Names the idea in the commands' output.
            pub fn word(self) -> &'static str {
                match self { $(Self::$Idea => $word),+ }
            }

            /// Names the idea for a player, as it stands after "The idea:".
            pub fn title(self) -> Phrase {
                match self { $(Self::$Idea => $title),+ }
            }
        }
    };
}

ideas! {
    FreeBox "free-box" tr!("coach-idea-free-box"),
    ThirdSide "third-side" tr!("coach-idea-third-side"),
    RightChain "right-chain" tr!("coach-idea-right-chain"),
    DoubleDeal "double-deal" tr!("coach-idea-double-deal"),
    HardGift "hard-gift" tr!("coach-idea-hard-gift"),
    PriceOfControl "price-of-control" tr!("coach-idea-price-of-control"),
    ChainCount "chain-count" tr!("coach-idea-chain-count"),
    Sacrifice "sacrifice" tr!("coach-idea-sacrifice"),

    Square "square" tr!("coach-idea-square"),
    Block "block" tr!("coach-idea-block"),
    Room "room" tr!("coach-idea-room"),
    DoubleThreat "double-threat" tr!("coach-idea-double-threat"),
    StopDoubleThreat "stop-double-threat" tr!("coach-idea-stop-double-threat"),
    StartStreak "start-streak" tr!("coach-idea-start-streak"),
    KeepStreak "keep-streak" tr!("coach-idea-keep-streak"),
    StopStreak "stop-streak" tr!("coach-idea-stop-streak"),

    FreePiece "free-piece" tr!("coach-idea-free-piece"),
    Hanging "hanging" tr!("coach-idea-hanging"),
    Shot "shot" tr!("coach-idea-shot"),
    StopShot "stop-shot" tr!("coach-idea-stop-shot"),
    Trap "trap" tr!("coach-idea-trap"),
    Trade "trade" tr!("coach-idea-trade"),
    BackRow "back-row" tr!("coach-idea-back-row"),
    Crown "crown" tr!("coach-idea-crown"),
    Opposition "opposition" tr!("coach-idea-opposition"),
    WonEnding "won-ending" tr!("coach-idea-won-ending"),
}

impl Idea {
    /// Whether a beginner can see the idea on the board at once, without looking ahead.
    pub fn is_plain(self) -> bool {
        use Idea::{Block, FreeBox, FreePiece, Hanging, RightChain, Square, ThirdSide};
        matches!(self, FreeBox | ThirdSide | RightChain | Square | Block | FreePiece | Hanging)
    }

    /// Gives a title to a good move with this idea. Whoever shows it adds `$mover` and `$player`.
    pub fn praise(self) -> Phrase {
        tr!("coach-praise", idea = self.word())
    }
}
