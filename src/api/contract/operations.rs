//! Adds to each operation what all have in common, so that a handler lists only its own errors.

use serde::ser::Error;
use serde_json::{Value, json};

use super::{fields, reference};
use crate::api::codes::ErrorCode;
use crate::api::scopes;
use crate::formats::text::joined;

/// The operations that ask a custom game's script something new, and so can meet its faults.
const RUN_SCRIPTS: [&str; 10] = [
    "create_tournament",
    "update_tournament",
    "create_challenge",
    "accept_challenge",
    "seek",
    "rematch",
    "resume_saved_game",
    "play_move",
    "get_drawing",
    "get_saved_drawing",
];

/// The reads that begin to answer before they know their end, and so have no `ETag`.
const STREAMED: [&str; 4] =
    ["stream_updates", "export_tournament", "export_me", "export_user_games"];

pub fn complete(path: &str, method: &str, operation: &mut Value) -> serde_json::Result<()> {
    let in_api = path.starts_with("/v1/");
    let is_read = in_api && method == "get";
    let is_stream = STREAMED.iter().any(|id| operation["operationId"] == *id);
    let conditional = is_read && !is_stream;
    if operation.get("security").is_none() {
        let bearer = json!({"bearer": []});
        operation["security"] = if is_read { json!([{}, bearer]) } else { json!([bearer]) };
    }
    let has_scope = reads_tokens(operation) && add_scopes(operation)?;
    let mut parameters = path_parameters(path);
    let declared = operation["parameters"].as_array().into_iter().flatten();
    parameters.extend(declared.filter(|parameter| parameter["in"] != "path").cloned());
    if conditional {
        parameters.push(json!({
            "name": "If-None-Match", "in": "header", "required": false,
            "description": "The `ETag` of the answer that the client has.",
            "schema": {"type": "string"},
        }));
        operation["responses"]["304"] = json!({"description": "The client's copy is current."});
    }
    operation["parameters"] = parameters.into();
    if in_api {
        add_general_errors(path, has_scope, operation);
    }
    for (status, response) in fields(&mut operation["responses"]) {
        complete_response(status, response, conditional);
    }
    operation["responses"].sort_all_objects();
    Ok(())
}

/// Says whether the operation needs any.
fn add_scopes(operation: &mut Value) -> serde_json::Result<bool> {
    let id = operation["operationId"].as_str().unwrap_or_default();
    let missing = || serde_json::Error::custom(format!("{id} has no scope in api/scopes.rs"));
    let needed = scopes::of(id).ok_or_else(missing)?;
    if needed.is_empty() {
        return Ok(false);
    }
    let without_token = (operation["security"][0] == json!({})).then(|| json!({}));
    let with_token = needed.iter().map(|scope| json!({"bearer": [scope]}));
    operation["security"] = without_token.into_iter().chain(with_token).collect();
    let own = operation["description"].as_str().unwrap_or_default();
    operation["description"] = format!("{own}\n\nScope: `{}`.", joined(needed, "` or `")).into();
    Ok(true)
}

fn path_parameters(path: &str) -> Vec<Value> {
    let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let parameter = |name| {
        let (description, schema) = match name {
            "type" if path.contains("/sanctions/") => {
                ("The type of the sanction.", reference("SanctionType"))
            }
            "type" => ("The type of the offer.", reference("OfferType")),
            "kind" => ("The kind of game.", reference("Kind")),
            "username" => ("The user's name.", json!({"type": "string"})),
            "message_id" => ("The id of the message.", json!({"type": "string"})),
            "pairing_id" => ("The id of the pairing.", json!({"type": "string"})),
            _ => ("The id.", json!({"type": "string"})),
        };
        json!({
            "name": name, "in": "path", "required": true, "description": description,
            "schema": schema,
        })
    };
    names.map(parameter).collect()
}

pub fn reads_tokens(operation: &Value) -> bool {
    operation["security"] != json!([{}])
}

fn add_general_errors(path: &str, has_scope: bool, operation: &mut Value) {
    let reads_tokens = reads_tokens(operation);
    let general = [
        (ErrorCode::MalformedJson, true),
        (ErrorCode::Unauthenticated, reads_tokens),
        (ErrorCode::InsufficientScope, has_scope),
        (ErrorCode::Banned, reads_tokens),
        (ErrorCode::NotFound, path.contains('{')),
        (ErrorCode::RequestTimeout, operation.get("requestBody").is_some()),
        (ErrorCode::TooLarge, true),
        (ErrorCode::InvalidRequest, true),
        (ErrorCode::RateLimited, true),
        (ErrorCode::Internal, true),
        (ErrorCode::GameFault, RUN_SCRIPTS.iter().any(|id| operation["operationId"] == *id)),
        (ErrorCode::Unavailable, true),
    ];
    for (code, _) in general.into_iter().filter(|&(_, applies)| applies) {
        let (status, code) = (code.status().to_string(), code.as_str());
        let codes = &mut operation["responses"][status]["description"];
        *codes = match codes.as_str() {
            Some(own) => format!("{own}, `{code}`").into(),
            None => format!("`{code}`").into(),
        };
    }
}

fn complete_response(status: &str, response: &mut Value, conditional: bool) {
    let header = |description, of| json!({"description": description, "schema": {"type": of}});
    if status >= "400" {
        response["content"] = json!({"application/problem+json": {"schema": reference("Problem")}});
    } else {
        response["headers"]["Parlor-Time"] =
            header("The server's time, in milliseconds since 1970.", "integer");
    }
    if conditional && status < "400" {
        response["headers"]["ETag"] = header("Send it back as `If-None-Match`.", "string");
    } else if matches!(status, "429" | "503") {
        response["headers"]["Retry-After"] = header("Seconds to wait.", "integer");
    }
}
