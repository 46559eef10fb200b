//! Putting mails in the queue, and ending their links.

use std::sync::Arc;

use crate::engine::Clock;
use crate::model::MailPurpose::{self, ConfirmEmail, ResetPassword};
use crate::model::{Account, Error, Result, mailbox_hash};
use crate::store::mails::NewMail;
use crate::store::{self, Transaction};

// These count the mails of one purpose within the life of a link. So whoever is refused a reset has
// a link that still works.
const MOST_TO_A_MAILBOX: i64 = 5;
const MOST_OF_A_USER: i64 = 10;

#[derive(derive_new::new)]
pub struct Outbox {
    clock: Arc<Clock>,
    sends_mail: bool,
}

impl Outbox {
    pub(super) fn check_set_up(&self) -> Result<()> {
        if self.sends_mail { Ok(()) } else { Err(Error::MailNotSetUp) }
    }

    /// For an account that is locked. It says whether the limits let the mail through.
    pub(super) async fn queue(
        &self,
        db: &mut Transaction,
        account: &Account,
        purpose: MailPurpose,
    ) -> Result<bool> {
        let mail = NewMail {
            user_id: account.id,
            purpose,
            mailbox_hash: mailbox_hash(account.email.as_deref().unwrap_or_default()),
            ordinal: self.clock.ordinal(),
            created_at: self.clock.now(),
        };
        let since = mail.created_at - purpose.link_life();
        let (to_mailbox, of_user) = store::mails::count_like(db, &mail, since).await?;
        let has_room = to_mailbox < MOST_TO_A_MAILBOX && of_user < MOST_OF_A_USER;
        if has_room {
            store::mails::insert(db, &mail, self.clock.shared_now()).await?;
        }
        Ok(has_room)
    }

    /// Ends the links that a change to an account has outdated, and asks to confirm a new address.
    /// `before` is none for a new account.
    pub(super) async fn note_change(
        &self,
        db: &mut Transaction,
        before: Option<&Account>,
        after: &Account,
    ) -> Result<()> {
        let mut is_new = true;
        if let Some(before) = before {
            let has_moved = before.email != after.email;
            if has_moved {
                store::mails::void(db, after.id, ConfirmEmail).await?;
            }
            if has_moved || before.password_hash != after.password_hash {
                store::mails::void(db, after.id, ResetPassword).await?;
            }
            is_new = has_moved || before.is_guest();
        }
        // Guests are too easily made to be trusted with sending mail.
        if self.sends_mail && is_new && after.email.is_some() && !after.is_guest() {
            self.queue(db, after, ConfirmEmail).await?;
        }
        Ok(())
    }
}
