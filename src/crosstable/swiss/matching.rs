//! The best way to pair some places, by criteria that are given one by one, the weightiest first.

use integer_blossom::max_weight_matching;

use super::draft::{Draft, Place};

/// No pairing's cost reaches this, so one with more pairs always weighs more.
const WEIGHT_OF_A_PAIR: i128 = 1 << 116;

/// The sum of all costs stays below this, which leaves room for one player's wish.
const MAX_TOTAL: i128 = 1 << 100;

struct Edge {
    high: Place,
    low: Place,
    /// A number with a digit for each criterion.
    cost: i128,
}

pub struct Matching {
    /// Sorted.
    places: Vec<Place>,
    /// The pairs that may still be made, sorted. Some of them always make a whole pairing.
    edges: Vec<Edge>,
    /// More than any pairing costs.
    bound: i128,
    /// In the order of `places`.
    mates: Vec<Place>,
}

impl Matching {
    /// Of these places and their mates in the draft, which proves that they can all be paired.
    pub fn new(draft: &Draft, places: impl Iterator<Item = Place>) -> Self {
        let mut places: Vec<Place> = places.flat_map(|place| [place, draft.mate(place)]).collect();
        places.sort_unstable();
        places.dedup();
        let mut edges = Vec::new();
        for (index, &high) in places.iter().enumerate() {
            let lower = places[index + 1..].iter().filter(|&&low| draft.may_meet(high, low));
            edges.extend(lower.map(|&low| Edge { high, low, cost: 0 }));
        }
        let mates = places.iter().map(|&place| draft.mate(place)).collect();
        Self { places, edges, bound: 1, mates }
    }

    /// Adds a criterion for `solve`: the sum of a cost of each pair, whose higher place comes
    /// first. One for which the weights have no digits left is ignored.
    pub fn minimise(&mut self, cost: impl Fn(Place, Place) -> u32) {
        let cost = |edge: &Edge| i128::from(cost(edge.high, edge.low));
        let by_place = self.edges.chunk_by(|one, next| one.high == next.high);
        let base = 1 + by_place.filter_map(|edges| edges.iter().map(cost).max()).sum::<i128>();
        if base > 1 && self.bound < MAX_TOTAL / base {
            self.bound *= base;
            self.edges.iter_mut().for_each(|edge| edge.cost = edge.cost * base + cost(edge));
        }
    }

    pub fn solve(&mut self) {
        self.solve_by(|edge| edge.cost);
    }

    /// After `solve`, gives a place the cheapest mate that harms no criterion and no earlier wish.
    /// The cost must be below 65,536.
    pub fn grant_wish(&mut self, place: Place, cost: impl Fn(Place) -> usize) {
        let cost_of = |edge: &Edge| match place {
            _ if place == edge.high => Some(cost(edge.low)),
            _ if place == edge.low => Some(cost(edge.high)),
            _ => None,
        };
        if self.edges.iter().filter_map(cost_of).min() < Some(cost(self.mate(place))) {
            self.solve_by(|edge| (edge.cost << 16) + cost_of(edge).unwrap_or(0) as i128);
        }
        let granted = cost(self.mate(place));
        self.edges.retain(|edge| cost_of(edge).is_none_or(|cost| cost == granted));
    }

    /// After `solve`, keeps a place with its mate for good.
    pub fn fix(&mut self, place: Place) {
        let pair = [place, self.mate(place)];
        self.edges.retain(|edge| pair.contains(&edge.high) == pair.contains(&edge.low));
    }

    fn solve_by(&mut self, cost: impl Fn(&Edge) -> i128) {
        let size = self.places.len();
        let mut weights = vec![0; size * size];
        for edge in &self.edges {
            let cell = self.index(edge.high) * size + self.index(edge.low);
            weights[cell] = WEIGHT_OF_A_PAIR - cost(edge);
        }
        let mates = max_weight_matching(&weights, size).into_iter();
        if let Some(mates) = mates.map(|mate| Some(self.places[mate?])).collect() {
            self.mates = mates;
        }
    }

    fn index(&self, place: Place) -> usize {
        self.places.partition_point(|&higher| higher < place)
    }

    pub fn has(&self, place: Place) -> bool {
        self.places.binary_search(&place).is_ok()
    }

    pub fn mate(&self, place: Place) -> Place {
        self.mates[self.index(place)]
    }

    pub fn copy_to(&self, draft: &mut Draft) {
        self.places.iter().zip(&self.mates).for_each(|(&place, &mate)| draft.link(place, mate));
    }
}
