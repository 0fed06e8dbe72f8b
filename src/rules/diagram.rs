//! What the games' positions share as text: fields between colons, which hold lists.

use std::fmt::Display;

use super::{Seat, SetupError};
use crate::excerpt::quote;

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
    seat.filter(|seat| seat.index() < seats).ok_or_else(|| {
        SetupError::BadDiagram(format!("it must begin with the seat to move, 0 to {}", seats - 1))
    })
}

/// `what` names an item, as in "a cell".
pub(super) fn read_list<T>(
    field: Option<&str>,
    what: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, SetupError> {
    let items = field.unwrap_or_default().split(',').map(str::trim).filter(|it| !it.is_empty());
    let fault = |item| SetupError::BadDiagram(format!("{} is not {what}", quote(item)));
    items.map(|item| read(item).ok_or_else(|| fault(item))).collect()
}

pub(super) fn write_list(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(",")
}
