//! Carries out the commands that were clicked or keyed in this frame.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{CommandList, UiCommand};
use crate::app::boards::EntryAction;
use crate::app::boards::best_move::ToggleBestMove;
use crate::app::library::{Browsing, Purpose, export_game};
use crate::app::notices::Notices;
use crate::app::online::{Answer, TextPasted};
use crate::app::platform::FileDialogs;
use crate::app::play::{Action, Chance, OpenGame, Playback};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::ui::game::GameView;
use crate::app::ui::navigation::Navigation;
use crate::app::ui::setup::challenge;
use crate::app::ui::{Dialog, Gui};
use crate::app::voting::{self, BallotAction, Poll};
use crate::friend::OfferKind;
use crate::record::Declared;

#[derive(SystemParam)]
pub(super) struct Messengers<'w> {
    actions: MessageWriter<'w, Action>,
    entry: MessageWriter<'w, EntryAction>,
    ballot: MessageWriter<'w, BallotAction>,
    best_move: MessageWriter<'w, ToggleBestMove>,
    answers: MessageWriter<'w, Answer>,
    pastes: MessageWriter<'w, TextPasted>,
    openings: MessageWriter<'w, OpenGame>,
    exit: MessageWriter<'w, AppExit>,
}

/// A key can ask for a command that is not enabled. The game then does nothing, or says why not.
pub(super) fn run(
    gui: Res<Gui>,
    view: Option<GameView>,

    poll: Res<Poll>,
    mut room: NonSendMut<voting::Room>,
    (files, browsing, mut library): (
        Res<FileDialogs>,
        Res<Browsing>,
        ResMut<crate::app::library::Library>,
    ),
    mut list: ResMut<CommandList>,
    mut navigation: Navigation,
    mut settings: ResMut<Settings>,
    mut playback: ResMut<Playback>,
    mut chance: ResMut<Chance>,
    mut notices: ResMut<Notices>,
    mut send: Messengers,
) {
    use UiCommand::*;
    for command in std::mem::take(&mut list.pressed) {
        gui.request_repaint();
        if *navigation.dialog == Dialog::More {
            navigation.dialog.close();
        }
        let mut open = |dialog| *navigation.dialog = dialog;
        let mut act = |action| _ = send.actions.write(action);
        let mut agree = |kind| _ = send.answers.write(Answer::Agree(kind));
        let shown = view.as_ref().map_or(0, |view| view.place());
        match (command, &view) {
            (Back, _) => navigation.go_back(),
            (Library, _) => navigation.go_to(Screen::Library),
            (Learn, _) => navigation.go_to(Screen::Learn),
            (TopTen, _) => navigation.go_to(Screen::TopTen),
            (Settings, _) => open(Dialog::Settings),
            (Backup, _) => open(Dialog::Backup),
            (Import, _) => files.import(),
            (FullScreen, _) => settings.full_screen ^= true,
            (Quit, _) => _ = send.exit.write(AppExit::Success),
            (Join, _) => open(Dialog::Join),
            (Paste, _) => _ = send.pastes.write_batch(gui.pasted_text().map(TextPasted)),
            (NewStudy, _) => open(Dialog::NewStudy),
            (Filter, _) => open(Dialog::Filter),
            (ManageCollection, _) => open(Dialog::Collection {
                name: settings.name_of(browsing.collection.as_deref()).into(),
            }),
            (_, None) => {}

            (More, _) => open(Dialog::More),
            (Pause, _) => open(Dialog::Paused),
            (Room | Invite, _) => open(Dialog::Room),
            (SendGame, _) => open(Dialog::SendGame),
            (Moves, _) => open(Dialog::Moves),
            (CrowdReport, _) => open(Dialog::Report),
            (Help, Some(view)) => open(Dialog::Help(view.game().kind())),
            (Name, Some(view)) => open(Dialog::Rename {
                id: view.current.id.clone(),
                name: view.record().name().unwrap_or_default().into(),
            }),
            (Restart, Some(view)) if view.game().line().is_empty() => act(Action::Restart),
            (Restart, _) => open(Dialog::Confirm(Action::Restart)),
            (Resign, Some(view)) => {
                let resignation = view.resigner().map(Declared::Resigned).map(Action::Declare);
                resignation.map(Dialog::Confirm).into_iter().for_each(open);
            }
            (OfferDraw, Some(view)) if view.friends.can_answer => agree(OfferKind::Draw),
            (OfferDraw, _) => open(Dialog::Confirm(Action::Declare(Declared::AgreedDraw))),
            (TakeBack, Some(view)) if view.can_offer(OfferKind::TakeBack) => {
                agree(OfferKind::TakeBack)
            }
            (TakeBack, _) => {}
            (Rematch, Some(view)) if view.friends.can_answer => agree(OfferKind::Rematch),
            (Accept, Some(view)) => view.question().into_iter().for_each(|offer| agree(offer.kind)),
            (Decline, _) => _ = send.answers.write(Answer::Decline),

            (Undo, _) => act(Action::Undo),
            (Redo, _) => act(Action::Redo),
            (Hint, _) => act(Action::Hint),
            (Flip, _) => act(Action::Flip),
            (Rematch, _) => act(Action::Rematch),
            (Review, _) => act(Action::Review),
            (CloseReview, _) => act(Action::Replay),
            (PlayOn, _) => act(Action::PlayOnFromHere),
            (ShowFirst, _) => act(Action::Show(0)),
            (ShowLatest, _) => act(Action::ShowLatest),
            (StepBack, _) => act(Action::Show(shown.saturating_sub(1))),
            (StepForward, _) => act(Action::Show(shown + 1)),
            (Study, _) => act(Action::Study),
            (CloseStudy, _) => act(Action::CloseStudy),
            (EditPosition, _) => act(Action::EditPosition),
            (NextGame | PreviousGame, Some(view)) => {
                let id =
                    browsing.beside(&view.current.id, &library)[usize::from(command == NextGame)];
                let purpose = if view.is_studying() { Purpose::Study(0) } else { Purpose::Open };
                if let Some(id) = id {
                    library.read(id.clone(), purpose);
                }
            }
            // `study_run` and `coach_run` have taken them, wherever they apply.
            (Nudge | Reveal | Retry | NextExercise | NextLesson | NextTurningPoint, _) => {}
            (Explain | LearnIdea | NextMistake | Aid | Overlay, _) => {}
            (Engine | Sidestep(_) | Annotate | Promote | DeleteLine | FindGames | PlayFrom, _) => {}
            (Share | Tags | ClearBoard | ResetBoard | FinishEditing | CancelEditing, _) => {}
            (PlayBack, _) => playback.toggle(),
            (Speed, _) => {
                playback.speed = if playback.speed < 8.0 { playback.speed * 2.0 } else { 0.5 }
            }

            (StopMove, _) => _ = send.entry.write(EntryAction::Stop),
            (CancelMove, _) => _ = send.entry.write(EntryAction::Cancel),
            (LockRoom, _) => {
                if let Some(link) = room.link_mut() {
                    link.set_locked(!link.is_locked());
                }
            }
            (PauseVote, _) => {
                let is_paused = poll.open.as_ref().is_some_and(|ballot| ballot.is_paused);
                send.ballot.write(BallotAction::Pause(!is_paused));
            }
            (ExtendVote, _) => _ = send.ballot.write(BallotAction::Extend),
            (CloseVote, _) => _ = send.ballot.write(BallotAction::Close),
            (BestMove, _) => _ = send.best_move.write(ToggleBestMove),

            (Export(format), Some(view)) => {
                export_game(view.record().clone(), format, &settings, &files, &mut notices)
            }
            (Challenge(level), Some(view)) => {
                match challenge(view.record(), level, &mut settings, &mut chance) {
                    Ok(record) => _ = send.openings.write(OpenGame::new(record)),
                    Err(error) => notices.problem(error),
                }
            }
        }
    }
}
