//! AccessKit has no adapter for browsers, so `web/reader.js` makes real elements of its tree.

use std::collections::HashMap;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{self, Action, ActionData, Node, NodeId, Role, Toggled, TreeId};
use serde::{Deserialize, Serialize};

use super::host;

pub fn plugin(app: &mut App) {
    app.add_systems(First, take_requests).add_systems(Last, mirror);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'a> {
    /// The id is sent as text, because JavaScript's numbers are too short for it.
    id: String,
    kind: &'static str,
    name: &'a str,
    description: Option<&'a str>,
    is_on: Option<bool>,
    value: Option<f64>,
    most: Option<f64>,
    is_disabled: bool,
    takes_focus: bool,
    has_focus: bool,
}

impl<'a> Element<'a> {
    fn of(id: NodeId, node: &'a Node, focus: NodeId) -> Option<Self> {
        let kind = match node.role() {
            _ if node.live().is_some() => "announcement",
            Role::Label | Role::Image => "text",
            Role::Heading => "heading",
            Role::Button => "button",
            Role::Slider => "slider",
            Role::CheckBox => "checkbox",
            Role::RadioButton => "radio",
            Role::TextInput | Role::MultilineTextInput => "field",
            Role::Canvas if node.supports_action(Action::SetValue) => "move",
            _ => return None,
        };
        Some(Self {
            id: id.0.to_string(),
            kind,
            name: node.label().or(node.value()).filter(|name| !name.is_empty())?,
            description: node.description(),
            is_on: node.toggled().map(|it| it == Toggled::True),
            value: node.numeric_value(),
            most: node.max_numeric_value(),
            is_disabled: node.is_disabled(),
            takes_focus: node.supports_action(Action::Focus),
            has_focus: id == focus,
        })
    }
}

fn mirror(output: Single<&EguiOutput>) -> Result {
    let Some(update) = &output.platform_output.accesskit_update else { return Ok(()) };
    let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut unread = Vec::from_iter(update.tree.iter().map(|tree| tree.root));
    let mut elements = Vec::new();
    while let Some(id) = unread.pop() {
        if let Some(node) = nodes.get(&id).filter(|node| !node.is_hidden()) {
            elements.extend(Element::of(id, node, update.focus));
            unread.extend(node.children().iter().rev());
        }
    }
    host::mirror_screen(&serde_json::to_string(&elements)?);
    Ok(())
}

#[derive(Deserialize)]
enum ReaderRequest {
    Click,
    Focus,
    Blur,
    Enter(String),
}

fn take_requests(mut requests: MessageWriter<ActionRequest>) -> Result {
    let taken: Vec<(String, ReaderRequest)> = serde_json::from_str(&host::take_requests())?;
    for (id, request) in taken {
        let (action, data) = match request {
            ReaderRequest::Click => (Action::Click, None),
            ReaderRequest::Focus => (Action::Focus, None),
            ReaderRequest::Blur => (Action::Blur, None),
            ReaderRequest::Enter(text) => (Action::SetValue, Some(ActionData::Value(text.into()))),
        };
        requests.write(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse()?),
            data,
        }));
    }
    Ok(())
}
