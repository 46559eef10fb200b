//! The `.wtb` files of WTHOR, the French Othello federation's archive, as
//! <https://www.ffothello.org/wthor/Format_WThor.pdf> describes them: a header, then records of one
//! size. A file has no lines, so a game's number stands for its line.

use crate::formats::import::{Cause, Records, Written};

const HEADER: usize = 16;
/// A record's bytes before its moves.
const LABELS: usize = 8;
const SQUARES: u8 = 64;

#[derive(Clone, Copy)]
struct Header {
    games: u32,
    /// Only a list of players or of tournaments counts any.
    names: u16,
    year: u16,
    side: u8,
    has_puzzles: bool,
    /// The empty squares at which the theoretical score was worked out.
    depth: u8,
}

impl Header {
    /// The format has no magic number. A file is known by the date that it starts with, which no
    /// text does, or else by being exactly as long as it says.
    fn of(file: &[u8]) -> Option<Self> {
        let head: &[u8; HEADER] = file.first_chunk()?;
        let header = Self {
            games: u32::from_le_bytes([head[4], head[5], head[6], head[7]]),
            names: word_at(head, 8),
            year: word_at(head, 10),
            side: if head[12] == 0 { 8 } else { head[12] },
            has_puzzles: head[13] == 1,
            depth: if head[14] == 0 { 22 } else { head[14] },
        };
        let length = header.record_size().map(|size| size as u64 * u64::from(header.games));
        let is_exact = header.games > 0 && length == Some((file.len() - HEADER) as u64);
        (starts_with_date(file) || is_exact).then_some(header)
    }

    fn record_size(self) -> Option<usize> {
        let side = usize::from(self.side);
        [8, 10].contains(&side).then(|| LABELS + side * side - 4)
    }

    /// The size of its records, if they are games.
    fn check(self) -> Result<usize, (Cause, String)> {
        if self.has_puzzles {
            Err((Cause::UnsupportedVariant, "this WTHOR file holds puzzles, not games".into()))
        } else if self.games == 0 && self.names > 0 {
            let detail = "this WTHOR file holds only names; the games are in the .wtb files";
            Err((Cause::MalformedGame, detail.into()))
        } else {
            self.record_size().ok_or_else(|| (Cause::UnsupportedVariant, self.other_board()))
        }
    }

    fn other_board(self) -> String {
        format!("a board of {0} by {0} is not played here", self.side)
    }
}

/// Century, year, month and day.
fn starts_with_date(file: &[u8]) -> bool {
    matches!(file, [19 | 20, 0..=99, 1..=12, 1..=31, ..])
        && file.iter().take(HEADER).any(|&byte| byte == 0)
}

fn word_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

pub fn records(file: &[u8]) -> Option<Records<'_>> {
    (starts_with_date(file) || Header::of(file).is_some())
        .then(|| Box::new(Games { rest: file, part: None, number: 0 }) as Records)
}

struct Games<'a> {
    rest: &'a [u8],
    /// Several files may have been joined. This is the one that is being read.
    part: Option<Part>,
    number: usize,
}

struct Part {
    header: Header,
    record_size: usize,
    read: u32,
}

impl Games<'_> {
    /// Passes the headers that stand before the next record, if there is one.
    fn open(&mut self) -> Result<bool, (Cause, String)> {
        while self.part.as_ref().is_none_or(|part| part.read == part.header.games) {
            // Old programs pad a file's end.
            if self.rest.iter().all(|byte| [0, 0x1A].contains(byte)) {
                return Ok(false);
            }
            let Some(header) = Header::of(self.rest) else {
                let detail = match self.part {
                    Some(_) => {
                        format!("{} bytes follow the games that the header counts", self.rest.len())
                    }
                    None => "the file is cut off within its WTHOR header".into(),
                };
                return Err((Cause::MalformedGame, detail));
            };
            self.part = Some(Part { header, record_size: header.check()?, read: 0 });
            self.rest = &self.rest[HEADER..];
        }
        Ok(true)
    }

    fn read(&mut self) -> Result<Option<Written>, (Cause, String)> {
        let (true, Some(part)) = (self.open()?, &mut self.part) else { return Ok(None) };
        let Some((record, rest)) = self.rest.split_at_checked(part.record_size) else {
            let (read, games) = (part.read, part.header.games);
            return Err((
                Cause::MalformedGame,
                format!("the file is cut off after {read} of its {games} games"),
            ));
        };
        (self.rest, part.read) = (rest, part.read + 1);
        Ok(Some(game(self.number, part.header, record)))
    }
}

impl Iterator for Games<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        self.number += 1;
        self.read().unwrap_or_else(|(cause, detail)| {
            (self.rest, self.part) = (&[], None);
            let mut rest = Written::at(self.number);
            rest.fail(self.number, cause, detail);
            Some(rest)
        })
    }
}

fn game(number: usize, header: Header, record: &[u8]) -> Written {
    let mut game = Written::at(number);
    let (score, moves) = (record[6], &record[LABELS..]);
    let plies = moves.iter().rposition(|&square| square != 0).map_or(0, |last| last + 1);
    if header.side != 8 {
        game.fail(number, Cause::UnsupportedVariant, header.other_board());
    } else if score > SQUARES {
        game.fail(
            number,
            Cause::MalformedGame,
            format!("Black's score is {score} of {SQUARES} discs"),
        );
    } else if plies == 0 {
        game.fail(number, Cause::MalformedGame, "the record has no moves");
    } else {
        let result = format!("{score}-{}", SQUARES - score);
        add_tags(&mut game, header, record, &result);
        game.result = Some(result);
        add_moves(&mut game, &moves[..plies]);
    }
    game
}

fn add_tags(game: &mut Written, header: Header, record: &[u8], result: &str) {
    let mut add =
        |name: &str, value: &dyn ToString| game.add_tag(game.line, name, &value.to_string());
    if header.year > 0 {
        add("Date", &header.year);
    }
    add("Result", &result);
    add("TournamentNumber", &word_at(record, 0));
    add("BlackNumber", &word_at(record, 2));
    add("WhiteNumber", &word_at(record, 4));
    add("TheoreticalScore", &record[7]);
    add("TheoreticalDepth", &header.depth);
}

/// A move is ten times its row, plus its column. Passes are left out.
fn add_moves(game: &mut Written, moves: &[u8]) {
    for (ply, &byte) in (1..).zip(moves) {
        let (row @ 1..=8, column @ 1..=8) = (byte / 10, byte % 10) else {
            let detail = format!("ply {ply}: the byte {byte} is not a square");
            return game.fail(game.line, Cause::MalformedMove, detail);
        };
        game.add_move(game.line, format!("{}{row}", char::from(b'a' + column - 1)));
    }
}
