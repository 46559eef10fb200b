use std::io::Read;

use flate2::read::GzDecoder;
use reqwest::blocking::Response;

use crate::harness::*;

/// The usual client reads every body as text.
fn get(server: &Server, path: &str, headers: &[(&str, &str)]) -> Response {
    let http = reqwest::blocking::Client::builder().no_proxy().build().unwrap();
    let request = http.get(format!("{}{path}", server.nobody.url));
    headers.iter().fold(request, |all, &(name, value)| all.header(name, value)).send().unwrap()
}

fn header(response: &Response, name: &str) -> Option<String> {
    response.headers().get(name).map(|value| value.to_str().unwrap().to_owned())
}

#[test]
fn a_large_answer_is_compressed_for_those_who_ask_and_has_a_tag_of_its_own() {
    let server = Server::start();
    let game = server.game(json!({"setup": {"kind": "holdem", "stacks": [10_000, 10_000]}}));
    game.play(&"fold ".repeat(60));
    let paths = [game.url("/export"), game.url("/moves?limit=100")];
    for path in paths.iter().map(String::as_str).chain(["/openapi.json", "/app.js"]) {
        let plain = server.nobody.get(path);
        assert!(!plain.headers.contains_key("content-encoding"), "{path}");
        let packed = get(&server, path, &[("Accept-Encoding", "br, gzip")]);
        assert_eq!(header(&packed, "content-encoding").unwrap(), "gzip", "{path}");
        assert_eq!(header(&packed, "content-type").unwrap(), plain.header("content-type"));
        assert!(header(&packed, "vary").unwrap().contains("Accept-Encoding"));
        let tag = header(&packed, "etag").unwrap();
        assert_ne!(tag, plain.tag());
        let mut text = String::new();
        GzDecoder::new(packed).read_to_string(&mut text).unwrap();
        assert_eq!(text, plain.text);
        for known in [tag, plain.tag()] {
            let again =
                get(&server, path, &[("Accept-Encoding", "gzip"), ("If-None-Match", &known)]);
            assert_eq!((again.status().as_u16(), header(&again, "etag")), (304, Some(known)));
        }
    }
}

#[test]
fn the_tag_of_a_compressed_answer_holds_a_wait_until_the_content_changes() {
    let server = Server::start();
    let game = server.game_of("holdem");
    game.play(&"fold ".repeat(60));
    let path = game.url("/moves?limit=100");
    let tag = header(&get(&server, &path, &[("Accept-Encoding", "gzip")]), "etag").unwrap();
    let held = || server.nobody.get_unless(&format!("{path}&wait=60"), &tag);
    assert_eq!(woken(held, || game.play("fold")).ok()["items"][60]["ply"], 61);
}

#[test]
fn small_answers_and_clients_that_refuse_gzip_get_plain_bytes() {
    let server = Server::start();
    let game = server.game_of("chess");
    let cases =
        [(&*game.path, "gzip"), ("/app.js", "gzip;q=0"), ("/app.js", "br"), ("/app.js", ";")];
    for (path, accepted) in cases {
        let answer = get(&server, path, &[("Accept-Encoding", accepted)]);
        assert_eq!(header(&answer, "content-encoding"), None, "{path} {accepted}");
        assert_eq!(answer.text().unwrap(), server.nobody.get(path).text);
    }
}
