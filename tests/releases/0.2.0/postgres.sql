--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    action text NOT NULL,
    actor_id text COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C",
    reason text,
    role text,
    ends_at bigint,
    game_id text,
    item_id text,
    created_at bigint NOT NULL
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    user_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: challenges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenges (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL COLLATE pg_catalog."C",
    creator_id text NOT NULL COLLATE pg_catalog."C",
    terms text NOT NULL,
    resumes text,
    rigging text,
    while_online boolean NOT NULL,
    game_id text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    resumed_plies bigint,
    rating_range bigint,
    has_free_seat boolean DEFAULT false NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    tournament_status text NOT NULL COLLATE pg_catalog."C",
    joined bigint NOT NULL,
    start_number bigint,
    rating bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL COLLATE pg_catalog."C",
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    ply bigint NOT NULL,
    turn bigint,
    deadline bigint,
    replay_from bigint NOT NULL,
    updated_at bigint NOT NULL,
    wake_at bigint,
    bot_at bigint,
    rematch_id text COLLATE pg_catalog."C",
    messages bigint DEFAULT 0 NOT NULL,
    players_messages bigint DEFAULT 0 NOT NULL,
    rated boolean NOT NULL,
    rigging text,
    created_at bigint NOT NULL,
    other_turns text,
    roles text,
    chat_edits bigint DEFAULT 0 NOT NULL,
    players_chat_edits bigint DEFAULT 0 NOT NULL,
    has_bot boolean,
    module text COLLATE pg_catalog."C",
    tournament_id text COLLATE pg_catalog."C"
)
WITH (fillfactor='70');


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    creator_id text COLLATE pg_catalog."C",
    note text,
    used_by text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: joins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.joins (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL
);


--
-- Name: mails; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mails (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    user_id text COLLATE pg_catalog."C",
    purpose text NOT NULL COLLATE pg_catalog."C",
    mailbox_hash text NOT NULL COLLATE pg_catalog."C",
    send_at bigint,
    attempts bigint NOT NULL,
    secret_hash text COLLATE pg_catalog."C",
    expires_at bigint,
    created_at bigint NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    by_player boolean NOT NULL,
    text text NOT NULL,
    created_at bigint NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);


--
-- Name: modules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.modules (
    hash text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL
);


--
-- Name: moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moves (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    ply bigint NOT NULL,
    played_at bigint NOT NULL,
    entry text NOT NULL
);


--
-- Name: pairings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pairings (
    id text NOT NULL COLLATE pg_catalog."C",
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    round bigint NOT NULL,
    table_number bigint NOT NULL,
    players text NOT NULL,
    game_id text COLLATE pg_catalog."C",
    outcome text,
    decided_at bigint,
    unmoved text,
    is_news boolean NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    rating bigint NOT NULL,
    takebacks_left bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    finished_ordinal bigint,
    high_score bigint,
    has_left boolean DEFAULT false NOT NULL,
    has_rating boolean DEFAULT false NOT NULL,
    deviation bigint,
    rated boolean DEFAULT false NOT NULL,
    opponent_id text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: presence; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.presence (
    place text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    user_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    status bigint NOT NULL,
    location text,
    body text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.records (
    user_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    points bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    ranked_rating bigint,
    seniority bigint NOT NULL,
    bot_account boolean DEFAULT false NOT NULL,
    rated_at bigint,
    established_until bigint,
    rating_order bigint
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    reporter_id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    game_id text,
    message_id text,
    message_text text,
    created_at bigint NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    game_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL COLLATE pg_catalog."C",
    finished_ordinal bigint NOT NULL,
    high_score bigint,
    summary text NOT NULL
);


--
-- Name: reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviews (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    save_id text COLLATE pg_catalog."C",
    snapshot text NOT NULL,
    evaluations text NOT NULL,
    user_id text COLLATE pg_catalog."C",
    due_at bigint
);


--
-- Name: rulings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rulings (
    pairing_id text NOT NULL COLLATE pg_catalog."C",
    points text NOT NULL,
    reason text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: sanctions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sanctions (
    user_id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    reason text NOT NULL,
    ends_at bigint,
    unfinished boolean NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: saved_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_games (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    name text NOT NULL,
    content text NOT NULL,
    created_at bigint NOT NULL,
    kind text COLLATE pg_catalog."C",
    name_words text COLLATE pg_catalog."C",
    tag_words text COLLATE pg_catalog."C"
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    seat bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    invited boolean NOT NULL,
    accepted boolean NOT NULL,
    role text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    name text,
    generation bigint NOT NULL,
    rotated_at bigint NOT NULL,
    created_at bigint NOT NULL,
    scopes text
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint NOT NULL,
    version bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    organiser_id text NOT NULL COLLATE pg_catalog."C",
    insiders text NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL COLLATE pg_catalog."C",
    settings text NOT NULL,
    players bigint NOT NULL,
    round bigint NOT NULL,
    next_round_at bigint,
    wake_at bigint,
    created_at bigint NOT NULL,
    started_at bigint,
    ended_at bigint
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    ordinal bigint,
    username text,
    username_key text COLLATE pg_catalog."C",
    email text,
    email_key text COLLATE pg_catalog."C",
    password_hash text,
    leaving boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    username_look text COLLATE pg_catalog."C",
    last_join bigint DEFAULT 0 NOT NULL,
    role text DEFAULT 'member'::text NOT NULL COLLATE pg_catalog."C",
    bot_account boolean DEFAULT false NOT NULL,
    block_edits bigint DEFAULT 0 NOT NULL,
    email_confirmed boolean DEFAULT false NOT NULL
);


--
-- Name: visits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.visits (
    user_id text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._sqlx_migrations VALUES (1, 'schema', '2026-12-31 13:31:32.949296+00', true, '\x9f9aedf387e2a5100f1d26431c2e1ed71c78d0631234b057177eb20a34ca0961d81f43560dfabf68632c7ca41a54d494', 214486163);
INSERT INTO public._sqlx_migrations VALUES (2, 'seats', '2026-12-31 13:31:33.167572+00', true, '\x742cf62cff18eef9f235f64a95737339e5af5d4b69a2e2d0d9b83834b224354cad5ffdacbda2b74f149d252c201deda3', 3996711);
INSERT INTO public._sqlx_migrations VALUES (3, 'looks', '2026-12-31 13:31:33.175583+00', true, '\x43257330f8d1dc0fc70ebfb3664317cdc6f5ccdccbe189692064b6bac404bf7dd911a6e0a0e9408c6faf3b06723db10b', 8019641);
INSERT INTO public._sqlx_migrations VALUES (4, 'resumed_plies', '2026-12-31 13:31:33.18759+00', true, '\xd1b828161f9fe3befface26da9d12902d6ade233a193760dcd2dfb77e2d5195dd5dc3540c249442075239737f0c74be6', 7989186);
INSERT INTO public._sqlx_migrations VALUES (5, 'visits', '2026-12-31 13:31:33.199559+00', true, '\x8dfc2559292532352916af0e549a8c3aab986fcf81d39d125a44c769070a007b14b67be4ecd7a3e833d286eda9bd11bc', 15955738);
INSERT INTO public._sqlx_migrations VALUES (6, 'rating_range', '2026-12-31 13:31:33.219588+00', true, '\xaf703f48040825a39ace80075d1c11e9a285a10d8f98507e592e62ac2395fd042bc30a2ea4de6351707a42d43c1cbd72', 3969941);
INSERT INTO public._sqlx_migrations VALUES (7, 'chat_edits', '2026-12-31 13:31:33.227557+00', true, '\xdd96ff5b0e10a299a979951d10c999722891c6103f216fa7c2e9a655b368f2947a88c6c95bdf01077cb86b696134d194', 4004542);
INSERT INTO public._sqlx_migrations VALUES (8, 'joins', '2026-12-31 13:31:33.235558+00', true, '\x1490684a9920b9b82f1b676cdc54e426b6c6765ff37eb30ec3a8596c57b9399d4213cf3c0767478095129b18730f489c', 16118430);
INSERT INTO public._sqlx_migrations VALUES (9, 'list_filters', '2026-12-31 13:31:33.255561+00', true, '\xc45d95fc6f845044c0c9290f6a95ee3ed4aa512cff4c275c8fbc92e9bf0a2cd1e6cfc403ec14ddfc7b65101b9824ce0b', 11991155);
INSERT INTO public._sqlx_migrations VALUES (10, 'has_rating', '2026-12-31 13:31:33.271586+00', true, '\x0518ef263fc2dc8ef208260394d5f2edacad2abca0827808003585f6dd008a602dbbfc6886bb5967f80ec8b3dbde4659', 3966956);
INSERT INTO public._sqlx_migrations VALUES (11, 'saved_game_search', '2026-12-31 13:31:33.27955+00', true, '\x16be3d5e79d4e07a9fc26fd20d622c15fd9b2d6d080a5841729f2f213eeaed9e3c7f18e94667d5fe90b20baa770cc0d0', 10282165);
INSERT INTO public._sqlx_migrations VALUES (12, 'modules', '2026-12-31 13:31:33.291539+00', true, '\x351f22d573ebb767af5f71f6b034924345a387d8896326e0ce14c41f645d64094e7a55d74c5b29c2d05067f2cbc7a57a', 12200904);
INSERT INTO public._sqlx_migrations VALUES (13, 'badges', '2026-12-31 13:31:33.304184+00', true, '\xe7b0a30d1b609fb5d7756cfa693e250f2353896096f2322581e883b9563c03cbd5071b1b6681a13dd1172271866aa415', 19421793);
INSERT INTO public._sqlx_migrations VALUES (14, 'ratings', '2026-12-31 13:31:33.327577+00', true, '\xd9882f54fc7cc04bd0ee3e397122a967f87540f9fbb7b96065f83662267f3e758bb146ac9ff3312c71f55a0cb81e6b06', 20174961);
INSERT INTO public._sqlx_migrations VALUES (15, 'opponents', '2026-12-31 13:31:33.351614+00', true, '\x09b1e0451deacc6de51436932e1b764ef1ce5f1fc78d354a9067ef8a16c79530ced5cbe8342f2050e065bdbd031216d0', 7990568);
INSERT INTO public._sqlx_migrations VALUES (16, 'scopes', '2026-12-31 13:31:33.363588+00', true, '\xe6ff4ad4b407bc96c9e72fd57c3e5c5c5150e433f419991aa6f13211422f1a74678b2d7166cb3266d44fcbb289fde35b', 3984873);
INSERT INTO public._sqlx_migrations VALUES (17, 'audit', '2026-12-31 13:31:33.371574+00', true, '\x24659447b34c4205d434077a5dfd6ea61bb33298cd9876d88401da1a2f3a0484eccbc120d53edb9df97ae2e7cf48774c', 23981799);
INSERT INTO public._sqlx_migrations VALUES (18, 'sanctions', '2026-12-31 13:31:33.399551+00', true, '\xfe25d053738f9b9a8408173f4052622ce6798798539e267629e325c729fbb54f081655a2f32624797613862eb576f021', 23965124);
INSERT INTO public._sqlx_migrations VALUES (19, 'reports', '2026-12-31 13:31:33.427548+00', true, '\xdaadf4d567bdcdc5b0582aa8f1fce9bb56c39a9c529f1342a4933c9709c71af7670d075dfc01cf9a587c5d1bbe3cd1c2', 24011073);
INSERT INTO public._sqlx_migrations VALUES (20, 'blocks', '2026-12-31 13:31:33.455535+00', true, '\x743a503d6d4c79b39c63c8392883b5062c3b0fbd1a7a6ddab2e7e6837899a67f31f7753989f6d6c9570a2d2ace4ad41e', 16049828);
INSERT INTO public._sqlx_migrations VALUES (21, 'invitations', '2026-12-31 13:31:33.475558+00', true, '\xc39aa48dd2d44d40865811b67d884262e071e6e21ddb179f1b80cc748ce727e20749e8fe9e44cda0f101d855a080b187', 27993101);
INSERT INTO public._sqlx_migrations VALUES (22, 'mails', '2026-12-31 13:31:33.505612+00', true, '\x6a3793ecca2c7fca85d32fa892438af4cd889e0e9d0e29347f948b53a4b75ae962cc3a1354685bebcc3267ef97fca220', 34048093);
INSERT INTO public._sqlx_migrations VALUES (23, 'tournaments', '2026-12-31 13:31:33.54368+00', true, '\x4b1c0c08b4b6cb9722f823a9493b53537b4d016014d2b25b66db9725a554100a2c3cd3cd223d8a1be0c847167e533380', 59965237);
INSERT INTO public._sqlx_migrations VALUES (24, 'master', '2026-12-31 13:31:33.607554+00', true, '\xdc3b1ee0e17599ee8685a310053e6b9d598d343f3a2e18a235a5070efcf6927944ba156d37ce1585d4895d9726ef613b', 3972775);
INSERT INTO public._sqlx_migrations VALUES (25, 'reviews', '2026-12-31 13:31:33.615535+00', true, '\x3bd91a4a794fb2d46cd1ed9f39067870dfbc0a4459f05c00b5de283e9aec301170273611dc66289b9ebf4c9c24b7277a', 24030912);


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit VALUES ('fVBOJDIC0P9R', 1886098714746947549, 'set_role', NULL, 'cTl8IBSEkOv0', NULL, 'admin', NULL, NULL, NULL, 1800019893671);
INSERT INTO public.audit VALUES ('1msqjflDV3i3', 1886098714781550557, 'set_role', 'cTl8IBSEkOv0', 'jn9x3UkrQ6zC', NULL, 'moderator', NULL, NULL, NULL, 1800019893671);
INSERT INTO public.audit VALUES ('i0J1WKUMyhAK', 1886098714861242333, 'delete_message', 'jn9x3UkrQ6zC', 'u8IOMr1l6M9f', 'Insult', NULL, NULL, 'ufl7uEcwB1re', 'aL3FkycbA5YQ', 1800019893671);
INSERT INTO public.audit VALUES ('XhuxNN8lg3WB', 1886098714873825245, 'close_report', 'jn9x3UkrQ6zC', 'u8IOMr1l6M9f', 'Deleted it', NULL, NULL, NULL, 'iR4ly5fRJN97', 1800019893671);
INSERT INTO public.audit VALUES ('WWZ5oOEpfy1l', 1886098714884311005, 'mute', 'jn9x3UkrQ6zC', 'u8IOMr1l6M9f', 'Insults', NULL, 1800023493671, NULL, NULL, 1800019893671);
INSERT INTO public.audit VALUES ('COR0Y49p8TFw', 1886098714888506333, 'ban', 'jn9x3UkrQ6zC', 'u8IOMr1l6M9f', 'More insults', NULL, NULL, NULL, NULL, 1800019893671);
INSERT INTO public.audit VALUES ('c1DeRen8RXmM', 1886098714911575005, 'create_invitation', 'cTl8IBSEkOv0', NULL, NULL, NULL, NULL, NULL, '2ZEW3FnBghSn', 1800019893671);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES ('cTl8IBSEkOv0', 'u8IOMr1l6M9f', 1886098714878019549, 1800019893671);


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenges VALUES ('AD3kBtMc53Cu', 1886098705651599325, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":60,"increment_s":1},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'RFavDHNAROCb', 1798723893671, 1798727493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('TDYlp8dfA07w', 1886098705766942685, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":{"per_move_s":30},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'upGJl7xMUs25', 1798723893671, 1798727493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('GclwZhavdzse', 1886098705792108509, 'reversi', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'dAtTwIqu23iy', 1798723893671, 1798727493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('WmhxwPIHZfdW', 1886098705844537309, 'chess', 'expired', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, NULL, false, NULL, 1798723893671, 1798723953671, NULL, NULL, true);
INSERT INTO public.challenges VALUES ('zAjPKR99fftz', 1886098705883334621, 'reversi', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'yDU8gRpMYP5g', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('oUR5SxI48RgX', 1886098706435934173, 'tictactoe', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"tictactoe"},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'A6AnPZ4wc8QU', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('P8UAxJcSQRMJ', 1886098706515625949, 'holdem', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'AmtZ728krhAA', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('ja70P6UvrNda', 1886098706742118365, 'ulti', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'hqeeqdqipQl9', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('DXx2KZVTeiw1', 1886098712586880989, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'XYA03pd8X4Rc', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('nCPhwJvQClXh', 1886098707383846877, 'holdem', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, '1iwxJvbfrIx0', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('0kSXspIj1rjv', 1886098707756091357, 'pig', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'iUW6gkgu5hNV', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('c4dvsm4mVqOp', 1886098712394991581, 'liars-dice', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, '9te3a2T2nJNN', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('1XW3I6TlPxej', 1886098712620435421, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'fRku7HCxtDvw', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('7WrWMmJgYulD', 1886098712649795549, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'fm6DjMQcQfQe', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('RRiHOJ4MOSjX', 1886098712704321501, 'chess', 'open', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, NULL, false, NULL, 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('GQ70UAj4LsJj', 1886098712714807261, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'SIEATuJnJZrx', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('vhM2nr5XHz1t', 1886098712741021661, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'XjbPAWxvzxm6', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('VCzZglOa4ywA', 1886098712829102045, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, '0Z46eHb0Mc5b', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('rTmDD44yToak', 1886098712909842397, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'T7kW6DiH3s1A', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('Vkjdn7kmdj5Z', 1886098713935349725, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'GxyhmMz6zD1W', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('U0k05DlnQ9le', 1886098713991972829, 'reversi', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"reversi","position":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'GqiZLUZ5hink', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('X1mBhQbi4a91', 1886098714049644509, 'tictactoe', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"tictactoe"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'tsN8DWFAEBPT', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('jb7R2SZeRRKZ', 1886098714095781853, 'holdem', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'zBGyWtBezMBG', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('jnSxW40WcP9C', 1886098714192250845, 'ulti', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'btCKzlmnjUms', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('RF8K7kxgVvo6', 1886098714322274269, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null,"chess960":true},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'qPXK2bu4HzHP', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('vcbQCkcBPPKF', 1886098714678790109, 'chess', 'withdrawn', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, NULL, false, NULL, 1800019893671, 1800023493671, NULL, NULL, true);
INSERT INTO public.challenges VALUES ('PmuuLnPz6LoY', 1886098715026917341, 'chess', 'accepted', 'private', 'jn9x3UkrQ6zC', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}', NULL, NULL, false, 'yx0H4uH6nPAH', 1800019893671, 1800019893671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('imU6yaDzxQpn', 1886098714379945949, 'holdem', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'mhUU073NGeFL', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('AFLoE1aUfh30', 1886098714438666205, 'pig', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'Hdh6MPzpa2S9', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('wjXWnL235vb7', 1886098714686130141, 'chess', 'declined', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, NULL, false, NULL, 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('ds3nDlVBdeDi', 1886098714486900701, 'liars-dice', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'rrMrkN9eGQxG', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('9NXsfBjDRGdE', 1886098714586515421, 'chess', 'accepted', 'private', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'wv7rrQ6kcbfM', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('8hFlsgha4sHg', 1886098714542475229, 'goofspiel', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"custom","game":"goofspiel","module":"455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'FQF8alou6Mw6', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('Eqig010AaihV', 1886098714699761629, 'ulti', 'open', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"ulti","rules":"simple","deals":3},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, NULL, false, NULL, 1800019893671, 1800023493671, NULL, NULL, true);
INSERT INTO public.challenges VALUES ('Dqm2h9vsE6yV', 1886098714649429981, 'reversi', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":true}', NULL, NULL, false, 'xOLTTaf5TxQA', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('E2JEctRe4eZb', 1886098714720733149, 'tictactoe', 'open', 'public', 'TXMZ1opsrzLq', '{"setup":{"kind":"tictactoe"},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, NULL, false, NULL, 1800019893671, 1800023493671, NULL, NULL, true);
INSERT INTO public.challenges VALUES ('Kx1UP9gTWuED', 1886098714801473501, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', NULL, '{"decks":[],"seed":1,"moves":[],"script":[]}', false, 'ufl7uEcwB1re', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('QAK5BUNPOS8d', 1886098714984974301, 'chess', 'accepted', 'private', 'TXMZ1opsrzLq', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}', NULL, NULL, false, 'CG69APrM5dC5', 1800019893671, 1800019893671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('sTIlJSPGYidv', 1886098714665158621, 'chess', 'accepted', 'public', 'cTl8IBSEkOv0', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}', '{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"g1f3,d7d5,c2c4","carry":null}', NULL, false, 'WLzDc7DPHg13', 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('ZCULofcKfaDU', 1886098714711295965, 'holdem', 'open', 'public', 'jn9x3UkrQ6zC', '{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":null},"clock":null,"rated":false,"takebacks":0,"abortable":false}', NULL, NULL, false, NULL, 1800019893671, 1800023493671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('EdJQWZY1Q7OL', 1886098715153795037, 'chess', 'accepted', 'public', 'TXMZ1opsrzLq', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}', NULL, NULL, false, 'zQJ5E7la7low', 1800019893671, 1800019893671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('AG3CtPQcsRXg', 1886098715104511965, 'chess', 'accepted', 'public', 'jn9x3UkrQ6zC', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false,"no_show_s":300}', NULL, NULL, false, '5ul7rOlh0Vru', 1800019893671, 1800019893671, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('i52Qfdy091N3', 1886098715208320989, 'chess', 'accepted', 'public', 'jn9x3UkrQ6zC', '{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}', NULL, NULL, false, 'gWRDT9sqcssW', 1800019893671, 1800019893671, NULL, NULL, false);


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entrants VALUES ('uFkPn7ShcEa5', 'TXMZ1opsrzLq', 1886098714928351197, 'finished', 1886098714962954205, 2, 1500, 'playing');
INSERT INTO public.entrants VALUES ('uFkPn7ShcEa5', 'cTl8IBSEkOv0', 1886098714928351197, 'finished', 1886098714944079837, 3, 1338, 'playing');
INSERT INTO public.entrants VALUES ('uFkPn7ShcEa5', 'jn9x3UkrQ6zC', 1886098714928351197, 'finished', 1886098714954565597, 1, 1662, 'playing');
INSERT INTO public.entrants VALUES ('7ZI6tRwW2Eud', 'TXMZ1opsrzLq', 1886098715065714653, 'running', 1886098715084589021, 2, 1500, 'playing');
INSERT INTO public.entrants VALUES ('7ZI6tRwW2Eud', 'cTl8IBSEkOv0', 1886098715065714653, 'running', 1886098715068860381, 3, 1338, 'playing');
INSERT INTO public.entrants VALUES ('7ZI6tRwW2Eud', 'jn9x3UkrQ6zC', 1886098715065714653, 'running', 1886098715079346141, 1, 1662, 'playing');
INSERT INTO public.entrants VALUES ('zFqIPd2apx89', 'TXMZ1opsrzLq', 1886098715114997725, 'running', 1886098715137017821, 2, 1500, 'playing');
INSERT INTO public.entrants VALUES ('zFqIPd2apx89', 'cTl8IBSEkOv0', 1886098715114997725, 'running', 1886098715119192029, 3, 1338, 'playing');
INSERT INTO public.entrants VALUES ('zFqIPd2apx89', 'jn9x3UkrQ6zC', 1886098715114997725, 'running', 1886098715129677789, 1, 1662, 'playing');
INSERT INTO public.entrants VALUES ('MMjoy39xrLN6', 'cTl8IBSEkOv0', 1886098715232438237, 'open', 1886098715239778269, NULL, 1338, 'playing');
INSERT INTO public.entrants VALUES ('MMjoy39xrLN6', 'jn9x3UkrQ6zC', 1886098715232438237, 'open', 1886098715246069725, NULL, 1662, 'playing');
INSERT INTO public.entrants VALUES ('MMjoy39xrLN6', 'TXMZ1opsrzLq', 1886098715232438237, 'open', 1886098715257604061, NULL, 1500, 'playing');
INSERT INTO public.entrants VALUES ('MMjoy39xrLN6', 'bot:1', 1886098715232438237, 'open', 1886098715268089821, NULL, 1500, 'playing');
INSERT INTO public.entrants VALUES ('c25O0EeYcqqF', 'TXMZ1opsrzLq', 1886098715277527005, 'cancelled', 1886098715292207069, NULL, 1500, 'playing');
INSERT INTO public.entrants VALUES ('c25O0EeYcqqF', 'cTl8IBSEkOv0', 1886098715277527005, 'cancelled', 1886098715283818461, NULL, 1338, 'playing');
INSERT INTO public.entrants VALUES ('c25O0EeYcqqF', 'jn9x3UkrQ6zC', 1886098715277527005, 'cancelled', 1886098715288012765, NULL, 1662, 'playing');


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES ('AmtZ728krhAA', 1886098706522965981, 'holdem', 'finished', 'public', 'P8UAxJcSQRMJ', 27, 24, NULL, NULL, 10, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('RFavDHNAROCb', 1886098705667327965, 'chess', 'finished', 'public', 'AD3kBtMc53Cu', 4, 3, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1798723893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('dAtTwIqu23iy', 1886098705803642845, 'reversi', 'finished', 'public', 'GclwZhavdzse', 4, 3, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1798723893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('upGJl7xMUs25', 1886098705782671325, 'chess', 'aborted', 'public', 'TDYlp8dfA07w', 1, 0, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1798723893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('A6AnPZ4wc8QU', 1886098706449565661, 'tictactoe', 'finished', 'public', 'oUR5SxI48RgX', 7, 7, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('1iwxJvbfrIx0', 1886098707406915549, 'holdem', 'finished', 'public', 'nCPhwJvQClXh', 39, 36, NULL, NULL, 14, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player","player","player"]', 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('XYA03pd8X4Rc', 1886098712594221021, 'chess', 'finished', 'public', 'DXx2KZVTeiw1', 3, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, true, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('hqeeqdqipQl9', 1886098706763089885, 'ulti', 'finished', 'public', 'ja70P6UvrNda', 74, 72, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('yDU8gRpMYP5g', 1886098705898014685, 'reversi', 'finished', 'public', 'zAjPKR99fftz', 60, 60, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('9te3a2T2nJNN', 1886098712411768797, 'liars-dice', 'finished', 'public', 'c4dvsm4mVqOp', 16, 16, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player 1","player 2"]', 0, 0, false, '89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19', NULL);
INSERT INTO public.games VALUES ('iUW6gkgu5hNV', 1886098707763431389, 'pig', 'active', 'public', '0kSXspIj1rjv', 500, 500, 0, 1801229493671, 1, 1800019893671, 1801229493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player 1","player 2"]', 0, 0, false, '675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24', NULL);
INSERT INTO public.games VALUES ('fRku7HCxtDvw', 1886098712634066909, 'chess', 'aborted', 'public', '1XW3I6TlPxej', 1, 0, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('fm6DjMQcQfQe', 1886098712661329885, 'chess', 'finished', 'public', '7WrWMmJgYulD', 4, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, 'RRiHOJ4MOSjX', 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('SIEATuJnJZrx', 1886098712726341597, 'chess', 'finished', 'public', 'GQ70UAj4LsJj', 4, 4, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('0Z46eHb0Mc5b', 1886098712837490653, 'chess', 'finished', 'public', 'VCzZglOa4ywA', 3, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('XjbPAWxvzxm6', 1886098712751507421, 'chess', 'finished', 'public', 'vhM2nr5XHz1t', 9, 8, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('T7kW6DiH3s1A', 1886098712925571037, 'chess', 'finished', 'public', 'rTmDD44yToak', 5, 4, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('GxyhmMz6zD1W', 1886098713941641181, 'chess', 'active', 'public', 'Vkjdn7kmdj5Z', 4, 4, 0, 1800020493671, 1, 1800019893671, 1800020493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('GqiZLUZ5hink', 1886098714000361437, 'reversi', 'active', 'public', 'U0k05DlnQ9le', 4, 4, 0, 1800020493671, 1, 1800019893671, 1800020493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('tsN8DWFAEBPT', 1886098714061178845, 'tictactoe', 'active', 'public', 'X1mBhQbi4a91', 2, 2, 0, 1800020493671, 1, 1800019893671, 1800020493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('zBGyWtBezMBG', 1886098714111510493, 'holdem', 'active', 'public', 'jb7R2SZeRRKZ', 12, 10, 0, 1800020498671, 1, 1800019893671, 1800020498671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('mhUU073NGeFL', 1886098714390431709, 'holdem', 'active', 'public', 'imU6yaDzxQpn', 5, 4, 2, 1800020498671, 1, 1800019893671, 1800020498671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player","player","player"]', 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('btCKzlmnjUms', 1886098714206930909, 'ulti', 'active', 'public', 'jnSxW40WcP9C', 13, 12, 2, 1800020498671, 1, 1800019893671, 1800020498671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('qPXK2bu4HzHP', 1886098714333808605, 'chess', 'active', 'public', 'RF8K7kxgVvo6', 4, 4, 0, 1800020493671, 1, 1800019893671, 1800020493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('Hdh6MPzpa2S9', 1886098714446006237, 'pig', 'active', 'public', 'AFLoE1aUfh30', 3, 3, 0, 1800020493671, 1, 1800019893671, 1800020493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player 1","player 2"]', 0, 0, false, '675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24', NULL);
INSERT INTO public.games VALUES ('WLzDc7DPHg13', 1886098714671450077, 'chess', 'active', 'public', 'sTIlJSPGYidv', 3, 3, 1, 1801229493671, 1, 1800019893671, 1801229493671, NULL, NULL, 0, 0, false, NULL, 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('rrMrkN9eGQxG', 1886098714500532189, 'liars-dice', 'active', 'public', 'ds3nDlVBdeDi', 2, 2, 1, 1800020493671, 1, 1800019893671, 1800020493671, NULL, NULL, 1, 1, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player 1","player 2"]', 1, 1, false, '89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19', NULL);
INSERT INTO public.games VALUES ('zQJ5E7la7low', 1886098715153796061, 'chess', 'finished', 'public', 'EdJQWZY1Q7OL', 3, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, NULL, 1800019893671, NULL, NULL, 0, 0, false, NULL, 'zFqIPd2apx89');
INSERT INTO public.games VALUES ('FQF8alou6Mw6', 1886098714555058141, 'goofspiel', 'active', 'public', '8hFlsgha4sHg', 3, 3, 1, 1801229493671, 1, 1800019893671, 1801229493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, '["player 1","player 2"]', 0, 0, false, '455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5', NULL);
INSERT INTO public.games VALUES ('xOLTTaf5TxQA', 1886098714649431005, 'reversi', 'active', 'public', 'Dqm2h9vsE6yV', 0, 0, 0, 1801229493671, 1, 1800019893671, 1801229493671, NULL, NULL, 0, 0, false, NULL, 1800019893671, NULL, NULL, 0, 0, true, NULL, NULL);
INSERT INTO public.games VALUES ('CG69APrM5dC5', 1886098714986022877, 'chess', 'finished', 'private', 'QAK5BUNPOS8d', 3, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, NULL, 1800019893671, NULL, NULL, 0, 0, false, NULL, 'uFkPn7ShcEa5');
INSERT INTO public.games VALUES ('wv7rrQ6kcbfM', 1886098714591758301, 'chess', 'active', 'private', '9NXsfBjDRGdE', 9, 2, 0, 1801229493671, 1, 1800019893671, 1801229493671, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 0, 0, false, NULL, NULL);
INSERT INTO public.games VALUES ('ufl7uEcwB1re', 1886098714813007837, 'chess', 'finished', 'public', 'Kx1UP9gTWuED', 3, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, '{"decks":[],"seed":1,"moves":[],"script":[]}', 1800019893671, NULL, NULL, 1, 1, false, NULL, NULL);
INSERT INTO public.games VALUES ('yx0H4uH6nPAH', 1886098715030063069, 'chess', 'finished', 'private', 'PmuuLnPz6LoY', 3, 2, NULL, NULL, 1, 1800019893671, NULL, NULL, NULL, 0, 0, false, NULL, 1800019893671, NULL, NULL, 0, 0, false, NULL, 'uFkPn7ShcEa5');
INSERT INTO public.games VALUES ('5ul7rOlh0Vru', 1886098715104512989, 'chess', 'active', 'public', 'AG3CtPQcsRXg', 0, 0, 0, 1800020193671, 1, 1800019893671, 1800020193671, NULL, NULL, 0, 0, true, NULL, 1800019893671, NULL, NULL, 0, 0, false, NULL, '7ZI6tRwW2Eud');
INSERT INTO public.games VALUES ('gWRDT9sqcssW', 1886098715208322013, 'chess', 'active', 'public', 'i52Qfdy091N3', 0, 0, 0, 1800020193671, 1, 1800019893671, 1800020193671, NULL, NULL, 0, 0, false, NULL, 1800019893671, NULL, NULL, 0, 0, false, NULL, 'zFqIPd2apx89');


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invitations VALUES ('2ZEW3FnBghSn', 1886098714911573981, 'YHBYluqd3K2gnTiSHoutd3wn1jMm9bSgvbSkypD6y4Y', 'cTl8IBSEkOv0', 'For the treasurer', NULL, 1800019893671, 1801229493671);


--
-- Data for Name: joins; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.joins VALUES ('AD3kBtMc53Cu', 'cTl8IBSEkOv0', 1);
INSERT INTO public.joins VALUES ('AD3kBtMc53Cu', 'jn9x3UkrQ6zC', 1);
INSERT INTO public.joins VALUES ('TDYlp8dfA07w', 'cTl8IBSEkOv0', 2);
INSERT INTO public.joins VALUES ('TDYlp8dfA07w', 'jn9x3UkrQ6zC', 2);
INSERT INTO public.joins VALUES ('GclwZhavdzse', 'cTl8IBSEkOv0', 3);
INSERT INTO public.joins VALUES ('GclwZhavdzse', 'jn9x3UkrQ6zC', 3);
INSERT INTO public.joins VALUES ('WmhxwPIHZfdW', 'cTl8IBSEkOv0', 4);
INSERT INTO public.joins VALUES ('zAjPKR99fftz', 'cTl8IBSEkOv0', 5);
INSERT INTO public.joins VALUES ('zAjPKR99fftz', 'jn9x3UkrQ6zC', 4);
INSERT INTO public.joins VALUES ('oUR5SxI48RgX', 'cTl8IBSEkOv0', 6);
INSERT INTO public.joins VALUES ('oUR5SxI48RgX', 'jn9x3UkrQ6zC', 5);
INSERT INTO public.joins VALUES ('P8UAxJcSQRMJ', 'cTl8IBSEkOv0', 7);
INSERT INTO public.joins VALUES ('P8UAxJcSQRMJ', 'jn9x3UkrQ6zC', 6);
INSERT INTO public.joins VALUES ('ja70P6UvrNda', 'TXMZ1opsrzLq', 1);
INSERT INTO public.joins VALUES ('ja70P6UvrNda', 'cTl8IBSEkOv0', 8);
INSERT INTO public.joins VALUES ('ja70P6UvrNda', 'jn9x3UkrQ6zC', 7);
INSERT INTO public.joins VALUES ('nCPhwJvQClXh', 'TXMZ1opsrzLq', 2);
INSERT INTO public.joins VALUES ('nCPhwJvQClXh', 'cTl8IBSEkOv0', 9);
INSERT INTO public.joins VALUES ('nCPhwJvQClXh', 'jn9x3UkrQ6zC', 8);
INSERT INTO public.joins VALUES ('0kSXspIj1rjv', 'cTl8IBSEkOv0', 10);
INSERT INTO public.joins VALUES ('0kSXspIj1rjv', 'jn9x3UkrQ6zC', 9);
INSERT INTO public.joins VALUES ('c4dvsm4mVqOp', 'cTl8IBSEkOv0', 11);
INSERT INTO public.joins VALUES ('c4dvsm4mVqOp', 'jn9x3UkrQ6zC', 10);
INSERT INTO public.joins VALUES ('DXx2KZVTeiw1', 'cTl8IBSEkOv0', 12);
INSERT INTO public.joins VALUES ('DXx2KZVTeiw1', 'jn9x3UkrQ6zC', 11);
INSERT INTO public.joins VALUES ('1XW3I6TlPxej', 'cTl8IBSEkOv0', 13);
INSERT INTO public.joins VALUES ('1XW3I6TlPxej', 'jn9x3UkrQ6zC', 12);
INSERT INTO public.joins VALUES ('7WrWMmJgYulD', 'cTl8IBSEkOv0', 14);
INSERT INTO public.joins VALUES ('7WrWMmJgYulD', 'jn9x3UkrQ6zC', 13);
INSERT INTO public.joins VALUES ('RRiHOJ4MOSjX', 'cTl8IBSEkOv0', 15);
INSERT INTO public.joins VALUES ('RRiHOJ4MOSjX', 'jn9x3UkrQ6zC', 14);
INSERT INTO public.joins VALUES ('GQ70UAj4LsJj', 'cTl8IBSEkOv0', 16);
INSERT INTO public.joins VALUES ('GQ70UAj4LsJj', 'jn9x3UkrQ6zC', 15);
INSERT INTO public.joins VALUES ('vhM2nr5XHz1t', 'cTl8IBSEkOv0', 17);
INSERT INTO public.joins VALUES ('vhM2nr5XHz1t', 'jn9x3UkrQ6zC', 16);
INSERT INTO public.joins VALUES ('VCzZglOa4ywA', 'cTl8IBSEkOv0', 18);
INSERT INTO public.joins VALUES ('rTmDD44yToak', 'cTl8IBSEkOv0', 19);
INSERT INTO public.joins VALUES ('rTmDD44yToak', 'jn9x3UkrQ6zC', 17);
INSERT INTO public.joins VALUES ('Vkjdn7kmdj5Z', 'cTl8IBSEkOv0', 20);
INSERT INTO public.joins VALUES ('Vkjdn7kmdj5Z', 'jn9x3UkrQ6zC', 18);
INSERT INTO public.joins VALUES ('U0k05DlnQ9le', 'cTl8IBSEkOv0', 21);
INSERT INTO public.joins VALUES ('U0k05DlnQ9le', 'jn9x3UkrQ6zC', 19);
INSERT INTO public.joins VALUES ('X1mBhQbi4a91', 'cTl8IBSEkOv0', 22);
INSERT INTO public.joins VALUES ('X1mBhQbi4a91', 'jn9x3UkrQ6zC', 20);
INSERT INTO public.joins VALUES ('jb7R2SZeRRKZ', 'cTl8IBSEkOv0', 23);
INSERT INTO public.joins VALUES ('jb7R2SZeRRKZ', 'jn9x3UkrQ6zC', 21);
INSERT INTO public.joins VALUES ('jnSxW40WcP9C', 'TXMZ1opsrzLq', 3);
INSERT INTO public.joins VALUES ('jnSxW40WcP9C', 'cTl8IBSEkOv0', 24);
INSERT INTO public.joins VALUES ('jnSxW40WcP9C', 'jn9x3UkrQ6zC', 22);
INSERT INTO public.joins VALUES ('RF8K7kxgVvo6', 'cTl8IBSEkOv0', 25);
INSERT INTO public.joins VALUES ('RF8K7kxgVvo6', 'jn9x3UkrQ6zC', 23);
INSERT INTO public.joins VALUES ('imU6yaDzxQpn', 'TXMZ1opsrzLq', 4);
INSERT INTO public.joins VALUES ('imU6yaDzxQpn', 'cTl8IBSEkOv0', 26);
INSERT INTO public.joins VALUES ('imU6yaDzxQpn', 'jn9x3UkrQ6zC', 24);
INSERT INTO public.joins VALUES ('AFLoE1aUfh30', 'cTl8IBSEkOv0', 27);
INSERT INTO public.joins VALUES ('AFLoE1aUfh30', 'jn9x3UkrQ6zC', 25);
INSERT INTO public.joins VALUES ('ds3nDlVBdeDi', 'cTl8IBSEkOv0', 28);
INSERT INTO public.joins VALUES ('ds3nDlVBdeDi', 'jn9x3UkrQ6zC', 26);
INSERT INTO public.joins VALUES ('8hFlsgha4sHg', 'cTl8IBSEkOv0', 29);
INSERT INTO public.joins VALUES ('8hFlsgha4sHg', 'jn9x3UkrQ6zC', 27);
INSERT INTO public.joins VALUES ('9NXsfBjDRGdE', 'cTl8IBSEkOv0', 30);
INSERT INTO public.joins VALUES ('9NXsfBjDRGdE', 'jn9x3UkrQ6zC', 28);
INSERT INTO public.joins VALUES ('Dqm2h9vsE6yV', 'cTl8IBSEkOv0', 31);
INSERT INTO public.joins VALUES ('sTIlJSPGYidv', 'cTl8IBSEkOv0', 32);
INSERT INTO public.joins VALUES ('sTIlJSPGYidv', 'jn9x3UkrQ6zC', 29);
INSERT INTO public.joins VALUES ('vcbQCkcBPPKF', 'cTl8IBSEkOv0', 33);
INSERT INTO public.joins VALUES ('wjXWnL235vb7', 'cTl8IBSEkOv0', 34);
INSERT INTO public.joins VALUES ('wjXWnL235vb7', 'jn9x3UkrQ6zC', 30);
INSERT INTO public.joins VALUES ('Eqig010AaihV', 'cTl8IBSEkOv0', 35);
INSERT INTO public.joins VALUES ('Eqig010AaihV', 'TXMZ1opsrzLq', 5);
INSERT INTO public.joins VALUES ('ZCULofcKfaDU', 'cTl8IBSEkOv0', 36);
INSERT INTO public.joins VALUES ('ZCULofcKfaDU', 'jn9x3UkrQ6zC', 31);
INSERT INTO public.joins VALUES ('E2JEctRe4eZb', 'TXMZ1opsrzLq', 6);
INSERT INTO public.joins VALUES ('Kx1UP9gTWuED', 'cTl8IBSEkOv0', 37);
INSERT INTO public.joins VALUES ('Kx1UP9gTWuED', 'u8IOMr1l6M9f', 1);
INSERT INTO public.joins VALUES ('QAK5BUNPOS8d', 'TXMZ1opsrzLq', 7);
INSERT INTO public.joins VALUES ('QAK5BUNPOS8d', 'cTl8IBSEkOv0', 38);
INSERT INTO public.joins VALUES ('PmuuLnPz6LoY', 'TXMZ1opsrzLq', 8);
INSERT INTO public.joins VALUES ('PmuuLnPz6LoY', 'jn9x3UkrQ6zC', 32);
INSERT INTO public.joins VALUES ('AG3CtPQcsRXg', 'TXMZ1opsrzLq', 9);
INSERT INTO public.joins VALUES ('AG3CtPQcsRXg', 'jn9x3UkrQ6zC', 33);
INSERT INTO public.joins VALUES ('EdJQWZY1Q7OL', 'TXMZ1opsrzLq', 10);
INSERT INTO public.joins VALUES ('EdJQWZY1Q7OL', 'cTl8IBSEkOv0', 39);
INSERT INTO public.joins VALUES ('i52Qfdy091N3', 'TXMZ1opsrzLq', 11);
INSERT INTO public.joins VALUES ('i52Qfdy091N3', 'jn9x3UkrQ6zC', 34);


--
-- Data for Name: mails; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES ('rrMrkN9eGQxG', 1, 'FgdRF2Jco1bQ', 'cTl8IBSEkOv0', true, 'Sok szerencsét; it''s \ "fun"', 1800019893671, false);
INSERT INTO public.messages VALUES ('ufl7uEcwB1re', 1, 'aL3FkycbA5YQ', 'u8IOMr1l6M9f', true, '', 1800019893671, true);


--
-- Data for Name: modules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.modules VALUES ('f2b5c44bcaf2cb866972ed42ef1f13967f9861ac1e377de82bf9580d7a7892f5', 'connect-four', '// Connect Four. Drop a disc into a column. The first to have four in a line wins.

const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
const HEIGHT = 6;
const COLORS = ["red", "yellow"];

/** @typedef {{ columns: number[][], turn: number, winner: number | null }} State */

/**
 * Whether the top disc of column `x` is one of four in a line.
 * @param {number[][]} columns The seats that own the discs, from the bottom up.
 * @param {number} x
 */
function makesFour(columns, x) {
  const y = columns[x].length - 1;
  /** @type {(dx: number, dy: number) => number} */
  const run = (dx, dy) => {
    let count = 0;
    while (columns[x + dx * (count + 1)]?.[y + dy * (count + 1)] === columns[x][y]) count++;
    return count;
  };
  /** @type {(dx: number, dy: number) => boolean} */
  const isLine = (dx, dy) => run(dx, dy) + run(-dx, -dy) >= 3;
  return isLine(1, 0) || isLine(0, 1) || isLine(1, 1) || isLine(1, -1);
}

/** @type {import("parlor-client").CustomGame<State>} */
export default {
  title: "Connect Four",
  seats: { min: 2, max: 2 },
  roles: () => COLORS,

  start: () => ({ columns: COLUMNS.map(() => []), turn: 0, winner: null }),

  toMove({ columns, turn, winner }) {
    const isOver = winner !== null || columns.every((column) => column.length === HEIGHT);
    return isOver ? [] : [turn];
  },

  moves: ({ columns }) => COLUMNS.filter((_, x) => columns[x].length < HEIGHT),

  explain: (_state, _seat, move) =>
    COLUMNS.includes(move) ? "that column is full" : "name a column from 1 to 7",

  play(state, seat, move) {
    const x = COLUMNS.indexOf(move);
    state.columns[x].push(seat);
    if (makesFour(state.columns, x)) state.winner = seat;
    state.turn = 1 - seat;
  },

  view: (state) => state,

  scores: ({ winner }) => (winner === null ? [0.5, 0.5] : [1 - winner, winner]),

  draw({ columns }) {
    const rows = [5, 4, 3, 2, 1, 0].map((y) =>
      COLUMNS.map((move, x) => ({ color: COLORS[columns[x][y]], move })),
    );
    return [...rows, COLUMNS.map((move) => ({ label: move, move }))];
  },
};
');
INSERT INTO public.modules VALUES ('455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5', 'goofspiel', '// Goofspiel. Thirteen prizes are turned up one by one, and everyone bids a card for each, all at once.
// The highest bid takes the prize. If it is tied, nobody does.

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

/**
 * @typedef {{ hands: number[][], points: number[], last: { prize: number, bids: number[] } | null }} Open
 * @typedef {Open & { prizes: number[], bids: (number | null)[] }} State
 * @typedef {Open & { prize: number | null, mine: number | null }} View
 */

/** @type {import("parlor-client").CustomGame<State, View>} */
export default {
  title: "Goofspiel",
  seats: { min: 2, max: 4 },

  start: ({ seats, random }) => ({
    prizes: random.shuffle([...CARDS]),
    hands: Array(seats).fill(CARDS),
    bids: Array(seats).fill(null),
    points: Array(seats).fill(0),
    last: null,
  }),

  toMove: ({ prizes, bids }) =>
    prizes.length > 0 ? [...bids.keys()].filter((seat) => bids[seat] === null) : [],

  moves: ({ hands }, seat) => hands[seat].map(String),

  // A card stays in its hand until all have bid, or the others would see it go.
  play(state, seat, move) {
    state.bids[seat] = Number(move);
    if (state.bids.includes(null)) return;
    const bids = state.bids.map(Number);
    const [prize, ...rest] = state.prizes;
    const highest = Math.max(...bids);
    if (bids.indexOf(highest) === bids.lastIndexOf(highest)) state.points[bids.indexOf(highest)] += prize;
    state.hands = state.hands.map((hand, owner) => hand.filter((card) => card !== bids[owner]));
    state.last = { prize, bids };
    state.prizes = rest;
    state.bids.fill(null);
  },

  view: ({ prizes, bids, ...open }, seat) => ({
    ...open,
    prize: prizes[0] ?? null,
    mine: seat === null ? null : bids[seat],
  }),

  scores: (state) => state.points,

  draw({ hands, points, last, prize, mine }) {
    const lines = hands.map(
      (hand, seat) => `Player ${seat + 1}: ${points[seat]} points\n  ${hand.join(" ")}`,
    );
    lines.push("");
    if (last) lines.push(`The bids for ${last.prize} were ${last.bids.join(", ")}.`);
    if (prize) lines.push(`The prize is ${prize}.${mine ? ` You bid ${mine}.` : ""}`);
    return lines.join("\n");
  },
};
');
INSERT INTO public.modules VALUES ('89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19', 'liars-dice', '// Liar''s Dice. Everyone rolls in secret, and bids on all the dice: "3x5" claims at least three fives.
// Bid higher, or call "liar". Whoever was wrong loses a die, and the last with any dice wins.

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @typedef {{ seat: number, count: number, face: number }} Bid
 * @typedef {{ bid: Bid, cups: number[][], loser: number }} Showdown
 * @typedef {{ turn: number, bid: Bid | null, last: Showdown | null, out: number[] }} Open
 * @typedef {Open & { cups: number[][] }} State
 * @typedef {Open & { dice: number[], mine: number[] | null }} View
 */

/** @type {(state: State, seat: number) => number} */
function nextWithDice({ cups }, seat) {
  let next = seat;
  do next = (next + 1) % cups.length;
  while (cups[next].length === 0);
  return next;
}

/** @type {(state: State, first: number, random: import("parlor-client").CustomRandom) => void} */
function beginRound(state, first, random) {
  state.cups = state.cups.map((cup) => cup.map(() => 1 + random.int(6)).sort());
  state.turn = state.cups[first].length > 0 ? first : nextWithDice(state, first);
  state.bid = null;
}

/** @type {import("parlor-client").CustomGame<State, View>} */
export default {
  title: "Liar''s Dice",
  seats: { min: 2, max: 6 },

  start({ seats, options: { dice = 5 }, random }) {
    if (typeof dice !== "number" || !FACES.includes(dice)) throw new Error("dice must be from 1 to 6");
    const state = { cups: Array(seats).fill(Array(dice).fill(0)), turn: 0, bid: null, last: null, out: [] };
    beginRound(state, 0, random);
    return state;
  },

  toMove: ({ cups, out, turn }) => (out.length < cups.length - 1 ? [turn] : []),

  moves({ cups, bid }) {
    const moves = bid ? ["liar"] : [];
    const all = cups.flat().length;
    for (let count = bid?.count ?? 1; count <= all; count++) {
      const faces = count === bid?.count ? FACES.slice(bid.face) : FACES;
      moves.push(...faces.map((face) => `${count}x${face}`));
    }
    return moves;
  },

  explain: ({ bid }) =>
    bid ? `bid more than ${bid.count}x${bid.face}, or call "liar"` : "open with a bid such as 2x5",

  play(state, seat, move, { random }) {
    const { bid, cups } = state;
    if (move !== "liar" || !bid) {
      const [count, face] = move.split("x").map(Number);
      state.bid = { seat, count, face };
      state.turn = nextWithDice(state, seat);
      return;
    }
    const found = cups.flat().filter((die) => die === bid.face).length;
    const loser = found >= bid.count ? seat : bid.seat;
    state.last = { bid, cups, loser };
    state.cups = cups.map((cup, owner) => (owner === loser ? cup.slice(1) : cup));
    if (state.cups[loser].length === 0) state.out.push(loser);
    beginRound(state, loser, random);
  },

  // The bids so far counted on the leaver''s dice, so the round begins again.
  leave(state, seat, { random }) {
    if (state.out.includes(seat)) return;
    state.cups[seat] = [];
    state.out.push(seat);
    beginRound(state, state.turn, random);
  },

  view: ({ cups, ...open }, seat) => ({
    ...open,
    dice: cups.map((cup) => cup.length),
    mine: seat === null ? null : cups[seat],
  }),

  // A point for each player who dropped out earlier.
  scores: ({ cups, out }) => cups.map((_, seat) => (out.includes(seat) ? out.indexOf(seat) : out.length)),

  draw({ dice, mine, bid, last }) {
    const lines = dice.map((count, seat) => `Player ${seat + 1}: ${count ? "? ".repeat(count) : "out"}`);
    if (last) {
      const shown = last.cups.filter((cup) => cup.length > 0).map((cup) => cup.join(""));
      lines.push("", `${last.bid.count}x${last.bid.face} was called: ${shown.join(" ")}`);
      lines.push(`Player ${last.loser + 1} lost a die.`);
    }
    lines.push("", bid ? `Player ${bid.seat + 1} bids ${bid.count}x${bid.face}.` : "Nobody has bid.");
    if (mine?.length) lines.push(`Your dice: ${mine.join(" ")}`);
    return lines.join("\n");
  },
};
');
INSERT INTO public.modules VALUES ('675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24', 'pig', '// Pig. Roll a die as often as you dare, and hold to keep the sum. A one loses it and ends your turn.

/** @typedef {{ goal: number, totals: number[], turn: number, held: number, die: number | null }} State */

/** @type {import("parlor-client").CustomGame<State>} */
export default {
  title: "Pig",
  seats: { min: 2, max: 6 },

  start({ seats, options: { goal = 50 } }) {
    if (typeof goal !== "number" || !Number.isInteger(goal) || goal < 1 || goal > 200) {
      throw new Error("goal must be a whole number from 1 to 200");
    }
    return { goal, totals: Array(seats).fill(0), turn: 0, held: 0, die: null };
  },

  toMove: ({ totals, goal, turn }) => (Math.max(...totals) >= goal ? [] : [turn]),

  moves: ({ held }) => (held > 0 ? ["roll", "hold"] : ["roll"]),

  play(state, seat, move, { random }) {
    state.die = move === "roll" ? 1 + random.int(6) : null;
    if (state.die === null) state.totals[seat] += state.held;
    if (state.die === null || state.die === 1) {
      state.held = 0;
      state.turn = (seat + 1) % state.totals.length;
    } else {
      state.held += state.die;
    }
  },

  view: (state) => state,

  scores: (state) => state.totals,

  draw({ goal, totals, turn, held, die }) {
    const lines = totals.map((total, seat) => `Player ${seat + 1}: ${total}`);
    if (held) lines[turn] += ` + ${held}`;
    return [`First to ${goal}`, ...lines, die ? `The die shows ${die}.` : ""].join("\n");
  },
};
');


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES ('RFavDHNAROCb', 0, 0, 1798723893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":60,"increment_s":1},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('RFavDHNAROCb', 1, 1, 1798723893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('RFavDHNAROCb', 2, 2, 1798723893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('RFavDHNAROCb', 3, 3, 1798723893671, 'move 0 b2b3');
INSERT INTO public.moves VALUES ('upGJl7xMUs25', 0, 0, 1798723893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"per_move_s":30},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('dAtTwIqu23iy', 0, 0, 1798723893671, 'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('dAtTwIqu23iy', 1, 1, 1798723893671, 'move 0 d3');
INSERT INTO public.moves VALUES ('dAtTwIqu23iy', 2, 2, 1798723893671, 'move 1 c3');
INSERT INTO public.moves VALUES ('dAtTwIqu23iy', 3, 3, 1798723893671, 'move 0 b3');
INSERT INTO public.moves VALUES ('RFavDHNAROCb', 4, 3, 1800019893671, 'timeout 1');
INSERT INTO public.moves VALUES ('dAtTwIqu23iy', 4, 3, 1800019893671, 'timeout 1');
INSERT INTO public.moves VALUES ('upGJl7xMUs25', 1, 0, 1800019893671, 'no-show 0');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 1, 1, 1800019893671, 'move 0 d3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 2, 2, 1800019893671, 'move 1 c3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 3, 3, 1800019893671, 'move 0 b3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 4, 4, 1800019893671, 'move 1 b2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 5, 5, 1800019893671, 'move 0 b1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 6, 6, 1800019893671, 'move 1 a1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 7, 7, 1800019893671, 'move 0 c4');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 8, 8, 1800019893671, 'move 1 c1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 9, 9, 1800019893671, 'move 0 c2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 10, 10, 1800019893671, 'move 1 d2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 11, 11, 1800019893671, 'move 0 d1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 12, 12, 1800019893671, 'move 1 e1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 13, 13, 1800019893671, 'move 0 a2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 14, 14, 1800019893671, 'move 1 a3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 15, 15, 1800019893671, 'move 0 f5');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 16, 16, 1800019893671, 'move 1 e2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 17, 17, 1800019893671, 'move 0 f1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 18, 18, 1800019893671, 'move 1 g1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 19, 19, 1800019893671, 'move 1 f2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 20, 20, 1800019893671, 'move 1 e3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 21, 21, 1800019893671, 'move 1 b5');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 22, 22, 1800019893671, 'move 0 b4');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 23, 23, 1800019893671, 'move 1 a5');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 24, 24, 1800019893671, 'move 0 a4');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 25, 25, 1800019893671, 'move 1 c5');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 26, 26, 1800019893671, 'move 0 a6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 27, 27, 1800019893671, 'move 1 f4');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 28, 28, 1800019893671, 'move 0 f3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 29, 29, 1800019893671, 'move 1 g3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 30, 30, 1800019893671, 'move 0 g2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 31, 31, 1800019893671, 'move 1 h2');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 32, 32, 1800019893671, 'move 0 h1');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 33, 33, 1800019893671, 'move 1 h3');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 34, 34, 1800019893671, 'move 0 h4');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 35, 35, 1800019893671, 'move 1 g4');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 36, 36, 1800019893671, 'move 0 c6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 37, 37, 1800019893671, 'move 1 g5');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 38, 38, 1800019893671, 'move 0 h5');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 39, 39, 1800019893671, 'move 1 b6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 40, 40, 1800019893671, 'move 0 c7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 41, 41, 1800019893671, 'move 1 d6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 42, 42, 1800019893671, 'move 0 e6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 43, 43, 1800019893671, 'move 1 f6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 44, 44, 1800019893671, 'move 0 g6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 45, 45, 1800019893671, 'move 1 h6');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 46, 46, 1800019893671, 'move 0 h7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 47, 47, 1800019893671, 'move 1 a7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 48, 48, 1800019893671, 'move 1 b7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 49, 49, 1800019893671, 'move 0 a8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 50, 50, 1800019893671, 'move 1 d7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 51, 51, 1800019893671, 'move 0 e7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 52, 52, 1800019893671, 'move 1 f7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 53, 53, 1800019893671, 'move 0 g7');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 54, 54, 1800019893671, 'move 1 g8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 55, 55, 1800019893671, 'move 0 b8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 56, 56, 1800019893671, 'move 1 c8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 57, 57, 1800019893671, 'move 0 d8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 58, 58, 1800019893671, 'move 1 e8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 59, 59, 1800019893671, 'move 0 f8');
INSERT INTO public.moves VALUES ('yDU8gRpMYP5g', 60, 60, 1800019893671, 'move 1 h8');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"tictactoe"},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 1, 1, 1800019893671, 'move 0 1');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 2, 2, 1800019893671, 'move 1 2');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 3, 3, 1800019893671, 'move 0 3');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 4, 4, 1800019893671, 'move 1 4');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 5, 5, 1800019893671, 'move 0 5');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 6, 6, 1800019893671, 'move 1 6');
INSERT INTO public.moves VALUES ('A6AnPZ4wc8QU', 7, 7, 1800019893671, 'move 0 7');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 2, 1, 1800019893671, 'move 0 call');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 1, 0, 1800019893671, 'deal {"number":1,"ply":0,"standing":[1000,1000],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc","banks_ms":[1209600000,1209600000],"moved":[false,false]}');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 39, 36, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('XYA03pd8X4Rc', 3, 2, 1800019893671, 'resign 0');
INSERT INTO public.moves VALUES ('fm6DjMQcQfQe', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('0Z46eHb0Mc5b', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","D5K6w3RSGYGN"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('GxyhmMz6zD1W', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('GxyhmMz6zD1W', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('GxyhmMz6zD1W', 3, 3, 1800019893671, 'move 0 b2b3');
INSERT INTO public.moves VALUES ('GxyhmMz6zD1W', 4, 4, 1800019893671, 'move 1 a6a5');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 2, 1, 1800019893671, 'move 0 call');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 3, 2, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 4, 3, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 5, 4, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 6, 5, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 7, 6, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 8, 7, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 9, 8, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 10, 8, 1800019893671, 'deal {"number":2,"ply":8,"standing":[990,1010],"cards":"5s As 9c 9h Ac 4c Jh 5d 2c","banks_ms":[600000,600000],"moved":[true,true]}');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 11, 9, 1800019893671, 'move 1 call');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 12, 10, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('FQF8alou6Mw6', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"goofspiel","module":"455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600,"draws":[10,8,6,4,0,4,3,5,3,2,0,1]}');
INSERT INTO public.moves VALUES ('xOLTTaf5TxQA', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":true},"players":["cTl8IBSEkOv0","bot:2"],"abandon_s":1209600,"bots":[1]}');
INSERT INTO public.moves VALUES ('CG69APrM5dC5', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["TXMZ1opsrzLq","cTl8IBSEkOv0"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 3, 2, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 4, 3, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 5, 4, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 6, 5, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 7, 6, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 8, 7, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 9, 8, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 10, 8, 1800019893671, 'deal {"number":2,"ply":8,"standing":[990,1010],"cards":"5s As 9c 9h Ac 4c Jh 5d 2c","banks_ms":[1209600000,1209600000],"moved":[true,true]}');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 11, 9, 1800019893671, 'move 1 call');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 12, 10, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 13, 11, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 14, 12, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 15, 13, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 16, 14, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 17, 15, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 18, 16, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 19, 16, 1800019893671, 'deal {"number":3,"ply":16,"standing":[1000,1000],"cards":"Js 9h 7c 4d Qs 7d 5d Td 9c","banks_ms":[1209600000,1209600000],"moved":[true,true]}');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 20, 17, 1800019893671, 'move 0 call');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 21, 18, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 22, 19, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 23, 20, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 24, 21, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 25, 22, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 26, 23, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('AmtZ728krhAA', 27, 24, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 1, 0, 1800019893671, 'deal {"number":1,"ply":0,"standing":[0,0,0],"cards":"7b Ta Oh 9l Kh Th 8a Kb Uh 9b 9h Ka Aa 7l Ob 7a 8l Ul Kl Ua Tb Oa Ah Ub 7h Ab Tl 8h 8b Ol Al 9a","banks_ms":[1209600000,1209600000,1209600000],"moved":[false,false,false]}');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 2, 1, 1800019893671, 'move 0 call');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 3, 2, 1800019893671, 'move 1 call');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 4, 3, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 5, 4, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 6, 5, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 7, 6, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 8, 7, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 9, 8, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 10, 9, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 11, 10, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 12, 11, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 13, 12, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 14, 12, 1800019893671, 'deal {"number":2,"ply":12,"standing":[62,89,489],"cards":"5s As 9c 9h Ac 4c Jh 5d 2c 9d 5h","banks_ms":[1209600000,1209600000,1209600000],"moved":[true,true,true],"dealer":1}');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 15, 13, 1800019893671, 'move 1 call');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 16, 14, 1800019893671, 'move 2 call');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 17, 15, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 18, 16, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 19, 17, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 20, 18, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 21, 19, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 22, 20, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 23, 21, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 24, 22, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 25, 23, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 26, 24, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 27, 24, 1800019893671, 'deal {"number":3,"ply":24,"standing":[51,111,478],"cards":"Js 9h 7c 4d Qs 7d 5d Td 9c 8s Ad","banks_ms":[1209600000,1209600000,1209600000],"moved":[true,true,true],"dealer":2}');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 28, 25, 1800019893671, 'move 2 call');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 29, 26, 1800019893671, 'move 0 call');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 30, 27, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 31, 28, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 32, 29, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 33, 30, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 34, 31, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 35, 32, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 36, 33, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 37, 34, 1800019893671, 'move 0 check');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 38, 35, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 1, 1, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600,"draws":[4,4,3,2,0,3,3,5,4,3]}');
INSERT INTO public.moves VALUES ('XYA03pd8X4Rc', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('fRku7HCxtDvw', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('fm6DjMQcQfQe', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('fm6DjMQcQfQe', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('fm6DjMQcQfQe', 3, 2, 1800019893671, 'offer 0 draw');
INSERT INTO public.moves VALUES ('SIEATuJnJZrx', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('Hdh6MPzpa2S9', 1, 1, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('FQF8alou6Mw6', 1, 1, 1800019893671, 'move 0 1');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 2, 1, 1800019893671, 'move 0 discard Th Kh');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 3, 2, 1800019893671, 'move 0 bid game');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 4, 3, 1800019893671, 'move 1 pass');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 5, 4, 1800019893671, 'move 2 pass');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 6, 5, 1800019893671, 'move 0 pass');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 7, 6, 1800019893671, 'move 0 trump b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 8, 7, 1800019893671, 'move 0 play Oh');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 9, 8, 1800019893671, 'move 1 play Tb');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 10, 9, 1800019893671, 'move 2 play Ah');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 11, 10, 1800019893671, 'move 1 play Ob');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 12, 11, 1800019893671, 'move 2 play Ab');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 13, 12, 1800019893671, 'move 0 play Kb');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 14, 13, 1800019893671, 'move 2 play 8h');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 15, 14, 1800019893671, 'move 0 play Uh');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 16, 15, 1800019893671, 'move 1 play Kl');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 17, 16, 1800019893671, 'move 0 play 9h');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 18, 17, 1800019893671, 'move 1 play Ul');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 19, 18, 1800019893671, 'move 2 play 7h');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 20, 19, 1800019893671, 'move 0 play 9b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 21, 20, 1800019893671, 'move 1 play 8l');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 22, 21, 1800019893671, 'move 2 play Ub');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 23, 22, 1800019893671, 'move 2 play 8b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 24, 23, 1800019893671, 'move 0 play 7b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 25, 24, 1800019893671, 'move 1 play 7l');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 26, 25, 1800019893671, 'move 2 play Al');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 27, 26, 1800019893671, 'move 0 play 9l');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 28, 27, 1800019893671, 'move 1 play Aa');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 29, 28, 1800019893671, 'move 2 play Tl');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 30, 29, 1800019893671, 'move 0 play Ta');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 31, 30, 1800019893671, 'move 1 play Oa');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 32, 31, 1800019893671, 'move 2 play Ol');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 33, 32, 1800019893671, 'move 0 play Ka');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 34, 33, 1800019893671, 'move 1 play Ua');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 35, 34, 1800019893671, 'move 2 play 9a');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 36, 35, 1800019893671, 'move 0 play 8a');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 37, 36, 1800019893671, 'move 1 play 7a');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 38, 36, 1800019893671, 'deal {"number":2,"ply":36,"standing":[-2,1,1],"cards":"7b Kl Ua 8a 9l Ab 7a 9b Ah 9a 8b 7h Ul Ka Tb Aa Oh Th Ta Oa 9h 7l Ol 8l Al Kh Ub Uh 8h Kb Tl Ob","banks_ms":[1209600000,1209600000,1209600000],"moved":[true,true,true]}');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 39, 37, 1800019893671, 'move 1 discard Ah 7h');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 40, 38, 1800019893671, 'move 1 bid game');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 41, 39, 1800019893671, 'move 2 pass');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 42, 40, 1800019893671, 'move 0 pass');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 43, 41, 1800019893671, 'move 1 pass');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 44, 42, 1800019893671, 'move 1 trump b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 45, 43, 1800019893671, 'move 1 play Ab');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 46, 44, 1800019893671, 'move 2 play Tb');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 47, 45, 1800019893671, 'move 0 play Kb');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 48, 46, 1800019893671, 'move 1 play 9b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 49, 47, 1800019893671, 'move 2 play Th');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 50, 48, 1800019893671, 'move 0 play Ob');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 51, 49, 1800019893671, 'move 0 play Kh');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 52, 50, 1800019893671, 'move 1 play 8b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 53, 51, 1800019893671, 'move 2 play Oh');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 54, 52, 1800019893671, 'move 1 play 7b');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 55, 53, 1800019893671, 'move 2 play 9h');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 56, 54, 1800019893671, 'move 0 play Ub');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 57, 55, 1800019893671, 'move 0 play Uh');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 58, 56, 1800019893671, 'move 1 play Kl');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 59, 57, 1800019893671, 'move 2 play Ul');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 60, 58, 1800019893671, 'move 0 play 8h');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 61, 59, 1800019893671, 'move 1 play 9l');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 62, 60, 1800019893671, 'move 2 play 7l');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 63, 61, 1800019893671, 'move 0 play Al');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 64, 62, 1800019893671, 'move 1 play Ua');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 65, 63, 1800019893671, 'move 2 play Aa');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 66, 64, 1800019893671, 'move 0 play Tl');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 67, 65, 1800019893671, 'move 1 play 9a');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 68, 66, 1800019893671, 'move 2 play Ta');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 69, 67, 1800019893671, 'move 0 play Ol');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 70, 68, 1800019893671, 'move 1 play 8a');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 71, 69, 1800019893671, 'move 2 play Ka');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 72, 70, 1800019893671, 'move 0 play 8l');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 73, 71, 1800019893671, 'move 1 play 7a');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('1iwxJvbfrIx0', 1, 0, 1800019893671, 'deal {"number":1,"ply":0,"standing":[40,100,500],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc 5d 3d","banks_ms":[1209600000,1209600000,1209600000],"moved":[false,false,false],"dealer":0}');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 2, 2, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 3, 3, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 4, 4, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 5, 5, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 6, 6, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 7, 7, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 8, 8, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 9, 9, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 10, 10, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 11, 11, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 12, 12, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 13, 13, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 14, 14, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 15, 15, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 16, 16, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('hqeeqdqipQl9', 74, 72, 1800019893671, 'move 2 play Oa');
INSERT INTO public.moves VALUES ('SIEATuJnJZrx', 1, 1, 1800019893671, 'move 0 f2f3');
INSERT INTO public.moves VALUES ('SIEATuJnJZrx', 2, 2, 1800019893671, 'move 1 e7e5');
INSERT INTO public.moves VALUES ('SIEATuJnJZrx', 3, 3, 1800019893671, 'move 0 g2g4');
INSERT INTO public.moves VALUES ('0Z46eHb0Mc5b', 3, 2, 1800019893671, 'resign 1');
INSERT INTO public.moves VALUES ('tsN8DWFAEBPT', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"tictactoe"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('Hdh6MPzpa2S9', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('rrMrkN9eGQxG', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600,"draws":[4,4,3,2,0,3,3,5,4,3]}');
INSERT INTO public.moves VALUES ('WLzDc7DPHg13', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600,"inherited":{"plies":3,"carry":null}}');
INSERT INTO public.moves VALUES ('WLzDc7DPHg13', 3, 3, 1800019893671, 'inherited ["move 0 g1f3","move 1 d7d5","move 0 c2c4"]');
INSERT INTO public.moves VALUES ('zQJ5E7la7low', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["TXMZ1opsrzLq","cTl8IBSEkOv0"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 16, 16, 1800019893671, 'move 1 liar	1,1');
INSERT INTO public.moves VALUES ('fm6DjMQcQfQe', 4, 2, 1800019893671, 'agree 1');
INSERT INTO public.moves VALUES ('mhUU073NGeFL', 2, 1, 1800019893671, 'move 0 call');
INSERT INTO public.moves VALUES ('mhUU073NGeFL', 3, 2, 1800019893671, 'move 1 call');
INSERT INTO public.moves VALUES ('mhUU073NGeFL', 4, 3, 1800019893671, 'move 2 check');
INSERT INTO public.moves VALUES ('mhUU073NGeFL', 5, 4, 1800019893671, 'move 1 check');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 3, 3, 1800019893671, 'move 0 b2b3');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 4, 4, 1800019893671, 'move 1 a6a5');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 5, 4, 1800019893671, 'offer 0 takeback');
INSERT INTO public.moves VALUES ('zQJ5E7la7low', 3, 2, 1800019893671, 'resign 1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 17, 17, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 18, 18, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 19, 19, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 20, 20, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 21, 21, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 22, 22, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 23, 23, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 24, 24, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 25, 25, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 26, 26, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 27, 27, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 28, 28, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 29, 29, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 30, 30, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 31, 31, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 32, 32, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 33, 33, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 34, 34, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 35, 35, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 36, 36, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 37, 37, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 38, 38, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 39, 39, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 40, 40, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 41, 41, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 42, 42, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 43, 43, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 44, 44, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 45, 45, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 46, 46, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 47, 47, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 48, 48, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 49, 49, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 50, 50, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 51, 51, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 52, 52, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 53, 53, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 54, 54, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 55, 55, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 56, 56, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 57, 57, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 58, 58, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 59, 59, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 60, 60, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 61, 61, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 62, 62, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 63, 63, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 64, 64, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 65, 65, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 66, 66, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 67, 67, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 68, 68, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 69, 69, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 70, 70, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 71, 71, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 72, 72, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 73, 73, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 74, 74, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 75, 75, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 76, 76, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 77, 77, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 78, 78, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 79, 79, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 80, 80, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 81, 81, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 82, 82, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 83, 83, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 84, 84, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 85, 85, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 86, 86, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 87, 87, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 88, 88, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 89, 89, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 90, 90, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 91, 91, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 92, 92, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 93, 93, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 94, 94, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 95, 95, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 96, 96, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 97, 97, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 98, 98, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 99, 99, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 100, 100, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 101, 101, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 102, 102, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 103, 103, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 104, 104, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 105, 105, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 106, 106, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 107, 107, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 108, 108, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 109, 109, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 110, 110, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 111, 111, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 112, 112, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 113, 113, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 114, 114, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 115, 115, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 116, 116, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 117, 117, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 118, 118, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 119, 119, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 120, 120, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 121, 121, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 122, 122, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 123, 123, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 124, 124, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 125, 125, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 126, 126, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 127, 127, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 128, 128, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 129, 129, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 130, 130, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 131, 131, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 132, 132, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 133, 133, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 134, 134, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 135, 135, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 136, 136, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 137, 137, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 138, 138, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 139, 139, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 140, 140, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 141, 141, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 142, 142, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 143, 143, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 144, 144, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 145, 145, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 146, 146, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 147, 147, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 148, 148, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 149, 149, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 150, 150, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 151, 151, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 152, 152, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 153, 153, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 154, 154, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 155, 155, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 156, 156, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 157, 157, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 158, 158, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 159, 159, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 160, 160, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 161, 161, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 162, 162, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 163, 163, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 164, 164, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 165, 165, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 166, 166, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 167, 167, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 168, 168, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 169, 169, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 170, 170, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 171, 171, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 172, 172, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 173, 173, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 174, 174, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 175, 175, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 176, 176, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 177, 177, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 178, 178, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 179, 179, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 180, 180, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 181, 181, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 182, 182, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 183, 183, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 184, 184, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 185, 185, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 186, 186, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 187, 187, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 188, 188, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 189, 189, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 190, 190, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 191, 191, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 192, 192, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 193, 193, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 194, 194, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 195, 195, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 196, 196, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 197, 197, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 198, 198, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 199, 199, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 200, 200, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 201, 201, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 202, 202, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 203, 203, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 204, 204, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 205, 205, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 206, 206, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 207, 207, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 208, 208, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 209, 209, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 210, 210, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 211, 211, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 212, 212, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 213, 213, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 214, 214, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 215, 215, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 216, 216, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 217, 217, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 218, 218, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 219, 219, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 220, 220, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 221, 221, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 222, 222, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 223, 223, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 224, 224, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 225, 225, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 226, 226, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 227, 227, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 228, 228, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 229, 229, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 230, 230, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 231, 231, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 232, 232, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 233, 233, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 234, 234, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 235, 235, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 236, 236, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 237, 237, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 238, 238, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 239, 239, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 240, 240, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 241, 241, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 242, 242, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 243, 243, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 244, 244, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 245, 245, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 246, 246, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 247, 247, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 248, 248, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 249, 249, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 250, 250, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 251, 251, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 252, 252, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 253, 253, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 254, 254, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 255, 255, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 256, 256, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 257, 257, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 258, 258, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 259, 259, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 260, 260, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 261, 261, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 262, 262, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 263, 263, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 264, 264, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 265, 265, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 266, 266, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 267, 267, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 268, 268, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 269, 269, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 270, 270, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 271, 271, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 272, 272, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 273, 273, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 274, 274, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 275, 275, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 276, 276, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 277, 277, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 278, 278, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 279, 279, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 280, 280, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 281, 281, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 282, 282, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 283, 283, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 284, 284, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 285, 285, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 286, 286, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 287, 287, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 288, 288, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 289, 289, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 290, 290, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 291, 291, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 292, 292, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 293, 293, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 294, 294, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 295, 295, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 296, 296, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 297, 297, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 298, 298, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 299, 299, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 300, 300, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 301, 301, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 302, 302, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 303, 303, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 304, 304, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 305, 305, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 306, 306, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 307, 307, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 308, 308, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 309, 309, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 310, 310, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 311, 311, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 312, 312, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 313, 313, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 314, 314, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 315, 315, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 316, 316, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 317, 317, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 318, 318, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 319, 319, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 320, 320, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 321, 321, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 322, 322, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 323, 323, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 324, 324, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 325, 325, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 326, 326, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 327, 327, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 328, 328, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 329, 329, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 330, 330, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 331, 331, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 332, 332, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 333, 333, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 334, 334, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 335, 335, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 336, 336, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 337, 337, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 338, 338, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 339, 339, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 340, 340, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 341, 341, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 342, 342, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 343, 343, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 344, 344, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 345, 345, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 346, 346, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 347, 347, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 348, 348, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 349, 349, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 350, 350, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 351, 351, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 352, 352, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 353, 353, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 354, 354, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 355, 355, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 356, 356, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 357, 357, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 358, 358, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 359, 359, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 360, 360, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 361, 361, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 362, 362, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 363, 363, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 364, 364, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 365, 365, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 366, 366, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 367, 367, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 368, 368, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 369, 369, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 370, 370, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 371, 371, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 372, 372, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 373, 373, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 374, 374, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 375, 375, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 376, 376, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 377, 377, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 378, 378, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 379, 379, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 380, 380, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 381, 381, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 382, 382, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 383, 383, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 384, 384, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 385, 385, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 386, 386, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 387, 387, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 388, 388, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 389, 389, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 390, 390, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 391, 391, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 392, 392, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 393, 393, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 394, 394, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 395, 395, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 396, 396, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 397, 397, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 398, 398, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 399, 399, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 400, 400, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 401, 401, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 402, 402, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 403, 403, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 404, 404, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 405, 405, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 406, 406, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 407, 407, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 408, 408, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 409, 409, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 410, 410, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 411, 411, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 412, 412, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 413, 413, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 414, 414, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 415, 415, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 416, 416, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 417, 417, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 418, 418, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 419, 419, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 420, 420, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 421, 421, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 422, 422, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 423, 423, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 424, 424, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 425, 425, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 426, 426, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 427, 427, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 428, 428, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 429, 429, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 430, 430, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 431, 431, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 432, 432, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 433, 433, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 434, 434, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 435, 435, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 436, 436, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 437, 437, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 438, 438, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 439, 439, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 440, 440, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 441, 441, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 442, 442, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 443, 443, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 444, 444, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 445, 445, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 446, 446, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 447, 447, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 448, 448, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 449, 449, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 450, 450, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 451, 451, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 452, 452, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 453, 453, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 454, 454, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 455, 455, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 456, 456, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 457, 457, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 458, 458, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 459, 459, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 460, 460, 1800019893671, 'move 1 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 461, 461, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 462, 462, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 463, 463, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 464, 464, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 465, 465, 1800019893671, 'move 1 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 466, 466, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 467, 467, 1800019893671, 'move 1 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 468, 468, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 469, 469, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 470, 470, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 471, 471, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 472, 472, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 473, 473, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 474, 474, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 475, 475, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 476, 476, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 477, 477, 1800019893671, 'move 0 roll	4');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 478, 478, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 479, 479, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 480, 480, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 481, 481, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 482, 482, 1800019893671, 'move 1 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 483, 483, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 484, 484, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 485, 485, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 486, 486, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 487, 487, 1800019893671, 'move 1 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 488, 488, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 489, 489, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 490, 490, 1800019893671, 'move 0 roll	2');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 491, 491, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 492, 492, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 493, 493, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 494, 494, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 495, 495, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 496, 496, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 497, 497, 1800019893671, 'move 0 roll	3');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 498, 498, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 499, 499, 1800019893671, 'move 0 roll	1');
INSERT INTO public.moves VALUES ('iUW6gkgu5hNV', 500, 500, 1800019893671, 'move 0 roll	5');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 1, 1, 1800019893671, 'move 0 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 2, 2, 1800019893671, 'move 1 liar	0,3,1,5,4,5,5,1,3');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 3, 3, 1800019893671, 'move 1 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 4, 4, 1800019893671, 'move 0 liar	5,3,2,0,5,0,0,5');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 5, 5, 1800019893671, 'move 0 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 6, 6, 1800019893671, 'move 1 liar	0,3,3,5,4,0,3');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 7, 7, 1800019893671, 'move 1 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 8, 8, 1800019893671, 'move 0 liar	4,1,4,3,0,0');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 9, 9, 1800019893671, 'move 0 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 10, 10, 1800019893671, 'move 1 liar	1,0,4,1,0');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 11, 11, 1800019893671, 'move 1 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 12, 12, 1800019893671, 'move 0 liar	4,2,2,3');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 13, 13, 1800019893671, 'move 0 1x1');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 14, 14, 1800019893671, 'move 1 liar	3,2,3');
INSERT INTO public.moves VALUES ('9te3a2T2nJNN', 15, 15, 1800019893671, 'move 0 1x1');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 9, 8, 1800019893671, 'claim 0');
INSERT INTO public.moves VALUES ('T7kW6DiH3s1A', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('GxyhmMz6zD1W', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('zBGyWtBezMBG', 1, 0, 1800019893671, 'deal {"number":1,"ply":0,"standing":[1000,1000],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc","banks_ms":[600000,600000],"moved":[false,false]}');
INSERT INTO public.moves VALUES ('qPXK2bu4HzHP', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('qPXK2bu4HzHP', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('qPXK2bu4HzHP', 3, 3, 1800019893671, 'move 0 b2b3');
INSERT INTO public.moves VALUES ('qPXK2bu4HzHP', 4, 4, 1800019893671, 'move 1 a6a5');
INSERT INTO public.moves VALUES ('rrMrkN9eGQxG', 1, 1, 1800019893671, 'move 0 1x1');
INSERT INTO public.moves VALUES ('rrMrkN9eGQxG', 2, 2, 1800019893671, 'move 1 liar	0,3,1,5,4,5,5,1,3');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 6, 2, 1800019893671, 'takeback 0 2');
INSERT INTO public.moves VALUES ('zQJ5E7la7low', 1, 1, 1800019893671, 'move 0 e2e4');
INSERT INTO public.moves VALUES ('zQJ5E7la7low', 2, 2, 1800019893671, 'move 1 e7e5');
INSERT INTO public.moves VALUES ('XYA03pd8X4Rc', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('XYA03pd8X4Rc', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('Hdh6MPzpa2S9', 2, 2, 1800019893671, 'move 0 roll	0');
INSERT INTO public.moves VALUES ('Hdh6MPzpa2S9', 3, 3, 1800019893671, 'move 1 roll	0');
INSERT INTO public.moves VALUES ('fRku7HCxtDvw', 1, 0, 1800019893671, 'abort 0');
INSERT INTO public.moves VALUES ('SIEATuJnJZrx', 4, 4, 1800019893671, 'move 1 d8h4');
INSERT INTO public.moves VALUES ('0Z46eHb0Mc5b', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('0Z46eHb0Mc5b', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('GqiZLUZ5hink', 1, 1, 1800019893671, 'move 0 d3');
INSERT INTO public.moves VALUES ('GqiZLUZ5hink', 2, 2, 1800019893671, 'move 1 c3');
INSERT INTO public.moves VALUES ('GqiZLUZ5hink', 3, 3, 1800019893671, 'move 0 b3');
INSERT INTO public.moves VALUES ('GqiZLUZ5hink', 4, 4, 1800019893671, 'move 1 b2');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 1, 0, 1800019893671, 'deal {"number":1,"ply":0,"standing":[0,0,0],"cards":"7b Ta Oh 9l Kh Th 8a Kb Uh 9b 9h Ka Aa 7l Ob 7a 8l Ul Kl Ua Tb Oa Ah Ub 7h Ab Tl 8h 8b Ol Al 9a","banks_ms":[600000,600000,600000],"moved":[false,false,false]}');
INSERT INTO public.moves VALUES ('qPXK2bu4HzHP', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null,"chess960":true,"position":719},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('mhUU073NGeFL', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('mhUU073NGeFL', 1, 0, 1800019893671, 'deal {"number":1,"ply":0,"standing":[40,100,500],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc 5d 3d","banks_ms":[600000,600000,600000],"moved":[false,false,false],"dealer":0}');
INSERT INTO public.moves VALUES ('ufl7uEcwB1re', 3, 2, 1800019893671, 'resign 1');
INSERT INTO public.moves VALUES ('yx0H4uH6nPAH', 3, 2, 1800019893671, 'resign 1');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('T7kW6DiH3s1A', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('T7kW6DiH3s1A', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('T7kW6DiH3s1A', 3, 3, 1800019893671, 'move 0 b2b3');
INSERT INTO public.moves VALUES ('T7kW6DiH3s1A', 4, 4, 1800019893671, 'move 1 a6a5');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 7, 2, 1800019893671, 'offer 1 draw');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 8, 2, 1800019893671, 'cancel 0 draw');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 9, 2, 1800019893671, 'offer 0 takeback');
INSERT INTO public.moves VALUES ('ufl7uEcwB1re', 1, 1, 1800019893671, 'move 0 a2a3');
INSERT INTO public.moves VALUES ('ufl7uEcwB1re', 2, 2, 1800019893671, 'move 1 a7a6');
INSERT INTO public.moves VALUES ('CG69APrM5dC5', 1, 1, 1800019893671, 'move 0 e2e4');
INSERT INTO public.moves VALUES ('CG69APrM5dC5', 2, 2, 1800019893671, 'move 1 e7e5');
INSERT INTO public.moves VALUES ('yx0H4uH6nPAH', 1, 1, 1800019893671, 'move 0 e2e4');
INSERT INTO public.moves VALUES ('yx0H4uH6nPAH', 2, 2, 1800019893671, 'move 1 e7e5');
INSERT INTO public.moves VALUES ('gWRDT9sqcssW', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 1, 1, 1800019893671, 'move 0 g1f3');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 2, 2, 1800019893671, 'move 1 g8f6');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 3, 3, 1800019893671, 'move 0 f3g1');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 4, 4, 1800019893671, 'move 1 f6g8');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 5, 5, 1800019893671, 'move 0 g1f3');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 6, 6, 1800019893671, 'move 1 g8f6');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 7, 7, 1800019893671, 'move 0 f3g1');
INSERT INTO public.moves VALUES ('XjbPAWxvzxm6', 8, 8, 1800019893671, 'move 1 f6g8');
INSERT INTO public.moves VALUES ('T7kW6DiH3s1A', 5, 4, 1800019893671, 'resign 0');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 2, 1, 1800019893671, 'move 0 discard Th Kh');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 3, 2, 1800019893671, 'move 0 bid game');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 4, 3, 1800019893671, 'move 1 pass');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 5, 4, 1800019893671, 'move 2 pass');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 6, 5, 1800019893671, 'move 0 pass');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 7, 6, 1800019893671, 'move 0 trump b');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 8, 7, 1800019893671, 'move 0 play Oh');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 9, 8, 1800019893671, 'move 1 play Tb');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 10, 9, 1800019893671, 'move 2 play Ah');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 11, 10, 1800019893671, 'move 1 play Ob');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 12, 11, 1800019893671, 'move 2 play Ab');
INSERT INTO public.moves VALUES ('btCKzlmnjUms', 13, 12, 1800019893671, 'move 0 play Kb');
INSERT INTO public.moves VALUES ('yx0H4uH6nPAH', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('5ul7rOlh0Vru', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false,"no_show_s":300},"players":["jn9x3UkrQ6zC","TXMZ1opsrzLq"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('GqiZLUZ5hink', 0, 0, 1800019893671, 'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('tsN8DWFAEBPT', 1, 1, 1800019893671, 'move 0 1');
INSERT INTO public.moves VALUES ('tsN8DWFAEBPT', 2, 2, 1800019893671, 'move 1 2');
INSERT INTO public.moves VALUES ('wv7rrQ6kcbfM', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('ufl7uEcwB1re', 0, 0, 1800019893671, 'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["cTl8IBSEkOv0","u8IOMr1l6M9f"],"abandon_s":1209600}');
INSERT INTO public.moves VALUES ('CG69APrM5dC5', 3, 2, 1800019893671, 'resign 1');
INSERT INTO public.moves VALUES ('FQF8alou6Mw6', 2, 2, 1800019893671, 'move 1 1');
INSERT INTO public.moves VALUES ('FQF8alou6Mw6', 3, 3, 1800019893671, 'move 0 2');


--
-- Data for Name: pairings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pairings VALUES ('eItLhLr8I8Ws', 'uFkPn7ShcEa5', 1, 1, 1, '1', NULL, '{"points":[100],"absent":[false]}', 1800019893671, NULL, false);
INSERT INTO public.pairings VALUES ('Ypt3HVMJDZkE', 'uFkPn7ShcEa5', 2, 1, 2, '2 3', 'CG69APrM5dC5', '{"points":[100,0],"absent":[false,false]}', 1800019893671, NULL, false);
INSERT INTO public.pairings VALUES ('GysZg0bsC15I', 'uFkPn7ShcEa5', 3, 2, 1, '1 2', 'yx0H4uH6nPAH', '{"points":[100,0],"absent":[false,false]}', 1800019893671, NULL, false);
INSERT INTO public.pairings VALUES ('zUNEFFILDmG8', '7ZI6tRwW2Eud', 1, 1, 1, '1 2', '5ul7rOlh0Vru', NULL, NULL, NULL, false);
INSERT INTO public.pairings VALUES ('DA4N0ZT404oC', '7ZI6tRwW2Eud', 2, 1, 2, '3', NULL, '{"points":[100],"absent":[false]}', 1800019893671, NULL, false);
INSERT INTO public.pairings VALUES ('jbdy1nnAvPuZ', 'zFqIPd2apx89', 2, 1, 2, '1', NULL, '{"points":[0],"absent":[false]}', 1800019893671, NULL, false);
INSERT INTO public.pairings VALUES ('LfTqGcJSh7EX', 'zFqIPd2apx89', 1, 1, 1, '2 3', 'zQJ5E7la7low', '{"points":[100,0],"absent":[false,false]}', 1800019893671, NULL, false);
INSERT INTO public.pairings VALUES ('qCzOhynvvgzN', 'zFqIPd2apx89', 3, 2, 1, '1 2', 'gWRDT9sqcssW', NULL, NULL, NULL, false);
INSERT INTO public.pairings VALUES ('tDk8epqifheZ', 'zFqIPd2apx89', 4, 2, 2, '3', NULL, '{"points":[0],"absent":[false]}', 1800019893671, NULL, false);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('RFavDHNAROCb', 0, 'cTl8IBSEkOv0', 1500, 4, 'chess', 'finished', 'public', 1886098705667327965, 1886098705866557405, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('RFavDHNAROCb', 1, 'jn9x3UkrQ6zC', 1500, 4, 'chess', 'finished', 'public', 1886098705667327965, 1886098705866557405, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('dAtTwIqu23iy', 0, 'cTl8IBSEkOv0', 1500, 4, 'reversi', 'finished', 'public', 1886098705803642845, 1886098705866558429, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('dAtTwIqu23iy', 1, 'jn9x3UkrQ6zC', 1500, 4, 'reversi', 'finished', 'public', 1886098705803642845, 1886098705866558429, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('upGJl7xMUs25', 0, 'cTl8IBSEkOv0', 1500, 4, 'chess', 'aborted', 'public', 1886098705782671325, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('upGJl7xMUs25', 1, 'jn9x3UkrQ6zC', 1500, 4, 'chess', 'aborted', 'public', 1886098705782671325, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('yDU8gRpMYP5g', 0, 'cTl8IBSEkOv0', 1500, 4, 'reversi', 'finished', 'public', 1886098705898014685, 1886098706428594141, 39845888, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('yDU8gRpMYP5g', 1, 'jn9x3UkrQ6zC', 1500, 4, 'reversi', 'finished', 'public', 1886098705898014685, 1886098706428594141, 94371840, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('A6AnPZ4wc8QU', 0, 'cTl8IBSEkOv0', 1500, 4, 'tictactoe', 'finished', 'public', 1886098706449565661, 1886098706504091613, 2097152, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('A6AnPZ4wc8QU', 1, 'jn9x3UkrQ6zC', 1500, 4, 'tictactoe', 'finished', 'public', 1886098706449565661, 1886098706504091613, 0, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('AmtZ728krhAA', 0, 'cTl8IBSEkOv0', 1500, 0, 'holdem', 'finished', 'public', 1886098706522965981, 1886098706731632605, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('AmtZ728krhAA', 1, 'jn9x3UkrQ6zC', 1500, 0, 'holdem', 'finished', 'public', 1886098706522965981, 1886098706731632605, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('hqeeqdqipQl9', 0, 'cTl8IBSEkOv0', 1500, 0, 'ulti', 'finished', 'public', 1886098706763089885, 1886098707376506845, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('hqeeqdqipQl9', 1, 'jn9x3UkrQ6zC', 1500, 0, 'ulti', 'finished', 'public', 1886098706763089885, 1886098707376506845, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('hqeeqdqipQl9', 2, 'TXMZ1opsrzLq', 1500, 0, 'ulti', 'finished', 'public', 1886098706763089885, 1886098707376506845, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('1iwxJvbfrIx0', 0, 'cTl8IBSEkOv0', 1500, 0, 'holdem', 'finished', 'public', 1886098707406915549, 1886098707744557021, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('1iwxJvbfrIx0', 1, 'jn9x3UkrQ6zC', 1500, 0, 'holdem', 'finished', 'public', 1886098707406915549, 1886098707744557021, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('1iwxJvbfrIx0', 2, 'TXMZ1opsrzLq', 1500, 0, 'holdem', 'finished', 'public', 1886098707406915549, 1886098707744557021, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('iUW6gkgu5hNV', 0, 'cTl8IBSEkOv0', 1500, 0, 'pig', 'active', 'public', 1886098707763431389, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('iUW6gkgu5hNV', 1, 'jn9x3UkrQ6zC', 1500, 0, 'pig', 'active', 'public', 1886098707763431389, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('9te3a2T2nJNN', 0, 'cTl8IBSEkOv0', 1500, 0, 'liars-dice', 'finished', 'public', 1886098712411768797, 1886098712576397277, 0, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('9te3a2T2nJNN', 1, 'jn9x3UkrQ6zC', 1500, 0, 'liars-dice', 'finished', 'public', 1886098712411768797, 1886098712576397277, 2097152, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('XYA03pd8X4Rc', 0, 'cTl8IBSEkOv0', 1500, 0, 'chess', 'finished', 'public', 1886098712594221021, 1886098712615192541, NULL, false, false, 350, true, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('XYA03pd8X4Rc', 1, 'jn9x3UkrQ6zC', 1500, 0, 'chess', 'finished', 'public', 1886098712594221021, 1886098712615192541, NULL, false, false, 350, true, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('fRku7HCxtDvw', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'aborted', 'public', 1886098712634066909, NULL, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('fRku7HCxtDvw', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'aborted', 'public', 1886098712634066909, NULL, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('fm6DjMQcQfQe', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'finished', 'public', 1886098712661329885, 1886098712700127197, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('fm6DjMQcQfQe', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'finished', 'public', 1886098712661329885, 1886098712700127197, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('SIEATuJnJZrx', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'finished', 'public', 1886098712726341597, 1886098712775624669, 0, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('SIEATuJnJZrx', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'finished', 'public', 1886098712726341597, 1886098712775624669, 2097152, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('XjbPAWxvzxm6', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'finished', 'public', 1886098712751507421, 1886098712822810589, 1048576, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('XjbPAWxvzxm6', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'finished', 'public', 1886098712751507421, 1886098712822810589, 1048576, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('0Z46eHb0Mc5b', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'finished', 'public', 1886098712837490653, 1886098712881531869, NULL, false, true, 290, false, 'D5K6w3RSGYGN');
INSERT INTO public.players VALUES ('0Z46eHb0Mc5b', 1, 'D5K6w3RSGYGN', 1500, 4, 'chess', 'finished', 'public', 1886098712837490653, 1886098712881531869, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('T7kW6DiH3s1A', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'finished', 'public', 1886098712925571037, 1886098712970659805, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('T7kW6DiH3s1A', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'finished', 'public', 1886098712925571037, 1886098712970659805, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('GxyhmMz6zD1W', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'active', 'public', 1886098713941641181, NULL, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('GxyhmMz6zD1W', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'active', 'public', 1886098713941641181, NULL, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('GqiZLUZ5hink', 0, 'cTl8IBSEkOv0', 1500, 4, 'reversi', 'active', 'public', 1886098714000361437, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('GqiZLUZ5hink', 1, 'jn9x3UkrQ6zC', 1500, 4, 'reversi', 'active', 'public', 1886098714000361437, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('tsN8DWFAEBPT', 0, 'cTl8IBSEkOv0', 1500, 4, 'tictactoe', 'active', 'public', 1886098714061178845, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('tsN8DWFAEBPT', 1, 'jn9x3UkrQ6zC', 1500, 4, 'tictactoe', 'active', 'public', 1886098714061178845, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('zBGyWtBezMBG', 0, 'cTl8IBSEkOv0', 1500, 0, 'holdem', 'active', 'public', 1886098714111510493, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('zBGyWtBezMBG', 1, 'jn9x3UkrQ6zC', 1500, 0, 'holdem', 'active', 'public', 1886098714111510493, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('btCKzlmnjUms', 0, 'cTl8IBSEkOv0', 1500, 0, 'ulti', 'active', 'public', 1886098714206930909, NULL, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('btCKzlmnjUms', 1, 'jn9x3UkrQ6zC', 1500, 0, 'ulti', 'active', 'public', 1886098714206930909, NULL, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('btCKzlmnjUms', 2, 'TXMZ1opsrzLq', 1500, 0, 'ulti', 'active', 'public', 1886098714206930909, NULL, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('qPXK2bu4HzHP', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'active', 'public', 1886098714333808605, NULL, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('qPXK2bu4HzHP', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'active', 'public', 1886098714333808605, NULL, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('mhUU073NGeFL', 0, 'cTl8IBSEkOv0', 1500, 0, 'holdem', 'active', 'public', 1886098714390431709, NULL, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('mhUU073NGeFL', 1, 'jn9x3UkrQ6zC', 1500, 0, 'holdem', 'active', 'public', 1886098714390431709, NULL, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('mhUU073NGeFL', 2, 'TXMZ1opsrzLq', 1500, 0, 'holdem', 'active', 'public', 1886098714390431709, NULL, NULL, false, false, 350, false, '');
INSERT INTO public.players VALUES ('Hdh6MPzpa2S9', 0, 'cTl8IBSEkOv0', 1500, 0, 'pig', 'active', 'public', 1886098714446006237, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('Hdh6MPzpa2S9', 1, 'jn9x3UkrQ6zC', 1500, 0, 'pig', 'active', 'public', 1886098714446006237, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('rrMrkN9eGQxG', 0, 'cTl8IBSEkOv0', 1500, 0, 'liars-dice', 'active', 'public', 1886098714500532189, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('rrMrkN9eGQxG', 1, 'jn9x3UkrQ6zC', 1500, 0, 'liars-dice', 'active', 'public', 1886098714500532189, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('WLzDc7DPHg13', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'active', 'public', 1886098714671450077, NULL, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('WLzDc7DPHg13', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'active', 'public', 1886098714671450077, NULL, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('zQJ5E7la7low', 0, 'TXMZ1opsrzLq', 1500, 0, 'chess', 'finished', 'public', 1886098715153796061, 1886098715187349469, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('zQJ5E7la7low', 1, 'cTl8IBSEkOv0', 1338, 0, 'chess', 'finished', 'public', 1886098715153796061, 1886098715187349469, NULL, false, true, 290, false, 'TXMZ1opsrzLq');
INSERT INTO public.players VALUES ('FQF8alou6Mw6', 0, 'cTl8IBSEkOv0', 1500, 0, 'goofspiel', 'active', 'public', 1886098714555058141, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('FQF8alou6Mw6', 1, 'jn9x3UkrQ6zC', 1500, 0, 'goofspiel', 'active', 'public', 1886098714555058141, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('xOLTTaf5TxQA', 0, 'cTl8IBSEkOv0', 1500, 4, 'reversi', 'active', 'public', 1886098714649431005, NULL, NULL, false, false, 350, false, 'bot:2');
INSERT INTO public.players VALUES ('xOLTTaf5TxQA', 1, 'bot:2', 1500, 4, 'reversi', 'active', 'public', 1886098714649431005, NULL, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('CG69APrM5dC5', 0, 'TXMZ1opsrzLq', 1500, 0, 'chess', 'finished', 'private', 1886098714986022877, 1886098715006994397, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('CG69APrM5dC5', 1, 'cTl8IBSEkOv0', 1338, 0, 'chess', 'finished', 'private', 1886098714986022877, 1886098715006994397, NULL, false, true, 290, false, 'TXMZ1opsrzLq');
INSERT INTO public.players VALUES ('wv7rrQ6kcbfM', 0, 'cTl8IBSEkOv0', 1338, 3, 'chess', 'active', 'private', 1886098714591758301, NULL, NULL, false, true, 290, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('wv7rrQ6kcbfM', 1, 'jn9x3UkrQ6zC', 1662, 4, 'chess', 'active', 'private', 1886098714591758301, NULL, NULL, false, true, 290, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('ufl7uEcwB1re', 0, 'cTl8IBSEkOv0', 1338, 4, 'chess', 'finished', 'public', 1886098714813007837, 1886098714897943517, NULL, false, true, 290, false, 'u8IOMr1l6M9f');
INSERT INTO public.players VALUES ('ufl7uEcwB1re', 1, 'u8IOMr1l6M9f', 1500, 4, 'chess', 'finished', 'public', 1886098714813007837, 1886098714897943517, NULL, false, false, 350, false, 'cTl8IBSEkOv0');
INSERT INTO public.players VALUES ('yx0H4uH6nPAH', 0, 'jn9x3UkrQ6zC', 1662, 0, 'chess', 'finished', 'private', 1886098715030063069, 1886098715049986013, NULL, false, true, 290, false, 'TXMZ1opsrzLq');
INSERT INTO public.players VALUES ('yx0H4uH6nPAH', 1, 'TXMZ1opsrzLq', 1500, 0, 'chess', 'finished', 'private', 1886098715030063069, 1886098715049986013, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('5ul7rOlh0Vru', 0, 'jn9x3UkrQ6zC', 1662, 0, 'chess', 'active', 'public', 1886098715104512989, NULL, NULL, false, true, 290, true, 'TXMZ1opsrzLq');
INSERT INTO public.players VALUES ('5ul7rOlh0Vru', 1, 'TXMZ1opsrzLq', 1500, 0, 'chess', 'active', 'public', 1886098715104512989, NULL, NULL, false, false, 350, true, 'jn9x3UkrQ6zC');
INSERT INTO public.players VALUES ('gWRDT9sqcssW', 0, 'jn9x3UkrQ6zC', 1662, 0, 'chess', 'active', 'public', 1886098715208322013, NULL, NULL, false, true, 290, false, 'TXMZ1opsrzLq');
INSERT INTO public.players VALUES ('gWRDT9sqcssW', 1, 'TXMZ1opsrzLq', 1500, 0, 'chess', 'active', 'public', 1886098715208322013, NULL, NULL, false, false, 350, false, 'jn9x3UkrQ6zC');


--
-- Data for Name: presence; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.presence VALUES ('', 'cTl8IBSEkOv0', 1800019893671);
INSERT INTO public.presence VALUES ('', 'jn9x3UkrQ6zC', 1800019893671);
INSERT INTO public.presence VALUES ('', 'TXMZ1opsrzLq', 1800019893671);
INSERT INTO public.presence VALUES ('', 'jnOcnk9lljq5', 1800019893671);
INSERT INTO public.presence VALUES ('', 'u8IOMr1l6M9f', 1800019893671);
INSERT INTO public.presence VALUES ('', 'kEvsROZ15oC9', 1800019893671);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('cTl8IBSEkOv0', 'one', '7cb6ca650934850d0b7002b0f63834a3', 201, NULL, '{"id":"FgdRF2Jco1bQ","username":"north","user_role":"member","bot_account":false,"text":"Sok szerencsét; it''s \\ \"fun\"","created_at":"2027-01-15T13:31:33.671Z"}
', 1800019893671);


--
-- Data for Name: records; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.records VALUES ('cTl8IBSEkOv0', 'reversi', 1, 0, 1, 101, 1500, 350, 0.06, NULL, -1886098705862365149, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('jn9x3UkrQ6zC', 'reversi', 1, 0, 1, 101, 1500, 350, 0.06, NULL, -1886098705862366173, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('cTl8IBSEkOv0', 'tictactoe', 1, 0, 0, 100, 1500, 350, 0.06, NULL, -1886098706503043037, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('jn9x3UkrQ6zC', 'tictactoe', 0, 0, 1, 1, 1500, 350, 0.06, NULL, -1886098706503044061, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('cTl8IBSEkOv0', 'liars-dice', 0, 0, 1, 1, 1500, 350, 0.06, NULL, -1886098712576395229, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('jn9x3UkrQ6zC', 'liars-dice', 1, 0, 0, 100, 1500, 350, 0.06, NULL, -1886098712576396253, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('u8IOMr1l6M9f', 'chess', 0, 0, 1, 1, 1500, 350, 0.06, NULL, -1886098714897942493, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('jn9x3UkrQ6zC', 'chess', 4, 2, 1, 411, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1662, -1886098705862364125, false, 1800019893671, NULL, 1662);
INSERT INTO public.records VALUES ('TXMZ1opsrzLq', 'chess', 2, 0, 1, 201, 1500, 350, 0.06, NULL, -1886098715005945821, false, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('cTl8IBSEkOv0', 'chess', 3, 2, 5, 315, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 1338, -1886098705862363101, false, 1800019893671, NULL, 1338);


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reports VALUES ('IlJXwRqdpx2N', 1886098714853902301, 'open', 'TXMZ1opsrzLq', 'u8IOMr1l6M9f', 'Stalling', NULL, NULL, NULL, 1800019893671);
INSERT INTO public.reports VALUES ('iR4ly5fRJN97', 1886098714840270813, 'closed', 'cTl8IBSEkOv0', 'u8IOMr1l6M9f', 'Insults', 'ufl7uEcwB1re', 'aL3FkycbA5YQ', 'You play like a goat.', 1800019893671);


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results VALUES ('RFavDHNAROCb', 'chess', 'public', 1886098705866557405, NULL, '{"termination":"timeout","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('dAtTwIqu23iy', 'reversi', 'public', 1886098705866558429, NULL, '{"termination":"abandonment","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":62.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":2.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('yDU8gRpMYP5g', 'reversi', 'public', 1886098706428594141, 94371840, '{"termination":"completed","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":19.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"win","score":45.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO public.results VALUES ('A6AnPZ4wc8QU', 'tictactoe', 'public', 1886098706504091613, 2097152, '{"termination":"completed","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO public.results VALUES ('AmtZ728krhAA', 'holdem', 'public', 1886098706731632605, NULL, '{"termination":"completed","winner":0,"deals":3,"seats":[{"place":1,"outcome":"win","score":1010.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":990.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('hqeeqdqipQl9', 'ulti', 'public', 1886098707376506845, NULL, '{"termination":"completed","winner":2,"deals":2,"seats":[{"place":2,"outcome":"loss","score":-1.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":-1.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"win","score":2.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('1iwxJvbfrIx0', 'holdem', 'public', 1886098707744557021, NULL, '{"termination":"completed","winner":2,"deals":3,"seats":[{"place":3,"outcome":"loss","score":73.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":100.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"win","score":467.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('9te3a2T2nJNN', 'liars-dice', 'public', 1886098712576397277, 2097152, '{"termination":"completed","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO public.results VALUES ('XYA03pd8X4Rc', 'chess', 'public', 1886098712615192541, NULL, '{"termination":"resignation","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":1500,"rating_after":1338,"deviation_after":290,"high_score":false},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":1500,"rating_after":1662,"deviation_after":290,"high_score":false}]}');
INSERT INTO public.results VALUES ('fm6DjMQcQfQe', 'chess', 'public', 1886098712700127197, NULL, '{"termination":"agreement","winner":null,"deals":null,"seats":[{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('SIEATuJnJZrx', 'chess', 'public', 1886098712775624669, 2097152, '{"termination":"checkmate","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO public.results VALUES ('XjbPAWxvzxm6', 'chess', 'public', 1886098712822810589, 1048576, '{"termination":"repetition","winner":null,"deals":null,"seats":[{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO public.results VALUES ('0Z46eHb0Mc5b', 'chess', 'public', 1886098712881531869, NULL, '{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('T7kW6DiH3s1A', 'chess', 'public', 1886098712970659805, NULL, '{"termination":"resignation","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('ufl7uEcwB1re', 'chess', 'public', 1886098714897943517, NULL, '{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('CG69APrM5dC5', 'chess', 'private', 1886098715006994397, NULL, '{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('yx0H4uH6nPAH', 'chess', 'private', 1886098715049986013, NULL, '{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO public.results VALUES ('zQJ5E7la7low', 'chess', 'public', 1886098715187349469, NULL, '{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES ('T7kW6DiH3s1A', 1886098712985339869, NULL, '{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"a2a3,a7a6,b2b3,a6a5","carry":null}', '[[16.0,false,null,"e2e4"],[2.0,false,null,"g8f6"],[13.0,false,null,"g1f3"],[-0.0,false,null,"e7e5"],[22.0,false,null,"b1c3"]]', NULL, NULL);


--
-- Data for Name: rulings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rulings VALUES ('LfTqGcJSh7EX', '50 50', 'A power cut', 1800019893671);


--
-- Data for Name: sanctions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sanctions VALUES ('u8IOMr1l6M9f', 'mute', 1886098714883262429, 'Insults', 1800023493671, false, 1800019893671);
INSERT INTO public.sanctions VALUES ('u8IOMr1l6M9f', 'ban', 1886098714888505309, 'More insults', NULL, false, 1800019893671);


--
-- Data for Name: saved_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.saved_games VALUES ('b6qBod1N9g8N', 'cTl8IBSEkOv0', 1886098713982535645, 'my chess', '{"snapshot":{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"a2a3,a7a6,b2b3,a6a5","carry":null},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[["Event","Casual chess game"],["Site","Parlor"],["Date","2027.01.15"],["Round","-"],["Result","*"],["TimeControl","600+0"],["Termination","unterminated"]]}', 1800019893671, 'chess', 'chess my', '');
INSERT INTO public.saved_games VALUES ('nkO8AbE45dZn', 'cTl8IBSEkOv0', 1886098714041255901, 'my reversi', '{"snapshot":{"revision":1,"setup":{"kind":"reversi","position":null},"moves":"d3,c3,b3,b2","carry":null},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[["Event","Casual reversi game"],["Date","2027"],["Result","*"],["ggf:PC","Parlor"],["ggf:DT","2027.01.15_13:31:33.UTC"],["ggf:TI","10:00/00:00/00:00"]]}', 1800019893671, 'reversi', 'my reversi', '');
INSERT INTO public.saved_games VALUES ('64f926UvILt9', 'cTl8IBSEkOv0', 1886098714088441821, 'my tictactoe', '{"snapshot":{"revision":1,"setup":{"kind":"tictactoe"},"moves":"1,2","carry":null},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[]}', 1800019893671, 'tictactoe', 'my tictactoe', '');
INSERT INTO public.saved_games VALUES ('9z9NAQ6hRpYf', 'cTl8IBSEkOv0', 1886098714183862237, 'my holdem', '{"snapshot":{"revision":1,"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"moves":"","carry":{"finished_deals":1,"standing":[990,1010]}},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[]}', 1800019893671, 'holdem', 'holdem my', '');
INSERT INTO public.saved_games VALUES ('TwUOUR6d7C24', 'cTl8IBSEkOv0', 1886098714311788509, 'my ulti', '{"snapshot":{"revision":1,"setup":{"kind":"ulti","rules":"simple","deals":2},"moves":"","carry":{"finished_deals":0,"standing":[0,0,0]}},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC","TXMZ1opsrzLq"],"visibility":"public","tags":[],"export_tags":[]}', 1800019893671, 'ulti', 'my ulti', '');
INSERT INTO public.saved_games VALUES ('qk995a0V0g6S', 'cTl8IBSEkOv0', 1886098714372605917, 'my chess', '{"snapshot":{"revision":2,"setup":{"kind":"chess","fen":null,"chess960":true,"position":719},"moves":"a2a3,a7a6,b2b3,a6a5","carry":null},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[["Event","Casual chess game"],["Site","Parlor"],["Date","2027.01.15"],["Round","-"],["Result","*"],["TimeControl","600+0"],["Termination","unterminated"]]}', 1800019893671, 'chess', 'chess my', '');
INSERT INTO public.saved_games VALUES ('AHVRv8szmSSN', 'cTl8IBSEkOv0', 1886098714431326173, 'my holdem', '{"snapshot":{"revision":1,"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"moves":"","carry":{"finished_deals":0,"standing":[40,100,500],"dealer":0}},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC","TXMZ1opsrzLq"],"visibility":"public","tags":[],"export_tags":[]}', 1800019893671, 'holdem', 'holdem my', '');
INSERT INTO public.saved_games VALUES ('NCGCXqfvSLLa', 'cTl8IBSEkOv0', 1886098714481657821, 'my custom', '{"snapshot":{"revision":1,"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"moves":"","carry":null,"steps":["move 0 roll\t2","move 0 roll\t0","move 1 roll\t0"]},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[]}', 1800019893671, 'pig', 'custom my', '');
INSERT INTO public.saved_games VALUES ('i6fLC0UvQH5i', 'cTl8IBSEkOv0', 1886098714522552285, 'my custom', '{"snapshot":{"revision":1,"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"moves":"","carry":null,"draws":[4,4,3,2,0,3,3,5,4,3],"steps":["move 0 1x1","move 1 liar\t0,3,1,5,4,5,5,1,3"]},"players":["cTl8IBSEkOv0","jn9x3UkrQ6zC"],"visibility":"public","tags":[],"export_tags":[],"partly_seen":{"by":0}}', 1800019893671, 'liars-dice', 'custom my', '');
INSERT INTO public.saved_games VALUES ('LXRSQQkPuCcD', 'cTl8IBSEkOv0', 1886098714658867165, 'Réti', '{"snapshot":{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"g1f3,d7d5,c2c4","carry":null},"players":[],"visibility":null,"tags":[["White","Réti"],["Result","*"]],"export_tags":[]}', 1800019893671, 'chess', 'réti', '* réti');


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats VALUES ('AD3kBtMc53Cu', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098705651599325);
INSERT INTO public.seats VALUES ('AD3kBtMc53Cu', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098705651599325);
INSERT INTO public.seats VALUES ('TDYlp8dfA07w', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098705766942685);
INSERT INTO public.seats VALUES ('TDYlp8dfA07w', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098705766942685);
INSERT INTO public.seats VALUES ('GclwZhavdzse', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'reversi', 1886098705792108509);
INSERT INTO public.seats VALUES ('GclwZhavdzse', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'reversi', 1886098705792108509);
INSERT INTO public.seats VALUES ('WmhxwPIHZfdW', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'expired', 'chess', 1886098705844537309);
INSERT INTO public.seats VALUES ('zAjPKR99fftz', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'reversi', 1886098705883334621);
INSERT INTO public.seats VALUES ('zAjPKR99fftz', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'reversi', 1886098705883334621);
INSERT INTO public.seats VALUES ('oUR5SxI48RgX', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'tictactoe', 1886098706435934173);
INSERT INTO public.seats VALUES ('oUR5SxI48RgX', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'tictactoe', 1886098706435934173);
INSERT INTO public.seats VALUES ('P8UAxJcSQRMJ', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'holdem', 1886098706515625949);
INSERT INTO public.seats VALUES ('P8UAxJcSQRMJ', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'holdem', 1886098706515625949);
INSERT INTO public.seats VALUES ('ja70P6UvrNda', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'ulti', 1886098706742118365);
INSERT INTO public.seats VALUES ('ja70P6UvrNda', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'ulti', 1886098706742118365);
INSERT INTO public.seats VALUES ('ja70P6UvrNda', 2, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'ulti', 1886098706742118365);
INSERT INTO public.seats VALUES ('nCPhwJvQClXh', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'holdem', 1886098707383846877);
INSERT INTO public.seats VALUES ('nCPhwJvQClXh', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'holdem', 1886098707383846877);
INSERT INTO public.seats VALUES ('nCPhwJvQClXh', 2, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'holdem', 1886098707383846877);
INSERT INTO public.seats VALUES ('0kSXspIj1rjv', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'pig', 1886098707756091357);
INSERT INTO public.seats VALUES ('0kSXspIj1rjv', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'pig', 1886098707756091357);
INSERT INTO public.seats VALUES ('c4dvsm4mVqOp', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'liars-dice', 1886098712394991581);
INSERT INTO public.seats VALUES ('c4dvsm4mVqOp', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'liars-dice', 1886098712394991581);
INSERT INTO public.seats VALUES ('DXx2KZVTeiw1', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712586880989);
INSERT INTO public.seats VALUES ('DXx2KZVTeiw1', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098712586880989);
INSERT INTO public.seats VALUES ('1XW3I6TlPxej', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712620435421);
INSERT INTO public.seats VALUES ('1XW3I6TlPxej', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098712620435421);
INSERT INTO public.seats VALUES ('7WrWMmJgYulD', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712649795549);
INSERT INTO public.seats VALUES ('7WrWMmJgYulD', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098712649795549);
INSERT INTO public.seats VALUES ('RRiHOJ4MOSjX', 0, 'jn9x3UkrQ6zC', true, false, 'received', 'open', 'chess', 1886098712704321501);
INSERT INTO public.seats VALUES ('RRiHOJ4MOSjX', 1, 'cTl8IBSEkOv0', false, true, 'sent', 'open', 'chess', 1886098712704321501);
INSERT INTO public.seats VALUES ('GQ70UAj4LsJj', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712714807261);
INSERT INTO public.seats VALUES ('GQ70UAj4LsJj', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098712714807261);
INSERT INTO public.seats VALUES ('vhM2nr5XHz1t', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712741021661);
INSERT INTO public.seats VALUES ('vhM2nr5XHz1t', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098712741021661);
INSERT INTO public.seats VALUES ('VCzZglOa4ywA', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712829102045);
INSERT INTO public.seats VALUES ('VCzZglOa4ywA', 1, 'D5K6w3RSGYGN', true, true, 'received', 'accepted', 'chess', 1886098712829102045);
INSERT INTO public.seats VALUES ('rTmDD44yToak', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098712909842397);
INSERT INTO public.seats VALUES ('rTmDD44yToak', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098712909842397);
INSERT INTO public.seats VALUES ('Vkjdn7kmdj5Z', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098713935349725);
INSERT INTO public.seats VALUES ('Vkjdn7kmdj5Z', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098713935349725);
INSERT INTO public.seats VALUES ('U0k05DlnQ9le', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'reversi', 1886098713991972829);
INSERT INTO public.seats VALUES ('U0k05DlnQ9le', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'reversi', 1886098713991972829);
INSERT INTO public.seats VALUES ('X1mBhQbi4a91', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'tictactoe', 1886098714049644509);
INSERT INTO public.seats VALUES ('X1mBhQbi4a91', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'tictactoe', 1886098714049644509);
INSERT INTO public.seats VALUES ('jb7R2SZeRRKZ', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'holdem', 1886098714095781853);
INSERT INTO public.seats VALUES ('jb7R2SZeRRKZ', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'holdem', 1886098714095781853);
INSERT INTO public.seats VALUES ('jnSxW40WcP9C', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'ulti', 1886098714192250845);
INSERT INTO public.seats VALUES ('jnSxW40WcP9C', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'ulti', 1886098714192250845);
INSERT INTO public.seats VALUES ('jnSxW40WcP9C', 2, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'ulti', 1886098714192250845);
INSERT INTO public.seats VALUES ('RF8K7kxgVvo6', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098714322274269);
INSERT INTO public.seats VALUES ('RF8K7kxgVvo6', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098714322274269);
INSERT INTO public.seats VALUES ('imU6yaDzxQpn', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'holdem', 1886098714379945949);
INSERT INTO public.seats VALUES ('imU6yaDzxQpn', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'holdem', 1886098714379945949);
INSERT INTO public.seats VALUES ('imU6yaDzxQpn', 2, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'holdem', 1886098714379945949);
INSERT INTO public.seats VALUES ('AFLoE1aUfh30', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'pig', 1886098714438666205);
INSERT INTO public.seats VALUES ('AFLoE1aUfh30', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'pig', 1886098714438666205);
INSERT INTO public.seats VALUES ('ds3nDlVBdeDi', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'liars-dice', 1886098714486900701);
INSERT INTO public.seats VALUES ('ds3nDlVBdeDi', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'liars-dice', 1886098714486900701);
INSERT INTO public.seats VALUES ('8hFlsgha4sHg', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'goofspiel', 1886098714542475229);
INSERT INTO public.seats VALUES ('8hFlsgha4sHg', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'goofspiel', 1886098714542475229);
INSERT INTO public.seats VALUES ('9NXsfBjDRGdE', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098714586515421);
INSERT INTO public.seats VALUES ('9NXsfBjDRGdE', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098714586515421);
INSERT INTO public.seats VALUES ('Dqm2h9vsE6yV', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'reversi', 1886098714649429981);
INSERT INTO public.seats VALUES ('Dqm2h9vsE6yV', 1, 'bot:2', true, true, 'received', 'accepted', 'reversi', 1886098714649429981);
INSERT INTO public.seats VALUES ('sTIlJSPGYidv', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098714665158621);
INSERT INTO public.seats VALUES ('sTIlJSPGYidv', 1, 'jn9x3UkrQ6zC', true, true, 'received', 'accepted', 'chess', 1886098714665158621);
INSERT INTO public.seats VALUES ('vcbQCkcBPPKF', 1, 'cTl8IBSEkOv0', false, true, 'sent', 'withdrawn', 'chess', 1886098714678790109);
INSERT INTO public.seats VALUES ('wjXWnL235vb7', 0, 'jn9x3UkrQ6zC', true, false, 'received', 'declined', 'chess', 1886098714686130141);
INSERT INTO public.seats VALUES ('wjXWnL235vb7', 1, 'cTl8IBSEkOv0', false, true, 'sent', 'declined', 'chess', 1886098714686130141);
INSERT INTO public.seats VALUES ('Eqig010AaihV', 0, 'TXMZ1opsrzLq', false, true, 'received', 'open', 'ulti', 1886098714699761629);
INSERT INTO public.seats VALUES ('Eqig010AaihV', 2, 'cTl8IBSEkOv0', false, true, 'sent', 'open', 'ulti', 1886098714699761629);
INSERT INTO public.seats VALUES ('ZCULofcKfaDU', 0, 'cTl8IBSEkOv0', true, false, 'received', 'open', 'holdem', 1886098714711295965);
INSERT INTO public.seats VALUES ('ZCULofcKfaDU', 1, 'jn9x3UkrQ6zC', false, true, 'sent', 'open', 'holdem', 1886098714711295965);
INSERT INTO public.seats VALUES ('E2JEctRe4eZb', 1, 'TXMZ1opsrzLq', false, true, 'sent', 'open', 'tictactoe', 1886098714720733149);
INSERT INTO public.seats VALUES ('Kx1UP9gTWuED', 0, 'cTl8IBSEkOv0', false, true, 'sent', 'accepted', 'chess', 1886098714801473501);
INSERT INTO public.seats VALUES ('QAK5BUNPOS8d', 0, 'TXMZ1opsrzLq', false, true, 'sent', 'accepted', 'chess', 1886098714984974301);
INSERT INTO public.seats VALUES ('QAK5BUNPOS8d', 1, 'cTl8IBSEkOv0', true, true, 'received', 'accepted', 'chess', 1886098714984974301);
INSERT INTO public.seats VALUES ('Kx1UP9gTWuED', 1, 'u8IOMr1l6M9f', true, true, 'received', 'accepted', 'chess', 1886098714801473501);
INSERT INTO public.seats VALUES ('PmuuLnPz6LoY', 0, 'jn9x3UkrQ6zC', false, true, 'sent', 'accepted', 'chess', 1886098715026917341);
INSERT INTO public.seats VALUES ('PmuuLnPz6LoY', 1, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'chess', 1886098715026917341);
INSERT INTO public.seats VALUES ('AG3CtPQcsRXg', 0, 'jn9x3UkrQ6zC', false, true, 'sent', 'accepted', 'chess', 1886098715104511965);
INSERT INTO public.seats VALUES ('AG3CtPQcsRXg', 1, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'chess', 1886098715104511965);
INSERT INTO public.seats VALUES ('EdJQWZY1Q7OL', 0, 'TXMZ1opsrzLq', false, true, 'sent', 'accepted', 'chess', 1886098715153795037);
INSERT INTO public.seats VALUES ('EdJQWZY1Q7OL', 1, 'cTl8IBSEkOv0', true, true, 'received', 'accepted', 'chess', 1886098715153795037);
INSERT INTO public.seats VALUES ('i52Qfdy091N3', 0, 'jn9x3UkrQ6zC', false, true, 'sent', 'accepted', 'chess', 1886098715208320989);
INSERT INTO public.seats VALUES ('i52Qfdy091N3', 1, 'TXMZ1opsrzLq', true, true, 'received', 'accepted', 'chess', 1886098715208320989);


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES ('mode', 'sandbox');
INSERT INTO public.settings VALUES ('signing_key', 'UG95hGhrJ7sbZPcF0d7wdNN3tVDfFuvJEJoKMS5SikgsxIfxb3QYbKGYdsEsjxrG');
INSERT INTO public.settings VALUES ('frozen_at', '1798723893671');
INSERT INTO public.settings VALUES ('heartbeat', '{"at":1798723902809,"outages":[]}');
INSERT INTO public.settings VALUES ('clock_advance_ms', '1296000000');
INSERT INTO public.settings VALUES ('sandbox', '{"start_time":null,"resets":0,"faults":[]}');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('iH7mlMOqaHeI', 'cTl8IBSEkOv0', 1886098705591830493, NULL, 0, 1798723893671, 1798723893671, NULL);
INSERT INTO public.tokens VALUES ('dOWadXOR6K3Y', 'jn9x3UkrQ6zC', 1886098705610704861, NULL, 0, 1798723893671, 1798723893671, NULL);
INSERT INTO public.tokens VALUES ('7rieQ2IW5lJ8', 'TXMZ1opsrzLq', 1886098705623287773, NULL, 0, 1798723893671, 1798723893671, NULL);
INSERT INTO public.tokens VALUES ('hg9xb6hBRqec', 'jnOcnk9lljq5', 1886098714734365661, NULL, 0, 1800019893671, 1800019893671, NULL);
INSERT INTO public.tokens VALUES ('aEGRzebe2JcK', 'u8IOMr1l6M9f', 1886098714739608541, NULL, 0, 1800019893671, 1800019893671, NULL);
INSERT INTO public.tokens VALUES ('vDTOluGqLEBt', 'cTl8IBSEkOv0', 1886098714917865437, 'reader', 0, 1800019893671, 1800019893671, 'read');
INSERT INTO public.tokens VALUES ('auxjzrdY0WEV', 'kEvsROZ15oC9', 1886098714923108317, NULL, 0, 1800019893671, 1800019893671, NULL);
INSERT INTO public.tokens VALUES ('fsvqkT6nJIWB', 'cTl8IBSEkOv0', 1886098715303741405, 'frozen', 0, 1800019893671, 1800019893671, NULL);


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tournaments VALUES ('7ZI6tRwW2Eud', 1886098715065714653, 5, 'running', 'cTl8IBSEkOv0', 'cTl8IBSEkOv0', 'chess', 'public', '{"name":"Open","format":"swiss","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":2,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":1000}', 3, 1, NULL, NULL, 1800019893671, 1800019893671, NULL);
INSERT INTO public.tournaments VALUES ('zFqIPd2apx89', 1886098715114997725, 10, 'running', 'cTl8IBSEkOv0', 'cTl8IBSEkOv0', 'chess', 'public', '{"name":"League","format":"round_robin","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":64}', 3, 2, NULL, NULL, 1800019893671, 1800019893671, NULL);
INSERT INTO public.tournaments VALUES ('uFkPn7ShcEa5', 1886098714928351197, 8, 'finished', 'cTl8IBSEkOv0', 'cTl8IBSEkOv0 jn9x3UkrQ6zC TXMZ1opsrzLq cTl8IBSEkOv0', 'chess', 'private', '{"name":"Cup","format":"knockout","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"private","max_players":1000}', 3, 2, NULL, NULL, 1800019893671, 1800019893671, 1800019893671);
INSERT INTO public.tournaments VALUES ('MMjoy39xrLN6', 1886098715232438237, 1, 'open', 'cTl8IBSEkOv0', 'cTl8IBSEkOv0', 'chess', 'public', '{"name":"Next month","format":"round_robin","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":2,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":64}', 4, 0, NULL, NULL, 1800019893671, NULL, NULL);
INSERT INTO public.tournaments VALUES ('c25O0EeYcqqF', 1886098715277527005, 2, 'cancelled', 'cTl8IBSEkOv0', 'cTl8IBSEkOv0', 'chess', 'public', '{"name":"Called off","format":"knockout","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":1000}', 3, 0, NULL, NULL, 1800019893671, NULL, 1800019893671);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('bot:1', NULL, 'bot:1', 'bot:1', NULL, NULL, NULL, false, 0, 'bot:l', 0, 'member', false, 0, false);
INSERT INTO public.users VALUES ('bot:2', NULL, 'bot:2', 'bot:2', NULL, NULL, NULL, false, 0, 'bot:2', 0, 'member', false, 0, false);
INSERT INTO public.users VALUES ('bot:3', NULL, 'bot:3', 'bot:3', NULL, NULL, NULL, false, 0, 'bot:3', 0, 'member', false, 0, false);
INSERT INTO public.users VALUES ('bot:4', NULL, 'bot:4', 'bot:4', NULL, NULL, NULL, false, 0, 'bot:4', 0, 'member', false, 0, false);
INSERT INTO public.users VALUES ('jnOcnk9lljq5', 1886098714734364637, 'visitor', 'visitor', NULL, NULL, NULL, false, 1800019893671, 'vlsltor', 0, 'member', false, 0, false);
INSERT INTO public.users VALUES ('u8IOMr1l6M9f', 1886098714739607517, 'rude', 'rude', 'rude@example.org', 'rude@example.org', '$argon2id$v=19$m=8,t=1,p=1$ANp2C3xKSXanBU18x1m9WA$DvolBar3s8v/SGUBJlpgetpJSbCwbt/iH/4F1W1RITA', false, 1800019893671, 'rude', 1, 'member', false, 0, false);
INSERT INTO public.users VALUES ('D5K6w3RSGYGN', NULL, NULL, NULL, NULL, NULL, NULL, false, 1798723893671, NULL, 1, 'member', false, 0, false);
INSERT INTO public.users VALUES ('kEvsROZ15oC9', 1886098714922059741, 'program', 'program', NULL, NULL, '$argon2id$v=19$m=8,t=1,p=1$K+o47F/feD97+7hroiD1oA$HZxd7Q6sn0zut1pNQukMgtLCV27Xqvp4Q11ZJwItkgo', false, 1800019893671, 'prograrn', 0, 'member', true, 0, false);
INSERT INTO public.users VALUES ('cTl8IBSEkOv0', 1886098705579247581, 'north', 'north', 'north@example.org', 'north@example.org', '$argon2id$v=19$m=8,t=1,p=1$+p/u2xX0brmxoqWGPPM/NQ$BSrvT1NLTtG11mJFjlv5lJMx2rhFnFgfyjDjVWF/Hk8', false, 1798723893671, 'north', 39, 'admin', false, 1, false);
INSERT INTO public.users VALUES ('TXMZ1opsrzLq', 1886098705622239197, 'east', 'east', 'east@example.org', 'east@example.org', '$argon2id$v=19$m=8,t=1,p=1$AHw3km56In5oCsmnY1o8aQ$b7+g0HV+FALK/+No4SQy4J7cMxLglEzGWEJbm/cJUCM', false, 1798723893671, 'east', 11, 'member', false, 0, false);
INSERT INTO public.users VALUES ('jn9x3UkrQ6zC', 1886098705607559133, 'south', 'south', 'south@example.org', 'south@example.org', '$argon2id$v=19$m=8,t=1,p=1$Di++1Zvn9suPNQrqhLkS3Q$6UAza+0pkZGQHHGLTjZPMr2q5Kd1BKxerEKtpVj9ARU', false, 1798723893671, 'south', 34, 'moderator', false, 0, false);


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


--
-- Name: blocks blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (user_id, blocked_id);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, user_id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);


--
-- Name: invitations invitations_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_secret_hash_key UNIQUE (secret_hash);


--
-- Name: joins joins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.joins
    ADD CONSTRAINT joins_pkey PRIMARY KEY (challenge_id, user_id);


--
-- Name: mails mails_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (id);


--
-- Name: mails mails_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_secret_hash_key UNIQUE (secret_hash);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (game_id, seq);


--
-- Name: modules modules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.modules
    ADD CONSTRAINT modules_pkey PRIMARY KEY (hash);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_id, seq);


--
-- Name: pairings pairings_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_game_id_key UNIQUE (game_id);


--
-- Name: pairings pairings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (id);


--
-- Name: pairings pairings_tournament_id_round_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_tournament_id_round_number_key UNIQUE (tournament_id, round, number);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (game_id, seat);


--
-- Name: presence presence_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (place, user_id);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (user_id, key);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (user_id, kind);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game_id);


--
-- Name: reviews reviews_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);


--
-- Name: reviews reviews_save_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_save_id_key UNIQUE (save_id);


--
-- Name: rulings rulings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (pairing_id);


--
-- Name: sanctions sanctions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_pkey PRIMARY KEY (user_id, type);


--
-- Name: saved_games saved_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_games
    ADD CONSTRAINT saved_games_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (challenge_id, seat);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: users users_email_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key_key UNIQUE (email_key);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: users users_username_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_username_key_key UNIQUE (username_key);


--
-- Name: visits visits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (user_id);


--
-- Name: audit_by_actor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_by_actor ON public.audit USING btree (actor_id, ordinal);


--
-- Name: audit_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_by_age ON public.audit USING btree (ordinal);


--
-- Name: audit_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_by_user ON public.audit USING btree (user_id, ordinal);


--
-- Name: blocks_by_blocked; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);


--
-- Name: challenges_by_free_seat; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_free_seat ON public.challenges USING btree (visibility, has_free_seat, kind, ordinal) WHERE (status = 'open'::text);


--
-- Name: challenges_expiring; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_expiring ON public.challenges USING btree (expires_at) WHERE (status = 'open'::text);


--
-- Name: challenges_long; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_long ON public.challenges USING btree (creator_id, resumed_plies) WHERE (resumed_plies IS NOT NULL);


--
-- Name: challenges_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_open ON public.challenges USING btree (visibility, kind, ordinal) WHERE (status = 'open'::text);


--
-- Name: challenges_unplayed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_unplayed ON public.challenges USING btree (expires_at) WHERE (game_id IS NULL);


--
-- Name: challenges_while_online; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_while_online ON public.challenges USING btree (created_at) WHERE ((status = 'open'::text) AND while_online);


--
-- Name: entrants_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_by_user ON public.entrants USING btree (user_id, tournament_status, ordinal);


--
-- Name: games_active; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_active ON public.games USING btree (visibility, status, has_bot, kind, ordinal) WHERE (status = 'active'::text);


--
-- Name: games_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_age ON public.games USING btree (visibility, status, kind, ordinal);


--
-- Name: games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_due ON public.games USING btree (wake_at) WHERE (wake_at IS NOT NULL);


--
-- Name: games_with_bots; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_with_bots ON public.games USING btree (bot_at) WHERE (bot_at IS NOT NULL);


--
-- Name: invitations_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_age ON public.invitations USING btree (ordinal);


--
-- Name: invitations_by_creator; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_creator ON public.invitations USING btree (creator_id, ordinal);


--
-- Name: invitations_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_user ON public.invitations USING btree (used_by);


--
-- Name: joins_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX joins_by_user ON public.joins USING btree (user_id, number);


--
-- Name: mails_by_mailbox; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mails_by_mailbox ON public.mails USING btree (mailbox_hash, created_at);


--
-- Name: mails_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mails_by_user ON public.mails USING btree (user_id, ordinal);


--
-- Name: mails_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mails_due ON public.mails USING btree (send_at) WHERE (send_at IS NOT NULL);


--
-- Name: messages_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_user ON public.messages USING btree (user_id, game_id);


--
-- Name: modules_by_kind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX modules_by_kind ON public.modules USING btree (kind);


--
-- Name: pairings_with_news; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pairings_with_news ON public.pairings USING btree (tournament_id) WHERE is_news;


--
-- Name: players_games; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_games ON public.players USING btree (user_id, status, visibility, kind, ordinal);


--
-- Name: players_high_scores; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_high_scores ON public.players USING btree (user_id, visibility, kind, high_score, finished_ordinal) WHERE (high_score IS NOT NULL);


--
-- Name: players_opponents; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_opponents ON public.players USING btree (user_id, opponent_id, visibility, kind, finished_ordinal) WHERE (finished_ordinal IS NOT NULL);


--
-- Name: players_ratings; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_ratings ON public.players USING btree (user_id, kind, finished_ordinal) WHERE (rated AND (finished_ordinal IS NOT NULL));


--
-- Name: players_results; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_results ON public.players USING btree (user_id, visibility, kind, finished_ordinal) WHERE (finished_ordinal IS NOT NULL);


--
-- Name: presence_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX presence_by_time ON public.presence USING btree (place, seen_at);


--
-- Name: receipts_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);


--
-- Name: receipts_of_saves; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_of_saves ON public.receipts USING btree (user_id) WHERE (location ~~ '/v1/saved-games/%'::text);


--
-- Name: records_by_points; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX records_by_points ON public.records USING btree (kind, bot_account, points, seniority);


--
-- Name: records_by_rating; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX records_by_rating ON public.records USING btree (kind, bot_account, rating_order, seniority) WHERE (rating_order IS NOT NULL);


--
-- Name: records_established; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX records_established ON public.records USING btree (established_until) WHERE (established_until IS NOT NULL);


--
-- Name: reports_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_age ON public.reports USING btree (status, ordinal);


--
-- Name: reports_by_reporter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id, ordinal);


--
-- Name: reports_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_user ON public.reports USING btree (user_id);


--
-- Name: results_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_age ON public.results USING btree (visibility, kind, finished_ordinal);


--
-- Name: results_high_scores; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_high_scores ON public.results USING btree (visibility, kind, high_score, finished_ordinal) WHERE (high_score IS NOT NULL);


--
-- Name: reviews_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reviews_by_user ON public.reviews USING btree (user_id, ordinal) WHERE (user_id IS NOT NULL);


--
-- Name: reviews_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reviews_due ON public.reviews USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: sanctions_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_age ON public.sanctions USING btree (ordinal);


--
-- Name: sanctions_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_unfinished ON public.sanctions USING btree (ordinal) WHERE unfinished;


--
-- Name: saved_games_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX saved_games_by_user ON public.saved_games USING btree (user_id, ordinal);


--
-- Name: saved_games_unfilled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX saved_games_unfilled ON public.saved_games USING btree (id) WHERE (kind IS NULL);


--
-- Name: seats_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_user ON public.seats USING btree (user_id, status, role, kind, ordinal);


--
-- Name: tokens_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_by_user ON public.tokens USING btree (user_id, ordinal);


--
-- Name: tokens_expiring; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_expiring ON public.tokens USING btree (rotated_at) WHERE (name IS NULL);


--
-- Name: tournaments_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_age ON public.tournaments USING btree (visibility, status, kind, ordinal);


--
-- Name: tournaments_by_organiser; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser_id, status, ordinal);


--
-- Name: tournaments_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_due ON public.tournaments USING btree (wake_at) WHERE (wake_at IS NOT NULL);


--
-- Name: users_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_age ON public.users USING btree (ordinal);


--
-- Name: users_by_look; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_look ON public.users USING btree (username_look) WHERE (username IS NOT NULL);


--
-- Name: users_guests; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_guests ON public.users USING btree (created_at) WHERE ((password_hash IS NULL) AND (ordinal IS NOT NULL));


--
-- Name: users_leaving; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_leaving ON public.users USING btree (id) WHERE leaving;


--
-- Name: users_staff; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_staff ON public.users USING btree (ordinal) WHERE (role <> 'member'::text);


--
-- Name: audit audit_actor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id);


--
-- Name: audit audit_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: blocks blocks_blocked_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.users(id);


--
-- Name: blocks blocks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: challenges challenges_creator_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.users(id);


--
-- Name: entrants entrants_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);


--
-- Name: entrants entrants_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: invitations invitations_creator_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.users(id);


--
-- Name: invitations invitations_used_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_used_by_fkey FOREIGN KEY (used_by) REFERENCES public.users(id);


--
-- Name: joins joins_challenge_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.joins
    ADD CONSTRAINT joins_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;


--
-- Name: joins joins_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.joins
    ADD CONSTRAINT joins_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: mails mails_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: messages messages_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);


--
-- Name: messages messages_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: pairings pairings_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);


--
-- Name: players players_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);


--
-- Name: players players_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: receipts receipts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: records records_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: reports reports_reporter_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.users(id);


--
-- Name: reports reports_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: results results_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);


--
-- Name: reviews reviews_save_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_save_id_fkey FOREIGN KEY (save_id) REFERENCES public.saved_games(id) ON DELETE CASCADE;


--
-- Name: reviews reviews_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: rulings rulings_pairing_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_pairing_id_fkey FOREIGN KEY (pairing_id) REFERENCES public.pairings(id);


--
-- Name: sanctions sanctions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: saved_games saved_games_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_games
    ADD CONSTRAINT saved_games_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: seats seats_challenge_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;


--
-- Name: seats seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: tokens tokens_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: tournaments tournaments_organiser_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.users(id);


--
-- Name: visits visits_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- PostgreSQL database dump complete
--


