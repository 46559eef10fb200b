//! Chess and Chess960, by the FIDE Laws. shakmaty generates the moves; the draws by rule are
//! counted here.

pub mod analysis;
mod bot;
mod files;
mod import;
mod line;
mod mating;
mod reading;
mod refusal;
mod review;
mod setup;
mod starts;
mod stored;
mod text;
pub mod uci;
mod written;

use std::ops::RangeInclusive;

use serde::Serialize;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{Bitboard, Board, Color, EnPassantMode, Move, Position, Square};
use utoipa::ToSchema;

pub use setup::ChessSetup;

use crate::rules::{BadMove, BadSetup, Chance, Rules, Seat, Seats, Termination, Viewer};

/// A chess position.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct ChessState {
    /// It has an en passant square only when the capture is legal. In Chess960 it is X-FEN.
    #[schema(example = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1")]
    pub fen: String,
    /// Whether the side to move is in check.
    pub check: bool,
    /// The draw that either player gets by offering one now.
    #[schema(required)]
    pub draw_claim: Option<DrawClaim>,
}

/// A ground for claiming a draw in chess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DrawClaim {
    Repetition,
    FiftyMoves,
}

impl From<DrawClaim> for Termination {
    fn from(claim: DrawClaim) -> Self {
        match claim {
            DrawClaim::Repetition => Self::Repetition,
            DrawClaim::FiftyMoves => Self::FiftyMoves,
        }
    }
}

/// What makes two positions the same (Article 9.2). It is exact, where a hash could collide.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Identity {
    board: Board,
    turn: Color,
    castling: Bitboard,
    en_passant: Option<Square>,
}

impl Identity {
    fn of(position: &shakmaty::Chess) -> Self {
        Self {
            board: position.board().clone(),
            turn: position.turn(),
            castling: position.castles().castling_rights(),
            en_passant: position.legal_ep_square(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Chess {
    position: shakmaty::Chess,
    /// The positions since the last capture or pawn move, without the present one.
    earlier: Vec<Identity>,
    revision: u32,
}

impl Chess {
    /// The draw by rule that holds at these thresholds.
    fn draw_by_rule(&self, occurrences: usize, moves: u32) -> Option<DrawClaim> {
        let present = Identity::of(&self.position);
        if self.earlier.iter().filter(|&earlier| *earlier == present).count() + 1 >= occurrences {
            Some(DrawClaim::Repetition)
        } else {
            (self.position.halfmoves() >= 2 * moves).then_some(DrawClaim::FiftyMoves)
        }
    }

    fn claimable(&self) -> Option<DrawClaim> {
        self.draw_by_rule(3, 50).filter(|_| self.termination().is_none())
    }
}

fn color_of(seat: Seat) -> Color {
    Color::from_white(seat == 0)
}

fn fen_of(position: &shakmaty::Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// In UCI, where only Chess960 has the king take its rook to castle.
fn uci_of(position: &shakmaty::Chess, chosen: Move) -> String {
    let mut text = String::with_capacity(5);
    chosen.to_uci(position.castles().mode()).append_to_string(&mut text);
    text
}

impl Rules for Chess {
    type Setup = ChessSetup;
    type StoredSetup = stored::Options;
    type Move = Move;
    type State = ChessState;

    const ID: &'static str = "chess";
    const NAME: &'static str = "Chess";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = false;
    /// In revision 1 a resignation always lost, and a timeout went by the material alone.
    const REVISION: u32 = 2;
    const SAME_MOVES_SINCE: u32 = 1;
    /// Bots that are written for Lichess spend ten seconds on it, whatever their clock says.
    const FREE_FIRST_MOVE_S: u32 = 30;

    fn roles(_setup: &ChessSetup) -> Vec<&'static str> {
        vec!["white", "black"]
    }

    fn draw_setup(setup: &ChessSetup, chance: &mut Chance) -> Option<ChessSetup> {
        setup.is_undrawn().then(|| ChessSetup::numbered(chance.below(starts::COUNT as u32) as i32))
    }

    fn start(
        setup: &ChessSetup,
        revision: u32,
        _chance: &mut Chance,
    ) -> Result<(ChessSetup, Self), BadSetup> {
        let (setup, position) = setup.check()?;
        Ok((setup, Self { position, earlier: Vec::new(), revision }))
    }

    fn to_move(&self) -> Seats {
        Seats::one(self.position.turn().fold_wb(0, 1))
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<Move> {
        self.position.legal_moves().to_vec()
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<Move, BadMove> {
        reading::read(&self.position, text)
    }

    fn write_move(&self, chosen: Move) -> String {
        uci_of(&self.position, chosen)
    }

    fn notation(&self, chosen: Move) -> String {
        SanPlus::from_move(self.position.clone(), chosen).to_string()
    }

    fn apply(&mut self, _seat: Seat, chosen: Move, _chance: &mut Chance) {
        if chosen.is_zeroing() {
            self.earlier.clear();
        } else {
            self.earlier.push(Identity::of(&self.position));
        }
        self.position.play_unchecked(chosen);
    }

    fn termination(&self) -> Option<Termination> {
        if self.position.legal_moves().is_empty() {
            let mate = self.position.is_check();
            Some(if mate { Termination::Checkmate } else { Termination::Stalemate })
        } else if self.position.is_insufficient_material() {
            Some(Termination::InsufficientMaterial)
        } else {
            self.draw_by_rule(5, 75).map(Termination::from)
        }
    }

    fn totals(&self) -> Vec<i64> {
        let mate = self.position.is_checkmate();
        (0..2).map(|seat| i64::from(mate && !self.to_move().contains(seat))).collect()
    }

    fn draw_claim(&self) -> Option<Termination> {
        self.claimable().map(Termination::from)
    }

    fn wins_on_time(&self, seat: Seat) -> bool {
        !self.position.has_insufficient_material(color_of(seat))
    }

    fn could_win(&self, seat: Seat) -> bool {
        self.revision == 1 || mating::could_mate(&self.position, color_of(seat))
    }

    fn view(&self, _viewer: Viewer) -> ChessState {
        ChessState {
            fen: fen_of(&self.position),
            check: self.position.is_check(),
            draw_claim: self.claimable(),
        }
    }

    fn named_setups() -> Vec<(&'static str, ChessSetup)> {
        vec![("chess960", ChessSetup { chess960: true, ..ChessSetup::default() })]
    }

    fn sample_setups() -> Vec<ChessSetup> {
        let fen = Some("r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R w KQkq c6".into());
        let usual = ChessSetup::default;
        vec![ChessSetup { fen, ..usual() }, ChessSetup { chess960: true, ..usual() }]
    }
}

#[cfg(test)]
mod tests;
