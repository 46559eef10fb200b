ALTER TABLE users ADD COLUMN email_confirmed BOOLEAN NOT NULL DEFAULT FALSE;

-- A mail with a link. It goes to its user's address, and is voided if that changes. The link's
-- secret is made when the mail is sent, so that only its hash is ever stored.
CREATE TABLE mails (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    -- Null once the account is deleted. The row still counts toward its mailbox's limit.
    user_id TEXT REFERENCES users,
    purpose TEXT NOT NULL,
    mailbox_hash TEXT NOT NULL,
    -- The real time of the next attempt to send it, if there is to be one.
    send_at BIGINT,
    attempts BIGINT NOT NULL,
    secret_hash TEXT UNIQUE,
    expires_at BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX mails_due ON mails (send_at) WHERE send_at IS NOT NULL;
CREATE INDEX mails_by_user ON mails (user_id, ordinal);
CREATE INDEX mails_by_mailbox ON mails (mailbox_hash, created_at);
