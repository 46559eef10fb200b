//! Who is staff, and who may say so.

use super::*;

fn staff_names(server: &Server) -> Value {
    each(&server.nobody.all("/v1/users?staff=true"), "username")
}

#[test]
fn outside_a_sandbox_only_the_shell_makes_the_first_admin() {
    let server = Server::on(Database::new().into(), &[]);
    let (north, _guest) = (server.user("north"), server.guest("south"));
    let shell = |name, role| tool(&["set-role", name, role, "--database", &server.database.url]);
    let wish = json!({"username": "north", "role": "admin"});
    north.post("/v1/sandbox/roles", wish).refused(403, "sandbox_only");
    set_role(&north, "north", "admin").refused(403, "forbidden");
    assert!(shell("south", "admin").unwrap_err().contains("guest"));
    shell("west", "admin").unwrap_err();
    shell("north", "king").unwrap_err();
    assert_eq!(staff_names(&server), json!([]));

    shell("NORTH", "admin").unwrap();
    let entry = json!({"action": "set_role", "role": "admin", "actor": null, "by_operator": true});
    has(&north.all("/v1/audit"), json!([entry]));
    // The shell may remove the last one.
    shell("north", "member").unwrap();
    north.get("/v1/audit").refused(403, "forbidden");
}

#[test]
fn an_admin_changes_roles_and_the_change_holds_at_once_on_every_server() {
    let servers = Server::as_many_as_two(&[]);
    let (server, far) = (&servers[0], servers.last().unwrap());
    let (north, south) = (server.staff("north", "admin"), server.user("south").at(far));
    let _others = (server.user("east"), server.guest("west"));
    south.get("/v1/reports").refused(403, "forbidden");
    has(&set_role(&north, "south", "moderator").ok(), json!({"role": "moderator"}));
    south.get("/v1/reports").ok();
    assert_eq!(staff_names(far), json!(["south", "north"]));
    for (name, role) in [("east", "moderator"), ("south", "admin"), ("north", "member")] {
        set_role(&south, name, role).refused(403, "forbidden");
    }

    set_role(&north, "east", "king").invalid("role");
    set_role(&north, "nobody", "moderator").refused(404, "not_found");
    assert!(set_role(&north, "west", "moderator").refused(403, "forbidden").contains("guest"));
    impose_for(&south, "mute", "east", Some(60)).created();
    assert!(set_role(&north, "east", "admin").refused(403, "forbidden").contains("muted"));
    server.advance(60);
    set_role(&north, "east", "admin").ok();

    // Being under a sanction does not keep anyone in office.
    impose(&north, "mute", "south").created();
    set_role(&north, "south", "member").ok();
    south.get("/v1/reports").refused(403, "forbidden");
    assert_eq!(staff_names(far), json!(["east", "north"]));
}

#[test]
fn the_last_admin_can_neither_step_down_nor_delete_its_account() {
    let server = Server::start();
    let (north, south) = (server.staff("north", "admin"), server.staff("south", "moderator"));
    for refused in [set_role(&north, "north", "moderator"), delete_account(&north)] {
        assert!(refused.refused(403, "forbidden").contains("last admin"));
    }
    set_role(&north, "north", "admin").ok();
    set_role(&north, "south", "admin").ok();
    delete_account(&north).expect(204);
    set_role(&south, "south", "member").refused(403, "forbidden");
    assert_eq!(server.user("north").get("/v1/users/me").ok()["role"], "member");
    assert_eq!(staff_names(&server), json!(["south"]));
}

#[test]
fn of_two_admins_who_go_at_the_same_moment_one_stays() {
    let servers = Server::as_many_as_two(&[]);
    let (near, far) = (&servers[0], servers.last().unwrap());
    let mut survivor = near.staff("first", "admin");
    for round in 0..12 {
        let pair = [survivor.at(near), near.staff(&format!("admin{round}"), "admin").at(far)];
        let replies = at_once([0, 1], |own| match (round % 4, own) {
            (0, _) => set_role(&pair[own], &pair[1 - own].name, "member"),
            (1, _) | (2, 0) => set_role(&pair[own], &pair[own].name, "member"),
            _ => delete_account(&pair[own]),
        });
        let refused: Vec<_> = replies.iter().filter(|reply| reply.status > 204).collect();
        assert_eq!(refused.len(), 1, "round {round}: {replies:?}");
        refused[0].refused(403, "forbidden");
        let left = staff_names(near);
        survivor = pair.into_iter().find(|one| left == json!([one.name])).unwrap();
    }
}
