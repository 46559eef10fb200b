//! A visitor by telnet.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::Server;

pub struct Terminal {
    pub stream: TcpStream,
    unread: Vec<u8>,
}

impl Terminal {
    pub fn connect(server: &Server) -> Self {
        let stream = TcpStream::connect(server.telnet.as_ref().unwrap()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        Self { stream, unread: Vec::new() }
    }

    pub fn named(server: &Server, name: &str) -> Self {
        let mut terminal = Self::connect(server);
        terminal.ask(&format!("name {name}"), "waiting room");
        terminal
    }

    /// All up to and with `expected`.
    #[track_caller]
    pub fn until(&mut self, expected: impl AsRef<[u8]>) -> String {
        let expected = expected.as_ref();
        loop {
            if let Some(at) = self.unread.windows(expected.len()).position(|part| part == expected)
            {
                let read: Vec<u8> = self.unread.drain(..at + expected.len()).collect();
                return String::from_utf8_lossy(&read).into();
            }
            let mut buffer = [0; 4_096];
            let length = self.stream.read(&mut buffer).unwrap_or(0);
            let [wanted, got] = [expected, &self.unread].map(String::from_utf8_lossy);
            assert!(length > 0, "no {wanted:?} in {got:?}");
            self.unread.extend(&buffer[..length]);
        }
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, expected: &str) -> String {
        self.stream.write_all(format!("{line}\r\n").as_bytes()).unwrap();
        self.until(expected)
    }
}
