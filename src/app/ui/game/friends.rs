//! A line on how things stand with the friends: an offer, who is away, the connection.

use bevy_egui::egui::Ui;

use super::GameView;
use crate::app::play::Role;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::flow::GAP;
use crate::app::ui::text::{self, Text};
use crate::app::words::count;
use crate::friend::{Offer, OfferKind, Presence};
use crate::rules::Seat;

/// What a game with a room keeps free for it.
pub fn least_height(ui: &Ui, view: &GameView) -> f32 {
    if view.current.is_online() { text::quiet("").extent(ui).y + GAP } else { 0.0 }
}

/// The most pressing thing that there is to say.
pub fn line(view: &GameView, styles: &PlayerStyles, is_roomy: bool) -> Option<Text> {
    let (friends, record) = (&*view.friends, view.record());
    if !friends.has_room() {
        return None;
    }
    // In a small panel a long name would leave no room for the game.
    let name = |seat: Seat| match &*styles[seat].name {
        name if is_roomy || name.chars().count() <= 12 => name,
        _ if view.current.lone_person().is_some() && record.players.len() == 2 => "Your friend",
        _ => &styles[seat].mark,
    };
    let loud =
        |words: String| text::strong(words).size(if is_roomy { size::BODY } else { size::SMALL });
    let away = styles.seats().find(|&seat| friends.presence(seat) == Some(Presence::Away));
    let line = if let Some(trouble) = &friends.trouble {
        text::quiet(trouble).colour(styles.theme.danger())
    } else if let Some(offer) =
        friends.offer.as_ref().filter(|_| away.is_none() || view.question().is_some())
    {
        loud(describe(offer, view, name))
    } else if let Some(seat) = away {
        loud(format!("{} is away.", name(seat)))
    } else if friends.has_free_seat() {
        text::quiet("The link has yet to be opened.")
    } else if view.is_in_play() && !record.has_clock_started() {
        text::quiet("The clocks start once everyone has moved.")
    } else if view.current.role == Role::Watcher {
        text::quiet("You are watching.")
    } else {
        let watchers = (friends.watchers > 0).then_some(friends.watchers)?;
        text::quiet(format!("{} watching.", count(watchers, "person is", "people are")))
    };
    Some(line.centred().aloud())
}

fn describe<'a>(offer: &Offer, view: &GameView, name: impl Fn(Seat) -> &'a str) -> String {
    let (thing, wish) = match offer.kind {
        OfferKind::Draw => ("draw", "offers a draw"),
        OfferKind::TakeBack => ("take-back", "asks to take back a move"),
        OfferKind::Rematch => ("rematch", "offers a rematch"),
    };
    match offer.declined_by {
        Some(seat) if view.current.plays(seat) => format!("You declined the {thing}."),
        Some(seat) => format!("{} declined the {thing}.", name(seat)),
        None if view.has_offered() => format!("You have asked for a {thing}."),
        None => format!("{} {wish}.", name(offer.by)),
    }
}
