//! Sends the mails that are queued, and tries again while the mail server does not take them.

use std::sync::Arc;
use std::time::Duration;

use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::transport::smtp;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use tokio::sync::Semaphore;

use crate::engine::Clock;
use crate::model::{Mail, Result, random_text, secret};
use crate::rules::Millis;
use crate::store::{self, Store};

const AT_ONCE: usize = 8;
const PATIENCE: Duration = Duration::from_secs(30);
/// After this, any server may take an attempt for lost.
const LEASE: Millis = 45_000;
const LONGEST_PAUSE: Millis = 15 * 60_000;
/// They take about a day.
const MOST_ATTEMPTS: u32 = 100;

/// Where mail goes, and what it says of this club.
pub struct MailServer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    public_url: String,
}

struct Failure {
    cause: String,
    is_final: bool,
}

impl MailServer {
    pub fn new(
        url: &str,
        from: Mailbox,
        public_url: String,
    ) -> std::result::Result<Self, smtp::Error> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url)?.build();
        Ok(Self { transport, from, public_url })
    }

    async fn send(&self, mail: &Mail, secret: &str) -> std::result::Result<(), Failure> {
        let unfit = |cause: Box<dyn std::error::Error>| Failure {
            cause: cause.to_string(),
            is_final: true,
        };
        let message = self.message(mail, secret).map_err(unfit)?;
        match tokio::time::timeout(PATIENCE, self.transport.send(message)).await {
            Ok(Ok(_)) => Ok(()),
            Ok(Err(error)) => Err(Failure { cause: error.to_string(), is_final: is_final(&error) }),
            Err(_) => Err(Failure { cause: "the mail server is too slow".into(), is_final: false }),
        }
    }

    fn message(
        &self,
        mail: &Mail,
        secret: &str,
    ) -> std::result::Result<Message, Box<dyn std::error::Error>> {
        let head = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, mail.address.parse()?))
            .subject(mail.subject())
            .message_id(Some(format!("<{}@{}>", random_text(24), self.from.email.domain())))
            .header(ContentType::TEXT_PLAIN);
        Ok(head.body(mail.text(&self.public_url, secret))?)
    }
}

/// The codes 53x refuse our login, and not the mail. The operator can mend that.
fn is_final(error: &smtp::Error) -> bool {
    error.is_permanent() && error.status().is_none_or(|code| u16::from(code) / 10 != 53)
}

#[derive(Clone, derive_new::new)]
pub struct Mailer {
    store: Store,
    clock: Arc<Clock>,
    server: Arc<MailServer>,
    #[new(value = "Semaphore::new(AT_ONCE).into()")]
    slots: Arc<Semaphore>,
}

impl Mailer {
    /// Begins an attempt at some of those that are due. A slow one holds up only its own slot.
    pub async fn send_due(&self) -> Result<()> {
        let now = self.clock.shared_now();
        if self.slots.available_permits() == 0
            || !store::mails::any_due(&mut self.store.read().await?, now).await?
        {
            return Ok(());
        }
        let (mut db, mut leased) = (self.store.write().await?, Vec::new());
        while let Ok(slot) = self.slots.clone().try_acquire_owned()
            && let Some(mail) = store::mails::lock_due(&mut db, now).await?
        {
            let (secret, expires_at) = (secret::new(), self.clock.now() + mail.purpose.link_life());
            let link = (&*secret::hash(&secret), expires_at);
            store::mails::begin_attempt(&mut db, mail.id, link, now + LEASE).await?;
            leased.push((mail, secret, slot));
        }
        db.commit().await?;
        for (mail, secret, slot) in leased {
            let mailer = self.clone();
            tokio::spawn(async move {
                // An error is logged where it arises, and the lease runs out.
                mailer.attempt(mail, secret).await.ok();
                drop(slot);
            });
        }
        Ok(())
    }

    async fn attempt(&self, mail: Mail, secret: String) -> Result<()> {
        let (id, attempt, mut next_at) = (mail.id, mail.attempts + 1, None);
        match self.server.send(&mail, &secret).await {
            Ok(()) => tracing::info!(%id, purpose = <&str>::from(mail.purpose), "sent a mail"),
            Err(Failure { cause, is_final }) if is_final || attempt >= MOST_ATTEMPTS => {
                tracing::error!(%id, attempt, cause, "gave up on a mail");
            }
            Err(Failure { cause, .. }) => {
                tracing::warn!(%id, attempt, cause, "could not send a mail; will try again");
                let pause = Millis::saturating_pow(2, mail.attempts).saturating_mul(1_000);
                next_at = Some(self.clock.shared_now() + pause.min(LONGEST_PAUSE));
            }
        }
        let mut db = self.store.write().await?;
        store::mails::end_attempt(&mut db, id, next_at).await?;
        Ok(db.commit().await?)
    }
}
