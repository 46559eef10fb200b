use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Server, eventually};

pub const PUBLIC_URL: &str = "https://club.example.org/play";

/// An SMTP server (RFC 5321) on loopback, which keeps the mails that it takes.
pub struct MailServer {
    url: String,
    state: Arc<Mutex<State>>,
}

/// What a mail server does with its next connections.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Conduct {
    #[default]
    Takes,
    /// It says nothing until it is given another conduct.
    Hangs,
    HangsUp,
    /// It answers a recipient with this code.
    Refuses(u16),
}

#[derive(Default)]
struct State {
    conduct: Conduct,
    connections: usize,
    unread: Vec<Mail>,
}

#[derive(Debug)]
pub struct Mail {
    /// The recipient of the envelope.
    pub to: String,
    pub head: String,
    pub text: String,
}

impl MailServer {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("smtp://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::default());
        let shared = Arc::downgrade(&state);
        std::thread::spawn(move || {
            while let (Ok((stream, _)), Some(state)) = (listener.accept(), shared.upgrade()) {
                std::thread::spawn(move || converse(&stream, &state));
            }
        });
        Self { url, state }
    }

    /// Those that have a server send its mail here.
    pub fn flags(&self) -> [&str; 6] {
        let from = "Chess Club <club@example.org>";
        ["--smtp-url", &self.url, "--mail-from", from, "--public-url", PUBLIC_URL]
    }

    pub fn behave(&self, conduct: Conduct) {
        self.state().conduct = conduct;
    }

    pub fn connections(&self) -> usize {
        self.state().connections
    }

    /// Waits for the oldest mail that has not been read.
    #[track_caller]
    pub fn next(&self) -> Mail {
        eventually(|| !self.state().unread.is_empty());
        self.state().unread.remove(0)
    }

    /// Waits until a server has nothing left to send, and gives all that have not been read.
    #[track_caller]
    pub fn rest(&self, server: &Server) -> Vec<Mail> {
        let queued = "SELECT id FROM mails WHERE send_at IS NOT NULL";
        eventually(|| server.database.query(queued).is_empty());
        std::mem::take(&mut self.state().unread)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl Drop for MailServer {
    fn drop(&mut self) {
        self.behave(Conduct::HangsUp);
    }
}

fn converse(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let conduct = {
        let mut state = state.lock().unwrap();
        state.connections += 1;
        state.conduct
    };
    match conduct {
        Conduct::HangsUp => return Ok(()),
        Conduct::Hangs => eventually(|| state.lock().unwrap().conduct != Conduct::Hangs),
        Conduct::Takes | Conduct::Refuses(_) => {}
    }
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    let mut say = |reply: &str| stream.write_all(format!("{reply}\r\n").as_bytes());
    let mut to = String::new();
    say("220 mail.example.org")?;
    while let Some(line) = lines.next() {
        match (line.split(' ').next().unwrap(), conduct) {
            ("EHLO", _) => say("250-mail.example.org\r\n250-8BITMIME\r\n250 SMTPUTF8")?,
            ("MAIL", _) => say("250 OK")?,
            ("RCPT", Conduct::Refuses(code)) => say(&format!("{code} No"))?,
            ("RCPT", _) => {
                to = line.split(['<', '>']).nth(1).unwrap().into();
                say("250 OK")?;
            }
            ("DATA", _) => {
                say("354 Go on")?;
                let data = lines.by_ref().take_while(|line| line != ".");
                let data =
                    data.map(|line| format!("{}\r\n", line.strip_prefix('.').unwrap_or(&line)));
                let mail = Mail::read(&to, &data.collect::<String>());
                state.lock().unwrap().unread.push(mail);
                say("250 OK")?;
            }
            ("QUIT", _) => return say("221 Bye"),
            _ => say("502 Not known")?,
        }
    }
    Ok(())
}

impl Mail {
    fn read(to: &str, data: &str) -> Self {
        let (head, body) = data.split_once("\r\n\r\n").unwrap();
        let encoding = head.lines().find_map(|it| it.strip_prefix("Content-Transfer-Encoding: "));
        let text = match encoding {
            Some("base64") => BASE64_STANDARD.decode(body.replace("\r\n", "")).unwrap(),
            Some("quoted-printable") => {
                quoted_printable::decode(body, quoted_printable::ParseMode::Strict).unwrap()
            }
            _ => body.into(),
        };
        Self { to: to.into(), head: head.into(), text: String::from_utf8(text).unwrap() }
    }

    #[track_caller]
    pub fn link(&self) -> &str {
        self.text.lines().find(|line| line.starts_with("http")).expect("the mail has no link")
    }

    /// The secret in its link.
    #[track_caller]
    pub fn token(&self) -> String {
        self.link().split_once("?token=").unwrap().1.into()
    }
}
