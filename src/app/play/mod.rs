//! Seats, referee, history and clock: written once, for every game.

mod analysis;
mod clock;
mod computer;
mod history;
mod lesson;
mod lineup;
mod messages;
mod referee;
mod series;
mod session;
mod turns;

use bevy::prelude::*;

pub use analysis::Analysis;
pub use clock::Playback;
pub use lineup::{Lineup, Starting};
pub use messages::*;
pub use session::{Mode, Revision, Session};

use super::cast::Cast;
use super::library::Library;
use super::theme::Theme;
use super::ui::Dialog;
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.insert_resource(Cast::new(&[], Theme::LIGHT))
        .add_plugins((
            messages::plugin,
            analysis::plugin,
            clock::plugin,
            computer::plugin,
            lesson::plugin,
            history::plugin,
            referee::plugin,
        ))
        .add_systems(PreUpdate, open_game)
        .add_systems(Update, dress_players.in_set(Phase::Stage))
        .add_systems(OnExit(Screen::Game), put_away);
}

fn open_game(
    mut openings: ResMut<Messages<OpenGame>>,
    screen: Res<State<Screen>>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    if let Some(OpenGame(mut session)) = openings.drain().last() {
        if session.mode == Mode::Replay && **screen != Screen::Game {
            session.origin = **screen;
        }
        dialog.close();
        commands.run_system_cached(put_away);
        commands.insert_resource(session);
        commands.set_state_if_neq(Screen::Game);
    }
}

fn put_away(
    session: Option<ResMut<Session>>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    if let Some(mut session) = session {
        session.save_time();
        session.save_to(&library);
    }
    if !matches!(*dialog, Dialog::Setup { .. }) {
        dialog.close();
    }
    commands.remove_resource::<Session>();
}

fn dress_players(session: Res<Session>, theme: Res<Theme>, mut cast: ResMut<Cast>) {
    *cast = Cast::new(&session.record().players, *theme);
}
