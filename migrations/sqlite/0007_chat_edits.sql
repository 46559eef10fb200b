-- How often messages that were written already have changed or gone: any, and the players' own.
ALTER TABLE games ADD COLUMN chat_edits BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN players_chat_edits BIGINT NOT NULL DEFAULT 0;
