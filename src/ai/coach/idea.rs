//! The ideas that the coach can name. Each has a lesson.

use serde::{Deserialize, Serialize};

macro_rules! ideas {
    ($($Idea:ident $word:literal $title:literal,)+) => {
        /// Its names are stored in a player's progress.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Idea { $($Idea),+ }

        impl Idea {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$Idea),+];

            /// Its name in the commands' output.
            pub fn word(self) -> &'static str {
                match self { $(Self::$Idea => $word),+ }
            }

            /// As it stands after "The idea:".
            pub fn title(self) -> &'static str {
                match self { $(Self::$Idea => $title),+ }
            }
        }
    };
}

ideas! {
    FreeBox "free-box" "a box for the taking",
    ThirdSide "third-side" "the third side",
    RightChain "right-chain" "which chain to open",
    DoubleDeal "double-deal" "the double-deal",
    HardGift "hard-gift" "a gift that cannot be declined",
    PriceOfControl "price-of-control" "the price of control",
    ChainCount "chain-count" "the count of long chains",
    Sacrifice "sacrifice" "a sacrifice",

    Square "square" "a square to finish",
    Block "block" "a square to block",
    Room "room" "room for squares",
    DoubleThreat "double-threat" "a double threat",
    StopDoubleThreat "stop-double-threat" "stopping a double threat",
    StartStreak "start-streak" "two squares at once",
    KeepStreak "keep-streak" "keeping a streak",
    StopStreak "stop-streak" "stopping a streak",

    FreePiece "free-piece" "a piece for the taking",
    Hanging "hanging" "a piece left hanging",
    Shot "shot" "the two-for-one shot",
    StopShot "stop-shot" "seeing a shot coming",
    Trap "trap" "a piece that cannot get away",
    Trade "trade" "when to trade",
    BackRow "back-row" "the back row",
    Crown "crown" "the race for a king",
    Opposition "opposition" "the opposition",
    WonEnding "won-ending" "winning a won ending",
}
