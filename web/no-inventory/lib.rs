//! An `inventory` that collects nothing.
//!
//! bevy_reflect enters every type that derives `Reflect` in a list, by a default feature that some
//! of Bevy's own crates leave on. Without Bevy's feature `reflect_auto_register` nothing reads that
//! list, yet it keeps the reflection code of all those types in the download.

#![no_std]

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

#[macro_export]
macro_rules! collect {
    ($entry:ty) => {};
}

/// Callers write `iter::<T>` as a value, which an enum's variant allows.
pub use Entries::Empty as iter;

pub enum Entries<T> {
    Empty,
    #[doc(hidden)]
    Never(core::convert::Infallible, core::marker::PhantomData<T>),
}

impl<T: 'static> IntoIterator for Entries<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
