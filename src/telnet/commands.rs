//! What can be typed.

pub const HELP: &str = "\
name NICK            enter as a guest                    (name:NICK)
list                 who is online                       (w:liste)
new [KIND] [bot:N]   open a table, or play bot:1 to 3    (w:spiel)
new holdem 6         the same, with that many seats
join NICK            sit down at that player's table     (w:join:NICK)
MOVE                 play it, such as 5, e4 or call      (ttt:marke:CELL)
board                show the game again
draw, takeback       offer one, or accept it; decline refuses
resign               give the game up
leave                back to the waiting room            (ttt:verlassen)
hello, help, quit    at any time                         (hallo, hilfe, verlassen)";

/// Only a custom game can have a move that reads like a command.
pub const CUSTOM_HELP: &str = "\
/draw, /resign, ...  the command, even if the word is also a legal move
move:quit            the move, even if the word is also a command";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command<'a> {
    Nothing,
    Hello,
    Help,
    Quit,
    Name(&'a str),
    List,
    New(&'a str),
    Join(&'a str),
    Board,
    Draw,
    Takeback,
    Decline,
    Resign,
    Leave,
    Move(&'a str),
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Self {
        let line = line.trim();
        if let Some(text) = line.strip_prefix("move:") {
            return Self::Move(text);
        }
        match Self::of_words(line.strip_prefix('/').unwrap_or(line)) {
            Self::Move(_) | Self::Nothing if line.starts_with('/') => Self::Move(line),
            command => command,
        }
    }

    fn of_words(line: &'a str) -> Self {
        let after = |names: &[&str]| {
            names.iter().find_map(|name| {
                let (start, rest) = line.split_at_checked(name.len())?;
                let ends = rest.is_empty() || rest.starts_with([' ', '\t', ':']);
                (start.eq_ignore_ascii_case(name) && ends)
                    .then(|| rest.trim_start_matches(':').trim())
            })
        };
        let with_words = (after(&["name"]).map(Self::Name))
            .or(after(&["new", "w:spiel"]).map(Self::New))
            .or(after(&["join", "w:join"]).map(Self::Join))
            .or(after(&["ttt:marke"]).map(Self::Move));
        with_words.unwrap_or(match line.to_lowercase().as_str() {
            "" => Self::Nothing,
            "hello" | "hallo" => Self::Hello,
            "help" | "hilfe" | "?" => Self::Help,
            "quit" | "verlassen" => Self::Quit,
            "list" | "w:liste" => Self::List,
            "board" => Self::Board,
            "draw" => Self::Draw,
            "takeback" => Self::Takeback,
            "decline" => Self::Decline,
            "resign" => Self::Resign,
            "leave" | "ttt:verlassen" => Self::Leave,
            _ => Self::Move(line),
        })
    }
}
