use super::{Client, Game, PASSWORD, Server, Tournament, json};

/// Leaves a row in each table of a club, for a sandbox that sends mail. It gives the admin.
pub fn fill_club(server: &Server, member: &Client) -> Client {
    let admin = server.staff("west", "admin");
    let address = json!({"email": "west@example.org", "current_password": PASSWORD});
    admin.patch("/v1/users/me", address).ok();
    admin.post("/v1/invitations", json!({"note": "for Réti"})).created();
    let cup = Tournament::running(member, &[member.clone(), admin.clone()], json!({}));
    cup.rule(&cup.round(1)[0], json!([1, 0])).ok();
    cup.play_out(|_| {});
    let won = Game::between(
        &[member.clone(), admin.clone()],
        json!({"moves": ["1", "2", "5", "3", "9"]}),
    );
    won.poke(0, "/review").created();
    won.get(0, "/review?wait=60").ok();
    let mute = json!({"type": "mute", "reason": "Árvíz 🂡", "for_s": 600});
    admin.post(&format!("/v1/users/{}/sanctions", member.name), mute).created();
    member.post("/v1/reports", json!({"username": "west", "reason": "unfair"})).created();
    member.send("PUT", "/v1/users/me/blocks/west", |request| request).expect(204);
    admin
}
