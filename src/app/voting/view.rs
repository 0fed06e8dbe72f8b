//! Describes the open game to the phones in its room.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::app::play::CurrentGame;
use crate::crowd::protocol::PhoneView;
use crate::describe::phone::PhoneDescription;

pub fn of(current: &CurrentGame) -> PhoneView {
    let number = BuildHasherDefault::<DefaultHasher>::new().hash_one(&current.id) as u32;
    PhoneDescription::of(current.record()).view(number)
}
