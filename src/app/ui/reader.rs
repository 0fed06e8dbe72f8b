//! What a screen reader is told, and what it asks for. egui describes the widgets, and this adds
//! announcements, and keeps the reader inside a dialog.

use std::collections::{HashSet, VecDeque};

use bevy::a11y::{AccessibilitySystems, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, Live, Role};
use bevy_egui::{
    EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};

use super::{Gui, Layer};
use crate::app::pacing::Pacing;

/// So many announcements stay, for a player to read again.
const KEPT: usize = 4;

pub fn plugin(app: &mut App) {
    // Some platforms deliver a request after the frame's input has been read.
    let draw_again = |mut pacing: ResMut<Pacing>| pacing.keep_drawing();
    app.world().resource::<Gui>().enable_accesskit();
    app.add_message::<ActionRequest>()
        .add_systems(
            PreUpdate,
            pass_on_requests
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, announce.after(Layer::Overlay))
        .add_systems(
            PostUpdate,
            (
                finish_tree
                    .after(EguiPostUpdateSet::ProcessOutput)
                    .before(bevy_egui::update_accessibility_system),
                draw_again.run_if(on_message::<ActionRequest>).after(AccessibilitySystems::Update),
            ),
        );
}

fn pass_on_requests(
    gui: Res<Gui>,
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
) {
    for ActionRequest(request) in requests.read() {
        match request.action {
            Action::Blur => gui.memory_mut(|memory| memory.stop_text_input()),
            _ => input.events.push(egui::Event::AccessKitActionRequest(request.clone())),
        }
    }
}

/// What has come up in this frame.
#[derive(Clone, Default)]
struct Speech(Vec<(String, Saying)>);

#[derive(Clone, Copy, PartialEq)]
enum Saying {
    Always,
    IfNew,
}

fn add(context: &egui::Context, words: String, saying: Saying) {
    context.data_mut(|it| {
        it.get_temp_mut_or_default::<Speech>(egui::Id::NULL).0.push((words, saying))
    });
}

/// Announces something that has just happened.
pub fn say(context: &egui::Context, words: impl ToString) {
    add(context, words.to_string(), Saying::Always);
}

/// Announces something that is so, unless it was mentioned in the last frame too.
pub fn mention(context: &egui::Context, words: impl ToString) {
    add(context, words.to_string(), Saying::IfNew);
}

/// Adds text that is for a screen reader alone.
pub fn describe(context: &egui::Context, id: egui::Id, role: Role, words: impl ToString) {
    let words = words.to_string();
    context.accesskit_node_builder(id, |node| {
        node.set_role(role);
        if role == Role::Label { node.set_value(words) } else { node.set_label(words) }
    });
}

#[derive(Default)]
struct Announcements {
    mentioned: Vec<(String, Saying)>,
    /// Each has a number of its own, so that the same words are announced again.
    latest: VecDeque<(u64, String)>,
}

fn announce(gui: Res<Gui>, mut past: Local<Announcements>) {
    let Speech(speech) = gui.data_mut(|it| it.remove_temp(egui::Id::NULL)).unwrap_or_default();
    let is_news = |it: &&(String, Saying)| it.1 == Saying::Always || !past.mentioned.contains(it);
    let mut sentences = Vec::from_iter(speech.iter().filter(is_news).map(|it| as_sentence(&it.0)));
    sentences.dedup();
    if !sentences.is_empty() {
        let number = past.latest.back().map_or(0, |it| it.0 + 1);
        past.latest.push_back((number, sentences.join(" ")));
        past.latest.retain(|it| it.0 + KEPT as u64 > number);
    }
    past.mentioned = speech;
    for (number, words) in &past.latest {
        let id = egui::Id::new(("announcement", number));
        describe(&gui, id, Role::Label, words);
        gui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}

/// A voice pauses only at a stop.
fn as_sentence(words: &str) -> String {
    if words.ends_with(['.', '!', '?', '…']) { words.into() } else { format!("{words}.") }
}

fn finish_tree(gui: Res<Gui>, mut output: Single<&mut EguiOutput>) {
    let Some(update) = &mut output.platform_output.accesskit_update else { return };
    let mut widgets = gui.widgets();
    gui.memory(|memory| widgets.retain(|it| !memory.is_above_modal_layer(it.layer_id)));
    let covered = HashSet::<_>::from_iter(widgets.iter().map(|it| it.id.accesskit_id()));
    let root = egui::accesskit_root_id().accesskit_id();
    for (id, node) in &mut update.nodes {
        if covered.contains(id) {
            node.set_hidden();
        } else if *id == root {
            node.set_label("Quadrille");
        } else if update.focus == root && matches!(node.role(), Role::Dialog | Role::Canvas) {
            // With no widget in focus, keys go to the dialog, or else to the board.
            update.focus = *id;
        }
    }
}
