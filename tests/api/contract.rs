use crate::harness::contract::{CHECKER, COMMITTED, CONTRACT, breach, operations};
use crate::harness::*;

#[test]
fn the_committed_contract_is_the_one_that_is_served() {
    let served = Server::start().nobody.get("/openapi.json").text;
    let fix = "the contract has drifted: cargo run -- openapi > openapi/openapi.json";
    assert!(served == COMMITTED.replace("\r\n", "\n"), "{fix}");
}

#[test]
fn every_operation_is_named_and_described_and_every_reference_resolves() {
    let mut names = std::collections::HashSet::new();
    for operation in operations(&CONTRACT) {
        let (name, spec) = (operation.id, operation.spec);
        assert!(spec["summary"].is_string() && spec["description"].is_string(), "{name}");
        assert!(names.insert(name));
    }
    for rest in COMMITTED.split("\"#").skip(1) {
        let target = rest.split('"').next().unwrap();
        assert!(CONTRACT.pointer(target).is_some(), "{target} is missing");
    }
}

#[test]
fn the_docs_load_nothing_from_elsewhere() {
    let server = Server::start();
    let page = server.nobody.get("/docs").text;
    assert!(page.contains(r#"<base href="docs/">"#) && !page.contains("://"), "{page}");
    let links = page.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let scripts: Vec<Reply> =
        links.map(|link| server.nobody.get(&format!("/docs/{link}"))).collect();
    assert!(scripts.iter().all(|script| script.status == 200));
    assert!(scripts.iter().any(|script| script.text.contains("`${root}openapi.json`")));
}

#[test]
fn the_docs_find_their_files_under_any_path() {
    let server = Server::start();
    for path in ["/docs", "/docs/", "/docs/index.html"] {
        let page = server.nobody.get(path).text;
        let values = |name| page.split(name).skip(1).map(|rest| rest.split('"').next().unwrap());
        let address = url::Url::parse(&format!("http://example.org/games{path}")).unwrap();
        let base = address.join(values("<base href=\"").next().unwrap()).unwrap();
        assert_eq!(base.path(), "/games/docs/");
        for link in values("href=\"").skip(1).chain(values("src=\"")) {
            let file = base.join(link).unwrap();
            assert_eq!(server.nobody.get(file.path().strip_prefix("/games").unwrap()).status, 200);
        }
    }
}

#[test]
fn the_web_client_comes_with_a_strict_content_policy() {
    let page = Server::start().nobody.get("/");
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    assert!(page.text.contains(r#"src="app.js""#));
}

#[test]
fn an_answer_outside_the_contract_is_noticed() {
    let server = Server::start();
    let game = server.game_of("chess");
    let (seen, refused) = (game.get(0, ""), server.nobody.get("/v1/games/none"));
    let edited =
        |reply: &Reply, from, to| Reply { text: reply.text.replace(from, to), ..reply.clone() };
    for wrong in [
        edited(&seen, r#""check":false"#, r#""check":0"#),
        edited(&seen, r#""rematch_id":null,"#, ""),
        edited(&seen, r#""rated":"#, r#""deck":[],"rated":"#),
        edited(&seen, r#""status":"active""#, r#""status":"paused""#),
        edited(&seen, r#""state":{"kind":"chess""#, r#""state":{"kind":"reversi""#),
        edited(&refused, "not_found", "gone"),
        Reply { status: 418, ..refused.clone() },
    ] {
        assert!(breach(&CHECKER, "GET", &game.path, &wrong).is_some(), "{wrong:?}");
    }
}
