use super::*;
use crate::games::testing::{InTurn, assert_illegal, assert_malformed, play};

/// Counts X's wins, O's wins and draws.
fn count_games(position: &Tictactoe, games: &mut [u32; 3]) {
    if position.termination().is_some() {
        games[position.totals().iter().position(|&total| total == 1).unwrap_or(2)] += 1;
        return;
    }
    for cell in position.moves() {
        let mut next = position.clone();
        next.make(cell);
        count_games(&next, games);
    }
}

#[test]
fn there_are_255168_games() {
    let mut games = [0; 3];
    count_games(&Tictactoe::default(), &mut games);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(games.iter().sum::<u32>(), 255_168);
}

#[test]
fn refusals_name_the_rule() {
    let position = play(Tictactoe::default(), "5");
    assert_illegal(&position, " 5 ", "cell 5 is already taken");
    assert_malformed(&position, &["", "0", "10", "a1", "1 2", "+1", "٣"]);
}
