//! Playing a hand out, to see what a choice wins.

use parlor::games::holdem::master::{Choice, Leanings, Networks, Odds, Scene, Story, inputs, odds};
use parlor::games::holdem::{Card, Chips, Close, MOST_SEATS, Play, Street, Strength};
use parlor::rules::Seat;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::Rng;
use crate::deals::Deal;
use crate::styles::Style;
use crate::table::Table;

/// A showdown after an early all-in is the mean over so many boards.
const ALL_IN_BOARDS: usize = 8;

/// What stays the same throughout a hand.
pub struct Hand<'a> {
    pub table: &'a Table,
    pub deal: Deal,
    pub leanings: [Leanings; MOST_SEATS],
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub chips: Chips,
    pub story: Story,
    /// Of the last move.
    street: Street,
}

/// What the player on turn sees, and how likely it is to make each choice.
pub struct Turn {
    pub scene: Scene,
    pub odds: Odds,
}

impl Progress {
    pub fn new(chips: Chips) -> Self {
        Self { chips, story: Story::default(), street: chips.street }
    }

    /// On this street.
    pub fn raises(&self) -> u8 {
        self.story.rounds[self.chips.street as usize].raises
    }

    pub fn apply(&mut self, play: Play) {
        self.street = self.chips.street;
        self.story.note(self.street, self.chips.turn, play);
        self.chips.apply(play);
    }
}

impl Hand<'_> {
    pub fn turn(&self, progress: &Progress, networks: &Networks) -> Turn {
        let scene = Scene::of_chips(&progress.chips, self.table.stakes);
        let outlook = &self.deal.outlooks[scene.seat][scene.street as usize];
        let skew = match &self.table.styles[scene.seat] {
            Style::Learner => Odds::default(),
            Style::Skewed(skews) => skews[usize::from(scene.street != Street::Preflop)],
            Style::Plain(plain) => {
                return Turn { odds: plain.odds(outlook.worth, &scene, &progress.story), scene };
            }
        };
        let inputs = inputs(outlook, &scene, &progress.story, &self.leanings);
        let scores = networks.on(scene.street).signals(&inputs).scores;
        let skewed = std::array::from_fn(|choice| scores[choice] + skew[choice]);
        Turn { odds: odds(&skewed, scene.open_choices()), scene }
    }

    /// The stack that `seat` ends with, if everyone plays on in their style. With the same `luck`,
    /// a player draws the same lot at the same point of the hand, so that two choices are compared
    /// fairly.
    pub fn play_out(
        &self,
        mut progress: Progress,
        seat: Seat,
        networks: &Networks,
        luck: u64,
    ) -> f32 {
        let (mut stack, mut chance) = (0.0, 1.0);
        while progress.chips.close.is_none() && progress.chips.live.contains(seat) {
            let Turn { scene, mut odds } = self.turn(&progress, networks);
            // A fold that settles the matter is counted by its chance, which is steadier than a lot.
            let folds = odds[Choice::Fold as usize];
            let settles = scene.seat == seat || scene.opponents.len() == 1;
            if settles && scene.to_call > 0 && chance * (1.0 - folds) > 0.15 {
                let pot = if scene.seat == seat { 0 } else { progress.chips.pot() };
                stack += chance * folds * (scene.stacks[seat] + pot) as f32;
                chance *= 1.0 - folds;
                odds[Choice::Fold as usize] = 0.0;
            }
            let point = [scene.street as u8, scene.seat as u8, progress.raises(), 0];
            let lots = &mut Rng::seed_from_u64(luck ^ u64::from(u32::from_le_bytes(point)));
            progress.apply(self.table.styles[scene.seat].play(&scene, &odds, lots));
        }
        stack + chance * self.final_stack(&progress, seat, luck)
    }

    fn final_stack(&self, progress: &Progress, seat: Seat, luck: u64) -> f32 {
        let chips = &progress.chips;
        let (known, mut board) = (progress.street.board_cards(), self.deal.board);
        let won = if !chips.live.contains(seat) {
            0.0
        } else if chips.close == Some(Close::Folds) {
            chips.pot() as f32
        } else if known == board.len() {
            self.winnings(chips, seat, &board)
        } else {
            let rng = &mut Rng::seed_from_u64(luck);
            let on_another_board = |_| {
                let drawn: [Card; 5] = self.deal.stub.sample_array(rng).unwrap();
                board[known..].copy_from_slice(&drawn[known..]);
                self.winnings(chips, seat, &board)
            };
            let others: f32 = (1..ALL_IN_BOARDS).map(on_another_board).sum();
            (others + self.winnings(chips, seat, &self.deal.board)) / ALL_IN_BOARDS as f32
        };
        chips.stacks[seat] as f32 + won
    }

    fn winnings(&self, chips: &Chips, seat: Seat, board: &[Card]) -> f32 {
        let strength = Strength::on(board);
        let pots = chips.pots().map(|pot| pot.award(|seat| strength(self.deal.holes[seat])));
        let won = pots.filter(|pot| pot.winners.contains(seat));
        won.map(|pot| pot.amount as f32 / pot.winners.len() as f32).sum()
    }
}
