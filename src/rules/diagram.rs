//! What the games' positions share as text: fields between colons, which hold lists.

use std::fmt::Display;

use super::{Seat, SetupError};
use crate::excerpt::quote;
use crate::i18n::{Phrase, tr};

/// Lets serde take a type by its `Display` and `FromStr`.
macro_rules! stored_as_text {
    ($Type:ty) => {
        impl TryFrom<String> for $Type {
            type Error = SetupError;

            fn try_from(text: String) -> Result<Self, SetupError> {
                text.parse()
            }
        }

        impl From<$Type> for String {
            fn from(value: $Type) -> Self {
                value.to_string()
            }
        }
    };
}

pub(super) use stored_as_text;

pub(super) fn read_seat(field: Option<&str>, seats: usize) -> Result<Seat, SetupError> {
    let seat = field.and_then(|digits| digits.trim().parse().ok()).map(Seat);
    seat.filter(|seat| seat.index() < seats)
        .ok_or_else(|| SetupError::BadPosition(tr!("rules-diagram-no-mover", last = seats - 1)))
}

/// Reads each item of a field. `refuse` is given a faulty item in quotes, and says what is wrong.
pub(super) fn read_list<T>(
    field: Option<&str>,
    read: impl Fn(&str) -> Option<T>,
    refuse: impl Fn(String) -> Phrase,
) -> Result<Vec<T>, SetupError> {
    let items = field.unwrap_or_default().split(',').map(str::trim).filter(|it| !it.is_empty());
    let error = |item| SetupError::BadPosition(refuse(quote(item)));
    items.map(|item| read(item).ok_or_else(|| error(item))).collect()
}

pub(super) fn write_list(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(",")
}
