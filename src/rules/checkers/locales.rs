//! Which rule set a player is likely to know, by their language and region.

use super::RuleSet;

/// Where a rule set is the usual one.
struct Home {
    /// These are codes of ISO 639.
    languages: &'static [&'static str],
    /// These are codes of ISO 3166. A region counts for more than a language.
    regions: &'static [&'static str],
}

impl RuleSet {
    fn home(self) -> Home {
        match self {
            Self::House => Home { languages: &[], regions: &[] },
            Self::English => Home { languages: &["en"], regions: &["GB", "IE"] },
            Self::International => Home {
                languages: &["de", "et", "fr", "fy", "lt", "lv", "mn", "nl", "pl", "zh"],
                regions: &["BE", "CI", "CM", "FR", "NL", "PL", "SN", "SR"],
            },
            Self::Russian => Home {
                languages: &["be", "kk", "ky", "ru", "uk", "uz"],
                regions: &["BY", "KZ", "RU", "UA"],
            },
            Self::Brazilian => Home { languages: &["fil", "pt"], regions: &["BR", "PH"] },
            Self::Pool => Home { languages: &[], regions: &["BS", "JM"] },
            Self::Italian => Home { languages: &["it"], regions: &["IT"] },
            Self::Spanish => {
                Home { languages: &["ca", "es", "eu", "gl"], regions: &["ES", "MA", "PT"] }
            }
        }
    }

    /// Finds the rule set of a locale such as `pt-BR`.
    fn of_locale(locale: &str) -> Option<Self> {
        let mut subtags = locale.split(['-', '_']);
        let language = subtags.next()?.to_ascii_lowercase();
        // A script, which has four letters, may stand before the region.
        let region = subtags.find(|subtag| subtag.len() == 2).unwrap_or_default();
        let region = region.to_ascii_uppercase();
        let has_region = |rules: &Self| rules.home().regions.contains(&region.as_str());
        let has_language = |rules: &Self| rules.home().languages.contains(&language.as_str());
        Self::ALL.into_iter().find(has_region).or(Self::ALL.into_iter().find(has_language))
    }

    /// Lists every rule set, beginning with that of the first of a player's `locales` that has one.
    pub fn local_first(locales: &[String]) -> [Self; Self::ALL.len()] {
        let local = locales.iter().find_map(|locale| Self::of_locale(locale));
        let mut all = Self::ALL;
        all.sort_by_key(|&rules| Some(rules) != local);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::RuleSet::{self, *};

    #[test]
    fn the_region_decides_and_then_the_language_and_house_rules_come_next() {
        for (locales, first_two) in [
            ("pt-BR en", [Brazilian, House]),
            ("pt-PT", [Spanish, House]),
            ("en-NL", [International, House]),
            ("en-US ru", [English, House]),
            ("ja ru-RU", [Russian, House]),
            ("zh-Hans-CN", [International, House]),
            ("es-419", [Spanish, House]),
            ("IT_it", [Italian, House]),
            ("en-JM", [Pool, House]),
            ("C", [House, English]),
            ("", [House, English]),
        ] {
            let list = Vec::from_iter(locales.split(' ').map(String::from));
            assert_eq!(RuleSet::local_first(&list)[..2], first_two, "{locales}");
        }
    }
}
