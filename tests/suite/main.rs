//! Seeded suites that every kind of game must pass.

mod bots;
mod commands;
mod games;
mod import;

use parlor::games::{Kind, Setup};
use parlor::rules::{Millis, Seat, TimeControl, Version, Viewer};
use parlor::stored_log::{read_entry, write_event};
use parlor::table::*;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

/// A table with the rows that a store would hold for it.
struct Stored {
    table: Table,
    rows: Vec<(String, String, String)>,
    rng: ChaCha12Rng,
    now: Millis,
}

impl Stored {
    fn open(terms: Terms, seed: u64) -> Self {
        let kind = terms.setup.kind();
        let start = Start { revision: kind.revision(), terms, abandon_s: 100, inherited: None };
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let randomness = &mut Randomness { fixed: &FixedChance::default(), rng: &mut rng };
        let table = Table::open(start, None, 0, randomness).unwrap();
        let mut stored = Self { table, rows: Vec::new(), rng, now: 0 };
        stored.store();
        stored
    }

    fn store(&mut self) {
        for (entry, _) in self.table.entries_after(self.rows.len() as Version - 1) {
            let line = write_event(&entry.event, &[]).unwrap();
            self.rows.push((entry.seq.to_string(), entry.at.to_string(), line));
        }
    }

    fn decide(&mut self, seat: Seat, act: Act, version: Option<Version>) -> Result<(), Refusal> {
        let randomness = &mut Randomness { fixed: &FixedChance::default(), rng: &mut self.rng };
        let verdict = self.table.decide(seat, &Command { act, version }, self.now, randomness);
        self.store();
        verdict
    }

    /// Replays entry 0, and the entries from `first` on.
    fn replayed(&self, first: Version) -> Table {
        let rows = self.rows[..1].iter().chain(&self.rows[first as usize..]);
        let read =
            |(seq, at, event): &(String, String, String)| read_entry(seq, at, event).unwrap();
        Table::replay(rows.map(read).collect()).unwrap()
    }
}

fn casual(setup: Setup) -> Terms {
    Terms { setup, clock: None, rated: false, takebacks: 0, abortable: false }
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
    let times = (table.deadline(), table.remaining(), table.updated_at());
    let progress = (table.version(), table.ply(), table.turn(), table.offers(), table.ending());
    format!("{progress:?} {times:?} {:?}", views.collect::<Vec<_>>())
}

/// Each kind's default, and setups that reach what it rarely does.
fn setups() -> Vec<Setup> {
    Kind::all().iter().flat_map(|kind| kind.sample_setups()).collect()
}

/// A setup as a request has it.
fn read_setup(json: &str) -> Setup {
    let mut options: serde_json::Map<_, _> = serde_json::from_str(json).unwrap();
    let kind: Kind = serde_json::from_value(options.remove("kind").unwrap()).unwrap();
    kind.read_setup(options).unwrap()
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
