use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};

use super::Database;

/// A connection between a server and the test's PostgreSQL that the test can break.
pub struct Cable {
    /// The database's URL by way of the cable.
    pub url: String,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    unplugged: AtomicBool,
    /// Connections from before the last rise of this carry nothing more.
    silenced: AtomicUsize,
    cut_next_commit: AtomicBool,
    withheld: Mutex<Option<&'static str>>,
    open: Mutex<Vec<TcpStream>>,
}

impl Cable {
    pub fn to(database: &Database) -> Self {
        let mut url = reqwest::Url::parse(&database.url).unwrap();
        let target = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.set_query(Some("sslmode=disable"));
        let state = Arc::new(State::default());
        let shared = Arc::downgrade(&state);
        std::thread::spawn(move || {
            while let (Ok((near, _)), Some(state)) = (listener.accept(), shared.upgrade()) {
                if let Ok(far) = TcpStream::connect(&*target) {
                    state.join(near, far);
                }
            }
        });
        Self { url: url.into(), state }
    }

    /// Closes every connection, and each new one until it is plugged in again.
    pub fn unplug(&self) {
        self.state.unplugged.store(true, SeqCst);
        self.interrupt(|| ());
    }

    /// Closes every connection. New ones are not refused, but wait until `meanwhile` is over.
    pub fn interrupt<R>(&self, meanwhile: impl FnOnce() -> R) -> R {
        let mut open = self.state.open.lock().unwrap_or_else(PoisonError::into_inner);
        for stream in open.drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
        meanwhile()
    }

    pub fn plug_in(&self) {
        self.state.unplugged.store(false, SeqCst);
    }

    /// The open connections stay open and fall silent, as when the database moves to another host.
    pub fn silence(&self) {
        self.state.silenced.fetch_add(1, SeqCst);
    }

    /// From the first message that holds this text, nothing more arrives on that connection, as if
    /// the server had hung just before it.
    pub fn withhold(&self, text: &'static str) {
        *self.state.withheld.lock().unwrap() = Some(text);
    }

    /// The next commit of a move reaches the database, and its answer is lost.
    pub fn cut_next_commit(&self) {
        self.state.cut_next_commit.store(true, SeqCst);
    }
}

impl State {
    fn join(self: Arc<Self>, near: TcpStream, far: TcpStream) {
        let mut open = self.open.lock().unwrap();
        if self.unplugged.load(SeqCst) {
            return;
        }
        open.retain(|stream| stream.peer_addr().is_ok());
        for (from, to) in [(&near, &far), (&far, &near)] {
            from.set_nodelay(true).ok();
            open.push(from.try_clone().unwrap());
            let (state, from, to) = (self.clone(), from.try_clone(), to.try_clone());
            std::thread::spawn(move || state.carry(from.unwrap(), to.unwrap()));
        }
    }

    fn carry(&self, mut from: TcpStream, mut to: TcpStream) {
        let (born, mut buffer) = (self.silenced.load(SeqCst), [0; 16_384]);
        let (mut in_transaction, mut has_move, mut hung) = (false, false, false);
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let bytes = &buffer[..length];
            let holds = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
            has_move = holds(b"\"move ") || (has_move && in_transaction && !holds(b"ROLLBACK"));
            in_transaction =
                holds(b"BEGIN") || (in_transaction && !holds(b"COMMIT") && !holds(b"ROLLBACK"));
            // Outside a transaction, a statement commits by itself.
            if has_move && !in_transaction && self.cut_next_commit.swap(false, SeqCst) {
                from.shutdown(Shutdown::Both).ok();
            }
            hung |= self.withheld.lock().unwrap().is_some_and(|text| holds(text.as_bytes()));
            if !hung && self.silenced.load(SeqCst) == born && to.write_all(bytes).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    }
}

impl Drop for Cable {
    fn drop(&mut self) {
        self.unplug();
    }
}
