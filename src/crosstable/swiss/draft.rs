//! A legal pairing of the whole field, of which more and more pairs are settled.

use integer_blossom::max_weight_matching;

use super::contender::{ByeClaim, Contender};
use crate::crosstable::Points;

/// A place in the ranking, from 0. In an odd field, the place after the last stands for the bye.
pub type Place = usize;

pub struct Draft<'a> {
    ranked: &'a [Contender],
    /// The bye goes to a player with this claim, the best that leaves the others a pairing.
    bye_claim: Option<ByeClaim>,
    /// By place. A place is its own mate only while the first draft is made.
    mates: Vec<Place>,
    is_settled: Vec<bool>,
}

impl<'a> Draft<'a> {
    /// `None` if no pairing is legal.
    pub fn new(ranked: &'a [Contender]) -> Option<Self> {
        let places = ranked.len().next_multiple_of(2);
        let mut draft = Self {
            ranked,
            bye_claim: ranked.iter().filter_map(Contender::bye_claim).min(),
            mates: (0..places).collect(),
            is_settled: vec![false; places],
        };
        if !draft.pair_greedily() {
            draft.mates = any_pairing(ranked)?;
            draft.bye_claim = draft.bye().and_then(Contender::bye_claim);
        }
        Some(draft)
    }

    /// It is quick, and seldom fails unless few pairings are left.
    fn pair_greedily(&mut self) -> bool {
        let mut waiting: Vec<Place> = Vec::new();
        for place in (0..self.mates.len()).rev() {
            match waiting.iter().position(|&other| self.may_meet(place, other)) {
                Some(index) => self.link(place, waiting.remove(index)),
                None => waiting.push(place),
            }
        }
        waiting.chunks(2).all(|left_over| self.find_mates(left_over[0], left_over[1]))
    }

    /// Pairs two with each other, or else with the two players of an open pair.
    fn find_mates(&mut self, one: Place, other: Place) -> bool {
        if self.may_meet(one, other) {
            self.link(one, other);
            return true;
        }
        let suits = |&(first, second): &(Place, Place)| {
            let is_open_pair = first != second && self.is_open(first) && self.is_open(second);
            is_open_pair && self.may_meet(one, first) && self.may_meet(other, second)
        };
        let found = self.mates.iter().copied().enumerate().rfind(suits);
        if let Some((first, second)) = found {
            self.link(one, first);
            self.link(other, second);
        }
        found.is_some()
    }

    /// Makes a pair final, if the mates that it leaves easily find others.
    pub fn settle(&mut self, one: Place, other: Place) -> bool {
        (self.is_settled[one], self.is_settled[other]) = (true, true);
        if self.mates[one] == other || self.find_mates(self.mates[one], self.mates[other]) {
            self.link(one, other);
            return true;
        }
        (self.is_settled[one], self.is_settled[other]) = (false, false);
        false
    }

    /// Makes each pair final whose players both have at least this score.
    pub fn settle_down_to(&mut self, score: Points) {
        let places: Vec<Place> = self.open_down_to(score).map(|(place, _)| place).collect();
        for &place in &places {
            self.is_settled[place] = places.binary_search(&self.mates[place]).is_ok();
        }
    }

    /// The caller must also find new mates for the old ones.
    pub fn link(&mut self, one: Place, other: Place) {
        (self.mates[one], self.mates[other]) = (other, one);
    }

    pub fn may_meet(&self, one: Place, other: Place) -> bool {
        match (self.at(one.min(other)), self.at(one.max(other))) {
            (Some(high), Some(low)) => high.may_meet(low),
            (Some(high), None) => !high.had_bye && high.bye_claim() == self.bye_claim,
            (None, _) => false,
        }
    }

    /// `None` for the bye.
    pub fn at(&self, place: Place) -> Option<&'a Contender> {
        self.ranked.get(place)
    }

    pub fn mate(&self, place: Place) -> Place {
        self.mates[place]
    }

    fn is_open(&self, place: Place) -> bool {
        !self.is_settled[place]
    }

    /// The places that are not settled, from the top.
    pub fn open(&self) -> impl Iterator<Item = Place> {
        (0..self.mates.len()).filter(|&place| self.is_open(place))
    }

    /// The open players who have at least this score.
    pub fn open_down_to(&self, score: Points) -> impl Iterator<Item = (Place, &'a Contender)> {
        let players = self.open().filter_map(|place| Some((place, self.at(place)?)));
        players.take_while(move |(_, contender)| contender.score >= score)
    }

    /// The higher ranked of each first.
    pub fn pairs(&self) -> impl Iterator<Item = (&'a Contender, &'a Contender)> {
        let pairs = self.mates.iter().enumerate().filter(|&(place, &mate)| place < mate);
        pairs.filter_map(|(place, &mate)| self.at(place).zip(self.at(mate)))
    }

    pub fn bye(&self) -> Option<&'a Contender> {
        self.at(*self.mates.get(self.ranked.len())?)
    }
}

/// Matches the whole field at once, which finds a legal pairing whenever there is one.
fn any_pairing(ranked: &[Contender]) -> Option<Vec<Place>> {
    let places = ranked.len().next_multiple_of(2);
    let mut claims: Vec<ByeClaim> = ranked.iter().filter_map(Contender::bye_claim).collect();
    claims.sort_unstable();
    // A pair is worth more than any difference between two byes.
    let of_a_pair = 2 * places as i32;
    let weight = |high: Place, low: Place| match (ranked.get(high)?, ranked.get(low)) {
        (high, Some(low)) => high.may_meet(low).then_some(of_a_pair),
        (high, None) => {
            let claim = high.bye_claim()?;
            Some(of_a_pair - claims.partition_point(|&better| better < claim) as i32)
        }
    };
    let cells = (0..places * places).map(|cell| weight(cell / places, cell % places).unwrap_or(0));
    max_weight_matching(&cells.collect::<Vec<i32>>(), places).into_iter().collect()
}
