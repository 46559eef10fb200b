//! Real hands of six players.

use super::*;

/// The items of a list in a hand's TOML.
fn list<'a>(hand: &'a str, name: &str) -> Vec<&'a str> {
    let line = hand.lines().find(|line| line.starts_with(name)).unwrap();
    let items = line.split(['[', ']']).nth(1).unwrap().split(',');
    items.map(|item| item.trim_matches([' ', '\''])).collect()
}

/// The file lists the players from the small blind on, which is seat 1.
fn seat_of(player: &str) -> Seat {
    player[1..].parse::<Seat>().unwrap() % 6
}

#[test]
#[ignore = "needs PARLOR_CORPUS"]
fn real_hands_take_the_recorded_turns_and_end_with_the_recorded_stacks() {
    let file = corpus_file("poker/pluribus-two-way-showdowns.phhs");
    let hands: Vec<&str> = file.split("variant = ").skip(1).collect();
    assert_eq!(hands.len(), 500);
    for hand in hands {
        let actions = list(hand, "actions");
        let dealt_after = |prefix: &str| -> String {
            actions.iter().filter_map(|one| one.strip_prefix(prefix)).collect()
        };
        let holes = [6, 1, 2, 3, 4, 5].map(|player| dealt_after(&format!("d dh p{player} ")));
        let cards = holes.concat() + &dealt_after("d db ");
        let deck: Vec<&str> = (0..17).map(|index| &cards[2 * index..][..2]).collect();
        let (stacks, blinds, betting) = (vec![10_000; 6], [50, 100], Betting::NoLimit);
        let setup = HoldemSetup { stacks, blinds, betting, ..HoldemSetup::default() };
        let mut game = dealt(setup, &deck.join(" "));
        for action in &actions {
            let (player, text) = match action.split(' ').collect::<Vec<_>>()[..] {
                [player, "f"] => (player, "fold".into()),
                [player, "cc"] if game.view(None).to_call == 0 => (player, "check".into()),
                [player, "cc"] => (player, "call".into()),
                [player, "cbr", amount] => (player, format!("raise-to {amount}")),
                _ => continue,
            };
            assert_eq!(game.to_move(), Seats::one(seat_of(player)), "{action} in {hand}");
            game = play(game, &format!("{text},"));
        }
        let recorded = list(hand, "finishing_stacks");
        for (player, stack) in recorded.iter().enumerate() {
            // Some hands of the file split an odd chip in halves.
            let off = game.totals()[(player + 1) % 6] as f64 - stack.parse::<f64>().unwrap();
            assert!(off.abs() <= 0.5, "{:?} in {hand}", game.totals());
        }
    }
}
