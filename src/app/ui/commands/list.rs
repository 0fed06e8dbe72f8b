//! The one list: each command's label, tooltip and shortcuts, and when it applies. `study_list` and
//! `coach_list` have their parts of it.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::Shortcut::{self, Ctrl, CtrlShift, Plain};
use super::coach_list::CoachList;
use super::study_list::StudyList;
use super::{CommandList, Entry, UiCommand};
use crate::app::boards::best_move::BestMove;
use crate::app::boards::board;
use crate::app::library::Browsing;
use crate::app::play::{Activity, Playback, Role};
use crate::app::schedule::Screen;
use crate::app::ui::game::GameView;
use crate::app::ui::layout::Layout;
use crate::app::ui::library::Filters;
use crate::app::ui::navigation::Navigation;
use crate::app::voting::{Poll, Room};
use crate::app::{opponents, platform};
use crate::crowd::link::Link;
use crate::friend::OfferKind;
use crate::record::Format;

pub fn export_label(format: Format) -> String {
    format!("Export as {}", format.extension().to_uppercase())
}

pub(super) fn entry(
    command: UiCommand,
    label: impl Into<String>,
    tooltip: impl Into<String>,
) -> Entry {
    let (label, tooltip) = (label.into(), tooltip.into());
    let (name, shortcuts) = default();
    Entry {
        command,
        label,
        tooltip,
        name,
        shortcuts,
        applies: true,
        is_enabled: true,
        is_placed: false,
    }
}

impl Entry {
    pub(super) fn keys(self, shortcuts: &'static [Shortcut]) -> Self {
        Self { shortcuts, ..self }
    }

    pub(super) fn when(self, applies: bool) -> Self {
        Self { applies, ..self }
    }

    pub(super) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(super) fn known_as(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) fn not_in_more(self) -> Self {
        self.in_more_if(false)
    }

    fn in_more_if(self, is_wanted: bool) -> Self {
        Self { is_placed: !is_wanted, ..self }
    }
}

/// In the order of More and the key help. Of two that share a key, the first that applies gets it.
#[rustfmt::skip]
pub(super) fn make(
    view: Option<GameView>,
    navigation: Navigation,
    playback: Res<Playback>,
    hint: Res<crate::app::play::Hint>,
    best_move: Res<BestMove>,
    coach: CoachList,
    poll: Res<Poll>,
    room: NonSend<Room>,
    study: StudyList,
    (library, browsing, filters): (Res<crate::app::library::Library>, Res<Browsing>, Res<Filters>),
    layout: Res<Layout>,
    mut list: ResMut<CommandList>,
) {
    use UiCommand::*;
    let view = view.as_ref();
    let game = |test: fn(&GameView) -> bool| view.is_some_and(test);
    let on = |screen| navigation.screen() == screen;
    let (is_live, is_replay) = (game(|it| it.activity().is_live()), game(|it| it.activity().is_replay()));
    let (in_play, is_reviewing) = (game(|it| it.is_in_play()), game(|it| it.is_reviewing()));
    let (is_studying, is_editing) = (game(|it| it.is_studying()), game(|it| it.activity() == Activity::Editing));
    let (is_kept, is_looking_back) = (game(|it| !it.is_exercise()) && !is_editing, game(|it| it.activity() == Activity::LookingBack));
    let (at_start, at_end) = (game(|it| it.place() == 0), game(|it| it.exercise.is_none() && it.place() == it.game().line().len()));
    let (is_voting, is_vote_paused) = (game(|it| it.awaits_crowd()), poll.open.as_ref().is_some_and(|it| it.is_paused));
    let (is_alone, allows_help) = (game(|it| !it.record().has_friend()), game(|it| it.current.allows_help()));
    let (is_asked, is_by_link) = (game(|it| it.question().is_some()), game(|it| it.record().by_link && it.record().has_friend()));
    let (has_offered, is_hosting) = (game(|it| it.has_offered()), view.is_some_and(|it| room.is_for(&it.current.id)));
    let is_locked = room.link().is_some_and(Link::is_locked);
    let can_ask = |kind| !is_asked && view.is_some_and(|it| it.can_offer(kind));
    let next_opponent = view.and_then(|it| opponents::next_after(it.record())).filter(|_| is_live);
    let is_played_back = is_replay && game(|it| it.exercise.is_none());
    let (is_stepping, is_unfinished) = (is_replay || is_studying, game(|it| it.record().is_in_progress()));
    let [has_previous, has_next] = view.filter(|_| is_stepping).map_or([None; 2], |it| browsing.beside(&it.current.id, &library)).map(|it| it.is_some());
    let (has_signs, latest) = (is_studying && layout.is_roomy(), if is_studying { "Last position" } else { "Back to the game" });
    let is_listing = on(Screen::Library) || on(Screen::Collection);
    let exports = |format: Format| is_kept && view.is_some_and(|it| format.holds(it.game().setup()));

    list.entries = vec![
        entry(StopMove, "Stop here", "End the move where it stands").when(game(|it| it.entry.can_stop)),
        entry(CancelMove, "Take it back", "Let go of the piece").keys(&[Plain(Key::Escape)])
            .when(game(|it| it.entry.request.is_some())).not_in_more(),
        entry(CancelEditing, "Cancel", "Leave the position editor").keys(&[Plain(Key::Escape)]).when(is_editing),
        entry(Back, if navigation.parent() == Some(Screen::Menu) { "‹ Menu" } else { "‹ Back" }, "Go up one screen")
            .keys(&[Plain(Key::Escape)]).when(navigation.parent().is_some()),
        entry(More, "More", "Other things to do with this game").when(view.is_some()),

        entry(Undo, "Undo", "Take back the last move or change").keys(&[Plain(Key::U), Ctrl(Key::Z)])
            .when((is_live && is_alone) || is_studying || is_editing)
            .enabled(if is_live { game(|it| it.current.undo_target().is_some()) } else { study.can_undo() }),
        entry(Redo, "Redo", "Bring back what was taken back").keys(&[Plain(Key::R), CtrlShift(Key::Z), Ctrl(Key::Y)])
            .when((is_live && is_alone) || is_studying)
            .enabled(if is_studying { study.can_redo() } else { game(|it| it.current.redo_target().is_some()) }),
        entry(Hint, if hint.has_nudged() { "Tell me" } else { "Hint" }, "Get a nudge, and then a good move").keys(&[Plain(Key::T)]).when(in_play && allows_help).enabled(game(|it| it.can_hint())),
        entry(Pause, "Pause", "Stop the clock, and cover the board").keys(&[Plain(Key::P)]).when(in_play && game(|it| it.current.can_pause())),
        entry(Restart, "Restart", "Begin this game again").when(in_play && is_alone),
        entry(Resign, "Resign", "Give up this game").when(game(|it| it.resigner().is_some())),
        entry(OfferDraw, "Offer a draw", "End the game, if everyone agrees").when(can_ask(OfferKind::Draw)),
        entry(TakeBack, "Take back", "Ask to take back your last move").keys(&[Plain(Key::U), Ctrl(Key::Z)])
            .when(in_play && game(|it| it.friends.has_room() && it.resigner().is_some())).enabled(can_ask(OfferKind::TakeBack) && !has_offered),
        entry(Accept, "Accept", "Agree to your friend's offer").when(is_asked),
        entry(Decline, if is_asked { "Decline" } else { "Withdraw" }, "End the offer").when(is_asked || has_offered),
        entry(Invite, "Invite", "Get the link, and see who has joined").when(is_hosting && room.is_for_friends()),
        entry(SendGame, "Send the game", "Get the link that holds this game").when(is_by_link && !game(|it| it.is_own_turn())),

        entry(Room, "The room", "Invite people, and see who has joined").when(is_live && is_hosting && !room.is_for_friends()),
        entry(LockRoom, if is_locked { "Let latecomers in" } else { "Lock the room" }, "Choose whether more phones may join")
            .when(in_play && is_hosting && !room.is_for_friends() && room.invitation().is_some()),
        entry(PauseVote, if is_vote_paused { "Resume vote" } else { "Pause vote" }, "Stop or start the countdown")
            .known_as("Pause or resume the vote").when(is_voting),
        entry(ExtendVote, "+15 s", "Give the crowd more time").when(is_voting),
        entry(CloseVote, "Close vote", "Play the move with most votes now").when(is_voting).enabled(poll.has_votes()),

        entry(Rematch, "Rematch", "Play again, with the next player starting").when(is_kept && !is_studying && can_ask(OfferKind::Rematch)),
        entry(BestMove, "Best move", "Show or hide the best move on the board").when(best_move.found().is_some()).not_in_more(),
        entry(Review, "Review", "Have the coach show where the game turned").when(game(|it| it.can_review()) && !is_reviewing),
        entry(CrowdReport, "Crowd report", "Compare the crowd with its members").when(game(|it| it.can_review() && it.has_ballots())),

        entry(Moves, "Moves", "List the moves").when(is_kept && game(|it| it.exercise.is_none())).enabled(!(at_start && at_end) || is_studying && game(|it| it.record().tree().count_moves() > 0)),
        entry(ShowFirst, if has_signs { "|‹" } else { "First position" }, "Show the first position").known_as("First position")
            .keys(&[Plain(Key::Home)]).when(is_kept).enabled(!(is_studying && at_start)).in_more_if(is_studying),
        entry(ShowLatest, if has_signs { "›|" } else { latest }, "Show the latest position").known_as(latest)
            .keys(&[Plain(Key::End)]).when(is_kept).enabled(!(is_studying && at_end)).in_more_if(is_studying),
        entry(StepBack, "‹", "In a replay or a study, go back one move").known_as("Step back").keys(&[Plain(Key::ArrowLeft)])
            .when(is_stepping).enabled(!at_start),
        entry(StepForward, "›", "In a replay or a study, go on one move").known_as("Step forward").keys(&[Plain(Key::ArrowRight)])
            .when(is_stepping).enabled(!at_end),
        entry(PlayBack, if playback.is_playing() { "Stop" } else { "Play" }, "Play or stop a replay")
            .keys(&[Plain(Key::Space), Plain(Key::Enter)]).when(is_played_back).enabled(!(at_start && at_end)),
        entry(Speed, format!("{}×", playback.speed), "Change the replay's speed").known_as("Speed").when(is_played_back),
        entry(PlayOn, "Play on from here", "Make a different move in this position")
            .when((is_replay || is_looking_back) && allows_help).enabled(game(|it| it.exercise.is_some() || it.game().turn().is_some())),

        entry(NextGame, "Next game", "Open the next game of the list").keys(&[Plain(Key::N), Ctrl(Key::ArrowRight)]).when(has_next),
        entry(PreviousGame, "Previous game", "Open the game before this in the list").keys(&[Ctrl(Key::ArrowLeft)]).when(has_previous),

        entry(Study, if is_unfinished { "Study (counts as a hint)" } else { "Study" }, "Try other moves, write notes, and ask the engine")
            .keys(&[Plain(Key::Y)]).when(game(|it| it.current.can_study(it.activity()))),
    ];
    list.entries.extend(study.entries(view).into_iter().chain(coach.entries(view)));
    list.entries.extend([
        entry(Flip, "Flip", "Turn the board round").keys(&[Plain(Key::V)]).when(game(|it| board(it.game().kind()).flips())),
        entry(Name, "Name this game", "Give the saved game a name").keys(&[Plain(Key::S), Ctrl(Key::S)]).when(is_kept && game(|it| it.current.role != Role::Watcher)),
        entry(Export(Format::Ron), export_label(Format::Ron), "Write a file with everything in this game").when(exports(Format::Ron)),
        entry(Export(Format::Pdn), export_label(Format::Pdn), "Write a file for other draughts programs").when(exports(Format::Pdn)),
        entry(Help, "Help", "Read the rules").keys(&[Plain(Key::F1)]).when(view.is_some()),

        entry(Learn, "Learn", "Take lessons, solve puzzles, and see your progress").when(on(Screen::Menu)),
        entry(NewStudy, "Study", "Open the study board, empty or with a pasted game").when(on(Screen::Menu)),
        entry(Library, "Saved games", "Open, import or back up games").when(on(Screen::Menu)),
        entry(TopTen, "Top ten", "See the fastest wins").when(on(Screen::Menu)),
        entry(Import, "Import", "Bring in a .ron or .pdn file").when(on(Screen::Library)),
        entry(Filter, if filters.is_on() { "Filter: on" } else { "Filter" }, "Choose by game, result and date, and sort").known_as("Filter").when(is_listing),
        entry(ManageCollection, "Manage", "Rename, export or delete this collection").when(on(Screen::Collection)),
        entry(Backup, "Backup", "Put every game in one file, or restore one").when(on(Screen::Library)),
        entry(Join, if is_by_link { "Open their link" } else { "Join" }, "Open a friend's code or link").when(on(Screen::Menu) || (is_by_link && in_play)),
        entry(Paste, "Paste", "Open a copied link, position or game").keys(&[Ctrl(Key::V)]).when(view.is_none() || is_by_link || is_stepping).not_in_more(),
        entry(Settings, "Settings", "Change the theme, size and sound"),
        entry(Quit, "Quit", "Close the window").when(platform::IS_DESKTOP && on(Screen::Menu)),
    ]);
    list.entries.extend(next_opponent.map(|level| {
        entry(Challenge(level), format!("Play {}", opponents::name(level)), "Play the next opponent")
    }));
    // A browser has its own.
    list.entries.extend(platform::IS_DESKTOP.then(|| {
        entry(FullScreen, "Full screen", "Fill the screen, or leave it").keys(&[Plain(Key::F11)]).not_in_more()
    }));
}
