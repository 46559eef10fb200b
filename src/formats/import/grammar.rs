//! One game, as the PGN standard has it. Comments and blank lines may stand anywhere.
//!
//! ```text
//! game      = tag* element* result
//! element   = number | move | remark | variation
//! variation = "(" element* ")"
//! ```

use super::Written;
use super::reading::Reading;
use super::tokens::{Token, Tokens, first_word};
use super::words::Word;

/// The game that starts here, or none if it breaks the grammar, or its move numbers are wrong.
pub fn game(tokens: &mut Tokens) -> Option<Written> {
    tokens.skip_space();
    let mut game = Reading::at(tokens.line);
    while game.written.result.is_none() {
        tokens.skip_space();
        let line = tokens.line;
        match tokens.take()? {
            Token::Tag(name, value) if !game.ends_before(name) => {
                game.written.add_tag(line, name, &value)
            }
            Token::Comment(_) | Token::LineComment if game.is_empty() => return None,
            Token::Comment(text) => game.comment(line, text),
            Token::LineComment => {}
            Token::Open => game.open_variation(line),
            Token::Close if game.is_in_variation() => game.close_variation(),
            Token::Word(word) => drop(game.word(line, word, tokens)),
            Token::Tag(..) | Token::Close | Token::Stray(_) => return None,
        }
        if game.written.rejection.is_some() || game.wrong_numbers > 0 {
            return None;
        }
    }
    // A result that stands alone is no game, and one that moves follow is no end.
    let is_game = !(game.written.tags.is_empty() && game.written.moves.is_empty());
    (is_game && !goes_on(*tokens)).then(|| game.finish())
}

/// Whether a move number follows with which no game begins.
fn goes_on(mut ahead: Tokens) -> bool {
    ahead.skip_space();
    matches!(first_word(ahead.dialect, ahead.rest), Word::Number(2..))
}
