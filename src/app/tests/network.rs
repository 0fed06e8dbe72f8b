//! A server on loopback, and windows that reach it over lines that can be cut.

use std::io;
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::Tester;
use super::tester::PATIENCE;
use crate::app::library::{Library, Purpose};
use crate::app::online::TextPasted;
use crate::app::platform::Keyring;
use crate::server::{Server, ServerOptions};
use crate::store::Memory;

pub fn server(port: u16) -> Server {
    start(port, None)
}

pub fn server_keeping(port: u16, data: &Path) -> Server {
    start(port, Some(data.into()))
}

fn start(port: u16, data: Option<PathBuf>) -> Server {
    let options = ServerOptions { data, may_restart: true, ..ServerOptions::default() };
    Server::start((Ipv4Addr::LOCALHOST, port).into(), options).unwrap()
}

/// Passes connections on to a server.
pub struct Line {
    pub address: SocketAddr,
    /// `None` while it is cut.
    streams: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Line {
    pub fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let streams = Arc::new(Mutex::new(Some(Vec::new())));
        let line = Self { address: listener.local_addr().unwrap(), streams: streams.clone() };
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let (Some(open), Ok(far)) =
                    (&mut *streams.lock().unwrap(), TcpStream::connect(server))
                {
                    pass_on(&near, &far);
                    pass_on(&far, &near);
                    open.push(near);
                }
            }
        });
        line
    }

    pub fn cut(&self) {
        let open = self.streams.lock().unwrap().take();
        for stream in open.unwrap_or_default() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        self.streams.lock().unwrap().get_or_insert_default();
    }
}

fn pass_on(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let _ = io::copy(&mut from, &mut to);
        to.shutdown(Shutdown::Both)
    });
}

impl Tester {
    /// Ends the program with no warning, and starts it again.
    pub fn restart(&mut self, storage: &Memory) {
        self.frames(2);
        *self = self.second_window(storage);
    }

    /// Opens another window on the same device.
    pub fn second_window(&self, storage: &Memory) -> Self {
        let mut window = Self::with_storage(storage.clone());
        window.app.insert_resource(self.get::<Keyring>().clone());
        window
    }

    /// Opens the game that was played last, as the menu or a reload would.
    pub fn resume(&mut self) {
        let mut library = self.app.world_mut().resource_mut::<Library>();
        let last = library.games().max_by_key(|game| game.started).unwrap().id.clone();
        library.read(last, Purpose::Open);
        self.frames(4);
    }

    /// Follows a link, as a page does with the one in its address.
    pub fn follow(&mut self, link: &str) {
        self.app.world_mut().write_message(TextPasted(link.into()));
        self.frames(4);
    }

    /// The link in the QR code on the screen.
    pub fn link(&mut self) -> String {
        self.see("QR code of ");
        self.words().iter().find_map(|words| words.strip_prefix("QR code of ")).unwrap().into()
    }

    /// Gives a link to Join on the menu.
    pub fn join(&mut self, link: &str, name: &str) {
        self.click_all(["command-join", "join-link-field"]);
        self.write(link);
        self.click("join-name-field");
        self.write(name);
        self.click("join-button-name");
    }
}

/// Runs all the windows until `is_so` of the first. No game time passes meanwhile.
pub fn until<const N: usize>(
    mut windows: [&mut Tester; N],
    what: &str,
    is_so: impl Fn(&Tester) -> bool,
) {
    let started = Instant::now();
    while !is_so(windows[0]) {
        let words = windows.each_ref().map(|window| window.words());
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}: {words:?}");
        for window in &mut windows {
            window.at_pace(Duration::ZERO, |window| window.frames(1));
        }
    }
}

pub fn see<const N: usize>(windows: [&mut Tester; N], text: &str) {
    until(windows, text, |tester| tester.shows(text));
}
