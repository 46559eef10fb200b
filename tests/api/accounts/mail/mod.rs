//! Mails, from the request for one to the use of its link.

mod delivery;
mod limits;
mod links;
mod settings;

use crate::harness::*;

/// A sandbox with the server that takes its mail.
struct Club {
    server: Server,
    mail: MailServer,
}

impl Club {
    fn start() -> Self {
        let mail = MailServer::start();
        Self { server: Server::with(&mail.flags()), mail }
    }

    /// A full account whose address is confirmed.
    fn member(&self, name: &str) -> Client {
        let member = sign_up(&self.server, name);
        confirm(&self.server, &self.mail.next().token()).expect(204);
        member
    }

    /// The secret of a new link to a reset.
    fn reset_link(&self, name: &str) -> String {
        ask_to_reset(&self.server, &address_of(name)).expect(202);
        self.mail.next().token()
    }

    /// The recipients of all unread mails, in the order of the alphabet.
    fn recipients(&self) -> Vec<String> {
        let mut all: Vec<_> = self.mail.rest(&self.server).into_iter().map(|it| it.to).collect();
        all.sort();
        all
    }
}

fn address_of(name: &str) -> String {
    format!("{name}@example.org")
}

fn sign_up(server: &Server, name: &str) -> Client {
    sign_up_at(server, name, &address_of(name))
}

fn sign_up_at(server: &Server, name: &str, address: &str) -> Client {
    let account = json!({"username": name, "password": PASSWORD, "email": address});
    server.nobody.logged_in(&server.nobody.post("/v1/users", account).created())
}

#[track_caller]
fn edit(user: &Client, mut change: Value) -> Value {
    change["current_password"] = PASSWORD.into();
    user.patch("/v1/users/me", change).ok()
}

#[track_caller]
fn delete_account(user: &Client) {
    crate::club::delete_account(user).expect(204);
}

fn ask_to_confirm(user: &Client) -> Reply {
    user.poke("/v1/auth/email-confirmations")
}

fn confirm(server: &Server, token: &str) -> Reply {
    server.nobody.post("/v1/auth/email-confirmations/completion", json!({"token": token}))
}

fn ask_to_reset(server: &Server, address: &str) -> Reply {
    server.nobody.post("/v1/auth/password-resets", json!({"email": address}))
}

fn reset(server: &Server, token: &str, password: &str) -> Reply {
    let body = json!({"token": token, "password": password});
    server.nobody.post("/v1/auth/password-resets/completion", body)
}
