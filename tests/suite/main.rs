//! Seeded suites that every kind of game must pass: the built-in ones, those of `tests/games`, and
//! the custom ones of `examples/games`.

mod bots;
mod clocks;
mod commands;
mod custom;
mod games;
mod import;
mod layers;
mod logs;
mod resent;
mod reversi_files;
mod saves;
mod secrecy;
#[path = "../games/mod.rs"]
mod test_games;

use std::sync::LazyLock;

use parlor::games::{Kind, Setup};
use parlor::rules::{Millis, Seat, Seats, TimeControl, Version, Viewer};
use parlor::stored_log::{read_entry, write_event};
use parlor::table::*;
use rand::rngs::ChaCha12Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

/// The game as a file in its kind's usual format.
fn exported(table: &Table, viewer: Viewer, names: &[&str], tags: parlor::formats::Tags) -> String {
    let game = table.to_export(viewer, names, tags).unwrap();
    table.terms().setup.export(table.kind().extension(), &game)
}

/// A table with the rows that a store would hold for it.
struct Stored {
    table: Table,
    rows: Vec<(String, String, String)>,
    rng: ChaCha12Rng,
    now: Millis,
}

impl Stored {
    fn open(terms: Terms, seed: u64) -> Self {
        Self::resume(terms, None, seed)
    }

    fn resume(terms: Terms, snapshot: Option<&Snapshot>, seed: u64) -> Self {
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let randomness = &mut Randomness { staging: &Staging::default(), rng: &mut rng };
        let conditions = Conditions::without_bots(terms, 100);
        let table = Table::open(conditions, snapshot, 0, randomness).unwrap();
        let mut stored = Self { table, rows: Vec::new(), rng, now: 0 };
        stored.store();
        stored
    }

    /// The same game, with the same luck to come.
    fn fork(&self) -> Self {
        let rng = ChaCha12Rng::seed_from_u64(self.rows.len() as u64);
        Self { table: self.replayed(1), rows: self.rows.clone(), rng, now: self.now }
    }

    fn store(&mut self) {
        for (entry, _) in self.table.entries_after(self.rows.len() as Version - 1) {
            let line = write_event(&entry.event, &[]).unwrap();
            self.rows.push((entry.seq.to_string(), entry.at.to_string(), line));
        }
    }

    fn decide(&mut self, seat: Seat, act: Act, version: Option<Version>) -> Result<(), Refusal> {
        let randomness = &mut Randomness { staging: &Staging::default(), rng: &mut self.rng };
        let verdict = self.table.decide(seat, &Command::new(act, version), self.now, randomness);
        self.store();
        verdict
    }

    fn wait_until(&mut self, now: Millis) {
        self.now = now;
        let randomness = &mut Randomness { staging: &Staging::default(), rng: &mut self.rng };
        self.table.enforce_deadlines(now, randomness).unwrap();
        self.store();
    }

    /// Any of the seats on turn.
    fn some_mover(&mut self) -> Option<Seat> {
        self.table.to_move().iter().choose(&mut self.rng)
    }

    fn play_any(&mut self, seat: Seat) {
        let text = self.table.legal_moves(Some(seat)).choose(&mut self.rng).unwrap().clone();
        self.decide(seat, play(&text), None).unwrap();
    }

    /// Entry 0, and the entries from `first` on.
    fn entries(&self, first: Version) -> Vec<Entry> {
        let rows = self.rows[..1].iter().chain(&self.rows[first as usize..]);
        let read =
            |(seq, at, event): &(String, String, String)| read_entry(seq, at, event).unwrap();
        rows.map(read).collect()
    }

    fn replayed(&self, first: Version) -> Table {
        Table::replay(self.entries(first)).unwrap()
    }

    #[track_caller]
    fn check_replay(&self) {
        assert_eq!(shown(&self.replayed(self.table.replay_start())), shown(&self.table));
    }
}

fn casual(setup: Setup) -> Terms {
    Terms::casual(setup)
}

fn play(text: &str) -> Act {
    Act::Move { text: text.into(), offer_draw: false }
}

fn viewers(table: &Table) -> impl Iterator<Item = Viewer> + use<> {
    (0..table.seats()).map(Some).chain([None])
}

/// All that anyone is shown of a table.
fn shown(table: &Table) -> String {
    let views = viewers(table).map(|viewer| {
        let actions = viewer.map(|seat| (table.actions(seat), table.takebacks_left(seat)));
        (table.state(viewer), table.legal_moves(viewer), table.last_move(viewer), actions)
    });
    let times = (table.turns().collect::<Vec<_>>(), table.remaining(), table.updated_at());
    let progress = (table.version(), table.ply(), table.left(), table.offers(), table.ending());
    format!("{progress:?} {times:?} {:?}", views.collect::<Vec<_>>())
}

fn kinds() -> &'static [Kind] {
    static KINDS: LazyLock<Vec<Kind>> =
        LazyLock::new(|| [Kind::built_in_with(&test_games::KINDS), &custom::EXAMPLES].concat());
    &KINDS
}

/// Each kind's default, and setups that reach what it rarely does.
fn setups() -> Vec<Setup> {
    kinds().iter().flat_map(|kind| kind.sample_setups()).collect()
}

/// A custom game gets an eighth of the seeds, since its script is slow in a debug build.
fn seeds_for(setup: &Setup, seeds: u64) -> std::ops::Range<u64> {
    0..if setup.module().is_some() { seeds.div_ceil(8) } else { seeds }
}

/// Runs a check on every setup with each of some seeds.
fn for_each_case(seeds: u64, mut check: impl FnMut(&Setup, u64)) {
    for setup in setups() {
        for seed in seeds_for(&setup, seeds) {
            let _case = Case(format!("seed {seed} of {setup:?}"));
            check(&setup, seed);
        }
    }
}

/// A setup as a request has it.
fn read_setup(json: &str) -> Setup {
    let mut options: serde_json::Map<_, _> = serde_json::from_str(json).unwrap();
    let id = options.remove("kind").unwrap();
    kinds().iter().find(|kind| id == kind.id()).unwrap().read_setup(options).unwrap()
}

/// Names the case when a check in it fails.
struct Case(String);

impl Drop for Case {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the failing case: {}", self.0);
        }
    }
}
