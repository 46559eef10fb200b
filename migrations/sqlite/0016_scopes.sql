-- What a personal token may do, with a space between two scopes. Null means all.
ALTER TABLE tokens ADD COLUMN scopes TEXT;
