//! Games that are put aside at every ply, looked at, and played on.

use parlor::rules::Chance;

use super::*;

fn states(table: &Table) -> String {
    format!("{:?}", viewers(table).map(|viewer| table.state(viewer)).collect::<Vec<_>>())
}

#[test]
fn a_save_holds_the_game_up_to_what_is_still_hidden_and_plays_on() {
    for_each_case(2, |setup, seed| {
        let mut game = Stored::open(casual(setup.clone()), seed);
        while let Some(seat) = game.some_mover().filter(|_| game.table.ply() < 40) {
            let snapshot = game.table.snapshot();
            let saved = snapshot.table(0).unwrap();
            assert_eq!(saved.snapshot(), snapshot);
            assert_eq!(saved.totals(), game.table.totals());
            if game.table.deal().is_none() {
                check_moves(&game.table, &saved);
            }
            let is_resumable = game.table.deal().is_some() || !setup.kind().has_secrets();
            assert_eq!(saved.check_resumable().is_ok(), is_resumable);

            let mut resumed = Stored::resume(casual(snapshot.setup.clone()), Some(&snapshot), seed);
            if let Some(mover) = resumed.some_mover() {
                resumed.play_any(mover);
            }
            resumed.check_replay();
            game.play_any(seat);
        }
    });
}

fn check_moves(original: &Table, saved: &Table) {
    let moves = original.moves(None).unwrap();
    let open = moves.iter().take_while(|made| made.text != "?").count() as u32;
    assert_eq!(saved.ply(), open);
    let then = original.at_ply(open).unwrap();
    assert_eq!(states(saved), states(&then));
    assert_eq!(saved.position().is_open(), then.position().is_open());
    // The save of a custom game can be resumed only by one from whom the game has hidden nothing.
    for viewer in viewers(original).filter(|&it| !original.position().has_hidden_from(it)) {
        assert!(!saved.position().has_hidden_from(viewer));
    }
}

#[test]
fn a_setup_is_stored_whole_and_has_seats_within_those_of_its_kind() {
    for setup in setups() {
        let game = Stored::open(casual(setup.clone()), 0);
        let stored = game.replayed(1).terms().setup.clone();
        let is_fixed = |setup: &Setup| setup.drawn(&mut Chance::none()) == *setup;
        assert_eq!(stored, *if is_fixed(&setup) { &setup } else { &game.table.terms().setup });
        assert!(is_fixed(&stored), "a rematch would draw {stored:?} again");
        assert!(setup.kind().seats().contains(&setup.seats()), "{setup:?}");
    }
}
