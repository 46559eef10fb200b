//! The contract's examples: each operation has them, they fit their schemas, and they are true.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use boon::{Compiler, Schemas};

use crate::harness::contract::{CONTRACT, Checker, Operation, checker_of, closed, operations};
use crate::harness::*;

const ADVICE: &str = "see \"Examples in the contract\" in docs/development/tests.md";

/// The contract of the binary. While answers are recorded, the committed one is still behind.
static CURRENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&tool(&["openapi"]).unwrap()).unwrap());
static CURRENT_CHECKER: LazyLock<Checker> = LazyLock::new(|| checker_of(&CURRENT));

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Each place in an operation that needs an example or has one, by its name.
fn places<'a>(operation: &Operation<'a>) -> Vec<(String, &'a Value)> {
    let spec = operation.spec;
    let parameters = spec["parameters"].as_array().unwrap().iter();
    let parameters = parameters.filter(|one| one["required"] == true || !one["example"].is_null());
    let mut all: Vec<_> = parameters.map(|one| (one["name"].text(), one)).collect();
    all.extend(fields(&spec["requestBody"]["content"]).map(|(_, body)| ("body".into(), body)));
    for (status, answer) in fields(&spec["responses"]).filter(|(status, _)| status.starts_with('2'))
    {
        all.extend(fields(&answer["content"]).map(|(_, body)| (status.clone(), body)));
    }
    all.into_iter().map(|(name, place)| (format!("{} {name}", operation.id), place)).collect()
}

/// The examples that are missing, or don't fit their schema.
fn faults(contract: &Value) -> Vec<String> {
    let places: Vec<_> = operations(contract).iter().flat_map(places).collect();
    let mut document = closed(contract);
    for (index, (_, place)) in places.iter().enumerate() {
        document["$defs"][index.to_string()] = place["schema"].clone();
    }
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.enable_format_assertions();
    compiler.add_resource("urn:parlor:contract", document).unwrap();
    let fault = |(index, (name, place)): (usize, &(String, &Value))| {
        let Some(example) = place.get("example") else { return Some(format!("{name}: missing")) };
        let schema = compiler.compile(&format!("urn:parlor:contract#/$defs/{index}"), &mut schemas);
        schemas.validate(example, schema.unwrap()).err().map(|error| format!("{name}: {error:#}"))
    };
    places.iter().enumerate().filter_map(fault).collect()
}

#[test]
fn every_request_and_answer_has_an_example_that_fits_its_schema() {
    let faults = faults(&CONTRACT);
    assert!(faults.is_empty(), "{}\n{ADVICE}", faults.join("\n"));
}

#[test]
fn a_missing_or_unfit_example_is_noticed() {
    let mut contract = CONTRACT.clone();
    let operation = &mut contract["paths"]["/v1/games/{id}/moves"]["post"];
    operation["parameters"][0].as_object_mut().unwrap().remove("example");
    operation["requestBody"]["content"]["application/json"]["example"]["move"] = 4.into();
    operation["responses"]["200"]["content"]["application/json"]["example"]["deck"] = json!([]);
    let faults = faults(&contract);
    let names: Vec<_> = faults.iter().filter_map(|fault| fault.split(':').next()).collect();
    assert_eq!(names, ["play_move id", "play_move body", "play_move 200"]);
}

/// A sandbox in which the story is told.
struct Stage {
    server: Server,
    mail: MailServer,
    nobody: Client,
    users: HashMap<String, Client>,
    /// What the story calls each random id or token, and what it is on this server.
    names: Vec<(String, String)>,
}

impl Stage {
    fn new() -> Self {
        let mail = MailServer::start();
        let flags = ["--start-time", "2026-01-01T12:00:00Z", "--games", EXAMPLE_GAMES];
        let server = Server::with(&[&flags[..], &mail.flags()].concat());
        let mut nobody = server.nobody.clone();
        nobody.contract = &CURRENT_CHECKER;
        Self { server, mail, nobody, users: HashMap::new(), names: Vec::new() }
    }

    fn send(&self, operation: &Operation, step: &Value) -> Reply {
        let written = |value: &Value| {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            self.names.iter().fold(text, |text, (name, real)| text.replace(name, real))
        };
        let mut path = operation.path.to_owned();
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in fields(&step["with"]) {
            let gap = format!("{{{name}}}");
            if path.contains(&gap) {
                path = path.replace(&gap, &written(value));
            } else {
                query.append_pair(name, &written(value));
            }
        }
        let client = step["by"].as_str().map_or(&self.nobody, |name| &self.users[name]);
        let body = step.get("body").map(written).unwrap_or_default();
        let target = format!("{path}?{}", query.finish());
        client.send(&operation.method, &target, |request| request.body(body))
    }

    /// Takes a step, and gives its status and its answer with the story's names in it.
    fn take(&mut self, operation: &Operation, step: &Value) -> (u16, Value) {
        let Reply { status, text, .. } = self.send(operation, step);
        assert!(status < 300, "{step} is refused: {text}");
        let answer: Value = serde_json::from_str(&text).unwrap_or_default();
        if answer.get("access_token").is_some() {
            let user = self.nobody.logged_in(&answer);
            self.users.insert(user.name.clone(), user);
        }
        for (pointer, name) in fields(&step["calls"]) {
            let real = answer.pointer(pointer).unwrap_or_else(|| panic!("no {pointer} in {text}"));
            self.names.push((name.text(), real.text()));
        }
        if let Some(name) = step["mails"].as_str() {
            self.names.push((name.into(), self.mail.next().token()));
        }
        // Two tokens from the same second can be alike, and then the later name counts.
        let text = self.names.iter().rfold(text, |text, (name, real)| text.replace(real, name));
        let mut answer: Value = serde_json::from_str(&text).unwrap_or(text.into());
        if let Some(count) = step["first"].as_u64() {
            answer["items"].as_array_mut().unwrap().truncate(count as usize);
        }
        (status, answer)
    }
}

fn file(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src/api/contract/examples").join(name)
}

fn read(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(file(name)).unwrap()).unwrap()
}

#[test]
fn a_server_accepts_the_story_and_gives_its_answers() {
    let (story, recorded) = (read("story.json"), read("answers.json"));
    let story = story.as_array().unwrap();
    let is_recording = std::env::var_os("PARLOR_RECORD_EXAMPLES").is_some();
    let all = operations(&CURRENT);
    for Operation { id, .. } in &all {
        assert!(story.iter().any(|step| step["does"] == *id), "{id} has no step; {ADVICE}");
    }
    let (mut stage, mut answers) = (Stage::new(), json!({}));
    for step in story {
        let operation = all.iter().find(|one| step["does"] == one.id);
        let operation = operation.unwrap_or_else(|| panic!("{step} names no operation"));
        let (status, answer) = stage.take(operation, step);
        let (id, status) = (&operation.id, status.to_string());
        if answer != "" && answers[id][&status].is_null() {
            let is_free = is_recording || step["varies"] == true;
            let known = &recorded[id][&status];
            assert!(is_free || answer == *known, "{id} says\n{answer}\nand not\n{known}\n{ADVICE}");
            answers[id][status] = answer;
        }
        stage.server.advance(2);
    }
    if is_recording {
        std::fs::write(file("answers.json"), format!("{answers:#}\n")).unwrap();
    }
}
