//! What a seat chooses in secret changes nothing that the others are shown.

use super::*;

/// All that one viewer can read of a game, and of a save of it.
pub fn readable(table: &Table, viewer: Viewer) -> String {
    let names = vec!["a name"; table.seats()];
    let now = (table.state(viewer), table.legal_moves(viewer), table.moves(viewer).unwrap());
    let texts = (
        Screen { table, viewer, names: &names }.to_string(),
        exported(table, viewer, &names, table.tags(&[])),
    );
    let saved = table.snapshot().table(0).unwrap();
    // The save of a custom game that has hidden something is shown as its saver saw it.
    let eyes = viewer.filter(|_| table.position().has_hidden_from(viewer));
    let saved = (saved.state(eyes), saved.moves(eyes).unwrap());
    format!("{now:?} {texts:?} {saved:?}")
}

#[test]
fn a_sealed_or_masked_move_could_have_been_any_other() {
    let (mut sealed, mut masked) = (0, 0);
    for_each_case(3, |setup, seed| {
        let mut game = Stored::open(casual(setup.clone()), seed);
        while let Some(seat) = game.some_mover().filter(|_| game.table.ply() < 12) {
            let legal = game.table.legal_moves(Some(seat));
            let worlds: Vec<Table> =
                legal.sample(&mut game.rng, 2).map(|text| after(&game, seat, text)).collect();
            let is_sealed = game.table.to_move().len() > 1
                && worlds.iter().all(|world| world.ending().is_none());
            let is_masked =
                worlds.iter().all(|world| world.last_move(None) != world.last_move(Some(seat)));
            if let ([one, other], true) = (&worlds[..], is_sealed || is_masked) {
                *(if is_sealed { &mut sealed } else { &mut masked }) += 1;
                for viewer in viewers(one).filter(|&viewer| viewer != Some(seat)) {
                    assert_eq!(readable(one, viewer), readable(other, viewer));
                }
                assert_ne!(readable(one, Some(seat)), readable(other, Some(seat)));
            }
            game.play_any(seat);
        }
    });
    assert!(sealed > 50 && masked > 5, "{sealed} and {masked}");
}

fn after(game: &Stored, seat: Seat, text: &str) -> Table {
    let mut fork = game.fork();
    fork.decide(seat, play(text), None).unwrap();
    fork.table
}

/// A built-in kind says so beforehand, and a custom game as it is played.
fn has_secrets(table: &Table) -> bool {
    table.kind().has_secrets() || viewers(table).any(|it| table.position().has_hidden_from(it))
}

/// Takebacks and saves trust what a game says of its secrets.
#[test]
fn a_game_without_secrets_shows_everyone_the_same_once_all_have_chosen() {
    for_each_case(3, |setup, seed| {
        let mut game = Stored::open(casual(setup.clone()), seed);
        assert!(game.table.deal().is_none() || has_secrets(&game.table), "cards are secrets");
        while !has_secrets(&game.table) && game.table.ply() < 20 && game.table.ending().is_none() {
            for seat in game.table.to_move().iter() {
                if game.table.to_move().contains(seat) {
                    game.play_any(seat);
                }
            }
            let seen =
                |viewer| format!("{:?}", (game.table.state(viewer), game.table.moves(viewer)));
            let is_alike = viewers(&game.table).all(|viewer| seen(viewer) == seen(None));
            assert!(is_alike || has_secrets(&game.table));
        }
    });
}
