//! Seeded random play, followed with breaks, must give what the plain routes do.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::rngs::ChaCha12Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Mirror, items, say};
use crate::harness::*;
use crate::seats::start_server_on;

const KINDS: [(&str, usize); 7] = [
    ("tictactoe", 2),
    ("chess", 2),
    ("holdem", 2),
    ("ulti", 3),
    ("auction", 3),
    ("auction", 2),
    ("guess", 2),
];

fn start_servers(database: &Arc<Database>) -> Vec<Server> {
    let count = if database.is_postgres() { 2 } else { 1 };
    at_once(0..count, |_| start_server_on(database.clone(), &[]))
}

/// Left alone, the others follow within a second. A challenge made on one meanwhile can be overdue
/// on the first, and would expire at any moment.
fn advance_all(servers: &[Server]) {
    servers[0].advance(1);
    servers[1..].iter().for_each(|other| drop(other.advance(0)));
}

fn start_game(users: &[Client], rng: &mut ChaCha12Rng) -> Game {
    let &(kind, seats) = KINDS.choose(rng).unwrap();
    let mut terms = json!({"setup": {"kind": kind}, "seed": rng.random::<u32>()});
    if kind == "auction" {
        terms["setup"]["players"] = seats.into();
    } else {
        terms["rated"] = rng.random_ratio(1, 3).into();
    }
    terms["visibility"] = if rng.random_ratio(1, 4) { "private" } else { "public" }.into();
    Game::between(&users.sample(rng, seats).cloned().collect::<Vec<_>>(), terms)
}

/// Has one seat do something, which may be refused.
fn act(game: &Game, rng: &mut ChaCha12Rng) {
    let to_move = game.seen_by(0)["to_move"].take();
    let on_turn = items(&to_move).choose(rng).map(|seat| seat.as_u64().unwrap() as usize);
    let seat = rng.random_range(0..game.seats.len());
    match (rng.random_range(0..40), on_turn) {
        (0, _) => drop(game.poke(seat, "/resign")),
        (1..=2, _) => drop(game.offer(seat, "draw")),
        (3..=6, _) => say(&game.seats[seat], game, "Hello"),
        (7..=11, _) => {
            drop((game.offer(seat, "takeback"), game.accept(usize::from(seat == 0), "takeback")))
        }
        (_, None) => drop(game.poke(seat, "/rematch")),
        (_, Some(seat)) => {
            let legal = game.seen_by(seat)["legal_moves"].take();
            game.try_move(seat, &items(&legal).choose(rng).unwrap().text()).ok();
        }
    }
}

/// A mirror, with the ids that it names: of games, chats and challenges.
#[derive(Default)]
struct Follower {
    mirror: Mirror,
    named: [BTreeSet<String>; 3],
    /// The games that it has been told the end of through `mine`.
    ended: BTreeSet<String>,
}

impl Follower {
    fn query(&self, client: &Client) -> String {
        let [games, chats, challenges] =
            self.named.each_ref().map(|ids| Vec::from_iter(ids.iter().cloned()).join(","));
        let mine = client.token.is_some();
        format!("games={games}&chats={chats}&challenges={challenges}&mine={mine}&lobby=true")
    }

    /// Adds or drops one id. A client forgets what it no longer follows.
    fn change_ids(&mut self, client: &Client, game: &Game, rng: &mut ChaCha12Rng) {
        let list = rng.random_range(0..3);
        let id = if list == 2 { game.seen_by(0)["challenge_id"].text() } else { game.id.clone() };
        if !self.named[list].remove(&id) {
            self.named[list].insert(id.clone());
        }
        let Self { mirror, named, ended } = self;
        let is_mine =
            game.seats.iter().any(|seat| seat.name == client.name) && !ended.contains(&id);
        match list {
            0 if !is_mine => drop(mirror.games.remove(&id)),
            1 => drop(mirror.chats.remove(&id)),
            2 => drop(mirror.challenges.remove(&id)),
            _ => {}
        }
        if !named.iter().any(|ids| ids.contains(&id)) {
            mirror.gone.remove(&id);
        }
    }

    fn check(&mut self, client: &Client, nobody: &Client) {
        let query = self.query(client);
        self.mirror.catch_up(client, &query);
        let Self { mirror, named: [games, chats, challenges], ended } = self;
        games.iter().for_each(|id| mirror.check_game(client, id));
        chats.iter().for_each(|id| mirror.check_chat(client, id));
        challenges.iter().for_each(|id| mirror.check_challenge(client, id));
        assert_eq!(mirror.lobby, nobody.get("/v1/challenges").ok());
        assert_eq!(mirror.resets, 0);
        if client.token.is_none() {
            return;
        }
        for game in items(&client.all_by("/v1/games?player=me", 200)) {
            let id = game["id"].text();
            if !ended.contains(&id) {
                mirror.check_game(client, &id);
            }
            if game["status"] != "active" && ended.insert(id.clone()) && !games.contains(&id) {
                mirror.games.remove(&id);
            }
        }
        let open = mirror.challenges.values().filter(|challenge| challenge["status"] == "open");
        let inbox = client.get("/v1/users/me/inbox").ok()["challenges"].take();
        let texts = |all: Vec<&Value>| all.iter().map(ToString::to_string).collect::<BTreeSet<_>>();
        assert_eq!(texts(open.collect()), texts(items(&inbox).iter().collect()));
    }
}

/// Gives how many sealed moves were revealed, and how many chats started again.
fn follow_with_breaks(seed: u64) -> [usize; 2] {
    println!("seed {seed}");
    let (rng, database) = (&mut ChaCha12Rng::seed_from_u64(seed), Arc::new(Database::new()));
    let mut servers = start_servers(&database);
    let users = servers[0].users::<3>();
    let viewers = [&users[..], &[servers[0].guest("west"), servers[0].nobody.clone()]].concat();
    let mut followers: Vec<Follower> = viewers.iter().map(|_| Follower::default()).collect();
    for (follower, viewer) in followers.iter_mut().zip(&viewers) {
        follower.check(viewer, &servers[0].nobody);
    }
    let mut games = vec![start_game(&users, rng)];
    for step in 1..=300 {
        if step % 120 == 0 {
            servers.clear();
            servers = start_servers(&database);
        }
        let server = servers.choose(rng).unwrap();
        let game = games.iter().rev().take(4).choose(rng).unwrap().at(server);
        let who = rng.random_range(0..viewers.len());
        let viewer = viewers[who].at(server);
        match rng.random_range(0..100) {
            0..=3 => games.push(start_game(&users.each_ref().map(|user| user.at(server)), rng)),
            4..=5 => drop(viewer.try_challenge(json!({"expires_in_s": 2}))),
            6 => advance_all(&servers),
            7..=11 => drop(viewer.post(&game.url("/messages"), json!({"text": "Watching"}))),
            12 => {
                let name = json!({"username": format!("west{step}")});
                viewers[3].at(server).patch("/v1/users/me", name).ok();
            }
            13..=39 => {
                if rng.random_bool(0.7) {
                    followers[who].change_ids(&viewer, &game, rng);
                }
                followers[who].check(&viewer, &server.nobody);
            }
            _ => (0..rng.random_range(1..3)).for_each(|_| act(&game, rng)),
        }
    }
    for (follower, viewer) in followers.iter_mut().zip(&viewers) {
        follower.check(&viewer.at(&servers[0]), &servers[0].nobody);
    }
    let sum = |count: fn(&Mirror) -> usize| followers.iter().map(|one| count(&one.mirror)).sum();
    [sum(|mirror| mirror.reveals), sum(|mirror| mirror.chat_resets)]
}

#[test]
fn followers_with_breaks_and_changing_ids_see_what_the_plain_routes_show() {
    let seeds = std::env::var("PARLOR_FEED_SEEDS").map_or(3, |count| count.parse().unwrap());
    let counts: Vec<[usize; 2]> = (0..seeds).map(follow_with_breaks).collect();
    let happened = |what: usize| counts.iter().any(|count| count[what] > 0);
    assert!(happened(0) && happened(1), "the play was too dull: {counts:?}");
}

/// Follows by streams and held requests in turn, each on any server, until all have said goodbye.
fn follow_live(viewer: &Client, servers: &[Server], query: &str, mut mirror: Mirror) -> Mirror {
    let is_done = |mirror: &Mirror| {
        mirror.chats.values().all(|messages| messages.iter().any(|one| one["text"] == "Bye"))
    };
    let mut rng = ChaCha12Rng::seed_from_u64(viewer.name.len() as u64);
    while !is_done(&mirror) {
        let viewer = viewer.at(servers.choose(&mut rng).unwrap());
        if rng.random_bool(0.7) {
            mirror.poll(&viewer, &format!("{query}&wait=60"));
            continue;
        }
        for updates in viewer.stream(query, &mirror.cursor).take(rng.random_range(1..20)) {
            mirror.take(&viewer, &updates);
            if is_done(&mirror) {
                break;
            }
        }
    }
    mirror
}

#[test]
fn followers_of_games_that_are_played_all_at_once_miss_and_double_nothing() {
    let servers = start_servers(&Database::new().into());
    let users = servers[0].users::<3>();
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    let games = std::iter::repeat_with(|| start_game(&users, rng));
    let games: Vec<Game> =
        games.filter(|game| servers[0].nobody.get(&game.path).status == 200).take(8).collect();
    let ids = games.iter().map(|game| &*game.id).collect::<Vec<_>>().join(",");
    let query = format!("games={ids}&chats={ids}");
    let viewers = [&users[..], &[servers[0].nobody.clone()]].concat();
    let mirrors: Vec<_> =
        viewers.iter().map(|viewer| (viewer, Mirror::of(viewer, &query))).collect();
    let play = |(game, seed): (&Game, u64)| {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        (0..40).for_each(|_| act(&game.at(servers.choose(rng).unwrap()), rng));
        say(&game.seats[0], game, "Bye");
    };
    let mirrors = std::thread::scope(|scope| {
        scope.spawn(|| at_once(games.iter().zip(0..), play));
        at_once(mirrors, |(viewer, mirror)| follow_live(viewer, &servers, &query, mirror))
    });
    for (viewer, mut mirror) in viewers.iter().zip(mirrors) {
        mirror.catch_up(viewer, &query);
        games.iter().for_each(|game| mirror.check_game(viewer, &game.id));
        games.iter().for_each(|game| mirror.check_chat(viewer, &game.id));
    }
}

#[test]
fn a_challenge_that_has_left_the_lobby_never_comes_back() {
    let servers = Server::as_many_as_two(&[]);
    let users: Vec<Client> =
        (0..6).map(|n| servers[n % servers.len()].guest(&format!("guest{n}"))).collect();
    let streams: Vec<Events> =
        users.iter().map(|user| user.stream("mine=true&lobby=true", "")).collect();
    let follow = |events: Events| {
        let (mut listed, mut left) = (BTreeSet::new(), BTreeSet::new());
        for lobby in events.filter_map(|mut event| event["lobby"].get_mut("items").map(Value::take))
        {
            let now: BTreeSet<String> = items(&lobby).iter().map(|one| one["id"].text()).collect();
            assert!(now.is_disjoint(&left));
            left.extend(listed.difference(&now).cloned());
            listed = now;
            if items(&lobby).iter().any(|one| one["kind"] == "chess") {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| at_once(streams, follow));
        at_once(&users, |user| (0..40).for_each(|_| drop(user.delete(&user.challenge(json!({}))))));
        users[0].challenge(json!({"setup": {"kind": "chess"}}));
    });
}
