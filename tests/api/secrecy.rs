//! Two games that differ only in cards that a viewer has not seen must look the same to it.
//!
//! What a viewer has seen is worked out here from the decks and the moves, never from the
//! cards that the server sent, or a leak would count as seen.

use std::collections::HashMap;

use rand::rngs::ChaCha12Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::harness::*;

const DEALS: usize = 3;
const SPECTATOR: usize = 6;
/// In a script, it stands among the moves.
const RESIGN: &str = "resign";

#[derive(Clone, PartialEq)]
struct Script {
    setup: Value,
    decks: Vec<Vec<String>>,
    /// Each with its deal, from 0, and its seat.
    moves: Vec<(usize, usize, String)>,
    /// The deals that were played to their end.
    finished: usize,
    /// Of each hand of hold'em: who was dealt in, and how many cards its latest street has.
    hands: Vec<(Vec<usize>, usize)>,
}

fn send(game: &Game, seat: usize, text: &str) -> Reply {
    if text == RESIGN { game.poke(seat, "/resign") } else { game.try_move(seat, text) }
}

fn all_cards(kind: &Value) -> Vec<String> {
    let (ranks, suits) =
        if kind == "ulti" { ("789UOKTA", "hbla") } else { ("23456789TJQKA", "cdhs") };
    ranks.chars().flat_map(|rank| suits.chars().map(move |suit| format!("{rank}{suit}"))).collect()
}

fn random_move(seen: &Value, rng: &mut ChaCha12Rng) -> String {
    let legal = seen["legal_moves"].as_array().unwrap();
    // Else the bidding would rarely end, and a full table's betting neither.
    let quiet = legal.iter().find(|&text| ["pass", "check", "call"].iter().any(|it| text == it));
    let any = legal[..legal.len().min(20)].choose(rng);
    quiet.filter(|_| rng.random_bool(0.6)).or(any).unwrap().text()
}

impl Script {
    fn is_ulti(&self) -> bool {
        self.setup["kind"] == "ulti"
    }

    fn seats(&self) -> usize {
        self.setup["stacks"].as_array().map_or(3, Vec::len)
    }

    fn start(&self, users: &[Client]) -> Game {
        let seats = self.seats();
        let dealt = if self.is_ulti() { 32 } else { 2 * seats + 5 };
        let decks: Vec<String> = self.decks.iter().map(|deck| deck[..dealt].join(" ")).collect();
        Game::between(&users[..seats], json!({"setup": self.setup, "decks": decks}))
    }

    /// Plays random moves on random decks, and stops anywhere.
    fn random(setup: Value, users: &[Client], rng: &mut ChaCha12Rng) -> Self {
        let mut decks = vec![all_cards(&setup["kind"]); DEALS];
        decks.iter_mut().for_each(|deck| deck.shuffle(rng));
        let mut script = Self { setup, decks, moves: Vec::new(), finished: 0, hands: Vec::new() };
        let game = script.start(users);
        let mut now = game.seen_by(0);
        let length = rng.random_range(1..if script.is_ulti() { 60 } else { 7 * script.seats() });
        while let Some(turn) = now["turn"].as_u64() {
            script.note(&now["state"]);
            let leaves = script.seats() > 3 && rng.random_ratio(1, 20);
            let (seat, text) = if leaves || script.moves.len() >= length {
                let is_in = |&seat: &usize| now["players"][seat]["left"] == false;
                ((0..script.seats()).filter(is_in).choose(rng).unwrap(), RESIGN.into())
            } else {
                (turn as usize, random_move(&game.seen_by(turn as usize), rng))
            };
            let deal = now["state"]["deal"].as_u64().unwrap() as usize - 1;
            now = send(&game, seat, &text).ok();
            script.moves.push((deal, seat, text));
        }
        script.note(&now["state"]);
        script
    }

    fn note(&mut self, state: &Value) {
        self.finished = state["last_deal"]["deal"].as_u64().unwrap_or(0) as usize;
        let streets = [("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5)];
        if let Some(&(_, board)) = streets.iter().find(|street| state["street"] == street.0) {
            let dealt = (0..self.seats()).filter(|&seat| state["out"][seat] == false).collect();
            let deal = state["deal"].as_u64().unwrap() as usize;
            self.hands.resize(deal, (dealt, 0));
            self.hands[deal - 1].1 = board;
        }
    }

    fn moves_of(&self, deal: usize) -> impl Iterator<Item = (usize, Vec<&str>)> {
        let moves = self.moves.iter().filter(move |one| one.0 == deal);
        moves.map(|(_, seat, text)| (*seat, text.split(' ').collect()))
    }

    fn seen_in_holdem(&self, deal: usize, viewer: Option<usize>) -> Vec<&str> {
        let Some((dealt, board)) = self.hands.get(deal) else { return Vec::new() };
        let mut live = dealt.clone();
        for (seat, words) in self.moves_of(deal) {
            live.retain(|&other| other != seat || !["fold", RESIGN].contains(&words[0]));
        }
        let showdown = deal < self.finished && live.len() > 1;
        let shows = |&&seat: &&usize| viewer == Some(seat) || (showdown && live.contains(&seat));
        let (holes, rest) = self.decks[deal].split_at(2 * self.seats());
        let holes = dealt.iter().filter(shows).flat_map(|seat| &holes[2 * seat..][..2]);
        holes.chain(&rest[..if showdown { 5 } else { *board }]).map(String::as_str).collect()
    }

    fn seen_in_ulti(&self, deal: usize, viewer: Option<usize>) -> Vec<&str> {
        let deck: Vec<&str> = self.decks[deal].iter().map(String::as_str).collect();
        let hands = [&deck[..12], &deck[12..22], &deck[22..]];
        let mut seen = viewer.map_or(Vec::new(), |seat| hands[(seat + 3 - deal) % 3].to_vec());
        let (mut talon, mut open, mut played) = (Vec::new(), false, 0);
        for (seat, words) in self.moves_of(deal) {
            match words[0] {
                "take" if viewer == Some(seat) => seen.extend(&talon),
                "discard" => talon = words[1..].to_vec(),
                "bid" => open = words.contains(&"open"),
                "play" => {
                    seen.push(words[1]);
                    played += 1;
                }
                _ => {}
            }
        }
        if open && played >= 3 {
            return deck;
        } else if deal < self.finished {
            seen.extend(talon);
        }
        // Marriages may have been made known, so kings and overs stay where they are.
        if deal < self.finished || (played > 0 && self.setup["rules"] == "standard") {
            seen.extend(deck.iter().filter(|card| card.starts_with(['K', 'O'])));
        }
        seen
    }

    /// The same moves, with up to `most` of the viewer's unseen cards in each deal moved around.
    fn redealt(&self, viewer: Option<usize>, most: usize, rng: &mut ChaCha12Rng) -> Self {
        let mut other = self.clone();
        for deal in 0..DEALS {
            let seen = if self.is_ulti() {
                self.seen_in_ulti(deal, viewer)
            } else {
                self.seen_in_holdem(deal, viewer)
            };
            let mut unseen: Vec<&str> = self.decks[deal].iter().map(String::as_str).collect();
            unseen.retain(|card| !seen.contains(card));
            unseen.shuffle(rng);
            unseen.truncate(most);
            let swaps: HashMap<_, _> = unseen.iter().zip(unseen.iter().cycle().skip(1)).collect();
            let swap = |word: &str| swaps.get(&word).map_or(word, |other| other).to_owned();
            other.decks[deal] = self.decks[deal].iter().map(|card| swap(card)).collect();
            for (_, _, text) in other.moves.iter_mut().filter(|one| one.0 == deal) {
                *text = text.split(' ').map(swap).collect::<Vec<_>>().join(" ");
            }
        }
        other
    }

    /// All that the viewer is sent, or none if the new cards don't allow the same moves.
    fn transcript(
        &self,
        users: &[Client],
        viewer: Option<usize>,
        routes: &[String],
    ) -> Option<Vec<String>> {
        let (game, client) = (self.start(users), &users[viewer.unwrap_or(SPECTATOR)]);
        let challenge = game.seen_by(0)["challenge_id"].text();
        let mut replies = Vec::new();
        let look_everywhere = |replies: &mut Vec<Reply>, ply: usize| {
            let earlier = [format!("?ply={}", ply / 2), format!("/board.txt?ply={}", ply / 3)];
            replies.extend(routes.iter().chain(&earlier).map(|rest| client.get(&game.url(rest))));
            let elsewhere = [
                format!("challenges/{challenge}"),
                format!("results/{}", game.id),
                "games?limit=1".into(),
            ];
            replies.extend(elsewhere.map(|path| client.get(&format!("/v1/{path}"))));
            let saved = client.post("/v1/saved-games", json!({"game_id": game.id})).created();
            let path = format!("/v1/saved-games/{}", saved["id"].text());
            for rest in ["", "/moves", "/export"] {
                let reply = client.get(&format!("{path}{rest}"));
                replies
                    .push(Reply { text: reply.text.replace(&saved["id"].text(), "SAVE"), ..reply });
            }
            let legal = client.get(&game.path).ok()["legal_moves"].take();
            let probes =
                all_cards(&"ulti".into()).into_iter().step_by(3).map(|card| format!("play {card}"));
            for probe in probes.chain(["discard Ah Ah".into(), "raise-to 1".into()]) {
                if !legal.as_array().unwrap().contains(&json!(probe)) {
                    replies.push(client.post(&game.url("/moves"), json!({"move": probe})));
                }
            }
        };
        let (feed, mut cursor) = (format!("games={0}&chats={0}&mine=true", game.id), String::new());
        let mut follow = |route: &str| {
            let reply = client.get(&format!("/v1/updates{route}?{feed}&after={cursor}"));
            let next = reply.text.split('"').nth(3).unwrap_or_default().to_owned();
            // It has hashes of the ids. Another test shows that it holds nothing of the cards.
            let text = reply.text.replace(&next, "CURSOR");
            cursor = if route.is_empty() { next } else { std::mem::take(&mut cursor) };
            Reply { text, ..reply }
        };
        for (ply, (_, seat, text)) in self.moves.iter().enumerate() {
            replies.push(client.get(&game.path));
            if ply % 5 == 0 {
                replies.extend(["/stream", ""].map(&mut follow));
            }
            if ply % 13 == 4 {
                look_everywhere(&mut replies, ply);
            }
            if send(&game, *seat, text).status != 200 {
                game.poke(0, "/resign").ok();
                return None;
            }
        }
        replies.push(follow(""));
        look_everywhere(&mut replies, self.moves.len());
        let plain = |reply: &Reply| {
            let text = reply.text.replace(&game.id, "GAME").replace(&challenge, "CHALLENGE");
            format!("{} {}", reply.status, text.split(r#","next":"#).next().unwrap())
        };
        Some(replies.iter().map(plain).collect())
    }
}

fn check(setups: &[Value], cases: u64) {
    let server = Server::start();
    let users = server.guests(SPECTATOR + 1);
    let contract = server.nobody.get("/openapi.json").ok();
    let gets =
        contract["paths"].as_object().unwrap().iter().filter(|(_, item)| item.get("get").is_some());
    let routes: Vec<String> =
        gets.filter_map(|(path, _)| path.strip_prefix("/v1/games/{id}")).map(Into::into).collect();
    let mut compared = 0;
    for seed in 0..cases {
        println!("seed {seed}");
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let script = Script::random(setups.choose(rng).unwrap().clone(), &users, rng);
        let viewer = Some(rng.random_range(0..=script.seats().max(3)));
        let viewer = viewer.filter(|&seat| seat < script.seats());
        let original = script.transcript(&users, viewer, &routes).unwrap();
        let redeal = |most| script.redealt(viewer, most, rng).transcript(&users, viewer, &routes);
        if let Some(other) = [52, 4, 2].into_iter().find_map(redeal) {
            original.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
            assert_eq!(original.len(), other.len());
            compared += 1;
        }
    }
    assert!(compared > cases / 2, "only {compared} games could be dealt anew");
}

#[test]
fn holdem_shows_no_card_that_a_viewer_has_not_seen() {
    check(&[json!({"kind": "holdem", "deals": DEALS, "stacks": [200, 300]})], 30);
}

#[test]
fn a_table_of_six_shows_no_card_that_a_viewer_has_not_seen() {
    let stacks = [400, 30, 400, 400, 60, 400];
    check(&[json!({"kind": "holdem", "deals": DEALS, "stacks": stacks, "ante": 1})], 10);
}

#[test]
fn ulti_shows_no_card_that_a_viewer_has_not_seen() {
    check(
        &["simple", "standard"]
            .map(|rules| json!({"kind": "ulti", "rules": rules, "deals": DEALS})),
        20,
    );
}

#[test]
fn a_feeds_cursor_is_the_same_whatever_cards_its_follower_has_not_seen() {
    let server = Server::start();
    let game =
        server.game(json!({"setup": {"kind": "holdem"}, "decks": ["As Ah Kd Kc 2c 3d 4h 9s Tc"]}));
    let viewers = [game.seats[0].clone(), server.guest("east"), server.nobody.clone()];
    let path = format!("/v1/updates?games={0}&chats={0}&after=", game.id);
    let before = viewers.each_ref().map(|viewer| viewer.get(&path).ok()["cursor"].text());
    game.play("call");
    let told = || {
        let both = |(viewer, cursor): (&Client, &String)| {
            [path.clone(), format!("{path}{cursor}")].map(|path| viewer.get(&path).text)
        };
        viewers.iter().zip(&before).map(both).collect::<Vec<_>>()
    };
    let (original, hand) = (told(), game.get(1, "").text);
    server.database.query("UPDATE moves SET entry = replace(entry, 'Kd Kc 2c', '7d 7c Qc')");
    assert_ne!(game.get(1, "").text, hand, "the cards were not dealt anew");
    assert_eq!(told(), original);
}
