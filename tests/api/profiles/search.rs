//! Finding users by the start of their name.

use super::*;
use crate::club::delete_account;

/// `query` is as in a URL.
#[track_caller]
fn found(server: &Server, query: &str) -> Value {
    each(&server.nobody.all_by(&format!("/v1/users?q={query}"), 1), "username")
}

#[test]
fn a_search_finds_the_start_of_a_name_in_any_case_and_takes_every_sign_as_text() {
    let server = Server::start();
    let names =
        ["north_2", "NORTH", "northx2", "north-2", "Norte", "Süd", "südost", "sud", "Straße"];
    for name in names.into_iter().chain(["Север", "北方", "北方人", "𠮷田", "𠮷野", "bottom"])
    {
        server.guest(name);
    }
    let norths = json!(["NORTH", "north-2", "north_2", "northx2"]);
    let cases = [
        ("north", norths.clone()),
        ("%20nOrTh%20", norths),
        ("north_", json!(["north_2"])),
        ("SÜ", json!(["Süd", "südost"])),
        // The ü as a u and a mark.
        ("su%CC%88d", json!(["Süd", "südost"])),
        ("su", json!(["sud"])),
        ("STRASS", json!(["Straße"])),
        ("сЕВ", json!(["Север"])),
        ("北", json!(["北方", "北方人"])),
        ("𠮷", json!(["𠮷田", "𠮷野"])),
        ("bot", json!(["bottom"])),
    ];
    for (query, expected) in cases {
        assert_eq!(found(&server, query), expected, "{query}");
    }
    for query in ["orth", "%25", "n%25", "_orth", "n*", "%5C", "'", "bot:", "%F4%8F%BF%BF"] {
        assert_eq!(found(&server, query), json!([]), "{query}");
    }
    assert_eq!(found(&server, ""), each(&server.nobody.all("/v1/users"), "username"));
    let with_nul = server.nobody.get("/v1/users?q=n%00");
    assert!(with_nul.status == 422 || with_nul.ok()["items"] == json!([]));
}

#[test]
fn a_search_goes_with_the_other_filters_and_knows_only_present_names() {
    let server = Server::start();
    let [gone, _] = ["north1", "north2"].map(|name| server.staff(name, "moderator"));
    let renamed = server.guest("north3");
    server.advance(61);
    let _online = (server.staff("north4", "admin"), server.user("north5"));
    server.staff("south", "admin");
    assert_eq!(found(&server, "n&staff=true"), json!(["north1", "north2", "north4"]));
    assert_eq!(found(&server, "n&online=true"), json!(["north4", "north5"]));
    assert_eq!(found(&server, "n&online=true&staff=true"), json!(["north4"]));
    assert_eq!(found(&server, "&online=true&staff=true"), json!(["south", "north4"]));

    // A page goes on from a name that is gone.
    let next = server.nobody.get("/v1/users?q=n&limit=1").ok()["next"].text();
    delete_account(&gone).expect(204);
    renamed.patch("/v1/users/me", json!({"username": "east"})).ok();
    let rest = server.nobody.get(&format!("/v1/users?q=n&cursor={next}")).ok();
    assert_eq!(each(&rest["items"], "username"), json!(["north2", "north4", "north5"]));
    assert_eq!(found(&server, "n"), each(&rest["items"], "username"));
    assert_eq!(found(&server, "e"), json!(["east"]));
}
