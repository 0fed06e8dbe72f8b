//! The app's end of the store.

use std::sync::{Mutex, PoisonError};

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::service::Service;
use super::{Backend, SettingsChange, StoreCommand, StoreEvent};

/// The app's settings. With `#[serde(default)]` on the type, a file that lacks fields is read.
pub trait StoredSettings:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// Takes each setting that the change chose anew, and keeps the others.
    fn apply(&mut self, change: &SettingsChange<Self>);
}

/// A running store. Outside the browser, dropping it waits until everything sent is written.
pub struct Store<S> {
    commands: UnboundedSender<StoreCommand<S>>,
    events: Mutex<UnboundedReceiver<StoreEvent<S>>>,
    #[cfg(not(target_family = "wasm"))]
    thread: Option<std::thread::JoinHandle<()>>,
}

impl<S: StoredSettings> Store<S> {
    /// Loads the settings, then lists the library. `wake` is called after each event that shows.
    #[cfg(not(target_family = "wasm"))]
    pub fn start(backend: impl Backend + Send + 'static, wake: impl Fn() + Send + 'static) -> Self {
        let (commands, inbox) = mpsc::unbounded();
        let (outbox, events) = mpsc::unbounded();
        let serve = move || pollster::block_on(Service::new(backend, outbox, wake).run(inbox));
        Self { commands, events: Mutex::new(events), thread: Some(std::thread::spawn(serve)) }
    }

    /// Loads the settings, then lists the library. `wake` is called after each event that shows.
    #[cfg(target_family = "wasm")]
    pub fn start(backend: impl Backend + 'static, wake: impl Fn() + 'static) -> Self {
        let (commands, inbox) = mpsc::unbounded();
        let (outbox, events) = mpsc::unbounded();
        wasm_bindgen_futures::spawn_local(Service::new(backend, outbox, wake).run(inbox));
        Self { commands, events: Mutex::new(events) }
    }

    pub fn send(&self, command: StoreCommand<S>) {
        // The service listens for as long as this handle lives.
        let _ = self.commands.unbounded_send(command);
    }

    /// Waits until everything sent has been answered.
    #[cfg(test)]
    pub fn settle(&self) {
        let (waiter, dropped) = std::sync::mpsc::channel();
        self.send(StoreCommand::Settle(waiter));
        dropped.recv().unwrap_err();
    }

    pub fn poll(&self) -> Option<StoreEvent<S>> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).try_recv().ok()
    }
}

#[cfg(not(target_family = "wasm"))]
impl<S> Drop for Store<S> {
    fn drop(&mut self) {
        self.commands.close_channel();
        // A panic on that thread has already been printed.
        let _ = self.thread.take().map(std::thread::JoinHandle::join);
    }
}
