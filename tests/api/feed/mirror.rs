//! A client that keeps all that the feed tells it, and refuses to be told anything twice.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::*;

#[derive(Default)]
pub struct Mirror {
    pub cursor: String,
    /// Each with its moves.
    pub games: BTreeMap<String, (Value, Vec<Value>)>,
    pub chats: BTreeMap<String, Vec<Value>>,
    pub challenges: BTreeMap<String, Value>,
    pub lobby: Value,
    pub gone: BTreeSet<String>,
    pub resets: usize,
    pub chat_resets: usize,
    /// The moves that replaced a sealed one.
    pub reveals: usize,
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn is_empty(updates: &Value) -> bool {
    let lists = ["games", "chats", "challenges", "gone"].map(|list| items(&updates[list]));
    lists.concat().is_empty() && updates["lobby"].is_null() && updates["reset"] == false
}

impl Mirror {
    pub fn of(client: &Client, query: &str) -> Self {
        let mut mirror = Self::default();
        mirror.catch_up(client, query);
        mirror
    }

    pub fn path(&self, query: &str) -> String {
        format!("/v1/updates?{query}&after={}", self.cursor)
    }

    #[track_caller]
    pub fn poll(&mut self, client: &Client, query: &str) -> Value {
        let updates = client.get(&self.path(query)).ok();
        self.take(client, &updates);
        updates
    }

    /// Asks until there is nothing new, and gives the number of answers that had something.
    #[track_caller]
    pub fn catch_up(&mut self, client: &Client, query: &str) -> usize {
        (0..100).position(|_| is_empty(&self.poll(client, query))).expect("it never ran dry")
    }

    /// Holds a request, does `meanwhile`, and gives the answer that this brings.
    #[track_caller]
    pub fn woken<R>(
        &mut self,
        client: &Client,
        query: &str,
        meanwhile: impl FnOnce() -> R,
    ) -> Value {
        let path = self.path(&format!("{query}&wait=60"));
        let updates = woken(|| client.get(&path), meanwhile).ok();
        self.take(client, &updates);
        updates
    }

    pub fn take(&mut self, client: &Client, updates: &Value) {
        self.cursor = updates["cursor"].text();
        assert!(self.cursor.len() < 4_096, "the cursor has {} bytes", self.cursor.len());
        if updates["reset"] == true {
            let (cursor, resets) = (self.cursor.clone(), self.resets + 1);
            let games = std::mem::take(&mut self.games).into_iter();
            let games = games.map(|(id, (_, moves))| (id, (Value::Null, moves))).collect();
            *self = Self { cursor, resets, games, ..Self::default() };
        }
        items(&updates["games"]).iter().for_each(|update| self.take_game(client, update));
        items(&updates["chats"]).iter().for_each(|update| self.take_chat(update));
        for challenge in items(&updates["challenges"]) {
            let before = self.challenges.insert(challenge["id"].text(), challenge.clone());
            assert_ne!(before.as_ref(), Some(challenge), "a challenge came twice");
        }
        if !updates["lobby"].is_null() {
            assert_ne!(self.lobby, updates["lobby"], "the lobby came twice");
            self.lobby = updates["lobby"].clone();
        }
        for id in items(&updates["gone"]) {
            assert!(self.gone.insert(id.text()), "{id} is gone twice");
        }
    }

    fn take_game(&mut self, client: &Client, update: &Value) {
        let (id, new_moves) = (update["game"]["id"].text(), items(&update["moves"]));
        let (game, moves) = self.games.entry(id.clone()).or_insert_with(|| {
            assert_eq!(new_moves, [""; 0], "a game that is not known comes without moves");
            let earlier = (update["game"]["ply"] != 0)
                .then(|| client.all_by(&format!("/v1/games/{id}/moves"), 200));
            (Value::Null, earlier.map(|all| items(&all).to_vec()).unwrap_or_default())
        });
        assert!(*game != update["game"] || !new_moves.is_empty(), "{id} came twice");
        *game = update["game"].clone();
        for new in new_moves {
            let index = new["ply"].as_u64().unwrap() as usize - 1;
            assert!(index <= moves.len(), "a move before {new} was missed");
            assert_ne!(moves.get(index), Some(new), "a move came twice");
            self.reveals += usize::from(moves.get(index).is_some_and(|old| old["move"] == "?"));
            moves.splice(index..moves.len().min(index + 1), [new.clone()]);
        }
        moves.truncate(game["ply"].as_u64().unwrap() as usize);
    }

    fn take_chat(&mut self, update: &Value) {
        let messages = self.chats.entry(update["game_id"].text()).or_default();
        if update["reset"] == true {
            self.chat_resets += usize::from(!messages.is_empty());
            messages.clear();
        }
        messages.extend_from_slice(items(&update["messages"]));
    }

    #[track_caller]
    pub fn check_game(&self, client: &Client, id: &str) {
        let path = format!("/v1/games/{id}");
        let plain = client.get(&path);
        if plain.status == 404 {
            return assert!(self.gone.contains(id) && !self.games.contains_key(id), "{id}");
        }
        let (game, moves) = self.games.get(id).unwrap_or_else(|| panic!("{id} was missed"));
        assert_eq!(*game, plain.ok());
        assert_eq!(moves, items(&client.all_by(&format!("{path}/moves"), 200)));
    }

    #[track_caller]
    pub fn check_chat(&self, client: &Client, id: &str) {
        let path = format!("/v1/games/{id}/messages");
        if client.get(&path).status == 404 {
            return assert!(self.gone.contains(id) && !self.chats.contains_key(id), "{id}");
        }
        assert_eq!(self.chats[id], items(&client.all_by(&path, 200)));
    }

    #[track_caller]
    pub fn check_challenge(&self, client: &Client, id: &str) {
        assert_eq!(
            self.challenges.get(id),
            Some(&client.get(&format!("/v1/challenges/{id}")).ok())
        );
    }
}
