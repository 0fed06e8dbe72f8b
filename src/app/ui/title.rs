//! Shows how many games wait for the player, in the window's title and on the web app's icon.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::app::library::{FriendGames, Library};
use crate::app::platform;
use crate::i18n::tr;

pub fn plugin(app: &mut App) {
    // A count from half a library would clear a badge that is right.
    let is_listed = |library: Res<Library>| library.is_listed;
    app.add_systems(Update, show_count.run_if(is_listed));
}

fn show_count(
    games: Res<FriendGames>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut shown_count: Local<Option<usize>>,
) {
    let count = games.count_needing_player();
    if shown_count.replace(count) == Some(count) {
        return;
    }
    let title =
        if count == 0 { tr!("program-name") } else { tr!("title-with-count", count = count) };
    window.title = title.to_string();
    platform::show_waiting_count(&window.title, count);
}
