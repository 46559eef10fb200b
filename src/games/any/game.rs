//! What stands behind a kind: a game, with its own types hidden.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::schemas::Schemas;
use super::{Game, ImportedGames, Setup, State};
use crate::formats::fields::{self, BadField};
use crate::formats::import::words::Dialect;
use crate::formats::import::{self, Imported, Source};
use crate::formats::{About, Tags};
use crate::rules::{BotView, ChanceOfScore, Evaluation, Level, Rng};

/// What a game can do before it has a setup.
pub(in crate::games) trait AnyGame: Sync {
    fn name(&'static self) -> String;
    fn seats(&'static self) -> RangeInclusive<usize>;
    fn default_setup(&'static self) -> Setup;
    fn setup_for(&'static self, seats: usize) -> Setup;
    fn other_rated_setups(&'static self) -> Vec<Setup>;
    fn sample_setups(&'static self) -> Vec<Setup>;
    fn read_setup(&self, options: Map<String, Value>) -> Result<Setup, BadField>;
    fn read_stored_setup(&self, options: Value) -> serde_json::Result<Setup>;
    fn bot_move(&self, level: Level, seen: BotView<Setup, State>, rng: &mut Rng) -> Option<String>;

    fn named_setups(&self) -> Vec<(&'static str, Setup)> {
        Vec::new()
    }

    fn chance_of_score(&self) -> Option<ChanceOfScore> {
        None
    }

    fn evaluate(&self, _setup: &Setup, _moves: &[String]) -> Option<Evaluation> {
        None
    }

    fn exports_remarks(&self) -> bool {
        false
    }

    fn other_formats(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn tags(&self, _about: &About) -> Tags {
        Tags::default()
    }

    fn import<'a>(&self, _source: Source<'a>) -> Option<ImportedGames<'a>> {
        None
    }

    fn dialect(&self) -> Option<&'static Dialect> {
        None
    }

    /// None unless it has types of its own.
    fn schemas(&self) -> Option<Schemas> {
        None
    }
}

pub(super) struct Typed<G>(pub PhantomData<G>);

impl<G: Game> AnyGame for Typed<G> {
    fn name(&self) -> String {
        G::NAME.into()
    }

    fn seats(&self) -> RangeInclusive<usize> {
        G::SEATS
    }

    fn default_setup(&self) -> Setup {
        Setup::new::<G>(G::Setup::default())
    }

    fn setup_for(&self, seats: usize) -> Setup {
        Setup::new::<G>(G::setup_for(seats))
    }

    fn named_setups(&self) -> Vec<(&'static str, Setup)> {
        G::named_setups().into_iter().map(|(name, setup)| (name, Setup::new::<G>(setup))).collect()
    }

    fn other_rated_setups(&self) -> Vec<Setup> {
        G::other_rated_setups().into_iter().map(Setup::new::<G>).collect()
    }

    fn sample_setups(&self) -> Vec<Setup> {
        let others = G::sample_setups().into_iter().map(Setup::new::<G>);
        [Setup::new::<G>(G::Setup::default())].into_iter().chain(others).collect()
    }

    fn read_setup(&self, options: Map<String, Value>) -> Result<Setup, BadField> {
        fields::of_object("option", options).map(Setup::new::<G>)
    }

    fn read_stored_setup(&self, options: Value) -> serde_json::Result<Setup> {
        Ok(Setup::new::<G>(G::StoredSetup::deserialize(options)?.into()))
    }

    fn bot_move(&self, level: Level, seen: BotView<Setup, State>, rng: &mut Rng) -> Option<String> {
        let BotView { setup, state, seat, totals, legal_moves, history } = seen;
        let (setup, state) = (setup.of::<G>()?.clone(), state.of::<G>()?.clone());
        G::choose(level, &BotView { setup, state, seat, totals, legal_moves, history }, rng)
    }

    fn chance_of_score(&self) -> Option<ChanceOfScore> {
        Some(G::ANALYST?.chance)
    }

    fn evaluate(&self, setup: &Setup, moves: &[String]) -> Option<Evaluation> {
        (G::ANALYST?.evaluate)(setup.of::<G>()?, moves)
    }

    fn exports_remarks(&self) -> bool {
        G::EXPORTS_REMARKS
    }

    fn other_formats(&self) -> Vec<&'static str> {
        G::OTHER_FORMATS.iter().map(|format| format.extension).collect()
    }

    fn tags(&self, about: &About) -> Tags {
        G::tags(about)
    }

    fn import<'a>(&self, source: Source<'a>) -> Option<ImportedGames<'a>> {
        let untyped = |Imported { setup, moves, tags, result, notes }| Imported {
            setup: Setup::new::<G>(setup),
            moves,
            tags,
            result,
            notes,
        };
        Some(Box::new(import::read::<G>(G::IMPORT?, source)?.map(move |game| game.map(untyped))))
    }

    fn dialect(&self) -> Option<&'static Dialect> {
        Some(&G::IMPORT?.dialect)
    }

    fn schemas(&self) -> Option<Schemas> {
        Some(Schemas::of::<G::Setup, G::State>())
    }
}
