//! The commands of the coach's review.

use bevy::prelude::*;

use crate::app::play::{Action, GameReview, Reviewing};
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::app::ui::layout::Layout;
use crate::app::ui::view::BoardView;
use crate::i18n::tr;

command_set! {
    pub enum ReviewCommand {
        AllMoves,
        NextTurningPoint,
        NextMistake,
        CloseReview,
    }
}

impl CommandSet for ReviewCommand {
    fn about(self) -> About {
        let about = |label, tooltip| About::new(CommandSection::Mode, label, tooltip);
        match self {
            Self::AllMoves => about(tr!("command-all-moves"), tr!("command-all-moves-tip")),
            Self::NextTurningPoint => {
                about(tr!("command-next-turning-point"), tr!("command-next-turning-point-tip"))
            }
            Self::NextMistake => {
                about(tr!("command-next-mistake"), tr!("command-next-mistake-tip"))
            }
            Self::CloseReview => {
                about(tr!("command-close-review"), tr!("command-close-review-tip"))
            }
        }
    }
}

pub fn offer(
    mode: Single<&Reviewing>,
    view: BoardView,
    review: Res<GameReview>,
    layout: Res<Layout>,
    mut list: ResMut<CommandList>,
) {
    list.offer(|command| match command {
        ReviewCommand::AllMoves => {
            CommandOffer::sending(Action::Show(0)).when(mode.shows_summary())
        }
        ReviewCommand::NextTurningPoint => {
            let open = view.turning_point();
            let next = review.next_after(open)?;
            let offer = CommandOffer::changing(move |review: &mut GameReview| {
                review.open_turning_point(next)
            })
            .renamed_if(open.is_none(), tr!("command-find-better-moves"))
            .shown_as_if(open.is_some() && !layout.is_roomy(), tr!("command-next"))
            .on_enter_if(view.exercise.as_ref().is_some_and(|it| it.is_done_right()));
            Some(offer)
        }
        ReviewCommand::NextMistake => {
            // After the last mistake comes the first again.
            let mistakes = || review.faults().map(|(index, _)| index);
            let next = mistakes().find(|&index| index > view.place()).or(mistakes().next());
            let show = Action::Show(next.unwrap_or(view.place()));
            Some(CommandOffer::sending(show).enabled(next.is_some()))
        }
        ReviewCommand::CloseReview => Some(CommandOffer::sending(Action::Replay)),
    });
}
