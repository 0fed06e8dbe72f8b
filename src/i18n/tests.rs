//! Holds the Fluent files and the code to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::ENGLISH_FILES;
use super::{Phrase, PlayerName, tr};

/// Arguments that the screen adds as it shows a phrase, so that whoever makes one need not know them.
const ADDED_WHEN_SHOWN: &[&str] = &["opponent", "pointer", "you"];

/// What a message refers to.
#[derive(Default)]
struct References {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

/// Each English message, by its id.
fn messages() -> BTreeMap<String, References> {
    let mut messages = BTreeMap::new();
    for &file in ENGLISH_FILES {
        let resource = fluent_syntax::parser::parse(file).map_err(|(_, errors)| errors).unwrap();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            assert!(message.attributes.is_empty(), "{id} has attributes, which nothing reads");
            let mut references = References::default();
            references.add_pattern(&message.value.unwrap());
            assert!(messages.insert(id.into(), references).is_none(), "{id} is there twice");
        }
    }
    messages
}

/// The variables of the other messages that a message includes as its parts.
fn variables_of_parts<'a>(id: &str, messages: &'a BTreeMap<String, References>) -> Vec<&'a String> {
    let mut variables = Vec::new();
    for part in &messages[id].messages {
        variables.extend(&messages[part].variables);
        variables.extend(variables_of_parts(part, messages));
    }
    variables
}

/// The text of each file under these folders, but for tests, Fluent files and pictures.
fn sources(folders: &[&str]) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut unread: Vec<PathBuf> = folders.iter().map(|folder| root.join(folder)).collect();
    let mut sources = Vec::new();
    while let Some(path) = unread.pop() {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let extension = path.extension().unwrap_or_default();
        if ["rs", "ron", "js", "html"].iter().any(|&wanted| extension == wanted) {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            sources.push(code.join("\n"));
        }
    }
    sources
}

/// The id and the text of the arguments in each use of `tr!`.
fn uses_of_tr(code: &str) -> Vec<(&str, &str)> {
    let mut uses = Vec::new();
    for (start, opening) in code.match_indices("tr!(") {
        let is_another_macro = code[..start].ends_with(char::is_alphanumeric);
        if is_another_macro {
            continue;
        }
        let rest = &code[start + opening.len()..];
        let mut depth = 1;
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        });
        let inside = rest[..end.unwrap()].trim_start().trim_start_matches('"');
        uses.push(inside.split_once('"').unwrap());
    }
    uses
}

#[test]
fn the_reader_of_code_finds_nested_phrases_and_no_other_macro() {
    let code = r#"include_str!("a"); tr!(
        "outer", inner = tr!("inner"), n = f(1))"#;
    let outer = ("outer", r#", inner = tr!("inner"), n = f(1)"#);
    assert_eq!(uses_of_tr(code), [outer, ("inner", "")]);
}

#[test]
fn each_phrase_in_the_code_has_its_message_and_gives_it_its_arguments() {
    let messages = messages();
    let mut faults = Vec::new();
    let sources = sources(&["src"]);
    // The coach gives a part its arguments in one function, for all the sentences that share it.
    let is_given_later = |variable: &&String| {
        sources.iter().any(|code| code.contains(&format!(".with(\"{variable}\"")))
    };
    for code in &sources {
        for (id, arguments) in uses_of_tr(code) {
            if !messages.contains_key(id) {
                faults.push(format!("{id} is in no Fluent file"));
                continue;
            }
            let mut needed = variables_of_parts(id, &messages);
            needed.retain(|variable| !is_given_later(variable));
            needed.extend(&messages[id].variables);
            for variable in needed {
                let is_given = arguments.contains(&format!(" {variable} ="));
                if !is_given && !ADDED_WHEN_SHOWN.contains(&variable.as_str()) {
                    faults.push(format!("{id} is not given ${variable}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_message_is_used_and_refers_only_to_messages_that_exist() {
    let messages = messages();
    let sources = sources(&["src", "assets", "web"]);
    let mut used: BTreeSet<&str> =
        sources.iter().flat_map(|code| code.split(['"', '\''])).collect();
    for other in messages.values().flat_map(|message| &message.messages) {
        assert!(messages.contains_key(other), "{other} is in no Fluent file");
        used.insert(other);
    }
    let unused: Vec<&String> = messages.keys().filter(|id| !used.contains(id.as_str())).collect();
    assert!(unused.is_empty(), "nothing uses {unused:#?}");
}

#[test]
fn a_players_text_is_never_read_as_fluent() {
    let name = "{ $text } { verbatim } \"é\"\n*[other]";
    assert_eq!(Phrase::verbatim(name).to_string(), name);
    assert_eq!(tr!("verbatim", text = Phrase::verbatim(name)).to_string(), name);
}

#[test]
fn only_the_reader_is_spoken_to_and_a_name_that_looks_like_you_is_a_name() {
    let reader = PlayerName::you("Blue".into());
    let namesake = PlayerName::new("You".into());
    assert_eq!(tr!("result-win", winner = &reader).to_string(), "You win");
    assert_eq!(tr!("result-win", winner = &namesake).to_string(), "You wins");
    assert_eq!(tr!("prompt-thinking", name = &reader).to_string(), "Blue is thinking…");
    let inner = tr!("result-win", winner = "Moss");
    assert_eq!(tr!("verbatim", text = inner, winner = &reader).to_string(), "Moss wins");
}
