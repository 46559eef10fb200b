//! Logs that are written out by hand.

use parlor::rules::Seats;

use super::*;

fn race(revision: u32, lines: &[&str]) -> Result<Table, BadLog> {
    kinds();
    let terms =
        r#"{"setup":{"kind":"race"},"clock":null,"rated":false,"takebacks":1,"abortable":false}"#;
    let start =
        format!(r#"start {{"revision":{revision},"terms":{terms},"players":[],"abandon_s":9}}"#);
    let lines = [start.as_str()].into_iter().chain(lines.iter().copied());
    let entries = lines.enumerate().map(|(seq, line)| read_entry(&seq.to_string(), "0", line));
    Table::replay(entries.collect::<Result<_, _>>()?)
}

/// A draw of 5 is a six.
const A_SIX: &str = "move 0 roll\t5";

#[test]
fn a_game_keeps_the_revision_that_it_started_under() {
    let [old, new] = [1, 2].map(|revision| race(revision, &[A_SIX]).unwrap());
    assert_eq!((old.totals(), old.to_move()), (vec![6, 0], Seats::one(1)));
    assert_eq!((new.totals(), new.to_move()), (vec![6, 0], Seats::one(0)));
    let resumed = Stored::resume(old.terms().clone(), Some(&old.snapshot()), 0);
    assert_eq!(resumed.replayed(1).to_move(), Seats::one(1));
    assert!(race(3, &[]).is_err());
}

#[test]
fn a_log_whose_chance_does_not_fit_the_rules_is_refused() {
    for line in ["move 0 roll", "move 0 roll\t6", "move 0 roll\t1,2", "move 0 step\t1"] {
        assert_eq!(
            race(2, &[line]).err(),
            Some(BadLog("the rules refuse entry 1".into())),
            "{line}"
        );
    }
}

#[test]
fn a_step_can_be_taken_back_but_not_past_a_die() {
    let may_ask = |lines| race(2, lines).unwrap().actions(0).contains(&Action::OfferTakeback);
    assert!(may_ask(&["move 0 step", "move 1 step"]));
    assert!(may_ask(&[A_SIX, "move 0 step"]));
    assert!(!may_ask(&[A_SIX]));
    assert!(!may_ask(&["move 0 step", "move 1 roll\t0"]));
}

#[test]
fn the_bid_that_closes_a_round_cannot_be_taken_back() {
    let setup = read_setup(r#"{"kind": "auction", "players": 2, "lots": 2}"#);
    let mut game = Stored::open(Terms { takebacks: 1, ..casual(setup) }, 0);
    for seat in 0..2 {
        game.decide(seat, play("bid 1"), None).unwrap();
    }
    assert_eq!(game.rows[2].2, "move 1 bid 1", "chance has no part in it");
    let asked = game.decide(1, Act::Offer(OfferKind::Takeback), None);
    assert!(matches!(asked, Err(Refusal::OfferNotAllowed(_))), "{asked:?}");
}
