//! A server without mail, and one whose flags for it are wrong.

use super::*;

#[test]
fn without_a_mail_server_each_route_says_so_and_nothing_is_queued() {
    let server = Server::start();
    let north = sign_up(&server, "north");
    for reply in [
        ask_to_confirm(&north),
        confirm(&server, "guessed"),
        ask_to_reset(&server, "north@example.org"),
        reset(&server, "guessed", PASSWORD),
    ] {
        reply.refused(403, "mail_not_set_up");
    }
    assert!(server.database.query("SELECT id FROM mails").is_empty());
}

#[test]
fn a_wrong_flag_is_named_and_the_mail_servers_password_is_not() {
    let sound = "--smtp-url=smtps://club:hunter2@127.0.0.1:1";
    let (from, public) = ("--mail-from=club@example.org", "--public-url=https://example.org");
    for (flags, named) in [
        (&[sound, from][..], "--public-url"),
        (&[sound, public], "--mail-from"),
        (&[sound, public, "--mail-from=club"], "--mail-from"),
        (&[sound, from, "--public-url=example.org"], "--public-url"),
        (&[sound, from, "--public-url=https://example.org/#/lobby"], "--public-url"),
        (&["--smtp-url=imap://club:hunter2@127.0.0.1:1", from, public], "--smtp-url"),
        (&["--smtp-url=smtp://club:hunter2@127.0.0.1:port", from, public], "--smtp-url"),
        (&["--smtp-url=smtp://club:hunter2@127.0.0.1:1?tls=maybe", from, public], "--smtp-url"),
        (&["--smtp-url=smtp://club:hunter2%FF@127.0.0.1:1", from, public], "--smtp-url"),
        (&["--smtp-url=club:hunter2@127.0.0.1:1", from, public], "--smtp-url"),
    ] {
        // If it started after all, it would stop at once, since it has no standard input.
        let serve = ["serve", "--sandbox", "--exit-with-stdin", "--listen=127.0.0.1:0"];
        let failure = tool(&[&serve, flags].concat()).unwrap_err();
        assert!(failure.contains(named) && !failure.contains("hunter2"), "{flags:?}: {failure}");
    }
    let mut help = parlor();
    help.args(["serve", "--help"]).env("PARLOR_SMTP_URL", sound.split_once('=').unwrap().1);
    let help = output_of(&mut help).unwrap();
    assert!(help.contains("PARLOR_SMTP_URL") && !help.contains("hunter2"), "{help}");
}
