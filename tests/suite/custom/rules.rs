//! The examples against published counts, and against the rules of their games.

use std::collections::HashMap;

use parlor::games::Position;
use parlor::rules::{Chance, Seats};
use serde_json::{Value, json};

use super::{draws_for, setup, view_in};

/// A game whose luck the test chooses.
struct Game(Box<dyn Position>);

impl Game {
    fn new(name: &str, seats: usize, options: Value, draws: &[u32]) -> Self {
        let mut chance = Chance::logged(draws);
        let (_, position) = setup(name, seats, options).start(1, &mut chance).unwrap();
        assert!(chance.fits_the_log());
        Self(position)
    }

    /// Plays moves that use no chance, each by the lowest seat on turn.
    #[track_caller]
    fn play(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').fold(self, |game, text| game.rolling(text, &[]))
    }

    #[track_caller]
    fn rolling(&mut self, text: &str, dice: &[u32]) -> &mut Self {
        let (seat, draws) = (self.turn().expect("the game is over"), faces(dice));
        let mut chance = Chance::logged(&draws);
        self.0.play(seat, text, &mut chance).unwrap();
        assert!(chance.fits_the_log(), "{text} rolls other dice");
        self
    }

    fn turn(&self) -> Option<usize> {
        self.0.to_move().lowest()
    }

    fn legal(&self) -> Vec<String> {
        self.turn().map_or(Vec::new(), |seat| self.0.legal_moves(seat))
    }

    fn view(&self) -> Value {
        view_in(self.0.view(None))
    }

    /// None while it goes on.
    fn places(&self) -> Option<Vec<u32>> {
        self.0.termination().map(|_| self.0.places(&[]))
    }
}

/// The draws that give these dice.
fn faces(dice: &[u32]) -> Vec<u32> {
    dice.iter().map(|die| die - 1).collect()
}

fn connect_four() -> Game {
    Game::new("connect-four", 2, json!({}), &[])
}

/// John Tromp's counts of positions by ply, which are A212693 in the OEIS.
#[test]
fn connect_four_has_the_published_numbers_of_positions() {
    let mut positions = vec![connect_four()];
    for published in [7, 49, 238, 1_120, 4_263] {
        let mut next = HashMap::new();
        for before in &positions {
            for text in before.legal() {
                let mut game = Game(before.0.copy());
                next.insert(game.play(&text).view().to_string(), game);
            }
        }
        positions = next.into_values().collect();
        assert_eq!(positions.len(), published);
    }
}

#[test]
fn four_in_a_line_win_in_each_direction_and_wherever_the_last_disc_falls() {
    for (moves, places) in [
        ("1 2 1 2 1 2 1", [1, 2]),
        ("1 7 2 7 1 7 2 7", [2, 1]),
        ("1 1 2 2 3 3 4", [1, 2]),
        ("7 7 6 6 4 4 5", [1, 2]),
        ("1 1 2 2 4 4 5 5 3", [1, 2]),
        ("1 2 2 3 3 4 3 4 4 7 4", [1, 2]),
        ("7 6 6 5 5 4 5 4 4 1 4", [1, 2]),
    ] {
        assert_eq!(connect_four().play(moves).places(), Some(places.into()), "{moves}");
    }
}

#[test]
fn no_line_goes_round_an_edge_or_across_a_gap() {
    for moves in ["6 6 7 7 1 1 2", "1 1 2 2 4 4 5", "1 1 1 1 2 1 2 1 2"] {
        let mut game = connect_four();
        assert_eq!(game.play(moves).places(), None, "{moves}");
    }
}

#[test]
fn a_column_holds_six_and_a_full_board_without_a_line_is_drawn() {
    let mut game = connect_four();
    assert_eq!(game.play("1 1 1 1 1 1").legal(), ["2", "3", "4", "5", "6", "7"]);
    // Every column alternates. Only the fourth begins with yellow, so it breaks every line.
    game.play("2 2 2 2 2 2 3 3 3 3 3 3 5 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 6 6 7 7 7 7 7 7");
    assert_eq!(game.places(), Some(vec![1, 1]));
}

#[test]
fn in_pig_holding_keeps_the_sum_a_one_loses_it_and_the_goal_must_be_held() {
    let mut game = Game::new("pig", 3, json!({"goal": 12}), &[]);
    assert_eq!(game.legal(), ["roll"]);
    game.rolling("roll", &[2]).rolling("roll", &[5]).play("hold");
    assert_eq!((&game.view()["totals"], game.turn()), (&json!([7, 0, 0]), Some(1)));
    game.rolling("roll", &[6]).rolling("roll", &[6]).rolling("roll", &[1]);
    assert_eq!((&game.view()["totals"], game.turn()), (&json!([7, 0, 0]), Some(2)));
    game.rolling("roll", &[3]).play("hold").rolling("roll", &[5]);
    assert_eq!(game.places(), None);
    assert_eq!(game.play("hold").places(), Some(vec![1, 3, 2]));
    assert_eq!(game.0.totals(), [12, 0, 3]);
}

fn liars_dice(each: usize, dice: &[u32]) -> Game {
    Game::new("liars-dice", dice.len() / each, json!({"dice": each}), &faces(dice))
}

#[test]
fn in_liars_dice_a_bid_has_more_dice_or_as_many_of_a_higher_face() {
    let mut game = liars_dice(2, &[5, 5, 1, 5]);
    assert_eq!(game.legal().len(), 4 * 6);
    let higher = ["liar", "3x5", "3x6", "4x1", "4x2", "4x3", "4x4", "4x5", "4x6"];
    assert_eq!(game.play("3x4").legal(), higher);
    assert_eq!(game.play("4x6").legal(), ["liar"]);
}

#[test]
fn in_liars_dice_whoever_was_wrong_loses_a_die_and_opens_and_ones_are_not_wild() {
    for (bid, dice, opener) in [("2x5", [2, 1], 1), ("3x5", [2, 1], 1), ("4x5", [1, 2], 0)] {
        let mut game = liars_dice(2, &[5, 5, 1, 5]);
        game.play(bid).rolling("liar", &[1, 2, 3]);
        assert_eq!((&game.view()["dice"], game.turn()), (&json!(dice), Some(opener)), "{bid}");
    }
}

#[test]
fn in_liars_dice_a_player_without_dice_is_passed_over_and_the_last_with_any_wins() {
    let mut game = liars_dice(1, &[2, 3, 4]);
    game.play("1x2").rolling("liar", &[6, 6]);
    assert_eq!(game.turn(), Some(2));
    assert_eq!(game.play("1x6 2x6").turn(), Some(2));
    assert_eq!(game.rolling("liar", &[1]).places(), Some(vec![1, 3, 2]));
}

/// The prizes come from 13 down to 1.
fn goofspiel(seats: usize) -> Game {
    let prizes: Vec<u32> = (1..=13).rev().collect();
    Game::new("goofspiel", seats, json!({}), &draws_for(&prizes))
}

#[test]
fn in_goofspiel_the_highest_bid_takes_the_prize_unless_it_is_tied_and_each_card_is_bid_once() {
    let mut game = goofspiel(3);
    assert_eq!(game.0.to_move(), Seats::all(3));
    assert_eq!(game.play("5 9 5").view()["points"], json!([0, 13, 0]));
    assert_eq!(game.play("13 1 13").view()["points"], json!([0, 13, 0]));
    assert_eq!(game.legal(), ["1", "2", "3", "4", "6", "7", "8", "9", "10", "11", "12"]);
}

/// One who always bids the prize's value loses all but the king to one who bids one more.
#[test]
fn in_goofspiel_bidding_one_more_beats_matching_the_prize_by_78_to_13() {
    let mut game = goofspiel(2);
    for prize in (1..=13).rev() {
        game.play(&format!("{prize} {}", prize % 13 + 1));
    }
    assert_eq!((game.0.totals(), game.places()), (vec![13, 78], Some(vec![2, 1])));
}
