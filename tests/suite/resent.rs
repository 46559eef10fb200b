//! Moves that come without a version, and may have been sent before.

use parlor::table::Outage;

use super::*;

fn timed(setup: &str) -> Stored {
    let clock = Some(TimeControl::PerMove { per_move_s: 60 });
    Stored::open(Terms { clock, ..casual(read_setup(setup)) }, 0)
}

/// Gives the number of moves that stand afterwards.
fn send(game: &mut Stored, seat: Seat, text: &str, arrived: Millis) -> u32 {
    let command = Command { act: play(text), version: None, may_be_resent: true };
    let randomness = &mut Randomness { staging: &Staging::default(), rng: &mut game.rng };
    game.table.decide(seat, &command, arrived, randomness).unwrap();
    game.table.ply()
}

#[test]
fn a_move_that_its_copy_has_overtaken_is_not_played_when_it_is_legal_again() {
    let mut game = timed(r#"{"kind": "chess"}"#);
    for (ply, text) in ["g1f3", "e7e5", "f3g1", "d7d5"].into_iter().enumerate() {
        send(&mut game, ply % 2, text, 2_100 + ply as Millis);
    }
    assert_eq!(send(&mut game, 0, "g1f3", 0), 4);
    assert_eq!(send(&mut game, 0, "g1f3", 2_103), 5);
}

#[test]
fn the_text_of_castling_moves_the_king_next_unless_its_answer_was_late() {
    for (is_late, plies) in [(false, 3), (true, 2)] {
        let mut game =
            timed(r#"{"kind": "chess", "chess960": true, "fen": "k7/8/8/8/8/8/8/6KR w K -"}"#);
        send(&mut game, 0, "g1h1", 0);
        if is_late {
            game.table.give_time_back(&[Outage { began: 0, ended: 3_000 }], 3_000).unwrap();
        }
        send(&mut game, 1, "a8a7", 3_000);
        assert_eq!(send(&mut game, 0, "g1h1", 3_100), plies);
    }
}
