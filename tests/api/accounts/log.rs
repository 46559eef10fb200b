//! Telling from the log who sent a request.

use crate::harness::*;

/// The line of each of a few requests, and the id of the user who sends some of them.
fn lines(flags: &[&str]) -> ([String; 4], String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = parlor();
    command.stderr(log.reopen().unwrap());
    let flags = [SANDBOX, &["--log=debug"], flags].concat();
    let server = Server::launch(command, Database::new().into(), &flags);
    let north = server.staff("north", "admin");
    let send = |client: &Client, method, path, body: Value| {
        let reply = client.send(method, path, |request| {
            request.header("X-Forwarded-For", "198.51.100.1, 203.0.113.7").body(body.to_string())
        });
        assert!(reply.status < 300, "{}", reply.text);
        reply.header("x-request-id").to_owned()
    };
    let credentials = json!({"username": "north", "password": PASSWORD});
    let ids = [
        send(&north, "GET", "/v1/games", json!({})),
        send(&server.nobody, "POST", "/v1/auth/login", credentials),
        // Its first line tells what staff did.
        send(&north, "POST", "/v1/invitations", json!({})),
        send(&server.nobody, "GET", "/v1/games", json!({})),
    ];
    let text = std::fs::read_to_string(log.path()).unwrap();
    let line = |id: String| text.lines().find(|line| line.contains(&id)).expect(&text).to_owned();
    (ids.map(line), north.get("/v1/users/me").ok()["id"].text())
}

#[test]
fn a_line_of_text_has_the_user_and_the_address_that_the_request_came_from() {
    let ([with_token, login, deed, anonymous], user) = lines(&[]);
    assert!(deed.contains("INFO") && deed.contains("create_invitation"), "{deed}");
    for line in [with_token, login, deed] {
        assert!(line.contains(&format!("address=127.0.0.1 user=\"{user}\"")), "{line}");
    }
    assert!(anonymous.contains("address=127.0.0.1") && !anonymous.contains("user="), "{anonymous}");
}

#[test]
fn a_line_of_json_has_the_user_and_the_address_that_a_trusted_proxy_names() {
    let (lines, user) = lines(&["--log-format=json", "--trusted-proxies=127.0.0.1"]);
    let spans = lines.map(|line| serde_json::from_str::<Value>(&line).unwrap()["span"].take());
    assert_eq!(each(&json!(spans), "user"), json!([user, user, user, null]));
    assert_eq!(each(&json!(spans), "address"), json!(vec!["203.0.113.7"; 4]));
}
