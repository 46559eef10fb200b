//! A move through Lichess's routes beside one through `/v1`. 32 games go on at a time.

use std::time::Duration;

use futures_util::future::join_all;

use crate::harness::*;
use crate::usage::{cpu_us, postmaster};
use crate::wire::{Connection, drive};
use crate::{CHESS_PLIES, engines, ordinary_server, random_chess, setting, timed};

const TABLES: usize = 32;

#[derive(Clone, Copy)]
enum Route {
    Own,
    Lichess,
}

pub fn run() {
    for (engine, database) in engines() {
        let server = ordinary_server(database);
        let players = server.guests(2 * TABLES);
        for (label, listens) in [("the move alone", false), ("with the players' streams", true)] {
            let round = |round: usize| {
                let mut routes = [Route::Own, Route::Lichess];
                routes.rotate_left(round % 2);
                let mut costs = routes.map(|route| cost(&server, &players, route, listens));
                costs.rotate_left(round % 2);
                costs
            };
            let rounds: Vec<_> = (0..=setting("ROUNDS", 9)).map(round).skip(1).collect();
            let [time, cpu] = [0, 1].map(|part| {
                let mut ratios =
                    Vec::from_iter(rounds.iter().map(|[own, other]| other[part] / own[part]));
                ratios.sort_by(f64::total_cmp);
                ratios[ratios.len() / 2]
            });
            println!("{engine}, {label}: {time:.2} times the time, {cpu:.2} times the CPU");
        }
    }
}

/// The time of a game at each table, and the CPU time of the server and its database.
fn cost(server: &Server, players: &[Client], route: Route, listens: bool) -> [f64; 2] {
    let table = |(seed, seats)| {
        let game = Game::between(seats, json!({"setup": {"kind": "chess"}}));
        let id = game.seen_by(0)["challenge_id"].text();
        Table { game, id, script: random_chess(seed), route }
    };
    let tables: Vec<Table> = (0..).zip(players.chunks(2)).map(table).collect();
    let postmaster = postmaster(server);
    let cpu = || cpu_us(server, postmaster)[..2].iter().sum::<f64>();
    let before = cpu();
    let time: Duration = timed(|| drive(join_all(tables.iter().map(|it| it.play(listens)))));
    let cost = [time.as_secs_f64(), cpu() - before];
    for Table { game, .. } in tables {
        assert_eq!(game.seen_by(0)["ply"], CHESS_PLIES);
        game.poke(0, "/resign");
    }
    cost
}

struct Table {
    game: Game,
    /// What Lichess's routes know it by.
    id: String,
    script: Vec<String>,
    route: Route,
}

impl Table {
    async fn play(&self, listens: bool) {
        let mut movers = join_all(self.game.seats.iter().map(Connection::open)).await;
        let listeners = self.game.seats.iter().filter(|_| listens);
        let mut streams = join_all(listeners.map(|player| self.listen(player))).await;
        for (ply, text) in self.script.iter().enumerate() {
            let (target, body, told) = match self.route {
                Route::Own => (
                    format!("POST {}/moves", self.game.path),
                    format!(r#"{{"move": "{text}", "version": {ply}}}"#),
                    format!(r#""ply":{},"#, ply + 1),
                ),
                Route::Lichess => (
                    format!("POST /api/bot/game/{}/move/{text}?offeringDraw=false", self.id),
                    String::new(),
                    format!(r#"{text}","wtime""#),
                ),
            };
            movers[ply % 2].send(&target, &body).await;
            movers[ply % 2].receive("200").await;
            if let Some(next_player) = streams.get_mut(1 - ply % 2) {
                next_player[0].discard_until(&told).await;
            }
        }
    }

    /// The streams that tell a bot of moves, chat and new games. The first has the moves.
    async fn listen(&self, player: &Client) -> Vec<Connection> {
        let paths = match self.route {
            Route::Own => vec![format!("/v1/updates/stream?mine=true&chats={}", self.game.id)],
            Route::Lichess => {
                vec![format!("/api/bot/game/stream/{}", self.id), "/api/stream/event".into()]
            }
        };
        let open = async |path: String| {
            let mut stream = Connection::open(player).await;
            stream.send(&format!("GET {path}"), "").await;
            stream.discard_until(&self.id).await;
            stream
        };
        join_all(paths.into_iter().map(open)).await
    }
}
