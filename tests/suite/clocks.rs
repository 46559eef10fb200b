//! Clocks and leaving, against books that the test keeps itself.

use parlor::rules::{Seats, Termination};

use super::*;

const BANK: Millis = 60_000;
const INCREMENT: Millis = 2_000;
const FREE_AFTER_DEAL: Millis = 5_000;

fn timed(setup: &Setup, seed: u64) -> Stored {
    let clock = Some(TimeControl::Bank { initial_s: 60, increment_s: 2 });
    Stored::open(Terms { clock, ..casual(setup.clone()) }, seed)
}

#[test]
fn a_seat_pays_for_just_the_time_that_it_is_on_turn() {
    for_each_case(4, |setup, seed| {
        let mut game = timed(setup, seed);
        let mut left = vec![BANK; setup.seats()];
        let (mut deal, mut free_until) = (None, 0);
        while let Some(mover) = game.some_mover().filter(|_| game.table.ply() < 40) {
            if game.table.deal() != deal {
                (deal, free_until) = (game.table.deal(), game.now + FREE_AFTER_DEAL);
            }
            let running_from = game.now.max(free_until);
            game.now += game.rng.random_range(0..2_500);
            for Turn { seat, deadline } in game.table.turns() {
                assert_eq!(deadline, running_from + left[seat], "seat {seat}");
                left[seat] -= (game.now - running_from).max(0);
            }
            left[mover] += INCREMENT;
            game.play_any(mover);
        }
    });
}

#[test]
fn those_who_leave_come_last_and_the_rest_play_on_if_they_can() {
    let mut went_on = 0;
    for_each_case(12, |setup, seed| {
        let mut game = timed(setup, seed);
        let mut gone: Vec<Gone> = Vec::new();
        note_knockouts(&game.table, &mut gone);
        while let Some(mover) = game.some_mover() {
            if game.rng.random_ratio(5, 6) {
                let latest = game.table.next_deadline().unwrap() - 1;
                game.now = latest.min(game.now + game.rng.random_range(0..50));
                game.play_any(mover);
                note_knockouts(&game.table, &mut gone);
                continue;
            }
            let leavers = if game.rng.random() { resign(&mut game) } else { run_out(&mut game) };
            gone.push((leavers, true));
            note_knockouts(&game.table, &mut gone);
            game.check_replay();
            if game.table.ending().is_none() {
                went_on += 1;
                check_gone(&mut game, &gone);
            }
        }
        check_places(&game.table, &gone);
    });
    assert!(went_on > 20, "{went_on}");
}

/// Seats that went in one step, and whether they share a place, as those who leave together do.
type Gone = (Seats, bool);

fn note_knockouts(table: &Table, gone: &mut Vec<Gone>) {
    let out = table.left() - gone.iter().map(|group| group.0).collect();
    assert_eq!(table.position().knocked_out() & out, out);
    gone.extend((!out.is_empty()).then_some((out, false)));
}

fn resign(game: &mut Stored) -> Seats {
    let playing = Seats::all(game.table.seats()) - game.table.left();
    let seat = playing.iter().choose(&mut game.rng).unwrap();
    game.decide(seat, Act::Resign, None).unwrap();
    Seats::one(seat)
}

fn run_out(game: &mut Stored) -> Seats {
    let (due, version) = (game.table.next_deadline().unwrap(), game.table.version());
    let late = game.table.turns().filter(|turn| turn.deadline == due);
    let late: Seats = late.map(|turn| turn.seat).collect();
    game.wait_until(due - 1);
    assert_eq!(game.table.version(), version, "someone ran out early");
    game.wait_until(due);
    assert!(late.iter().all(|seat| game.table.remaining()[seat] == 0));
    late
}

fn check_gone(game: &mut Stored, gone: &[Gone]) {
    let left: Seats = gone.iter().map(|group| group.0).collect();
    assert_eq!((game.table.left(), game.table.to_move() & left), (left, Seats::NONE));
    assert!(game.table.seats() - left.len() >= 2);
    for seat in left.iter() {
        assert_eq!(game.table.actions(seat), []);
        for (act, version) in [(play("any"), None), (play("any"), Some(0)), (Act::Resign, None)] {
            assert_eq!(game.decide(seat, act, version), Err(Refusal::Left));
        }
    }
}

fn check_places(table: &Table, gone: &[Gone]) {
    let Some(verdict) = table.verdict() else { return };
    // A flag that falls when nobody can win is a draw.
    let is_drawn = verdict.termination == Termination::Timeout && verdict.winner().is_none();
    let gone = &gone[..gone.len() - usize::from(is_drawn)];
    let mut behind = 0;
    for &(group, are_equal) in gone {
        behind += group.len();
        let best = (table.seats() - behind + 1) as u32;
        let places = best..best + if are_equal { 1 } else { group.len() as u32 };
        let is_placed = |seat: Seat| places.contains(&verdict.places[seat]);
        assert!(group.iter().all(is_placed), "{gone:?}: {verdict:?}");
    }
}

#[test]
fn takebacks_to_the_start_and_to_a_later_ply_give_back_the_time_that_was_used() {
    let clock = Some(TimeControl::Bank { initial_s: 60, increment_s: 0 });
    let setup = read_setup(r#"{"kind": "tictactoe"}"#);
    let mut game = Stored::open(Terms { clock, takebacks: 1, ..casual(setup) }, 0);
    let (ask, grant) = (Act::Offer(OfferKind::Takeback), Act::Accept(OfferKind::Takeback));
    let script = [
        (0, play("5")),
        (0, ask.clone()),
        (1, grant.clone()),
        (0, play("1")),
        (1, play("2")),
        (1, ask),
        (0, grant),
    ];
    for (seat, act) in script {
        game.now += 1_000;
        game.decide(seat, act, None).unwrap();
        game.check_replay();
    }
    assert_eq!(game.table.remaining(), [59_000, 60_000]);
    assert_eq!(game.table.next_deadline(), Some(67_000));
}
