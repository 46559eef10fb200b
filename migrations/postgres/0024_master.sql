INSERT INTO users (id, username, username_key, created_at) VALUES ('bot:4', 'bot:4', 'bot:4', 0);
