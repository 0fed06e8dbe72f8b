//! Words for the web pages, whose scripts get their messages as data and read no Fluent.
//!
//! The server prepares the phone pages' words here. `scripts/web` prepares the site's, and the
//! tests below hold `site.ftl` to what that script can read.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde_json::{Value, json};

/// These are the categories of `Intl.PluralRules` beside "other", which every language has.
const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// The messages of one language's `phone.ftl`.
pub struct PhoneWords(FluentBundle<FluentResource>);

impl PhoneWords {
    pub fn english() -> Self {
        Self::new(include_str!("../../assets/locales/en/phone.ftl"))
    }

    fn new(file: &str) -> Self {
        // The bundle needs no language, because the page works out each plural category itself.
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        // `$count` is the only argument that is ever given, and its place must stay open too.
        bundle.set_formatter(Some(|_, _| Some("{$count}".into())));
        let resource = FluentResource::try_new(file.into()).expect("a test parses each file");
        bundle.add_resource(resource).expect("a test finds an id that is used twice");
        Self(bundle)
    }

    /// Replaces each `{{'id'}}` in some HTML with the words of that message.
    pub fn fill_in(&self, html: &str) -> String {
        let mut filled = html.to_owned();
        for id in quoted_ids(html, "phone-") {
            let words = self.template(id, "other");
            let escaped = words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            filled = filled.replace(&placeholder(id), &escaped);
        }
        filled
    }

    /// Makes a JavaScript module of the messages that the scripts name. `assets/phone/words.js`
    /// reads it.
    pub fn module_for(&self, scripts: &[&str]) -> String {
        let ids = scripts.iter().flat_map(|script| quoted_ids(script, "phone-"));
        let messages: BTreeMap<_, _> = ids.map(|id| (id, self.plural_forms(id))).collect();
        format!("export default {};\n", json!(messages))
    }

    /// Gives a message's template for "other", and for each category whose words differ from that.
    /// If none do, it gives the template alone.
    fn plural_forms(&self, id: &str) -> Value {
        let other = self.template(id, "other");
        let mut forms = BTreeMap::new();
        for category in PLURAL_CATEGORIES {
            let form = self.template(id, category);
            if form != other {
                forms.insert(category, form);
            }
        }
        if forms.is_empty() {
            return json!(other);
        }
        forms.insert("other", other);
        json!(forms)
    }

    /// Gives a message's words for one plural category, with `{$name}` in place of each variable.
    fn template(&self, id: &str, category: &str) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let arguments = FluentArgs::from_iter([("count", category)]);
        // Fluent writes a variable that it is not given as `{$name}`, so those errors are wanted.
        let mut missing_variables = Vec::new();
        let mut template = String::new();
        // `format_pattern` would put the whole message through the formatter that is set in `new`.
        self.0
            .write_pattern(&mut template, pattern, Some(&arguments), &mut missing_variables)
            .expect("writing to a string cannot fail");
        template
    }
}

fn placeholder(id: &str) -> String {
    ["{{'", id, "'}}"].concat()
}

/// Finds the quoted strings in some HTML or JavaScript that begin with the prefix of its messages.
fn quoted_ids<'a>(code: &'a str, prefix: &str) -> BTreeSet<&'a str> {
    code.split(['"', '\'']).filter(|text| text.starts_with(prefix)).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    use fluent_syntax::ast::Entry;

    use super::*;

    fn files_in(folder: &str) -> Vec<PathBuf> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    #[test]
    fn each_message_that_a_page_names_exists() {
        for (folder, prefix, file) in [
            ("assets/phone", "phone-", include_str!("../../assets/locales/en/phone.ftl")),
            ("web", "site-", include_str!("../../assets/locales/en/site.ftl")),
        ] {
            let words = PhoneWords::new(file);
            for path in files_in(folder).into_iter().filter(|path| path.is_file()) {
                let code = fs::read_to_string(&path).unwrap();
                // The openings find an id whose prefix is misspelt.
                let mut ids = quoted_ids(&code, prefix);
                for opening in ["tr(\"", "{{'"] {
                    let uses = code.split(opening).skip(1);
                    ids.extend(uses.filter_map(|rest| rest.split(['"', '\'']).next()));
                }
                for id in ids {
                    assert!(words.0.has_message(id), "{} names {id}", path.display());
                }
            }
        }
    }

    #[test]
    fn a_script_gets_each_plural_form_with_its_variables_left_open() {
        let words = PhoneWords::new(
            "phone-a = { $count ->
                [few] { $name } has { $count } głosy
               *[other] { $name } has { $count } głosów
             }\nphone-b = Plain\nphone-unused = Never\n",
        );
        let forms =
            json!({"few": "{$name} has {$count} głosy", "other": "{$name} has {$count} głosów"});
        let expected =
            format!("export default {};\n", json!({"phone-a": forms, "phone-b": "Plain"}));
        assert_eq!(words.module_for(&["tr(\"phone-a\")", "tr(\"phone-b\")"]), expected);
    }

    #[test]
    fn words_never_become_markup() {
        let words = PhoneWords::new("phone-a = <b> & \"c\"");
        let filled = words.fill_in("<p title=\"{{'phone-a'}}\">");
        assert_eq!(filled, "<p title=\"&lt;b> &amp; &quot;c&quot;\">");
    }

    #[test]
    fn the_sites_messages_mean_the_same_to_its_build_as_to_fluent() {
        for language in files_in("assets/locales") {
            let file = fs::read_to_string(language.join("site.ftl")).unwrap();
            let words = PhoneWords::new(&file);
            for entry in fluent_syntax::parser::parse(file.as_str()).unwrap().body {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                let text = words.template(id, "other").replace("{$", "{ $").replace('}', " }");
                let line = format!("{id} = {text}");
                assert!(file.lines().any(|written| written == line), "{id} is not one plain line");
                assert!(id.starts_with("site-"), "the build would leave out {id}");
                assert!(!text.contains(['"', '&', '<', '\\']), "{id} has a sign to escape");
            }
        }
    }
}
