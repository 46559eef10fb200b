//! A handle on a kind of game, and the list of them.

use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::game::{AnyGame, Typed};
use super::schemas::Schemas;
use super::{Game, Setup, State};
use crate::formats::fields::{self, BadField};
use crate::formats::import::words::Dialect;
use crate::formats::import::{self, Source};
use crate::formats::{About, Tags};
use crate::games::{BUILT_IN, custom};
use crate::rules::{BotView, ChanceOfScore, Evaluation, Level, MAX_SEATS, Rng};

static COMPILED: OnceLock<Vec<Kind>> = OnceLock::new();

/// A kind of game. As text it is its id, such as `chess`.
#[derive(Clone, Copy)]
pub struct Kind {
    id: &'static str,
    has_secrets: bool,
    revision: u32,
    same_moves_since: u32,
    free_first_move_s: u32,
    extension: &'static str,
    game: &'static dyn AnyGame,
}

pub type ImportedGames<'a> = import::Games<'a, Setup>;

impl Kind {
    pub const fn of<G: Game>() -> Self {
        const {
            let (fewest, most) = (*G::SEATS.start(), *G::SEATS.end());
            assert!(2 <= fewest && fewest <= most && most <= MAX_SEATS, "SEATS is out of range");
        }
        Self {
            id: G::ID,
            has_secrets: G::HAS_SECRETS,
            revision: G::REVISION,
            same_moves_since: G::SAME_MOVES_SINCE,
            free_first_move_s: G::FREE_FIRST_MOVE_S,
            extension: G::EXTENSION,
            game: &Typed::<G>(PhantomData),
        }
    }

    /// Whether such a game hides anything shows only as it is played.
    pub(in crate::games) fn custom(id: &'static str, game: &'static dyn AnyGame) -> Self {
        Self {
            id,
            has_secrets: false,
            revision: 1,
            same_moves_since: 1,
            free_first_move_s: 0,
            extension: "txt",
            game,
        }
    }

    pub fn built_in() -> &'static [Self] {
        Self::built_in_with(&[])
    }

    /// Lists `extra` after the usual kinds. Only the first call in a process decides the list.
    pub fn built_in_with(extra: &[Self]) -> &'static [Self] {
        COMPILED.get_or_init(|| [BUILT_IN, extra].concat())
    }

    /// Those that a new game can be of.
    pub fn offered() -> Vec<Self> {
        [Self::built_in(), &custom::offered_kinds()].concat()
    }

    /// Those that a stored game can be of.
    pub fn all() -> Vec<Self> {
        [Self::built_in(), &custom::kinds()].concat()
    }

    pub fn has_custom() -> bool {
        !custom::kinds().is_empty()
    }

    /// The kind that a stored row names. Another server may just have added it.
    pub fn stored(id: &str) -> Result<Self, String> {
        let built_in = Self::built_in().iter().copied().find(|kind| kind.id == id);
        built_in.map_or_else(|| custom::kind_named(id), Ok)
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    /// For people.
    pub fn name(self) -> String {
        self.game.name()
    }

    /// The fewest and the most seats that a setup can have.
    pub fn seats(self) -> RangeInclusive<usize> {
        self.game.seats()
    }

    pub fn has_secrets(self) -> bool {
        self.has_secrets
    }

    /// The revision of the rules that a new game starts under.
    pub fn revision(self) -> u32 {
        self.revision
    }

    /// The revision under which a game is played on from a save of revision `saved`.
    pub fn revision_after(self, saved: u32) -> u32 {
        if saved < self.same_moves_since { saved } else { saved.max(self.revision) }
    }

    pub fn free_first_move_s(self) -> u32 {
        self.free_first_move_s
    }

    /// The end of an exported file's name, in the usual format.
    pub fn extension(self) -> &'static str {
        self.extension
    }

    /// The formats of its exports, each named by its extension. The usual one is the first.
    pub fn formats(self) -> Vec<&'static str> {
        [vec![self.extension], self.game.other_formats()].concat()
    }

    pub fn default_setup(self) -> Setup {
        self.game.default_setup()
    }

    /// The default options at a table of this size, if there are any.
    pub fn setup_for(self, seats: usize) -> Option<Setup> {
        let setup = self.seats().contains(&seats).then(|| self.game.setup_for(seats));
        setup.filter(|setup| setup.seats() == seats)
    }

    pub fn named_setups(self) -> Vec<(&'static str, Setup)> {
        self.game.named_setups()
    }

    /// Those that can be rated, and that count toward records. The default one is the first.
    pub fn rated_setups(self) -> Vec<Setup> {
        [vec![self.default_setup()], self.game.other_rated_setups()].concat()
    }

    /// The default setup, and those that the game offers for tests.
    pub fn sample_setups(self) -> Vec<Setup> {
        self.game.sample_setups()
    }

    /// Reads a setup's options as a request gives them.
    pub fn read_setup(self, options: Map<String, Value>) -> Result<Setup, BadField> {
        self.game.read_setup(options)
    }

    pub(super) fn read_stored_setup(
        self,
        options: Map<String, Value>,
    ) -> serde_json::Result<Setup> {
        self.game.read_stored_setup(options.into())
    }

    /// A bot's move for the seat of `seen`, which is on turn.
    pub fn bot_move(
        self,
        level: Level,
        seen: BotView<Setup, State>,
        rng: &mut Rng,
    ) -> Option<String> {
        if let [only] = &seen.legal_moves[..] {
            return Some(only.clone());
        }
        self.game.bot_move(level, seen, rng)
    }

    /// None for a kind that has no reviews.
    pub fn chance_of_score(self) -> Option<ChanceOfScore> {
        self.game.chance_of_score()
    }

    /// For a review: the position after these moves. It takes a search.
    pub fn evaluate(self, setup: &Setup, moves: &[String]) -> Option<Evaluation> {
        self.game.evaluate(setup, moves)
    }

    /// Whether its files have a place for a review.
    pub fn exports_remarks(self) -> bool {
        self.game.exports_remarks()
    }

    /// The tags that a file of a game that was played here begins with.
    pub fn tags(self, about: &About) -> Tags {
        self.game.tags(about)
    }

    /// The games of a file, one at a time; or none if this kind has no import for such a source.
    pub fn import(self, source: Source<'_>) -> Option<ImportedGames<'_>> {
        self.game.import(source)
    }

    /// How this kind's files are worded, if it has an import.
    pub fn dialect(self) -> Option<&'static Dialect> {
        self.game.dialect()
    }

    pub(super) fn schemas(self) -> Option<Schemas> {
        self.game.schemas()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Kind {}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id.cmp(other.id)
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Kind> for &'static str {
    fn from(kind: Kind) -> Self {
        kind.id
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let all = Self::all();
        all.iter().copied().find(|kind| kind.id == id).ok_or_else(|| {
            let known: Vec<&str> = all.iter().map(|kind| kind.id).collect();
            fields::none_of(&known, id)
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
