//! The commands of a game that is being played.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::shared;
use crate::app::boards::best_move::{BestMove, ToggleBestMove};
use crate::app::notices::Notices;
use crate::app::online::OfferAnswer;
use crate::app::opponents;
use crate::app::play::{
    Action, AskForHint, Chance, CurrentGame, Hint, OpenGame, PlayAction, Playing,
};
use crate::app::settings::Settings;
use crate::app::ui::Dialog;
use crate::app::ui::commands::Shortcut::{Ctrl, Plain};
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::app::ui::icon::Icon;
use crate::app::ui::setup::challenge;
use crate::app::ui::view::GameView;
use crate::i18n::tr;
use crate::record::Declared;
use crate::referee::OfferKind;

command_set! {
    pub enum PlayCommand {
        Undo,
        Redo,
        Hint,
        Pause,
        Restart,
        Resign,
        OfferDraw,
        TakeBack,
        BestMove,
        ShowFirst,
        ShowLatest,
        PlayOn,
        /// Begins a game against the opponent after the one who has just been beaten.
        Challenge,
    }
}

impl CommandSet for PlayCommand {
    fn about(self) -> About {
        use CommandSection::{Last, Outcome, Play};
        match self {
            Self::Undo => shared::undo(),
            Self::Redo => shared::redo(),
            Self::Hint => About::new(Play, tr!("command-hint"), tr!("command-hint-tip"))
                .icon(Icon::LIGHTBULB)
                .keys(&[Plain(Key::T)]),
            Self::Pause => About::new(Play, tr!("command-pause"), tr!("command-pause-tip"))
                .icon(Icon::PAUSE)
                .keys(&[Plain(Key::P)]),
            Self::Restart => About::new(Play, tr!("command-restart"), tr!("command-restart-tip"))
                .icon(Icon::ARROW_CLOCKWISE),
            Self::Resign => {
                About::new(Play, tr!("command-resign"), tr!("command-resign-tip")).icon(Icon::FLAG)
            }
            Self::OfferDraw => {
                About::new(Play, tr!("command-offer-draw"), tr!("command-offer-draw-tip"))
                    .icon(Icon::HANDSHAKE)
            }
            Self::TakeBack => {
                About::new(Play, tr!("command-take-back"), tr!("command-take-back-tip"))
                    .icon(Icon::ARROW_U_UP_LEFT)
                    .keys(&[Plain(Key::U), Ctrl(Key::Z)])
            }
            Self::BestMove => {
                About::new(Outcome, tr!("command-best-move"), tr!("command-best-move-tip"))
            }
            Self::ShowFirst => shared::show_first(),
            Self::ShowLatest => shared::show_latest(),
            Self::PlayOn => shared::play_on(),
            // The offer names this command after the opponent.
            Self::Challenge => {
                About::new(Last, tr!("command-challenge-tip"), tr!("command-challenge-tip"))
            }
        }
    }
}

pub fn offer(
    mode: Single<(&Playing, &Hint, &BestMove)>,
    view: GameView,
    mut list: ResMut<CommandList>,
) {
    let (&playing, hint, best_move) = *mode;
    let current = *view.current;
    let is_in_play = view.is_in_play();
    let is_alone = !view.record().has_friend();
    let confirm = |action| CommandOffer::opening(Dialog::Confirm(action));

    list.offer(|command| match command {
        PlayCommand::Undo => CommandOffer::sending(PlayAction::Undo)
            .enabled(current.game_match().undo_target().is_some())
            .when(is_alone),
        PlayCommand::Redo => CommandOffer::sending(PlayAction::Redo)
            .enabled(current.game_match().redo_target().is_some())
            .when(is_alone),
        PlayCommand::Hint => CommandOffer::sending(AskForHint)
            .renamed_if(hint.has_nudged(), tr!("command-tell-me"))
            .enabled(Hint::is_allowed(current, &view.input))
            .when(is_in_play && current.allows_help()),
        PlayCommand::Pause => {
            CommandOffer::opening(Dialog::Paused).when(is_in_play && current.can_pause())
        }
        PlayCommand::Restart if view.game().line().is_empty() => {
            CommandOffer::sending(PlayAction::Restart).when(is_in_play && is_alone)
        }
        PlayCommand::Restart => confirm(PlayAction::Restart).when(is_in_play && is_alone),
        PlayCommand::Resign => {
            Some(confirm(PlayAction::Declare(Declared::Resigned(view.resigner()?))))
        }
        PlayCommand::OfferDraw => {
            let offer = if view.friends.is_on_server() {
                CommandOffer::sending(OfferAnswer::Agree(OfferKind::Draw))
            } else {
                confirm(PlayAction::Declare(Declared::AgreedDraw))
            };
            offer.when(view.can_ask_for(OfferKind::Draw))
        }
        PlayCommand::TakeBack => {
            let offer = if view.can_offer(OfferKind::TakeBack) {
                CommandOffer::sending(OfferAnswer::Agree(OfferKind::TakeBack))
            } else {
                // The button stays in view, and its key must then ask for nothing.
                CommandOffer::doing(|_| {})
            };
            offer
                .enabled(view.can_ask_for(OfferKind::TakeBack) && !view.has_offered())
                .when(view.friends.is_on_server() && view.resigner().is_some())
        }
        PlayCommand::BestMove => {
            CommandOffer::sending(ToggleBestMove).not_in_more().when(best_move.found().is_some())
        }
        PlayCommand::ShowFirst => Some(CommandOffer::sending(Action::Show(0)).not_in_more()),
        PlayCommand::ShowLatest => Some(CommandOffer::sending(Action::ShowLatest).not_in_more()),
        PlayCommand::PlayOn => {
            // A finished game stays as it was played.
            let offer = if is_in_play {
                CommandOffer::sending(PlayAction::PlayOnFromHere)
            } else {
                CommandOffer::sending(Action::Branch)
            };
            offer
                .enabled(view.game().turn().is_some())
                .when(playing == Playing::LookingBack && current.allows_help())
        }
        PlayCommand::Challenge => {
            let name = opponents::name(opponents::next_after(view.record())?);
            Some(
                CommandOffer::running(challenge_next)
                    .renamed(tr!("command-challenge", name = name)),
            )
        }
    });
}

fn challenge_next(
    current: Single<&CurrentGame>,
    mut settings: ResMut<Settings>,
    mut chance: ResMut<Chance>,
    mut notices: ResMut<Notices>,
    mut openings: MessageWriter<OpenGame>,
) {
    let Some(level) = opponents::next_after(current.record()) else { return };
    match challenge(current.record(), level, &mut settings, &mut chance) {
        Ok(record) => {
            openings.write(OpenGame::new(record));
        }
        Err(error) => notices.problem(error),
    }
}
