//! Gives each operation an example of its request and of its answers.
//!
//! `story.json` is a list of requests, and the first of each operation is its example.
//! `answers.json` has what a server says to them; `tests/api/examples.rs` records and checks it.

use serde_json::Value;

use super::fields;

pub fn add(document: &mut Value) -> serde_json::Result<()> {
    let story: Vec<Value> = serde_json::from_str(include_str!("story.json"))?;
    let answers: Value = serde_json::from_str(include_str!("answers.json"))?;
    for (_, operation) in fields(&mut document["paths"]).flat_map(|(_, item)| fields(item)) {
        let id = operation["operationId"].as_str().unwrap_or_default().to_owned();
        let Some(step) = story.iter().find(|step| step["does"] == id) else { continue };
        for parameter in operation["parameters"].as_array_mut().into_iter().flatten() {
            if let Some(value) = parameter["name"].as_str().and_then(|name| step["with"].get(name))
            {
                parameter["example"] = value.clone();
            }
        }
        if let Some(body) = operation.get_mut("requestBody") {
            show(body, step.get("body"));
        }
        for (status, response) in fields(&mut operation["responses"]) {
            show(response, answers[&id].get(status));
        }
    }
    Ok(())
}

fn show(message: &mut Value, example: Option<&Value>) {
    if let Some((content, example)) = message.get_mut("content").zip(example) {
        fields(content).for_each(|(_, media)| media["example"] = example.clone());
    }
}
