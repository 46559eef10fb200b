//! Measures the computer players: `cargo run --release --example matches -- KIND A B COUNT`.
//!
//! A plays B, with a 95% confidence interval. A player is `bot:1` to `bot:4`, `random`, or:
//! `stockfish` in chess; `openspiel` in reversi; `call`, `raise` or `tight` in hold'em. COUNT is
//! the number of seeds, each of which is played once with A in every seat. The KIND
//! `holdem-6` is hold'em against five of B, and `sessions::setup` reads other tables. A KIND that
//! ends in `.js` is the file of a custom game.
//! `chess-openings` is chess from varied openings, and `stockfish:2600` sets Stockfish's Elo.
//! `reversi-openings` is reversi after eight random moves.

mod chess_openings;
mod players;
mod reversi_openings;
mod scripts;
mod sessions;

use std::path::Path;
use std::time::{Duration, Instant};

use parlor::games::custom::{self, Module};
use parlor::games::holdem::{Holdem, HoldemSetup};
use parlor::games::ulti::UltiDeal;
use parlor::games::{Kind, Setup};
use parlor::rules::{Outcome, Seat};
use parlor::table::{Act, Command, Conditions, Ending, Randomness, Staging, Table, Terms};
use players::Player;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use serde_json::json;

/// Pairs of an amount and what it is counted per, one for each seed.
#[derive(Default)]
struct Ratio(Vec<(f64, f64)>);

impl Ratio {
    fn add(&mut self, seed: usize, amount: f64, per: f64) {
        self.0.resize(seed + 1, (0.0, 0.0));
        self.0[seed] = (self.0[seed].0 + amount, self.0[seed].1 + per);
    }

    fn print(&self, label: &str, scale: f64) {
        let (amount, per) =
            self.0.iter().fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let (mean, seeds) = (amount / per, self.0.len() as f64);
        let squares: f64 = self.0.iter().map(|one| (one.0 - mean * one.1).powi(2)).sum();
        let margin = 1.96 * (squares * seeds / (seeds - 1.0)).sqrt() / per;
        println!("{label}: {:.2} ± {:.2} (of {per})", mean * scale, margin * scale);
    }

    /// Wilson's interval, which also holds for a clean sweep. A draw counts as half a win.
    fn print_share(&self, label: &str) {
        let (won, games) =
            self.0.iter().fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let (centre, z2) = (won + 1.92, 3.84);
        let spread = 1.96 * (won * (games - won) / games + z2 / 4.0).sqrt();
        let [low, high] =
            [centre - spread, centre + spread].map(|end| (100.0 * end / (games + z2)).abs());
        println!("{label}: {:.1}% ({low:.1} to {high:.1}, of {games})", 100.0 * won / games);
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [kind, first, second, count] = &words[..] else { panic!("give KIND A B COUNT") };
    let mut players = [first, second].map(|name| Player::named(name));
    let (count, mut times) = (count.parse().expect("a count"), Vec::new());
    println!("{kind}, {first} against {second}");
    if let Some(setup) = sessions::setup(kind) {
        play_sessions(&setup, &players, count, &mut times);
    } else if kind == "chess-openings" {
        chess_openings::play_match(&mut players, count, &mut times);
    } else {
        play_games(kind, &mut players, count, &mut times);
    }
    times.sort_unstable();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!("time per move: mean {mean:.0?}, p99 {:.0?}", times[times.len() * 99 / 100]);
}

fn play_sessions(
    setup: &HoldemSetup,
    players: &[Player; 2],
    count: usize,
    times: &mut Vec<Duration>,
) {
    let mut gain = Ratio::default();
    for seed in 0..count {
        eprint!("{seed} of {count}\r");
        for seat in 0..setup.stacks.len() {
            let won = sessions::session(setup, seed as u64, seat, |sight, rng| {
                let started = Instant::now();
                let text = players[usize::from(sight.seat != seat)].bet(sight, rng);
                times.extend((sight.seat == seat).then(|| started.elapsed()));
                text
            });
            gain.add(seed, won, sessions::HANDS.into());
        }
    }
    gain.print("big blinds per 100 hands", 100.0);
}

fn play_games(kind: &str, players: &mut [Player; 2], count: usize, times: &mut Vec<Duration>) {
    let setup =
        if kind.ends_with(".js") { custom_setup(kind.as_ref()) } else { built_in_setup(kind) };
    let (mut gain, mut other) = (Ratio::default(), Ratio::default());
    for seed in 0..count {
        eprint!("{seed} of {count}\r");
        let opening = (kind == "reversi-openings").then(|| reversi_openings::setup(seed as u64));
        let setup = opening.unwrap_or_else(|| setup.clone());
        for seat in 0..setup.seats() {
            let table = play(&setup, players, seat, seed as u64, times);
            let [(gained, per), (counted, among)] = tally(&table, seat);
            gain.add(seed, gained, per);
            other.add(seed, counted, among);
        }
    }
    match setup.kind().id() {
        "holdem" => gain.print("big blinds per 100 hands", 100.0),
        "ulti" => {
            gain.print("gain per deal", 1.0);
            other.print_share("chosen contracts made");
        }
        _ => {
            gain.print_share("score");
            other.print_share("games lost");
        }
    }
}

fn built_in_setup(kind: &str) -> Setup {
    let (id, options) = match kind {
        "holdem" => ("holdem", json!({"deals": 50})),
        "ulti" => ("ulti", json!({"deals": 1})),
        "ulti-standard" => ("ulti", json!({"deals": 1, "rules": "standard"})),
        "reversi-openings" => ("reversi", json!({})),
        id => (id, json!({})),
    };
    let options = serde_json::from_value(options).unwrap();
    id.parse::<Kind>().unwrap().read_setup(options).unwrap()
}

/// The game's smallest table, with no options.
fn custom_setup(file: &Path) -> Setup {
    let name = file.file_stem().unwrap().to_string_lossy();
    custom::check_name(&name).unwrap();
    let source =
        std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    custom::offer(Module::load(&name, source).unwrap().into()).unwrap().default_setup()
}

/// The same seed deals the same cards, whoever sits where.
fn play(
    setup: &Setup,
    players: &mut [Player; 2],
    first_seat: Seat,
    seed: u64,
    times: &mut Vec<Duration>,
) -> Table {
    let staging = &Staging { seed: Some(seed), ..Staging::default() };
    let rng = &mut ChaCha12Rng::seed_from_u64(seed << 2 | first_seat as u64 | 1 << 63);
    let conditions = Conditions::without_bots(Terms::casual(setup.clone()), 1);
    let mut table = Table::open(conditions, None, 0, &mut Randomness { staging, rng }).unwrap();
    while let Some(seat) = table.to_move().lowest() {
        let (sight, started) = (table.bot_view(seat).unwrap(), Instant::now());
        let text = players[usize::from(seat != first_seat)].choose(sight, rng);
        times.extend((seat == first_seat).then(|| started.elapsed()));
        let command = Command::new(Act::Move { text, offer_draw: false }, None);
        table.decide(seat, &command, 0, &mut Randomness { staging, rng }).unwrap();
    }
    table
}

/// What a seat gained, and a second count, each with what it is counted per.
fn tally(table: &Table, seat: Seat) -> [(f64, f64); 2] {
    let Some(Ending::Finished(verdict)) = table.ending() else { unreachable!() };
    let (total, deals) = (table.totals()[seat], f64::from(verdict.deals.unwrap_or(1)));
    let last_deal = table.deals(None).unwrap().pop().map(|deal| deal.summary);
    match (
        table.terms().setup.of::<Holdem>(),
        last_deal.as_ref().and_then(|deal| deal.of::<UltiDeal>()),
    ) {
        (Some(setup), _) => {
            [((total - setup.stacks[seat]) as f64 / setup.blinds[1] as f64, deals), (0.0, 0.0)]
        }
        (_, Some(deal)) => {
            // The opener has to bid something, so its lowest bid is not a choice.
            let chosen = deal.contract.declarer == seat && deal.contract.name != "game";
            let made = chosen && deal.components.iter().all(|component| component.won);
            [(total as f64, deals), (made.into(), chosen.into())]
        }
        _ => {
            let outcome = verdict.outcomes[seat];
            [
                (parlor::rules::Score::from(outcome).halves as f64 / 2.0, 1.0),
                ((outcome == Outcome::Loss).into(), 1.0),
            ]
        }
    }
}
