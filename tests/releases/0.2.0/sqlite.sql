BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'schema','2026-12-31 13:31:22',1,X'EC116CC508F5440FEC1E3326E3A9F008AE774D7016C18E10C4B43BFBBC2B18FC976DC3A7B3DD4733CAE07A6FECD379A2',19764459);
INSERT INTO "_sqlx_migrations" VALUES(2,'seats','2026-12-31 13:31:22',1,X'742CF62CFF18EEF9F235F64A95737339E5AF5D4B69A2E2D0D9B83834B224354CAD5FFDACBDA2B74F149D252C201DEDA3',20058957);
INSERT INTO "_sqlx_migrations" VALUES(3,'looks','2026-12-31 13:31:23',1,X'E15EB021332741C40005CC460F7CC24AAAD60030F94D5C22817B83CC972532DD418931CB7DD4DF822D36C803E9EBE0C5',19961222);
INSERT INTO "_sqlx_migrations" VALUES(4,'resumed_plies','2026-12-31 13:31:23',1,X'D1B828161F9FE3BEFFACE26DA9D12902D6ADE233A193760DCD2DFB77E2D5195DD5DC3540C249442075239737F0C74BE6',15952483);
INSERT INTO "_sqlx_migrations" VALUES(5,'visits','2026-12-31 13:31:23',1,X'4F70FE880D25235BAC4EA29905A2EFC94997E9884539B8D03844B9903B33A28DF2E0BFEF179DB5BEC7BF715E8C27A0AF',11995851);
INSERT INTO "_sqlx_migrations" VALUES(6,'rating_range','2026-12-31 13:31:23',1,X'AF703F48040825A39ACE80075D1C11E9A285A10D8F98507E592E62AC2395FD042BC30A2EA4DE6351707A42D43C1CBD72',15936669);
INSERT INTO "_sqlx_migrations" VALUES(7,'chat_edits','2026-12-31 13:31:23',1,X'DD96FF5B0E10A299A979951D10C999722891C6103F216FA7C2E9A655B368F2947A88C6C95BDF01077CB86B696134D194',17158451);
INSERT INTO "_sqlx_migrations" VALUES(8,'joins','2026-12-31 13:31:23',1,X'AE412674F4924993B96B9B27FB89AED9D9A28B9FBEFCE5499B1DD18E4F348B74771F279C07D4419A6225F72C66A0DD2C',19985598);
INSERT INTO "_sqlx_migrations" VALUES(9,'list_filters','2026-12-31 13:31:23',1,X'C45D95FC6F845044C0C9290F6A95EE3ED4AA512CFF4C275C8FBC92E9BF0A2CD1E6CFC403EC14DDFC7B65101B9824CE0B',19975613);
INSERT INTO "_sqlx_migrations" VALUES(10,'has_rating','2026-12-31 13:31:23',1,X'0518EF263FC2DC8EF208260394D5F2EDACAD2ABCA0827808003585F6DD008A602DBBFC6886BB5967F80EC8B3DBDE4659',19930286);
INSERT INTO "_sqlx_migrations" VALUES(11,'saved_game_search','2026-12-31 13:31:23',1,X'0F52F296A798484D4E8157E5AECD2F7575A75A8B53A887B11740C2B62A84EF62097CC12C1E0FA2A58911393326F03484',15947656);
INSERT INTO "_sqlx_migrations" VALUES(12,'modules','2026-12-31 13:31:23',1,X'6EF55D57301317DA65EEFB6C153DE923852DC6403FEB6E4FF18A7FAAA4E6DD656A16E67D3895E1BAFF0C14895642B14B',19998388);
INSERT INTO "_sqlx_migrations" VALUES(13,'badges','2026-12-31 13:31:23',1,X'D31568DA77B8C9A5DF2DF2B7B13829298BE3947F751D5B4A7A8B201B2A1056CB838A637B5E17F955AD4AD61DFC736E40',29640067);
INSERT INTO "_sqlx_migrations" VALUES(14,'ratings','2026-12-31 13:31:23',1,X'627E24749144403C47C29EDFDB78251582F51157F4B45D2927CB0DBC0F595ADACD9897C5876FD3565CDBFD7E2301D55E',19982724);
INSERT INTO "_sqlx_migrations" VALUES(15,'opponents','2026-12-31 13:31:23',1,X'332176B925E56E41072279242A5A26C155CA9D8D6B00FFA5C6A45B7BC32A4F20DFBF6D631AAE3650BC240BB17E454872',19972048);
INSERT INTO "_sqlx_migrations" VALUES(16,'scopes','2026-12-31 13:31:23',1,X'E6FF4AD4B407BC96C9E72FD57C3E5C5C5150E433F419991AA6F13211422F1A74678B2D7166CB3266D44FCBB289FDE35B',19606012);
INSERT INTO "_sqlx_migrations" VALUES(17,'audit','2026-12-31 13:31:23',1,X'C871C7F46B055061AC87C07181E93614B78864B4BEB46813BD751A07275EA101372EE5ACB2D80F0006251F4962801886',20019489);
INSERT INTO "_sqlx_migrations" VALUES(18,'sanctions','2026-12-31 13:31:23',1,X'6895F3965456235888303727F1AAF7C44C3DC08C19C6D1B921F9C3B35C1DA9D990827E43D728B886E17A93A461811EA6',16001316);
INSERT INTO "_sqlx_migrations" VALUES(19,'reports','2026-12-31 13:31:23',1,X'9688C6C7466E373AB58DF3F9F1B9C4D4C6730B6DB8E599ED520EBE472DC7E555440595220CE63C962B18B09879310D2F',15961132);
INSERT INTO "_sqlx_migrations" VALUES(20,'blocks','2026-12-31 13:31:23',1,X'F229DF403484D88817B29B4471BFC40309FF2CD0ABC8F8B7B09548122D6136F5AEC8931E75833F5C0DDC2F4618DC54A2',19929875);
INSERT INTO "_sqlx_migrations" VALUES(21,'invitations','2026-12-31 13:31:23',1,X'D4E311FC455FCE4598E1379C628580ADD4CF17C05E9FB27113907A99B3848007F6351F3FAFB6BBAC4D7B30CF971F5A5B',16242786);
INSERT INTO "_sqlx_migrations" VALUES(22,'mails','2026-12-31 13:31:23',1,X'AE0B3EA0570FE1A7855114AD63BC5FAE62201FE56F2C3046F0C8488707A3C1E019196B4F2CEF903C345ACBC661AAFC41',19978769);
INSERT INTO "_sqlx_migrations" VALUES(23,'tournaments','2026-12-31 13:31:23',1,X'27C7172F8863FB5B322C1AC1D7054F482790C75933E0EE9CA58AB2803B9733E6FC4C8692C25839E6CCBA53ED7B8EF0E0',19971467);
INSERT INTO "_sqlx_migrations" VALUES(24,'master','2026-12-31 13:31:23',1,X'DC3B1EE0E17599EE8685A310053E6B9D598D343F3A2E18A235A5070EFCF6927944BA156D37CE1585D4895D9726EF613B',19952069);
INSERT INTO "_sqlx_migrations" VALUES(25,'reviews','2026-12-31 13:31:23',1,X'E3CBE780DD11E41D7498FC33892CC8FF8B9EDD6D4561BBF9F7AEA433AC6D36ACA7DE3787B69C518CEA611C611A6AA786',20096013);
CREATE TABLE audit (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    action TEXT NOT NULL,
    actor_id TEXT REFERENCES users,
    user_id TEXT REFERENCES users,
    reason TEXT,
    role TEXT,
    ends_at BIGINT,
    game_id TEXT,
    item_id TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "audit" VALUES('ZGK8xRALjGtx',1886098703755773675,'set_role',NULL,'sFzd3tZzGsRc',NULL,'admin',NULL,NULL,NULL,1800019883892);
INSERT INTO "audit" VALUES('I0NKpIN1hycq',1886098703775696619,'set_role','sFzd3tZzGsRc','4e05JnKu8tB8',NULL,'moderator',NULL,NULL,NULL,1800019883892);
INSERT INTO "audit" VALUES('9sEAQTKHqFMu',1886098703840708331,'delete_message','4e05JnKu8tB8','KStXenluV9Kg','Insult',NULL,NULL,'R6TopJ84RhGn','pPo70RANy6Df',1800019883892);
INSERT INTO "audit" VALUES('P5tyMr6DuDpk',1886098703849096939,'close_report','4e05JnKu8tB8','KStXenluV9Kg','Deleted it',NULL,NULL,NULL,'YSg0RuSQck2y',1800019883892);
INSERT INTO "audit" VALUES('8P3nDgCQ0L4i',1886098703857486571,'mute','4e05JnKu8tB8','KStXenluV9Kg','Insults',NULL,1800023483892,NULL,NULL,1800019883892);
INSERT INTO "audit" VALUES('ihYN0MbQDf0I',1886098703861680875,'ban','4e05JnKu8tB8','KStXenluV9Kg','More insults',NULL,NULL,NULL,NULL,1800019883892);
INSERT INTO "audit" VALUES('ghAshof1ePMb',1886098703878458091,'create_invitation','sFzd3tZzGsRc',NULL,NULL,NULL,NULL,NULL,'TtdOJVCh3DTf',1800019883892);
CREATE TABLE blocks (
    user_id TEXT NOT NULL REFERENCES users,
    blocked_id TEXT NOT NULL REFERENCES users,
    ordinal BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('sFzd3tZzGsRc','KStXenluV9Kg',1886098703854339819,1800019883892);
CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    visibility TEXT NOT NULL,
    creator_id TEXT NOT NULL REFERENCES users,
    terms TEXT NOT NULL,
    -- The snapshot that the game is played on from.
    resumes TEXT,
    rigging TEXT,
    while_online BOOLEAN NOT NULL,
    game_id TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
, resumed_plies BIGINT, rating_range BIGINT, has_free_seat BOOLEAN NOT NULL DEFAULT FALSE) WITHOUT ROWID;
INSERT INTO "challenges" VALUES('0wlAAmvbSiSZ',1886098695464683243,'reversi','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'LjbZyJBbzYgX',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('1tQbfoLy24tL',1886098703149696747,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'LvEnUZR4GDZf',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('4BnBxaNRIsgL',1886098695345145579,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":60,"increment_s":1},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'DtCOwphRg0z9',1798723883892,1798727483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('4wfTzr5YttYo',1886098703396112107,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null,"chess960":true},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'O4lXU4of0tU2',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('5kHqEUP9A7MN',1886098703497823979,'pig','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'hJj2P0HT5vhn',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('9guqWqucHd8O',1886098701485606635,'liars-dice','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'QYVwwCzBF8Eh',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('ALRjdB1oKB9b',1886098703681324779,'reversi','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":true}',NULL,NULL,0,'uiRRMnyh2O28',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('B6ELtDPr6xDm',1886098703442249451,'holdem','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'EA44tOHnt15w',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('BQuxfpeecl2l',1886098701756139243,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'eBxJT5aOEIrh',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('CwZNc32Yi5V4',1886098703723267819,'ulti','open','public','sFzd3tZzGsRc','{"setup":{"kind":"ulti","rules":"simple","deals":3},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,NULL,0,NULL,1800019883892,1800023483892,NULL,NULL,1);
INSERT INTO "challenges" VALUES('DmqwJMSrQM6A',1886098701651281643,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'OxQClICnzXeZ',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('FR6HIhuZDr7R',1886098703706490603,'chess','withdrawn','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,NULL,0,NULL,1800019883892,1800023483892,NULL,NULL,1);
INSERT INTO "challenges" VALUES('GR7HvHJDMQu6',1886098703924594411,'chess','accepted','private','c5SyD0KNu4HE','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}',NULL,NULL,0,'3BUQR9CGOwfZ',1800019883892,1800019883892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('IkuBDghBnuho',1886098701693224683,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'RZv9WHVqvD73',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('KUvvoonMweGq',1886098695847413483,'tictactoe','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"tictactoe"},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'HtmgX9ysWkJj',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('LHLxYYc2HCN5',1886098703966537451,'chess','accepted','private','4e05JnKu8tB8','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}',NULL,NULL,0,'qiAoMP3CV8iB',1800019883892,1800019883892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('MrHzyEqMO0s7',1886098703249311467,'holdem','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'64HBjERWyqcG',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('SZ3CFuz03CcD',1886098697027061483,'pig','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'Khwee7QFqVfK',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('TrL8T6s9icqw',1886098701701613291,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'9XKBgsSaRMbw',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('Xj8CVFLDCbc0',1886098704029452011,'chess','accepted','public','4e05JnKu8tB8','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false,"no_show_s":300}',NULL,NULL,0,'q13a6DwCsDWA',1800019883892,1800019883892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('Y4cDaUQtO1Wj',1886098703738996459,'tictactoe','open','public','c5SyD0KNu4HE','{"setup":{"kind":"tictactoe"},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,NULL,0,NULL,1800019883892,1800023483892,NULL,NULL,1);
INSERT INTO "challenges" VALUES('Z2JJlEXyx2hb',1886098703730607851,'holdem','open','public','4e05JnKu8tB8','{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":null},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,NULL,0,NULL,1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('amMVKCCxMXOF',1886098696099071723,'ulti','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'bEYujIKNau0e',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('cbs6ga1JOX4P',1886098695899842283,'holdem','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'lfmmi3wrOr0C',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('dmyaxww6cH6I',1886098704104949483,'chess','accepted','public','4e05JnKu8tB8','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}',NULL,NULL,0,'dJLh9E4sbRaU',1800019883892,1800019883892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('hepMT820lS6X',1886098695397574379,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":{"per_move_s":30},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'EXkkt4MgY773',1798723883892,1798727483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('hxtGTUAdQjPB',1886098703576467179,'goofspiel','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"custom","game":"goofspiel","module":"455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'RnHb0NyyFgGO',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('j4NvwZBT8xVq',1886098701689030379,'chess','open','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,NULL,0,NULL,1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('nQkRnVOwXDKP',1886098695410157291,'reversi','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'nEcQWWOMpX7U',1798723883892,1798727483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('nhTH3OFgUG7n',1886098701622970091,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'FXHHIuODQ6eM',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('oq6lGfRT8Ej8',1886098703783036651,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'R6TopJ84RhGn',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('oyvyjGFfsFR8',1886098703622604523,'chess','accepted','private','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'XvbZTT0Kaiuv',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('pSPf7BE3NJSp',1886098703308031723,'ulti','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'lGzt4ySzCYvv',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('rsLzD01HAUn4',1886098701663864555,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'7OIg7PX5vOaU',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('rwJCAiswqrtJ',1886098703690761963,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}','{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"g1f3,d7d5,c2c4","carry":null}',NULL,0,'3MWsojaC4HCx',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('sSbVkgvlXzJy',1886098695439517419,'chess','expired','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,NULL,0,NULL,1798723883892,1798723943892,NULL,NULL,1);
INSERT INTO "challenges" VALUES('stEpKpE7pV4d',1886098696698857195,'holdem','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":null,"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'hGAZmpn2SkZi',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('tmCHND7XhnP6',1886098703539767019,'liars-dice','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'5I5Lzcr4m88a',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('wR4GJryZSYN2',1886098701854705387,'chess','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'xPreG2cV9NAJ',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('whgsYb0ltr0g',1886098703182202603,'reversi','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"reversi","position":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'g0tS4xK4p3Kt',1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('x6CmRwH1ILRD',1886098704073492203,'chess','accepted','public','c5SyD0KNu4HE','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300}',NULL,NULL,0,'jH4BMIPW9NLO',1800019883892,1800019883892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('ygOG6FZMfDzZ',1886098703713830635,'chess','declined','public','sFzd3tZzGsRc','{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false}',NULL,NULL,0,NULL,1800019883892,1800023483892,NULL,NULL,0);
INSERT INTO "challenges" VALUES('zFnI2WOFxPUb',1886098703224145643,'tictactoe','accepted','public','sFzd3tZzGsRc','{"setup":{"kind":"tictactoe"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false}',NULL,'{"decks":[],"seed":1,"moves":[],"script":[]}',0,'q4oeznkREhqp',1800019883892,1800023483892,NULL,NULL,0);
CREATE TABLE entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    user_id TEXT NOT NULL REFERENCES users,
    -- These two are the tournament's, for the lists of a user's own.
    ordinal BIGINT NOT NULL,
    tournament_status TEXT NOT NULL,
    joined BIGINT NOT NULL,
    start_number BIGINT,
    rating BIGINT NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
INSERT INTO "entrants" VALUES('dRM6kqf56v5M','sFzd3tZzGsRc',1886098703894185707,'finished',1886098703898380011,3,1338,'playing');
INSERT INTO "entrants" VALUES('dRM6kqf56v5M','4e05JnKu8tB8',1886098703894185707,'finished',1886098703904671467,1,1662,'playing');
INSERT INTO "entrants" VALUES('dRM6kqf56v5M','c5SyD0KNu4HE',1886098703894185707,'finished',1886098703912011499,2,1500,'playing');
INSERT INTO "entrants" VALUES('92K2d45Gscvu','sFzd3tZzGsRc',1886098704001140459,'running',1886098704003237611,3,1338,'playing');
INSERT INTO "entrants" VALUES('92K2d45Gscvu','4e05JnKu8tB8',1886098704001140459,'running',1886098704008480491,1,1662,'playing');
INSERT INTO "entrants" VALUES('92K2d45Gscvu','c5SyD0KNu4HE',1886098704001140459,'running',1886098704016869099,2,1500,'playing');
INSERT INTO "entrants" VALUES('EZbQtKPbg11L','sFzd3tZzGsRc',1886098704043083499,'running',1886098704047277803,3,1338,'playing');
INSERT INTO "entrants" VALUES('EZbQtKPbg11L','4e05JnKu8tB8',1886098704043083499,'running',1886098704054617835,1,1662,'playing');
INSERT INTO "entrants" VALUES('EZbQtKPbg11L','c5SyD0KNu4HE',1886098704043083499,'running',1886098704059860715,2,1500,'playing');
INSERT INTO "entrants" VALUES('seTMvKCj3Cbs','sFzd3tZzGsRc',1886098704134309611,'open',1886098704139552491,NULL,1338,'playing');
INSERT INTO "entrants" VALUES('seTMvKCj3Cbs','4e05JnKu8tB8',1886098704134309611,'open',1886098704143746795,NULL,1662,'playing');
INSERT INTO "entrants" VALUES('seTMvKCj3Cbs','c5SyD0KNu4HE',1886098704134309611,'open',1886098704151086827,NULL,1500,'playing');
INSERT INTO "entrants" VALUES('seTMvKCj3Cbs','bot:1',1886098704134309611,'open',1886098704156329707,NULL,1500,'playing');
INSERT INTO "entrants" VALUES('jKfZLWziZjoS','sFzd3tZzGsRc',1886098704166815467,'cancelled',1886098704173106923,NULL,1338,'playing');
INSERT INTO "entrants" VALUES('jKfZLWziZjoS','4e05JnKu8tB8',1886098704166815467,'cancelled',1886098704177301227,NULL,1662,'playing');
INSERT INTO "entrants" VALUES('jKfZLWziZjoS','c5SyD0KNu4HE',1886098704166815467,'cancelled',1886098704184641259,NULL,1500,'playing');
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    visibility TEXT NOT NULL,
    challenge_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    ply BIGINT NOT NULL,
    turn BIGINT,
    deadline BIGINT,
    replay_from BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    -- Never after the deadline. It is left behind by most moves, which then write to no index.
    wake_at BIGINT,
    -- Set while a bot has something to do: the real time at which any server may take it over.
    bot_at BIGINT,
    rematch_id TEXT,
    messages BIGINT NOT NULL DEFAULT 0,
    players_messages BIGINT NOT NULL DEFAULT 0,
    rated BOOLEAN NOT NULL,
    rigging TEXT,
    created_at BIGINT NOT NULL
, other_turns TEXT, roles TEXT, chat_edits BIGINT NOT NULL DEFAULT 0, players_chat_edits BIGINT NOT NULL DEFAULT 0, has_bot BOOLEAN, module TEXT, tournament_id TEXT) WITHOUT ROWID;
INSERT INTO "games" VALUES('3BUQR9CGOwfZ',1886098703924595435,'chess','finished','private','GR7HvHJDMQu6',3,2,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,NULL,1800019883892,NULL,NULL,0,0,0,NULL,'dRM6kqf56v5M');
INSERT INTO "games" VALUES('3MWsojaC4HCx',1886098703694956267,'chess','active','public','rwJCAiswqrtJ',3,3,1,1801229483892,1,1800019883892,1801229483892,NULL,NULL,0,0,0,NULL,1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('5I5Lzcr4m88a',1886098703543961323,'liars-dice','active','public','tmCHND7XhnP6',2,2,1,1800020483892,1,1800019883892,1800020483892,NULL,NULL,1,1,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player 1","player 2"]',1,1,0,'89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19',NULL);
INSERT INTO "games" VALUES('64HBjERWyqcG',1886098703254554347,'holdem','active','public','MrHzyEqMO0s7',12,10,0,1800020488892,1,1800019883892,1800020488892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('7OIg7PX5vOaU',1886098701671204587,'chess','finished','public','rsLzD01HAUn4',4,2,NULL,NULL,1,1800019883892,NULL,NULL,'j4NvwZBT8xVq',0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('9XKBgsSaRMbw',1886098701708953323,'chess','finished','public','TrL8T6s9icqw',9,8,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('DtCOwphRg0z9',1886098695355631339,'chess','finished','public','4BnBxaNRIsgL',4,3,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1798723883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('EA44tOHnt15w',1886098703449589483,'holdem','active','public','B6ELtDPr6xDm',5,4,2,1800020488892,1,1800019883892,1800020488892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player","player","player"]',0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('EXkkt4MgY773',1886098695405962987,'chess','aborted','public','hepMT820lS6X',1,0,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1798723883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('FXHHIuODQ6eM',1886098701628212971,'chess','finished','public','nhTH3OFgUG7n',3,2,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,1,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('HtmgX9ysWkJj',1886098695850559211,'tictactoe','finished','public','KUvvoonMweGq',7,7,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('Khwee7QFqVfK',1886098697036498667,'pig','active','public','SZ3CFuz03CcD',500,500,0,1801229483892,1,1800019883892,1801229483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player 1","player 2"]',0,0,0,'675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24',NULL);
INSERT INTO "games" VALUES('LjbZyJBbzYgX',1886098695468877547,'reversi','finished','public','0wlAAmvbSiSZ',60,60,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('LvEnUZR4GDZf',1886098703152842475,'chess','active','public','1tQbfoLy24tL',4,4,0,1800020483892,1,1800019883892,1800020483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('O4lXU4of0tU2',1886098703400306411,'chess','active','public','4wfTzr5YttYo',4,4,0,1800020483892,1,1800019883892,1800020483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('OxQClICnzXeZ',1886098701655475947,'chess','aborted','public','DmqwJMSrQM6A',1,0,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('QYVwwCzBF8Eh',1886098701497140971,'liars-dice','finished','public','9guqWqucHd8O',16,16,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player 1","player 2"]',0,0,0,'89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19',NULL);
INSERT INTO "games" VALUES('R6TopJ84RhGn',1886098703795619563,'chess','finished','public','oq6lGfRT8Ej8',3,2,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,1,1,0,NULL,NULL);
INSERT INTO "games" VALUES('RZv9WHVqvD73',1886098701697418987,'chess','finished','public','IkuBDghBnuho',4,4,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('RnHb0NyyFgGO',1886098703583807211,'goofspiel','active','public','hxtGTUAdQjPB',3,3,1,1801229483892,1,1800019883892,1801229483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player 1","player 2"]',0,0,0,'455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5',NULL);
INSERT INTO "games" VALUES('XvbZTT0Kaiuv',1886098703626798827,'chess','active','private','oyvyjGFfsFR8',9,2,0,1801229483892,1,1800019883892,1801229483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('bEYujIKNau0e',1886098696107460331,'ulti','finished','public','amMVKCCxMXOF',74,72,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('dJLh9E4sbRaU',1886098704104950507,'chess','active','public','dmyaxww6cH6I',0,0,0,1800020183892,1,1800019883892,1800020183892,NULL,NULL,0,0,0,NULL,1800019883892,NULL,NULL,0,0,0,NULL,'EZbQtKPbg11L');
INSERT INTO "games" VALUES('eBxJT5aOEIrh',1886098701760333547,'chess','finished','public','BQuxfpeecl2l',3,2,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('g0tS4xK4p3Kt',1886098703186396907,'reversi','active','public','whgsYb0ltr0g',4,4,0,1800020483892,1,1800019883892,1800020483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('hGAZmpn2SkZi',1886098696713537259,'holdem','finished','public','stEpKpE7pV4d',39,36,NULL,NULL,14,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player","player","player"]',0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('hJj2P0HT5vhn',1886098703504115435,'pig','active','public','5kHqEUP9A7MN',3,3,0,1800020483892,1,1800019883892,1800020483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,'["player 1","player 2"]',0,0,0,'675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24',NULL);
INSERT INTO "games" VALUES('jH4BMIPW9NLO',1886098704073493227,'chess','finished','public','x6CmRwH1ILRD',3,2,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,NULL,1800019883892,NULL,NULL,0,0,0,NULL,'EZbQtKPbg11L');
INSERT INTO "games" VALUES('lGzt4ySzCYvv',1886098703318517483,'ulti','active','public','pSPf7BE3NJSp',13,12,2,1800020488892,1,1800019883892,1800020488892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('lfmmi3wrOr0C',1886098695910328043,'holdem','finished','public','cbs6ga1JOX4P',27,24,NULL,NULL,10,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('nEcQWWOMpX7U',1886098695414351595,'reversi','finished','public','nQkRnVOwXDKP',4,3,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1798723883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('q13a6DwCsDWA',1886098704029453035,'chess','active','public','Xj8CVFLDCbc0',0,0,0,1800020183892,1,1800019883892,1800020183892,NULL,NULL,0,0,1,NULL,1800019883892,NULL,NULL,0,0,0,NULL,'92K2d45Gscvu');
INSERT INTO "games" VALUES('q4oeznkREhqp',1886098703231485675,'tictactoe','active','public','zFnI2WOFxPUb',2,2,0,1800020483892,1,1800019883892,1800020483892,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "games" VALUES('qiAoMP3CV8iB',1886098703966538475,'chess','finished','private','LHLxYYc2HCN5',3,2,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,NULL,1800019883892,NULL,NULL,0,0,0,NULL,'dRM6kqf56v5M');
INSERT INTO "games" VALUES('uiRRMnyh2O28',1886098703682373355,'reversi','active','public','ALRjdB1oKB9b',0,0,0,1801229483892,1,1800019883892,1801229483892,NULL,NULL,0,0,0,NULL,1800019883892,NULL,NULL,0,0,1,NULL,NULL);
INSERT INTO "games" VALUES('xPreG2cV9NAJ',1886098701898745579,'chess','finished','public','wR4GJryZSYN2',5,4,NULL,NULL,1,1800019883892,NULL,NULL,NULL,0,0,0,'{"decks":[],"seed":1,"moves":[],"script":[]}',1800019883892,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    -- Null for the operator.
    creator_id TEXT REFERENCES users,
    note TEXT,
    used_by TEXT REFERENCES users,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "invitations" VALUES('TtdOJVCh3DTf',1886098703878457067,'2X51bSXYgiyHHpFi-QJwZZPXpm_4VYLps1Xw4Pe5QiY','sFzd3tZzGsRc','For the treasurer',NULL,1800019883892,1801229483892);
CREATE TABLE joins (
    challenge_id TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id TEXT NOT NULL REFERENCES users,
    number BIGINT NOT NULL,
    PRIMARY KEY (challenge_id, user_id)
) WITHOUT ROWID;
INSERT INTO "joins" VALUES('4BnBxaNRIsgL','4e05JnKu8tB8',1);
INSERT INTO "joins" VALUES('hepMT820lS6X','4e05JnKu8tB8',2);
INSERT INTO "joins" VALUES('nQkRnVOwXDKP','4e05JnKu8tB8',3);
INSERT INTO "joins" VALUES('0wlAAmvbSiSZ','4e05JnKu8tB8',4);
INSERT INTO "joins" VALUES('KUvvoonMweGq','4e05JnKu8tB8',5);
INSERT INTO "joins" VALUES('cbs6ga1JOX4P','4e05JnKu8tB8',6);
INSERT INTO "joins" VALUES('amMVKCCxMXOF','4e05JnKu8tB8',7);
INSERT INTO "joins" VALUES('stEpKpE7pV4d','4e05JnKu8tB8',8);
INSERT INTO "joins" VALUES('SZ3CFuz03CcD','4e05JnKu8tB8',9);
INSERT INTO "joins" VALUES('9guqWqucHd8O','4e05JnKu8tB8',10);
INSERT INTO "joins" VALUES('nhTH3OFgUG7n','4e05JnKu8tB8',11);
INSERT INTO "joins" VALUES('DmqwJMSrQM6A','4e05JnKu8tB8',12);
INSERT INTO "joins" VALUES('rsLzD01HAUn4','4e05JnKu8tB8',13);
INSERT INTO "joins" VALUES('j4NvwZBT8xVq','4e05JnKu8tB8',14);
INSERT INTO "joins" VALUES('IkuBDghBnuho','4e05JnKu8tB8',15);
INSERT INTO "joins" VALUES('TrL8T6s9icqw','4e05JnKu8tB8',16);
INSERT INTO "joins" VALUES('wR4GJryZSYN2','4e05JnKu8tB8',17);
INSERT INTO "joins" VALUES('1tQbfoLy24tL','4e05JnKu8tB8',18);
INSERT INTO "joins" VALUES('whgsYb0ltr0g','4e05JnKu8tB8',19);
INSERT INTO "joins" VALUES('zFnI2WOFxPUb','4e05JnKu8tB8',20);
INSERT INTO "joins" VALUES('MrHzyEqMO0s7','4e05JnKu8tB8',21);
INSERT INTO "joins" VALUES('pSPf7BE3NJSp','4e05JnKu8tB8',22);
INSERT INTO "joins" VALUES('4wfTzr5YttYo','4e05JnKu8tB8',23);
INSERT INTO "joins" VALUES('B6ELtDPr6xDm','4e05JnKu8tB8',24);
INSERT INTO "joins" VALUES('5kHqEUP9A7MN','4e05JnKu8tB8',25);
INSERT INTO "joins" VALUES('tmCHND7XhnP6','4e05JnKu8tB8',26);
INSERT INTO "joins" VALUES('hxtGTUAdQjPB','4e05JnKu8tB8',27);
INSERT INTO "joins" VALUES('oyvyjGFfsFR8','4e05JnKu8tB8',28);
INSERT INTO "joins" VALUES('rwJCAiswqrtJ','4e05JnKu8tB8',29);
INSERT INTO "joins" VALUES('ygOG6FZMfDzZ','4e05JnKu8tB8',30);
INSERT INTO "joins" VALUES('Z2JJlEXyx2hb','4e05JnKu8tB8',31);
INSERT INTO "joins" VALUES('LHLxYYc2HCN5','4e05JnKu8tB8',32);
INSERT INTO "joins" VALUES('Xj8CVFLDCbc0','4e05JnKu8tB8',33);
INSERT INTO "joins" VALUES('dmyaxww6cH6I','4e05JnKu8tB8',34);
INSERT INTO "joins" VALUES('oq6lGfRT8Ej8','KStXenluV9Kg',1);
INSERT INTO "joins" VALUES('amMVKCCxMXOF','c5SyD0KNu4HE',1);
INSERT INTO "joins" VALUES('stEpKpE7pV4d','c5SyD0KNu4HE',2);
INSERT INTO "joins" VALUES('pSPf7BE3NJSp','c5SyD0KNu4HE',3);
INSERT INTO "joins" VALUES('B6ELtDPr6xDm','c5SyD0KNu4HE',4);
INSERT INTO "joins" VALUES('CwZNc32Yi5V4','c5SyD0KNu4HE',5);
INSERT INTO "joins" VALUES('Y4cDaUQtO1Wj','c5SyD0KNu4HE',6);
INSERT INTO "joins" VALUES('GR7HvHJDMQu6','c5SyD0KNu4HE',7);
INSERT INTO "joins" VALUES('LHLxYYc2HCN5','c5SyD0KNu4HE',8);
INSERT INTO "joins" VALUES('Xj8CVFLDCbc0','c5SyD0KNu4HE',9);
INSERT INTO "joins" VALUES('x6CmRwH1ILRD','c5SyD0KNu4HE',10);
INSERT INTO "joins" VALUES('dmyaxww6cH6I','c5SyD0KNu4HE',11);
INSERT INTO "joins" VALUES('4BnBxaNRIsgL','sFzd3tZzGsRc',1);
INSERT INTO "joins" VALUES('hepMT820lS6X','sFzd3tZzGsRc',2);
INSERT INTO "joins" VALUES('nQkRnVOwXDKP','sFzd3tZzGsRc',3);
INSERT INTO "joins" VALUES('sSbVkgvlXzJy','sFzd3tZzGsRc',4);
INSERT INTO "joins" VALUES('0wlAAmvbSiSZ','sFzd3tZzGsRc',5);
INSERT INTO "joins" VALUES('KUvvoonMweGq','sFzd3tZzGsRc',6);
INSERT INTO "joins" VALUES('cbs6ga1JOX4P','sFzd3tZzGsRc',7);
INSERT INTO "joins" VALUES('amMVKCCxMXOF','sFzd3tZzGsRc',8);
INSERT INTO "joins" VALUES('stEpKpE7pV4d','sFzd3tZzGsRc',9);
INSERT INTO "joins" VALUES('SZ3CFuz03CcD','sFzd3tZzGsRc',10);
INSERT INTO "joins" VALUES('9guqWqucHd8O','sFzd3tZzGsRc',11);
INSERT INTO "joins" VALUES('nhTH3OFgUG7n','sFzd3tZzGsRc',12);
INSERT INTO "joins" VALUES('DmqwJMSrQM6A','sFzd3tZzGsRc',13);
INSERT INTO "joins" VALUES('rsLzD01HAUn4','sFzd3tZzGsRc',14);
INSERT INTO "joins" VALUES('j4NvwZBT8xVq','sFzd3tZzGsRc',15);
INSERT INTO "joins" VALUES('IkuBDghBnuho','sFzd3tZzGsRc',16);
INSERT INTO "joins" VALUES('TrL8T6s9icqw','sFzd3tZzGsRc',17);
INSERT INTO "joins" VALUES('BQuxfpeecl2l','sFzd3tZzGsRc',18);
INSERT INTO "joins" VALUES('wR4GJryZSYN2','sFzd3tZzGsRc',19);
INSERT INTO "joins" VALUES('1tQbfoLy24tL','sFzd3tZzGsRc',20);
INSERT INTO "joins" VALUES('whgsYb0ltr0g','sFzd3tZzGsRc',21);
INSERT INTO "joins" VALUES('zFnI2WOFxPUb','sFzd3tZzGsRc',22);
INSERT INTO "joins" VALUES('MrHzyEqMO0s7','sFzd3tZzGsRc',23);
INSERT INTO "joins" VALUES('pSPf7BE3NJSp','sFzd3tZzGsRc',24);
INSERT INTO "joins" VALUES('4wfTzr5YttYo','sFzd3tZzGsRc',25);
INSERT INTO "joins" VALUES('B6ELtDPr6xDm','sFzd3tZzGsRc',26);
INSERT INTO "joins" VALUES('5kHqEUP9A7MN','sFzd3tZzGsRc',27);
INSERT INTO "joins" VALUES('tmCHND7XhnP6','sFzd3tZzGsRc',28);
INSERT INTO "joins" VALUES('hxtGTUAdQjPB','sFzd3tZzGsRc',29);
INSERT INTO "joins" VALUES('oyvyjGFfsFR8','sFzd3tZzGsRc',30);
INSERT INTO "joins" VALUES('ALRjdB1oKB9b','sFzd3tZzGsRc',31);
INSERT INTO "joins" VALUES('rwJCAiswqrtJ','sFzd3tZzGsRc',32);
INSERT INTO "joins" VALUES('FR6HIhuZDr7R','sFzd3tZzGsRc',33);
INSERT INTO "joins" VALUES('ygOG6FZMfDzZ','sFzd3tZzGsRc',34);
INSERT INTO "joins" VALUES('CwZNc32Yi5V4','sFzd3tZzGsRc',35);
INSERT INTO "joins" VALUES('Z2JJlEXyx2hb','sFzd3tZzGsRc',36);
INSERT INTO "joins" VALUES('oq6lGfRT8Ej8','sFzd3tZzGsRc',37);
INSERT INTO "joins" VALUES('GR7HvHJDMQu6','sFzd3tZzGsRc',38);
INSERT INTO "joins" VALUES('x6CmRwH1ILRD','sFzd3tZzGsRc',39);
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
CREATE TABLE messages (
    game_id TEXT NOT NULL REFERENCES games,
    seq BIGINT NOT NULL,
    id TEXT NOT NULL,
    user_id TEXT NOT NULL REFERENCES users,
    by_player BOOLEAN NOT NULL,
    text TEXT NOT NULL,
    created_at BIGINT NOT NULL, deleted BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (game_id, seq)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES('5I5Lzcr4m88a',1,'qojhokEiSDdF','sFzd3tZzGsRc',1,'Sok szerencsét; it''s \ "fun"',1800019883892,0);
INSERT INTO "messages" VALUES('R6TopJ84RhGn',1,'pPo70RANy6Df','KStXenluV9Kg',1,'',1800019883892,1);
CREATE TABLE modules (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    source TEXT NOT NULL
);
INSERT INTO "modules" VALUES('f2b5c44bcaf2cb866972ed42ef1f13967f9861ac1e377de82bf9580d7a7892f5','connect-four','// Connect Four. Drop a disc into a column. The first to have four in a line wins.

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
INSERT INTO "modules" VALUES('455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5','goofspiel','// Goofspiel. Thirteen prizes are turned up one by one, and everyone bids a card for each, all at once.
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
INSERT INTO "modules" VALUES('89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19','liars-dice','// Liar''s Dice. Everyone rolls in secret, and bids on all the dice: "3x5" claims at least three fives.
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
INSERT INTO "modules" VALUES('675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24','pig','// Pig. Roll a die as often as you dare, and hold to keep the sum. A one loses it and ends your turn.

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
CREATE TABLE moves (
    game_id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    ply BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game_id, seq)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('3BUQR9CGOwfZ',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["c5SyD0KNu4HE","sFzd3tZzGsRc"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('3BUQR9CGOwfZ',1,1,1800019883892,'move 0 e2e4');
INSERT INTO "moves" VALUES('3BUQR9CGOwfZ',2,2,1800019883892,'move 1 e7e5');
INSERT INTO "moves" VALUES('3BUQR9CGOwfZ',3,2,1800019883892,'resign 1');
INSERT INTO "moves" VALUES('3MWsojaC4HCx',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600,"inherited":{"plies":3,"carry":null}}');
INSERT INTO "moves" VALUES('3MWsojaC4HCx',3,3,1800019883892,'inherited ["move 0 g1f3","move 1 d7d5","move 0 c2c4"]');
INSERT INTO "moves" VALUES('5I5Lzcr4m88a',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600,"draws":[4,4,3,2,0,3,3,5,4,3]}');
INSERT INTO "moves" VALUES('5I5Lzcr4m88a',1,1,1800019883892,'move 0 1x1');
INSERT INTO "moves" VALUES('5I5Lzcr4m88a',2,2,1800019883892,'move 1 liar	0,3,1,5,4,5,5,1,3');
INSERT INTO "moves" VALUES('64HBjERWyqcG',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('64HBjERWyqcG',1,0,1800019883892,'deal {"number":1,"ply":0,"standing":[1000,1000],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc","banks_ms":[600000,600000],"moved":[false,false]}');
INSERT INTO "moves" VALUES('64HBjERWyqcG',2,1,1800019883892,'move 0 call');
INSERT INTO "moves" VALUES('64HBjERWyqcG',3,2,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',4,3,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',5,4,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',6,5,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',7,6,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',8,7,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',9,8,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('64HBjERWyqcG',10,8,1800019883892,'deal {"number":2,"ply":8,"standing":[990,1010],"cards":"5s As 9c 9h Ac 4c Jh 5d 2c","banks_ms":[600000,600000],"moved":[true,true]}');
INSERT INTO "moves" VALUES('64HBjERWyqcG',11,9,1800019883892,'move 1 call');
INSERT INTO "moves" VALUES('64HBjERWyqcG',12,10,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('7OIg7PX5vOaU',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('7OIg7PX5vOaU',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('7OIg7PX5vOaU',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('7OIg7PX5vOaU',3,2,1800019883892,'offer 0 draw');
INSERT INTO "moves" VALUES('7OIg7PX5vOaU',4,2,1800019883892,'agree 1');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',1,1,1800019883892,'move 0 g1f3');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',2,2,1800019883892,'move 1 g8f6');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',3,3,1800019883892,'move 0 f3g1');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',4,4,1800019883892,'move 1 f6g8');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',5,5,1800019883892,'move 0 g1f3');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',6,6,1800019883892,'move 1 g8f6');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',7,7,1800019883892,'move 0 f3g1');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',8,8,1800019883892,'move 1 f6g8');
INSERT INTO "moves" VALUES('9XKBgsSaRMbw',9,8,1800019883892,'claim 0');
INSERT INTO "moves" VALUES('DtCOwphRg0z9',0,0,1798723883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":60,"increment_s":1},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('DtCOwphRg0z9',1,1,1798723883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('DtCOwphRg0z9',2,2,1798723883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('DtCOwphRg0z9',3,3,1798723883892,'move 0 b2b3');
INSERT INTO "moves" VALUES('DtCOwphRg0z9',4,3,1800019883892,'timeout 1');
INSERT INTO "moves" VALUES('EA44tOHnt15w',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('EA44tOHnt15w',1,0,1800019883892,'deal {"number":1,"ply":0,"standing":[40,100,500],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc 5d 3d","banks_ms":[600000,600000,600000],"moved":[false,false,false],"dealer":0}');
INSERT INTO "moves" VALUES('EA44tOHnt15w',2,1,1800019883892,'move 0 call');
INSERT INTO "moves" VALUES('EA44tOHnt15w',3,2,1800019883892,'move 1 call');
INSERT INTO "moves" VALUES('EA44tOHnt15w',4,3,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('EA44tOHnt15w',5,4,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('EXkkt4MgY773',0,0,1798723883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"per_move_s":30},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('EXkkt4MgY773',1,0,1800019883892,'no-show 0');
INSERT INTO "moves" VALUES('FXHHIuODQ6eM',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('FXHHIuODQ6eM',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('FXHHIuODQ6eM',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('FXHHIuODQ6eM',3,2,1800019883892,'resign 0');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"tictactoe"},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',1,1,1800019883892,'move 0 1');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',2,2,1800019883892,'move 1 2');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',3,3,1800019883892,'move 0 3');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',4,4,1800019883892,'move 1 4');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',5,5,1800019883892,'move 0 5');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',6,6,1800019883892,'move 1 6');
INSERT INTO "moves" VALUES('HtmgX9ysWkJj',7,7,1800019883892,'move 0 7');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',1,1,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',2,2,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',3,3,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',4,4,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',5,5,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',6,6,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',7,7,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',8,8,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',9,9,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',10,10,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',11,11,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',12,12,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',13,13,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',14,14,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',15,15,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',16,16,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',17,17,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',18,18,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',19,19,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',20,20,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',21,21,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',22,22,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',23,23,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',24,24,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',25,25,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',26,26,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',27,27,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',28,28,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',29,29,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',30,30,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',31,31,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',32,32,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',33,33,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',34,34,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',35,35,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',36,36,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',37,37,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',38,38,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',39,39,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',40,40,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',41,41,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',42,42,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',43,43,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',44,44,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',45,45,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',46,46,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',47,47,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',48,48,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',49,49,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',50,50,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',51,51,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',52,52,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',53,53,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',54,54,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',55,55,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',56,56,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',57,57,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',58,58,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',59,59,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',60,60,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',61,61,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',62,62,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',63,63,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',64,64,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',65,65,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',66,66,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',67,67,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',68,68,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',69,69,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',70,70,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',71,71,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',72,72,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',73,73,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',74,74,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',75,75,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',76,76,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',77,77,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',78,78,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',79,79,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',80,80,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',81,81,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',82,82,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',83,83,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',84,84,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',85,85,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',86,86,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',87,87,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',88,88,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',89,89,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',90,90,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',91,91,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',92,92,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',93,93,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',94,94,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',95,95,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',96,96,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',97,97,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',98,98,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',99,99,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',100,100,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',101,101,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',102,102,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',103,103,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',104,104,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',105,105,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',106,106,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',107,107,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',108,108,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',109,109,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',110,110,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',111,111,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',112,112,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',113,113,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',114,114,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',115,115,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',116,116,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',117,117,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',118,118,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',119,119,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',120,120,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',121,121,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',122,122,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',123,123,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',124,124,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',125,125,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',126,126,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',127,127,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',128,128,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',129,129,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',130,130,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',131,131,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',132,132,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',133,133,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',134,134,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',135,135,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',136,136,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',137,137,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',138,138,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',139,139,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',140,140,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',141,141,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',142,142,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',143,143,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',144,144,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',145,145,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',146,146,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',147,147,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',148,148,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',149,149,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',150,150,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',151,151,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',152,152,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',153,153,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',154,154,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',155,155,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',156,156,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',157,157,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',158,158,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',159,159,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',160,160,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',161,161,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',162,162,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',163,163,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',164,164,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',165,165,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',166,166,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',167,167,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',168,168,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',169,169,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',170,170,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',171,171,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',172,172,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',173,173,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',174,174,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',175,175,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',176,176,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',177,177,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',178,178,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',179,179,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',180,180,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',181,181,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',182,182,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',183,183,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',184,184,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',185,185,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',186,186,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',187,187,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',188,188,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',189,189,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',190,190,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',191,191,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',192,192,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',193,193,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',194,194,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',195,195,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',196,196,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',197,197,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',198,198,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',199,199,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',200,200,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',201,201,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',202,202,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',203,203,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',204,204,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',205,205,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',206,206,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',207,207,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',208,208,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',209,209,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',210,210,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',211,211,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',212,212,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',213,213,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',214,214,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',215,215,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',216,216,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',217,217,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',218,218,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',219,219,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',220,220,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',221,221,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',222,222,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',223,223,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',224,224,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',225,225,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',226,226,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',227,227,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',228,228,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',229,229,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',230,230,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',231,231,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',232,232,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',233,233,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',234,234,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',235,235,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',236,236,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',237,237,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',238,238,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',239,239,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',240,240,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',241,241,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',242,242,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',243,243,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',244,244,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',245,245,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',246,246,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',247,247,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',248,248,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',249,249,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',250,250,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',251,251,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',252,252,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',253,253,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',254,254,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',255,255,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',256,256,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',257,257,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',258,258,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',259,259,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',260,260,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',261,261,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',262,262,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',263,263,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',264,264,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',265,265,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',266,266,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',267,267,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',268,268,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',269,269,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',270,270,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',271,271,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',272,272,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',273,273,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',274,274,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',275,275,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',276,276,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',277,277,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',278,278,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',279,279,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',280,280,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',281,281,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',282,282,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',283,283,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',284,284,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',285,285,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',286,286,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',287,287,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',288,288,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',289,289,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',290,290,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',291,291,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',292,292,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',293,293,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',294,294,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',295,295,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',296,296,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',297,297,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',298,298,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',299,299,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',300,300,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',301,301,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',302,302,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',303,303,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',304,304,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',305,305,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',306,306,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',307,307,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',308,308,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',309,309,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',310,310,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',311,311,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',312,312,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',313,313,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',314,314,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',315,315,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',316,316,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',317,317,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',318,318,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',319,319,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',320,320,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',321,321,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',322,322,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',323,323,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',324,324,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',325,325,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',326,326,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',327,327,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',328,328,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',329,329,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',330,330,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',331,331,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',332,332,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',333,333,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',334,334,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',335,335,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',336,336,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',337,337,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',338,338,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',339,339,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',340,340,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',341,341,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',342,342,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',343,343,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',344,344,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',345,345,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',346,346,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',347,347,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',348,348,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',349,349,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',350,350,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',351,351,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',352,352,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',353,353,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',354,354,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',355,355,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',356,356,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',357,357,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',358,358,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',359,359,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',360,360,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',361,361,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',362,362,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',363,363,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',364,364,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',365,365,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',366,366,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',367,367,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',368,368,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',369,369,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',370,370,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',371,371,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',372,372,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',373,373,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',374,374,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',375,375,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',376,376,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',377,377,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',378,378,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',379,379,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',380,380,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',381,381,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',382,382,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',383,383,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',384,384,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',385,385,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',386,386,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',387,387,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',388,388,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',389,389,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',390,390,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',391,391,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',392,392,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',393,393,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',394,394,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',395,395,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',396,396,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',397,397,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',398,398,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',399,399,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',400,400,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',401,401,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',402,402,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',403,403,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',404,404,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',405,405,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',406,406,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',407,407,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',408,408,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',409,409,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',410,410,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',411,411,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',412,412,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',413,413,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',414,414,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',415,415,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',416,416,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',417,417,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',418,418,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',419,419,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',420,420,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',421,421,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',422,422,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',423,423,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',424,424,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',425,425,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',426,426,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',427,427,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',428,428,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',429,429,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',430,430,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',431,431,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',432,432,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',433,433,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',434,434,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',435,435,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',436,436,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',437,437,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',438,438,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',439,439,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',440,440,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',441,441,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',442,442,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',443,443,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',444,444,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',445,445,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',446,446,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',447,447,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',448,448,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',449,449,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',450,450,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',451,451,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',452,452,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',453,453,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',454,454,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',455,455,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',456,456,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',457,457,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',458,458,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',459,459,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',460,460,1800019883892,'move 1 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',461,461,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',462,462,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',463,463,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',464,464,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',465,465,1800019883892,'move 1 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',466,466,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',467,467,1800019883892,'move 1 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',468,468,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',469,469,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',470,470,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',471,471,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',472,472,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',473,473,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',474,474,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',475,475,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',476,476,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',477,477,1800019883892,'move 0 roll	4');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',478,478,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',479,479,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',480,480,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',481,481,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',482,482,1800019883892,'move 1 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',483,483,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',484,484,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',485,485,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',486,486,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',487,487,1800019883892,'move 1 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',488,488,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',489,489,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',490,490,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',491,491,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',492,492,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',493,493,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',494,494,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',495,495,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',496,496,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',497,497,1800019883892,'move 0 roll	3');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',498,498,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',499,499,1800019883892,'move 0 roll	1');
INSERT INTO "moves" VALUES('Khwee7QFqVfK',500,500,1800019883892,'move 0 roll	5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',1,1,1800019883892,'move 0 d3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',2,2,1800019883892,'move 1 c3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',3,3,1800019883892,'move 0 b3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',4,4,1800019883892,'move 1 b2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',5,5,1800019883892,'move 0 b1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',6,6,1800019883892,'move 1 a1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',7,7,1800019883892,'move 0 c4');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',8,8,1800019883892,'move 1 c1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',9,9,1800019883892,'move 0 c2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',10,10,1800019883892,'move 1 d2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',11,11,1800019883892,'move 0 d1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',12,12,1800019883892,'move 1 e1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',13,13,1800019883892,'move 0 a2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',14,14,1800019883892,'move 1 a3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',15,15,1800019883892,'move 0 f5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',16,16,1800019883892,'move 1 e2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',17,17,1800019883892,'move 0 f1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',18,18,1800019883892,'move 1 g1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',19,19,1800019883892,'move 1 f2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',20,20,1800019883892,'move 1 e3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',21,21,1800019883892,'move 1 b5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',22,22,1800019883892,'move 0 b4');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',23,23,1800019883892,'move 1 a5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',24,24,1800019883892,'move 0 a4');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',25,25,1800019883892,'move 1 c5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',26,26,1800019883892,'move 0 a6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',27,27,1800019883892,'move 1 f4');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',28,28,1800019883892,'move 0 f3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',29,29,1800019883892,'move 1 g3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',30,30,1800019883892,'move 0 g2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',31,31,1800019883892,'move 1 h2');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',32,32,1800019883892,'move 0 h1');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',33,33,1800019883892,'move 1 h3');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',34,34,1800019883892,'move 0 h4');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',35,35,1800019883892,'move 1 g4');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',36,36,1800019883892,'move 0 c6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',37,37,1800019883892,'move 1 g5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',38,38,1800019883892,'move 0 h5');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',39,39,1800019883892,'move 1 b6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',40,40,1800019883892,'move 0 c7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',41,41,1800019883892,'move 1 d6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',42,42,1800019883892,'move 0 e6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',43,43,1800019883892,'move 1 f6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',44,44,1800019883892,'move 0 g6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',45,45,1800019883892,'move 1 h6');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',46,46,1800019883892,'move 0 h7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',47,47,1800019883892,'move 1 a7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',48,48,1800019883892,'move 1 b7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',49,49,1800019883892,'move 0 a8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',50,50,1800019883892,'move 1 d7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',51,51,1800019883892,'move 0 e7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',52,52,1800019883892,'move 1 f7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',53,53,1800019883892,'move 0 g7');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',54,54,1800019883892,'move 1 g8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',55,55,1800019883892,'move 0 b8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',56,56,1800019883892,'move 1 c8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',57,57,1800019883892,'move 0 d8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',58,58,1800019883892,'move 1 e8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',59,59,1800019883892,'move 0 f8');
INSERT INTO "moves" VALUES('LjbZyJBbzYgX',60,60,1800019883892,'move 1 h8');
INSERT INTO "moves" VALUES('LvEnUZR4GDZf',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('LvEnUZR4GDZf',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('LvEnUZR4GDZf',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('LvEnUZR4GDZf',3,3,1800019883892,'move 0 b2b3');
INSERT INTO "moves" VALUES('LvEnUZR4GDZf',4,4,1800019883892,'move 1 a6a5');
INSERT INTO "moves" VALUES('O4lXU4of0tU2',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null,"chess960":true,"position":719},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('O4lXU4of0tU2',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('O4lXU4of0tU2',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('O4lXU4of0tU2',3,3,1800019883892,'move 0 b2b3');
INSERT INTO "moves" VALUES('O4lXU4of0tU2',4,4,1800019883892,'move 1 a6a5');
INSERT INTO "moves" VALUES('OxQClICnzXeZ',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('OxQClICnzXeZ',1,0,1800019883892,'abort 0');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600,"draws":[4,4,3,2,0,3,3,5,4,3]}');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',1,1,1800019883892,'move 0 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',2,2,1800019883892,'move 1 liar	0,3,1,5,4,5,5,1,3');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',3,3,1800019883892,'move 1 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',4,4,1800019883892,'move 0 liar	5,3,2,0,5,0,0,5');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',5,5,1800019883892,'move 0 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',6,6,1800019883892,'move 1 liar	0,3,3,5,4,0,3');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',7,7,1800019883892,'move 1 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',8,8,1800019883892,'move 0 liar	4,1,4,3,0,0');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',9,9,1800019883892,'move 0 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',10,10,1800019883892,'move 1 liar	1,0,4,1,0');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',11,11,1800019883892,'move 1 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',12,12,1800019883892,'move 0 liar	4,2,2,3');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',13,13,1800019883892,'move 0 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',14,14,1800019883892,'move 1 liar	3,2,3');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',15,15,1800019883892,'move 0 1x1');
INSERT INTO "moves" VALUES('QYVwwCzBF8Eh',16,16,1800019883892,'move 1 liar	1,1');
INSERT INTO "moves" VALUES('R6TopJ84RhGn',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","KStXenluV9Kg"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('R6TopJ84RhGn',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('R6TopJ84RhGn',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('R6TopJ84RhGn',3,2,1800019883892,'resign 1');
INSERT INTO "moves" VALUES('RZv9WHVqvD73',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('RZv9WHVqvD73',1,1,1800019883892,'move 0 f2f3');
INSERT INTO "moves" VALUES('RZv9WHVqvD73',2,2,1800019883892,'move 1 e7e5');
INSERT INTO "moves" VALUES('RZv9WHVqvD73',3,3,1800019883892,'move 0 g2g4');
INSERT INTO "moves" VALUES('RZv9WHVqvD73',4,4,1800019883892,'move 1 d8h4');
INSERT INTO "moves" VALUES('RnHb0NyyFgGO',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"goofspiel","module":"455a6e0794e36b07bd8fccb51054aa13bb08e6e86355d9818dacf128ad980db5","roles":["player 1","player 2"],"options":"{}"},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600,"draws":[10,8,6,4,0,4,3,5,3,2,0,1]}');
INSERT INTO "moves" VALUES('RnHb0NyyFgGO',1,1,1800019883892,'move 0 1');
INSERT INTO "moves" VALUES('RnHb0NyyFgGO',2,2,1800019883892,'move 1 1');
INSERT INTO "moves" VALUES('RnHb0NyyFgGO',3,3,1800019883892,'move 0 2');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',3,3,1800019883892,'move 0 b2b3');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',4,4,1800019883892,'move 1 a6a5');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',5,4,1800019883892,'offer 0 takeback');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',6,2,1800019883892,'takeback 0 2');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',7,2,1800019883892,'offer 1 draw');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',8,2,1800019883892,'cancel 0 draw');
INSERT INTO "moves" VALUES('XvbZTT0Kaiuv',9,2,1800019883892,'offer 0 takeback');
INSERT INTO "moves" VALUES('bEYujIKNau0e',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('bEYujIKNau0e',1,0,1800019883892,'deal {"number":1,"ply":0,"standing":[0,0,0],"cards":"7b Ta Oh 9l Kh Th 8a Kb Uh 9b 9h Ka Aa 7l Ob 7a 8l Ul Kl Ua Tb Oa Ah Ub 7h Ab Tl 8h 8b Ol Al 9a","banks_ms":[1209600000,1209600000,1209600000],"moved":[false,false,false]}');
INSERT INTO "moves" VALUES('bEYujIKNau0e',2,1,1800019883892,'move 0 discard Th Kh');
INSERT INTO "moves" VALUES('bEYujIKNau0e',3,2,1800019883892,'move 0 bid game');
INSERT INTO "moves" VALUES('bEYujIKNau0e',4,3,1800019883892,'move 1 pass');
INSERT INTO "moves" VALUES('bEYujIKNau0e',5,4,1800019883892,'move 2 pass');
INSERT INTO "moves" VALUES('bEYujIKNau0e',6,5,1800019883892,'move 0 pass');
INSERT INTO "moves" VALUES('bEYujIKNau0e',7,6,1800019883892,'move 0 trump b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',8,7,1800019883892,'move 0 play Oh');
INSERT INTO "moves" VALUES('bEYujIKNau0e',9,8,1800019883892,'move 1 play Tb');
INSERT INTO "moves" VALUES('bEYujIKNau0e',10,9,1800019883892,'move 2 play Ah');
INSERT INTO "moves" VALUES('bEYujIKNau0e',11,10,1800019883892,'move 1 play Ob');
INSERT INTO "moves" VALUES('bEYujIKNau0e',12,11,1800019883892,'move 2 play Ab');
INSERT INTO "moves" VALUES('bEYujIKNau0e',13,12,1800019883892,'move 0 play Kb');
INSERT INTO "moves" VALUES('bEYujIKNau0e',14,13,1800019883892,'move 2 play 8h');
INSERT INTO "moves" VALUES('bEYujIKNau0e',15,14,1800019883892,'move 0 play Uh');
INSERT INTO "moves" VALUES('bEYujIKNau0e',16,15,1800019883892,'move 1 play Kl');
INSERT INTO "moves" VALUES('bEYujIKNau0e',17,16,1800019883892,'move 0 play 9h');
INSERT INTO "moves" VALUES('bEYujIKNau0e',18,17,1800019883892,'move 1 play Ul');
INSERT INTO "moves" VALUES('bEYujIKNau0e',19,18,1800019883892,'move 2 play 7h');
INSERT INTO "moves" VALUES('bEYujIKNau0e',20,19,1800019883892,'move 0 play 9b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',21,20,1800019883892,'move 1 play 8l');
INSERT INTO "moves" VALUES('bEYujIKNau0e',22,21,1800019883892,'move 2 play Ub');
INSERT INTO "moves" VALUES('bEYujIKNau0e',23,22,1800019883892,'move 2 play 8b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',24,23,1800019883892,'move 0 play 7b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',25,24,1800019883892,'move 1 play 7l');
INSERT INTO "moves" VALUES('bEYujIKNau0e',26,25,1800019883892,'move 2 play Al');
INSERT INTO "moves" VALUES('bEYujIKNau0e',27,26,1800019883892,'move 0 play 9l');
INSERT INTO "moves" VALUES('bEYujIKNau0e',28,27,1800019883892,'move 1 play Aa');
INSERT INTO "moves" VALUES('bEYujIKNau0e',29,28,1800019883892,'move 2 play Tl');
INSERT INTO "moves" VALUES('bEYujIKNau0e',30,29,1800019883892,'move 0 play Ta');
INSERT INTO "moves" VALUES('bEYujIKNau0e',31,30,1800019883892,'move 1 play Oa');
INSERT INTO "moves" VALUES('bEYujIKNau0e',32,31,1800019883892,'move 2 play Ol');
INSERT INTO "moves" VALUES('bEYujIKNau0e',33,32,1800019883892,'move 0 play Ka');
INSERT INTO "moves" VALUES('bEYujIKNau0e',34,33,1800019883892,'move 1 play Ua');
INSERT INTO "moves" VALUES('bEYujIKNau0e',35,34,1800019883892,'move 2 play 9a');
INSERT INTO "moves" VALUES('bEYujIKNau0e',36,35,1800019883892,'move 0 play 8a');
INSERT INTO "moves" VALUES('bEYujIKNau0e',37,36,1800019883892,'move 1 play 7a');
INSERT INTO "moves" VALUES('bEYujIKNau0e',38,36,1800019883892,'deal {"number":2,"ply":36,"standing":[-2,1,1],"cards":"7b Kl Ua 8a 9l Ab 7a 9b Ah 9a 8b 7h Ul Ka Tb Aa Oh Th Ta Oa 9h 7l Ol 8l Al Kh Ub Uh 8h Kb Tl Ob","banks_ms":[1209600000,1209600000,1209600000],"moved":[true,true,true]}');
INSERT INTO "moves" VALUES('bEYujIKNau0e',39,37,1800019883892,'move 1 discard Ah 7h');
INSERT INTO "moves" VALUES('bEYujIKNau0e',40,38,1800019883892,'move 1 bid game');
INSERT INTO "moves" VALUES('bEYujIKNau0e',41,39,1800019883892,'move 2 pass');
INSERT INTO "moves" VALUES('bEYujIKNau0e',42,40,1800019883892,'move 0 pass');
INSERT INTO "moves" VALUES('bEYujIKNau0e',43,41,1800019883892,'move 1 pass');
INSERT INTO "moves" VALUES('bEYujIKNau0e',44,42,1800019883892,'move 1 trump b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',45,43,1800019883892,'move 1 play Ab');
INSERT INTO "moves" VALUES('bEYujIKNau0e',46,44,1800019883892,'move 2 play Tb');
INSERT INTO "moves" VALUES('bEYujIKNau0e',47,45,1800019883892,'move 0 play Kb');
INSERT INTO "moves" VALUES('bEYujIKNau0e',48,46,1800019883892,'move 1 play 9b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',49,47,1800019883892,'move 2 play Th');
INSERT INTO "moves" VALUES('bEYujIKNau0e',50,48,1800019883892,'move 0 play Ob');
INSERT INTO "moves" VALUES('bEYujIKNau0e',51,49,1800019883892,'move 0 play Kh');
INSERT INTO "moves" VALUES('bEYujIKNau0e',52,50,1800019883892,'move 1 play 8b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',53,51,1800019883892,'move 2 play Oh');
INSERT INTO "moves" VALUES('bEYujIKNau0e',54,52,1800019883892,'move 1 play 7b');
INSERT INTO "moves" VALUES('bEYujIKNau0e',55,53,1800019883892,'move 2 play 9h');
INSERT INTO "moves" VALUES('bEYujIKNau0e',56,54,1800019883892,'move 0 play Ub');
INSERT INTO "moves" VALUES('bEYujIKNau0e',57,55,1800019883892,'move 0 play Uh');
INSERT INTO "moves" VALUES('bEYujIKNau0e',58,56,1800019883892,'move 1 play Kl');
INSERT INTO "moves" VALUES('bEYujIKNau0e',59,57,1800019883892,'move 2 play Ul');
INSERT INTO "moves" VALUES('bEYujIKNau0e',60,58,1800019883892,'move 0 play 8h');
INSERT INTO "moves" VALUES('bEYujIKNau0e',61,59,1800019883892,'move 1 play 9l');
INSERT INTO "moves" VALUES('bEYujIKNau0e',62,60,1800019883892,'move 2 play 7l');
INSERT INTO "moves" VALUES('bEYujIKNau0e',63,61,1800019883892,'move 0 play Al');
INSERT INTO "moves" VALUES('bEYujIKNau0e',64,62,1800019883892,'move 1 play Ua');
INSERT INTO "moves" VALUES('bEYujIKNau0e',65,63,1800019883892,'move 2 play Aa');
INSERT INTO "moves" VALUES('bEYujIKNau0e',66,64,1800019883892,'move 0 play Tl');
INSERT INTO "moves" VALUES('bEYujIKNau0e',67,65,1800019883892,'move 1 play 9a');
INSERT INTO "moves" VALUES('bEYujIKNau0e',68,66,1800019883892,'move 2 play Ta');
INSERT INTO "moves" VALUES('bEYujIKNau0e',69,67,1800019883892,'move 0 play Ol');
INSERT INTO "moves" VALUES('bEYujIKNau0e',70,68,1800019883892,'move 1 play 8a');
INSERT INTO "moves" VALUES('bEYujIKNau0e',71,69,1800019883892,'move 2 play Ka');
INSERT INTO "moves" VALUES('bEYujIKNau0e',72,70,1800019883892,'move 0 play 8l');
INSERT INTO "moves" VALUES('bEYujIKNau0e',73,71,1800019883892,'move 1 play 7a');
INSERT INTO "moves" VALUES('bEYujIKNau0e',74,72,1800019883892,'move 2 play Oa');
INSERT INTO "moves" VALUES('dJLh9E4sbRaU',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('eBxJT5aOEIrh',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","p37Xz0FddSpf"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('eBxJT5aOEIrh',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('eBxJT5aOEIrh',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('eBxJT5aOEIrh',3,2,1800019883892,'resign 1');
INSERT INTO "moves" VALUES('g0tS4xK4p3Kt',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('g0tS4xK4p3Kt',1,1,1800019883892,'move 0 d3');
INSERT INTO "moves" VALUES('g0tS4xK4p3Kt',2,2,1800019883892,'move 1 c3');
INSERT INTO "moves" VALUES('g0tS4xK4p3Kt',3,3,1800019883892,'move 0 b3');
INSERT INTO "moves" VALUES('g0tS4xK4p3Kt',4,4,1800019883892,'move 1 b2');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',1,0,1800019883892,'deal {"number":1,"ply":0,"standing":[40,100,500],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc 5d 3d","banks_ms":[1209600000,1209600000,1209600000],"moved":[false,false,false],"dealer":0}');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',2,1,1800019883892,'move 0 call');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',3,2,1800019883892,'move 1 call');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',4,3,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',5,4,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',6,5,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',7,6,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',8,7,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',9,8,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',10,9,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',11,10,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',12,11,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',13,12,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',14,12,1800019883892,'deal {"number":2,"ply":12,"standing":[62,89,489],"cards":"5s As 9c 9h Ac 4c Jh 5d 2c 9d 5h","banks_ms":[1209600000,1209600000,1209600000],"moved":[true,true,true],"dealer":1}');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',15,13,1800019883892,'move 1 call');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',16,14,1800019883892,'move 2 call');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',17,15,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',18,16,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',19,17,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',20,18,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',21,19,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',22,20,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',23,21,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',24,22,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',25,23,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',26,24,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',27,24,1800019883892,'deal {"number":3,"ply":24,"standing":[51,111,478],"cards":"Js 9h 7c 4d Qs 7d 5d Td 9c 8s Ad","banks_ms":[1209600000,1209600000,1209600000],"moved":[true,true,true],"dealer":2}');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',28,25,1800019883892,'move 2 call');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',29,26,1800019883892,'move 0 call');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',30,27,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',31,28,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',32,29,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',33,30,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',34,31,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',35,32,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',36,33,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',37,34,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',38,35,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('hGAZmpn2SkZi',39,36,1800019883892,'move 2 check');
INSERT INTO "moves" VALUES('hJj2P0HT5vhn',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('hJj2P0HT5vhn',1,1,1800019883892,'move 0 roll	2');
INSERT INTO "moves" VALUES('hJj2P0HT5vhn',2,2,1800019883892,'move 0 roll	0');
INSERT INTO "moves" VALUES('hJj2P0HT5vhn',3,3,1800019883892,'move 1 roll	0');
INSERT INTO "moves" VALUES('jH4BMIPW9NLO',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["c5SyD0KNu4HE","sFzd3tZzGsRc"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('jH4BMIPW9NLO',1,1,1800019883892,'move 0 e2e4');
INSERT INTO "moves" VALUES('jH4BMIPW9NLO',2,2,1800019883892,'move 1 e7e5');
INSERT INTO "moves" VALUES('jH4BMIPW9NLO',3,2,1800019883892,'resign 1');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"ulti","rules":"simple","deals":2},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',1,0,1800019883892,'deal {"number":1,"ply":0,"standing":[0,0,0],"cards":"7b Ta Oh 9l Kh Th 8a Kb Uh 9b 9h Ka Aa 7l Ob 7a 8l Ul Kl Ua Tb Oa Ah Ub 7h Ab Tl 8h 8b Ol Al 9a","banks_ms":[600000,600000,600000],"moved":[false,false,false]}');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',2,1,1800019883892,'move 0 discard Th Kh');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',3,2,1800019883892,'move 0 bid game');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',4,3,1800019883892,'move 1 pass');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',5,4,1800019883892,'move 2 pass');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',6,5,1800019883892,'move 0 pass');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',7,6,1800019883892,'move 0 trump b');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',8,7,1800019883892,'move 0 play Oh');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',9,8,1800019883892,'move 1 play Tb');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',10,9,1800019883892,'move 2 play Ah');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',11,10,1800019883892,'move 1 play Ob');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',12,11,1800019883892,'move 2 play Ab');
INSERT INTO "moves" VALUES('lGzt4ySzCYvv',13,12,1800019883892,'move 0 play Kb');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"clock":null,"rated":false,"takebacks":0,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',1,0,1800019883892,'deal {"number":1,"ply":0,"standing":[1000,1000],"cards":"5s Ac 2s Jc 2h 2d 9h Ah Kc","banks_ms":[1209600000,1209600000],"moved":[false,false]}');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',2,1,1800019883892,'move 0 call');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',3,2,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',4,3,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',5,4,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',6,5,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',7,6,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',8,7,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',9,8,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',10,8,1800019883892,'deal {"number":2,"ply":8,"standing":[990,1010],"cards":"5s As 9c 9h Ac 4c Jh 5d 2c","banks_ms":[1209600000,1209600000],"moved":[true,true]}');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',11,9,1800019883892,'move 1 call');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',12,10,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',13,11,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',14,12,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',15,13,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',16,14,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',17,15,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',18,16,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',19,16,1800019883892,'deal {"number":3,"ply":16,"standing":[1000,1000],"cards":"Js 9h 7c 4d Qs 7d 5d Td 9c","banks_ms":[1209600000,1209600000],"moved":[true,true]}');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',20,17,1800019883892,'move 0 call');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',21,18,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',22,19,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',23,20,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',24,21,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',25,22,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',26,23,1800019883892,'move 1 check');
INSERT INTO "moves" VALUES('lfmmi3wrOr0C',27,24,1800019883892,'move 0 check');
INSERT INTO "moves" VALUES('nEcQWWOMpX7U',0,0,1798723883892,'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('nEcQWWOMpX7U',1,1,1798723883892,'move 0 d3');
INSERT INTO "moves" VALUES('nEcQWWOMpX7U',2,2,1798723883892,'move 1 c3');
INSERT INTO "moves" VALUES('nEcQWWOMpX7U',3,3,1798723883892,'move 0 b3');
INSERT INTO "moves" VALUES('nEcQWWOMpX7U',4,3,1800019883892,'timeout 1');
INSERT INTO "moves" VALUES('q13a6DwCsDWA',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false,"no_show_s":300},"players":["4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('q4oeznkREhqp',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"tictactoe"},"clock":{"initial_s":600,"increment_s":0},"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('q4oeznkREhqp',1,1,1800019883892,'move 0 1');
INSERT INTO "moves" VALUES('q4oeznkREhqp',2,2,1800019883892,'move 1 2');
INSERT INTO "moves" VALUES('qiAoMP3CV8iB',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"players":["4e05JnKu8tB8","c5SyD0KNu4HE"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('qiAoMP3CV8iB',1,1,1800019883892,'move 0 e2e4');
INSERT INTO "moves" VALUES('qiAoMP3CV8iB',2,2,1800019883892,'move 1 e7e5');
INSERT INTO "moves" VALUES('qiAoMP3CV8iB',3,2,1800019883892,'resign 1');
INSERT INTO "moves" VALUES('uiRRMnyh2O28',0,0,1800019883892,'start {"revision":1,"terms":{"setup":{"kind":"reversi","position":null},"clock":null,"rated":false,"takebacks":4,"abortable":true},"players":["sFzd3tZzGsRc","bot:2"],"abandon_s":1209600,"bots":[1]}');
INSERT INTO "moves" VALUES('xPreG2cV9NAJ',0,0,1800019883892,'start {"revision":2,"terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":4,"abortable":false},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"abandon_s":1209600}');
INSERT INTO "moves" VALUES('xPreG2cV9NAJ',1,1,1800019883892,'move 0 a2a3');
INSERT INTO "moves" VALUES('xPreG2cV9NAJ',2,2,1800019883892,'move 1 a7a6');
INSERT INTO "moves" VALUES('xPreG2cV9NAJ',3,3,1800019883892,'move 0 b2b3');
INSERT INTO "moves" VALUES('xPreG2cV9NAJ',4,4,1800019883892,'move 1 a6a5');
INSERT INTO "moves" VALUES('xPreG2cV9NAJ',5,4,1800019883892,'resign 0');
CREATE TABLE pairings (
    id TEXT PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    number BIGINT NOT NULL,
    round BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    -- Their start numbers, by seat.
    players TEXT NOT NULL,
    game_id TEXT UNIQUE,
    -- It is written in the transaction that ends the game.
    outcome TEXT,
    decided_at BIGINT,
    -- The seats that had made no move by then, if there are any.
    unmoved TEXT,
    -- Set with the outcome, until the tournament has gone on from it.
    is_news BOOLEAN NOT NULL,
    UNIQUE (tournament_id, round, number)
);
INSERT INTO "pairings" VALUES('1xetpujCgAvf','dRM6kqf56v5M',1,1,1,'1',NULL,'{"points":[100],"absent":[false]}',1800019883892,NULL,0);
INSERT INTO "pairings" VALUES('qOoxupaYvE3O','dRM6kqf56v5M',2,1,2,'2 3','3BUQR9CGOwfZ','{"points":[100,0],"absent":[false,false]}',1800019883892,NULL,0);
INSERT INTO "pairings" VALUES('gBOMqxllwVW3','dRM6kqf56v5M',3,2,1,'1 2','qiAoMP3CV8iB','{"points":[100,0],"absent":[false,false]}',1800019883892,NULL,0);
INSERT INTO "pairings" VALUES('ahNaEsJFciGH','92K2d45Gscvu',1,1,1,'1 2','q13a6DwCsDWA',NULL,NULL,NULL,0);
INSERT INTO "pairings" VALUES('KbNZDj4eoGT3','92K2d45Gscvu',2,1,2,'3',NULL,'{"points":[100],"absent":[false]}',1800019883892,NULL,0);
INSERT INTO "pairings" VALUES('4BN2eUpS6S2W','EZbQtKPbg11L',1,1,1,'2 3','jH4BMIPW9NLO','{"points":[100,0],"absent":[false,false]}',1800019883892,NULL,0);
INSERT INTO "pairings" VALUES('oxDelVFgtQxp','EZbQtKPbg11L',2,1,2,'1',NULL,'{"points":[0],"absent":[false]}',1800019883892,NULL,0);
INSERT INTO "pairings" VALUES('akUnbX4Hm0aP','EZbQtKPbg11L',3,2,1,'1 2','dJLh9E4sbRaU',NULL,NULL,NULL,0);
INSERT INTO "pairings" VALUES('mhdIgY98STLu','EZbQtKPbg11L',4,2,2,'3',NULL,'{"points":[0],"absent":[false]}',1800019883892,NULL,0);
CREATE TABLE players (
    game_id TEXT NOT NULL REFERENCES games,
    seat BIGINT NOT NULL,
    user_id TEXT NOT NULL REFERENCES users,
    rating BIGINT NOT NULL,
    takebacks_left BIGINT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    visibility TEXT NOT NULL,
    ordinal BIGINT NOT NULL,
    finished_ordinal BIGINT,
    high_score BIGINT, has_left BOOLEAN NOT NULL DEFAULT FALSE, has_rating BOOLEAN NOT NULL DEFAULT FALSE, deviation BIGINT, rated BOOLEAN NOT NULL DEFAULT FALSE, opponent_id TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "players" VALUES('3BUQR9CGOwfZ',0,'c5SyD0KNu4HE',1500,0,'chess','finished','private',1886098703924595435,1886098703949761259,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('3BUQR9CGOwfZ',1,'sFzd3tZzGsRc',1338,0,'chess','finished','private',1886098703924595435,1886098703949761259,NULL,0,1,290,0,'c5SyD0KNu4HE');
INSERT INTO "players" VALUES('3MWsojaC4HCx',0,'sFzd3tZzGsRc',1338,4,'chess','active','public',1886098703694956267,NULL,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('3MWsojaC4HCx',1,'4e05JnKu8tB8',1662,4,'chess','active','public',1886098703694956267,NULL,NULL,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('5I5Lzcr4m88a',0,'sFzd3tZzGsRc',1500,0,'liars-dice','active','public',1886098703543961323,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('5I5Lzcr4m88a',1,'4e05JnKu8tB8',1500,0,'liars-dice','active','public',1886098703543961323,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('64HBjERWyqcG',0,'sFzd3tZzGsRc',1500,0,'holdem','active','public',1886098703254554347,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('64HBjERWyqcG',1,'4e05JnKu8tB8',1500,0,'holdem','active','public',1886098703254554347,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('7OIg7PX5vOaU',0,'sFzd3tZzGsRc',1338,4,'chess','finished','public',1886098701671204587,1886098701683787499,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('7OIg7PX5vOaU',1,'4e05JnKu8tB8',1662,4,'chess','finished','public',1886098701671204587,1886098701683787499,NULL,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('9XKBgsSaRMbw',0,'sFzd3tZzGsRc',1338,4,'chess','finished','public',1886098701708953323,1886098701750896363,1048576,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('9XKBgsSaRMbw',1,'4e05JnKu8tB8',1662,4,'chess','finished','public',1886098701708953323,1886098701750896363,1048576,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('DtCOwphRg0z9',0,'sFzd3tZzGsRc',1500,4,'chess','finished','public',1886098695355631339,1886098695455250155,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('DtCOwphRg0z9',1,'4e05JnKu8tB8',1500,4,'chess','finished','public',1886098695355631339,1886098695455250155,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('EA44tOHnt15w',0,'sFzd3tZzGsRc',1500,0,'holdem','active','public',1886098703449589483,NULL,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('EA44tOHnt15w',1,'4e05JnKu8tB8',1500,0,'holdem','active','public',1886098703449589483,NULL,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('EA44tOHnt15w',2,'c5SyD0KNu4HE',1500,0,'holdem','active','public',1886098703449589483,NULL,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('EXkkt4MgY773',0,'sFzd3tZzGsRc',1500,4,'chess','aborted','public',1886098695405962987,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('EXkkt4MgY773',1,'4e05JnKu8tB8',1500,4,'chess','aborted','public',1886098695405962987,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('FXHHIuODQ6eM',0,'sFzd3tZzGsRc',1500,0,'chess','finished','public',1886098701628212971,1886098701647087339,NULL,0,0,350,1,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('FXHHIuODQ6eM',1,'4e05JnKu8tB8',1500,0,'chess','finished','public',1886098701628212971,1886098701647087339,NULL,0,0,350,1,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('HtmgX9ysWkJj',0,'sFzd3tZzGsRc',1500,4,'tictactoe','finished','public',1886098695850559211,1886098695892504299,2097152,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('HtmgX9ysWkJj',1,'4e05JnKu8tB8',1500,4,'tictactoe','finished','public',1886098695850559211,1886098695892504299,0,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('Khwee7QFqVfK',0,'sFzd3tZzGsRc',1500,0,'pig','active','public',1886098697036498667,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('Khwee7QFqVfK',1,'4e05JnKu8tB8',1500,0,'pig','active','public',1886098697036498667,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('LjbZyJBbzYgX',0,'sFzd3tZzGsRc',1500,4,'reversi','finished','public',1886098695468877547,1886098695839024875,39845888,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('LjbZyJBbzYgX',1,'4e05JnKu8tB8',1500,4,'reversi','finished','public',1886098695468877547,1886098695839024875,94371840,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('LvEnUZR4GDZf',0,'sFzd3tZzGsRc',1338,4,'chess','active','public',1886098703152842475,NULL,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('LvEnUZR4GDZf',1,'4e05JnKu8tB8',1662,4,'chess','active','public',1886098703152842475,NULL,NULL,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('O4lXU4of0tU2',0,'sFzd3tZzGsRc',1338,4,'chess','active','public',1886098703400306411,NULL,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('O4lXU4of0tU2',1,'4e05JnKu8tB8',1662,4,'chess','active','public',1886098703400306411,NULL,NULL,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('OxQClICnzXeZ',0,'sFzd3tZzGsRc',1338,4,'chess','aborted','public',1886098701655475947,NULL,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('OxQClICnzXeZ',1,'4e05JnKu8tB8',1662,4,'chess','aborted','public',1886098701655475947,NULL,NULL,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('QYVwwCzBF8Eh',0,'sFzd3tZzGsRc',1500,0,'liars-dice','finished','public',1886098701497140971,1886098701618775787,0,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('QYVwwCzBF8Eh',1,'4e05JnKu8tB8',1500,0,'liars-dice','finished','public',1886098701497140971,1886098701618775787,2097152,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('R6TopJ84RhGn',0,'sFzd3tZzGsRc',1338,4,'chess','finished','public',1886098703795619563,1886098703865875179,NULL,0,1,290,0,'KStXenluV9Kg');
INSERT INTO "players" VALUES('R6TopJ84RhGn',1,'KStXenluV9Kg',1500,4,'chess','finished','public',1886098703795619563,1886098703865875179,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('RZv9WHVqvD73',0,'sFzd3tZzGsRc',1338,4,'chess','finished','public',1886098701697418987,1886098701727827691,0,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('RZv9WHVqvD73',1,'4e05JnKu8tB8',1662,4,'chess','finished','public',1886098701697418987,1886098701727827691,2097152,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('RnHb0NyyFgGO',0,'sFzd3tZzGsRc',1500,0,'goofspiel','active','public',1886098703583807211,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('RnHb0NyyFgGO',1,'4e05JnKu8tB8',1500,0,'goofspiel','active','public',1886098703583807211,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('XvbZTT0Kaiuv',0,'sFzd3tZzGsRc',1338,3,'chess','active','private',1886098703626798827,NULL,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('XvbZTT0Kaiuv',1,'4e05JnKu8tB8',1662,4,'chess','active','private',1886098703626798827,NULL,NULL,0,1,290,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('bEYujIKNau0e',0,'sFzd3tZzGsRc',1500,0,'ulti','finished','public',1886098696107460331,1886098696688371435,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('bEYujIKNau0e',1,'4e05JnKu8tB8',1500,0,'ulti','finished','public',1886098696107460331,1886098696688371435,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('bEYujIKNau0e',2,'c5SyD0KNu4HE',1500,0,'ulti','finished','public',1886098696107460331,1886098696688371435,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('dJLh9E4sbRaU',0,'4e05JnKu8tB8',1662,0,'chess','active','public',1886098704104950507,NULL,NULL,0,1,290,0,'c5SyD0KNu4HE');
INSERT INTO "players" VALUES('dJLh9E4sbRaU',1,'c5SyD0KNu4HE',1500,0,'chess','active','public',1886098704104950507,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('eBxJT5aOEIrh',0,'sFzd3tZzGsRc',1338,4,'chess','finished','public',1886098701760333547,1886098701785500395,NULL,0,1,290,0,'p37Xz0FddSpf');
INSERT INTO "players" VALUES('eBxJT5aOEIrh',1,'p37Xz0FddSpf',1500,4,'chess','finished','public',1886098701760333547,1886098701785500395,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('g0tS4xK4p3Kt',0,'sFzd3tZzGsRc',1500,4,'reversi','active','public',1886098703186396907,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('g0tS4xK4p3Kt',1,'4e05JnKu8tB8',1500,4,'reversi','active','public',1886098703186396907,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('hGAZmpn2SkZi',0,'sFzd3tZzGsRc',1500,0,'holdem','finished','public',1886098696713537259,1886098697020770027,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('hGAZmpn2SkZi',1,'4e05JnKu8tB8',1500,0,'holdem','finished','public',1886098696713537259,1886098697020770027,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('hGAZmpn2SkZi',2,'c5SyD0KNu4HE',1500,0,'holdem','finished','public',1886098696713537259,1886098697020770027,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('hJj2P0HT5vhn',0,'sFzd3tZzGsRc',1500,0,'pig','active','public',1886098703504115435,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('hJj2P0HT5vhn',1,'4e05JnKu8tB8',1500,0,'pig','active','public',1886098703504115435,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('jH4BMIPW9NLO',0,'c5SyD0KNu4HE',1500,0,'chess','finished','public',1886098704073493227,1886098704096560875,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('jH4BMIPW9NLO',1,'sFzd3tZzGsRc',1338,0,'chess','finished','public',1886098704073493227,1886098704096560875,NULL,0,1,290,0,'c5SyD0KNu4HE');
INSERT INTO "players" VALUES('lGzt4ySzCYvv',0,'sFzd3tZzGsRc',1500,0,'ulti','active','public',1886098703318517483,NULL,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('lGzt4ySzCYvv',1,'4e05JnKu8tB8',1500,0,'ulti','active','public',1886098703318517483,NULL,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('lGzt4ySzCYvv',2,'c5SyD0KNu4HE',1500,0,'ulti','active','public',1886098703318517483,NULL,NULL,0,0,350,0,'');
INSERT INTO "players" VALUES('lfmmi3wrOr0C',0,'sFzd3tZzGsRc',1500,0,'holdem','finished','public',1886098695910328043,1886098696093828843,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('lfmmi3wrOr0C',1,'4e05JnKu8tB8',1500,0,'holdem','finished','public',1886098695910328043,1886098696093828843,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('nEcQWWOMpX7U',0,'sFzd3tZzGsRc',1500,4,'reversi','finished','public',1886098695414351595,1886098695455251179,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('nEcQWWOMpX7U',1,'4e05JnKu8tB8',1500,4,'reversi','finished','public',1886098695414351595,1886098695455251179,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('q13a6DwCsDWA',0,'4e05JnKu8tB8',1662,0,'chess','active','public',1886098704029453035,NULL,NULL,0,1,290,1,'c5SyD0KNu4HE');
INSERT INTO "players" VALUES('q13a6DwCsDWA',1,'c5SyD0KNu4HE',1500,0,'chess','active','public',1886098704029453035,NULL,NULL,0,0,350,1,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('q4oeznkREhqp',0,'sFzd3tZzGsRc',1500,4,'tictactoe','active','public',1886098703231485675,NULL,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('q4oeznkREhqp',1,'4e05JnKu8tB8',1500,4,'tictactoe','active','public',1886098703231485675,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('qiAoMP3CV8iB',0,'4e05JnKu8tB8',1662,0,'chess','finished','private',1886098703966538475,1886098703983314667,NULL,0,1,290,0,'c5SyD0KNu4HE');
INSERT INTO "players" VALUES('qiAoMP3CV8iB',1,'c5SyD0KNu4HE',1500,0,'chess','finished','private',1886098703966538475,1886098703983314667,NULL,0,0,350,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('uiRRMnyh2O28',0,'sFzd3tZzGsRc',1500,4,'reversi','active','public',1886098703682373355,NULL,NULL,0,0,350,0,'bot:2');
INSERT INTO "players" VALUES('uiRRMnyh2O28',1,'bot:2',1500,4,'reversi','active','public',1886098703682373355,NULL,NULL,0,0,350,0,'sFzd3tZzGsRc');
INSERT INTO "players" VALUES('xPreG2cV9NAJ',0,'sFzd3tZzGsRc',1338,4,'chess','finished','public',1886098701898745579,1886098701941737195,NULL,0,1,290,0,'4e05JnKu8tB8');
INSERT INTO "players" VALUES('xPreG2cV9NAJ',1,'4e05JnKu8tB8',1662,4,'chess','finished','public',1886098701898745579,1886098701941737195,NULL,0,1,290,0,'sFzd3tZzGsRc');
CREATE TABLE presence (
    place TEXT NOT NULL,
    user_id TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (place, user_id)
) WITHOUT ROWID;
INSERT INTO "presence" VALUES('','4e05JnKu8tB8',1800019883892);
INSERT INTO "presence" VALUES('','KStXenluV9Kg',1800019883892);
INSERT INTO "presence" VALUES('','c5SyD0KNu4HE',1800019883892);
INSERT INTO "presence" VALUES('','ijy1TFFKZUxg',1800019883892);
INSERT INTO "presence" VALUES('','ogMT0pk6qU4F',1800019883892);
INSERT INTO "presence" VALUES('','sFzd3tZzGsRc',1800019883892);
CREATE TABLE receipts (
    user_id TEXT NOT NULL REFERENCES users,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    status BIGINT NOT NULL,
    location TEXT,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "receipts" VALUES('sFzd3tZzGsRc','one','5864b16a424efdb42b794d57723497c0',201,NULL,'{"id":"qojhokEiSDdF","username":"north","user_role":"member","bot_account":false,"text":"Sok szerencsét; it''s \\ \"fun\"","created_at":"2027-01-15T13:31:23.892Z"}
',1800019883892);
CREATE TABLE records (
    user_id TEXT NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    points BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    -- The rating as it is shown, once there has been a rated game.
    ranked_rating BIGINT,
    -- Breaks ties on a leaderboard: the older record is higher.
    seniority BIGINT NOT NULL, bot_account BOOLEAN NOT NULL DEFAULT FALSE, rated_at BIGINT, established_until BIGINT, rating_order BIGINT,
    PRIMARY KEY (user_id, kind)
) WITHOUT ROWID;
INSERT INTO "records" VALUES('4e05JnKu8tB8','chess',4,2,1,411,1.66231089390629767875e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1662,-1886098695455247083,0,1800019883892,NULL,1662);
INSERT INTO "records" VALUES('4e05JnKu8tB8','liars-dice',1,0,0,100,1500.0,350.0,0.06,NULL,-1886098701617728235,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4e05JnKu8tB8','reversi',1,0,1,101,1500.0,350.0,0.06,NULL,-1886098695455249131,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4e05JnKu8tB8','tictactoe',0,0,1,1,1500.0,350.0,0.06,NULL,-1886098695892503275,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('KStXenluV9Kg','chess',0,0,1,1,1500.0,350.0,0.06,NULL,-1886098703865874155,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('c5SyD0KNu4HE','chess',2,0,1,201,1500.0,350.0,0.06,NULL,-1886098703949760235,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('sFzd3tZzGsRc','chess',3,2,5,315,1.33768910609370232124e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1338,-1886098695455246059,0,1800019883892,NULL,1338);
INSERT INTO "records" VALUES('sFzd3tZzGsRc','liars-dice',0,0,1,1,1500.0,350.0,0.06,NULL,-1886098701617727211,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('sFzd3tZzGsRc','reversi',1,0,1,101,1500.0,350.0,0.06,NULL,-1886098695455248107,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('sFzd3tZzGsRc','tictactoe',1,0,0,100,1500.0,350.0,0.06,NULL,-1886098695892502251,0,NULL,NULL,NULL);
CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    status TEXT NOT NULL,
    reporter_id TEXT NOT NULL REFERENCES users,
    user_id TEXT NOT NULL REFERENCES users,
    reason TEXT NOT NULL,
    game_id TEXT,
    message_id TEXT,
    message_text TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "reports" VALUES('YSg0RuSQck2y',1886098703831271147,'closed','sFzd3tZzGsRc','KStXenluV9Kg','Insults','R6TopJ84RhGn','pPo70RANy6Df','You play like a goat.',1800019883892);
INSERT INTO "reports" VALUES('yUMwr4KtDNw1',1886098703837562603,'open','c5SyD0KNu4HE','KStXenluV9Kg','Stalling',NULL,NULL,NULL,1800019883892);
CREATE TABLE results (
    game_id TEXT PRIMARY KEY REFERENCES games,
    kind TEXT NOT NULL,
    visibility TEXT NOT NULL,
    finished_ordinal BIGINT NOT NULL,
    high_score BIGINT,
    summary TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "results" VALUES('3BUQR9CGOwfZ','chess','private',1886098703949761259,NULL,'{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('7OIg7PX5vOaU','chess','public',1886098701683787499,NULL,'{"termination":"agreement","winner":null,"deals":null,"seats":[{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('9XKBgsSaRMbw','chess','public',1886098701750896363,1048576,'{"termination":"repetition","winner":null,"deals":null,"seats":[{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"draw","score":0.5,"points":5,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO "results" VALUES('DtCOwphRg0z9','chess','public',1886098695455250155,NULL,'{"termination":"timeout","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('FXHHIuODQ6eM','chess','public',1886098701647087339,NULL,'{"termination":"resignation","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":1500,"rating_after":1338,"deviation_after":290,"high_score":false},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":1500,"rating_after":1662,"deviation_after":290,"high_score":false}]}');
INSERT INTO "results" VALUES('HtmgX9ysWkJj','tictactoe','public',1886098695892504299,2097152,'{"termination":"completed","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO "results" VALUES('LjbZyJBbzYgX','reversi','public',1886098695839024875,94371840,'{"termination":"completed","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":19.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"win","score":45.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO "results" VALUES('QYVwwCzBF8Eh','liars-dice','public',1886098701618775787,2097152,'{"termination":"completed","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO "results" VALUES('R6TopJ84RhGn','chess','public',1886098703865875179,NULL,'{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('RZv9WHVqvD73','chess','public',1886098701727827691,2097152,'{"termination":"checkmate","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":true},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":true}]}');
INSERT INTO "results" VALUES('bEYujIKNau0e','ulti','public',1886098696688371435,NULL,'{"termination":"completed","winner":2,"deals":2,"seats":[{"place":2,"outcome":"loss","score":-1.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":-1.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"win","score":2.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('eBxJT5aOEIrh','chess','public',1886098701785500395,NULL,'{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('hGAZmpn2SkZi','holdem','public',1886098697020770027,NULL,'{"termination":"completed","winner":2,"deals":3,"seats":[{"place":3,"outcome":"loss","score":73.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":100.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"win","score":467.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('jH4BMIPW9NLO','chess','public',1886098704096560875,NULL,'{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('lfmmi3wrOr0C','holdem','public',1886098696093828843,NULL,'{"termination":"completed","winner":0,"deals":3,"seats":[{"place":1,"outcome":"win","score":1010.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":990.0,"points":0,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('nEcQWWOMpX7U','reversi','public',1886098695455251179,NULL,'{"termination":"abandonment","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":62.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":2.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('qiAoMP3CV8iB','chess','private',1886098703983314667,NULL,'{"termination":"resignation","winner":0,"deals":null,"seats":[{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false},{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false}]}');
INSERT INTO "results" VALUES('xPreG2cV9NAJ','chess','public',1886098701941737195,NULL,'{"termination":"resignation","winner":1,"deals":null,"seats":[{"place":2,"outcome":"loss","score":0.0,"points":1,"rating_before":null,"rating_after":null,"high_score":false},{"place":1,"outcome":"win","score":1.0,"points":100,"rating_before":null,"rating_after":null,"high_score":false}]}');
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    save_id TEXT UNIQUE REFERENCES saved_games ON DELETE CASCADE,
    snapshot TEXT NOT NULL,
    evaluations TEXT NOT NULL,
    -- Who waits for it, and the real time from which any server may go on with it. Both are null
    -- once it is done.
    user_id TEXT REFERENCES users,
    due_at BIGINT
);
INSERT INTO "reviews" VALUES('xPreG2cV9NAJ',1886098701948028651,NULL,'{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"a2a3,a7a6,b2b3,a6a5","carry":null}','[[16.0,false,null,"e2e4"],[2.0,false,null,"g8f6"],[13.0,false,null,"g1f3"],[-0.0,false,null,"e7e5"],[22.0,false,null,"b1c3"]]',NULL,NULL);
CREATE TABLE rulings (
    pairing_id TEXT PRIMARY KEY REFERENCES pairings,
    points TEXT NOT NULL,
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "rulings" VALUES('4BN2eUpS6S2W','50 50','A power cut',1800019883892);
CREATE TABLE sanctions (
    user_id TEXT NOT NULL REFERENCES users,
    type TEXT NOT NULL,
    ordinal BIGINT NOT NULL,
    reason TEXT NOT NULL,
    ends_at BIGINT,
    -- A ban whose user's challenges and games are not all closed yet.
    unfinished BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, type)
);
INSERT INTO "sanctions" VALUES('KStXenluV9Kg','mute',1886098703857485547,'Insults',1800023483892,0,1800019883892);
INSERT INTO "sanctions" VALUES('KStXenluV9Kg','ban',1886098703861679851,'More insults',NULL,0,1800019883892);
CREATE TABLE saved_games (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL REFERENCES users,
    ordinal BIGINT NOT NULL,
    name TEXT NOT NULL,
    content TEXT NOT NULL,
    created_at BIGINT NOT NULL
, kind TEXT, name_words TEXT, tag_words TEXT);
INSERT INTO "saved_games" VALUES('Hpp1ApLpEbOX','sFzd3tZzGsRc',1886098703178008299,'my chess','{"snapshot":{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"a2a3,a7a6,b2b3,a6a5","carry":null},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[["Event","Casual chess game"],["Site","Parlor"],["Date","2027.01.15"],["Round","-"],["Result","*"],["TimeControl","600+0"],["Termination","unterminated"]]}',1800019883892,'chess','chess my','');
INSERT INTO "saved_games" VALUES('8qIv4szonXjO','sFzd3tZzGsRc',1886098703214708459,'my reversi','{"snapshot":{"revision":1,"setup":{"kind":"reversi","position":null},"moves":"d3,c3,b3,b2","carry":null},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[["Event","Casual reversi game"],["Date","2027"],["Result","*"],["ggf:PC","Parlor"],["ggf:DT","2027.01.15_13:31:23.UTC"],["ggf:TI","10:00/00:00/00:00"]]}',1800019883892,'reversi','my reversi','');
INSERT INTO "saved_games" VALUES('XHdExK8vXXxi','sFzd3tZzGsRc',1886098703245117163,'my tictactoe','{"snapshot":{"revision":1,"setup":{"kind":"tictactoe"},"moves":"1,2","carry":null},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[]}',1800019883892,'tictactoe','my tictactoe','');
INSERT INTO "saved_games" VALUES('3CqLIZCWdERg','sFzd3tZzGsRc',1886098703303837419,'my holdem','{"snapshot":{"revision":1,"setup":{"kind":"holdem","stacks":[1000,1000],"blinds":[5,10],"betting":"pot_limit","deals":3},"moves":"","carry":{"finished_deals":1,"standing":[990,1010]}},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[]}',1800019883892,'holdem','holdem my','');
INSERT INTO "saved_games" VALUES('ubSa1MIPgOVv','sFzd3tZzGsRc',1886098703391917803,'my ulti','{"snapshot":{"revision":1,"setup":{"kind":"ulti","rules":"simple","deals":2},"moves":"","carry":{"finished_deals":0,"standing":[0,0,0]}},"players":["sFzd3tZzGsRc","4e05JnKu8tB8","c5SyD0KNu4HE"],"visibility":"public","tags":[],"export_tags":[]}',1800019883892,'ulti','my ulti','');
INSERT INTO "saved_games" VALUES('mwmenH6jNkXg','sFzd3tZzGsRc',1886098703439103723,'my chess','{"snapshot":{"revision":2,"setup":{"kind":"chess","fen":null,"chess960":true,"position":719},"moves":"a2a3,a7a6,b2b3,a6a5","carry":null},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[["Event","Casual chess game"],["Site","Parlor"],["Date","2027.01.15"],["Round","-"],["Result","*"],["TimeControl","600+0"],["Termination","unterminated"]]}',1800019883892,'chess','chess my','');
INSERT INTO "saved_games" VALUES('tc38jq9jenua','sFzd3tZzGsRc',1886098703487338219,'my holdem','{"snapshot":{"revision":1,"setup":{"kind":"holdem","stacks":[40,100,500],"blinds":[5,10],"betting":"no_limit","deals":3,"ante":1},"moves":"","carry":{"finished_deals":0,"standing":[40,100,500],"dealer":0}},"players":["sFzd3tZzGsRc","4e05JnKu8tB8","c5SyD0KNu4HE"],"visibility":"public","tags":[],"export_tags":[]}',1800019883892,'holdem','holdem my','');
INSERT INTO "saved_games" VALUES('ZOedQb4rNGWU','sFzd3tZzGsRc',1886098703533475563,'my custom','{"snapshot":{"revision":1,"setup":{"kind":"custom","game":"pig","module":"675b48b4e3018659d402d691aef486ecc351afdb3fe7bd720ab03e5a06d97a24","roles":["player 1","player 2"],"options":"{}"},"moves":"","carry":null,"steps":["move 0 roll\t2","move 0 roll\t0","move 1 roll\t0"]},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[]}',1800019883892,'pig','custom my','');
INSERT INTO "saved_games" VALUES('noISqEZLqCf4','sFzd3tZzGsRc',1886098703564932843,'my custom','{"snapshot":{"revision":1,"setup":{"kind":"custom","game":"liars-dice","module":"89f14a8b40fc846510dbac670f713aac8cefa7033958a6e73343017879c68b19","roles":["player 1","player 2"],"options":"{}"},"moves":"","carry":null,"draws":[4,4,3,2,0,3,3,5,4,3],"steps":["move 0 1x1","move 1 liar\t0,3,1,5,4,5,5,1,3"]},"players":["sFzd3tZzGsRc","4e05JnKu8tB8"],"visibility":"public","tags":[],"export_tags":[],"partly_seen":{"by":0}}',1800019883892,'liars-dice','custom my','');
INSERT INTO "saved_games" VALUES('cOSfD1YaYxBP','sFzd3tZzGsRc',1886098703686567659,'Réti','{"snapshot":{"revision":2,"setup":{"kind":"chess","fen":null},"moves":"g1f3,d7d5,c2c4","carry":null},"players":[],"visibility":null,"tags":[["White","Réti"],["Result","*"]],"export_tags":[]}',1800019883892,'chess','réti','* réti');
CREATE TABLE seats (
    challenge_id TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    user_id TEXT NOT NULL REFERENCES users,
    invited BOOLEAN NOT NULL,
    accepted BOOLEAN NOT NULL,
    role TEXT NOT NULL,
    status TEXT NOT NULL,
    kind TEXT NOT NULL,
    ordinal BIGINT NOT NULL,
    PRIMARY KEY (challenge_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('0wlAAmvbSiSZ',0,'sFzd3tZzGsRc',0,1,'sent','accepted','reversi',1886098695464683243);
INSERT INTO "seats" VALUES('0wlAAmvbSiSZ',1,'4e05JnKu8tB8',1,1,'received','accepted','reversi',1886098695464683243);
INSERT INTO "seats" VALUES('1tQbfoLy24tL',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098703149696747);
INSERT INTO "seats" VALUES('1tQbfoLy24tL',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098703149696747);
INSERT INTO "seats" VALUES('4BnBxaNRIsgL',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098695345145579);
INSERT INTO "seats" VALUES('4BnBxaNRIsgL',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098695345145579);
INSERT INTO "seats" VALUES('4wfTzr5YttYo',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098703396112107);
INSERT INTO "seats" VALUES('4wfTzr5YttYo',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098703396112107);
INSERT INTO "seats" VALUES('5kHqEUP9A7MN',0,'sFzd3tZzGsRc',0,1,'sent','accepted','pig',1886098703497823979);
INSERT INTO "seats" VALUES('5kHqEUP9A7MN',1,'4e05JnKu8tB8',1,1,'received','accepted','pig',1886098703497823979);
INSERT INTO "seats" VALUES('9guqWqucHd8O',0,'sFzd3tZzGsRc',0,1,'sent','accepted','liars-dice',1886098701485606635);
INSERT INTO "seats" VALUES('9guqWqucHd8O',1,'4e05JnKu8tB8',1,1,'received','accepted','liars-dice',1886098701485606635);
INSERT INTO "seats" VALUES('ALRjdB1oKB9b',0,'sFzd3tZzGsRc',0,1,'sent','accepted','reversi',1886098703681324779);
INSERT INTO "seats" VALUES('ALRjdB1oKB9b',1,'bot:2',1,1,'received','accepted','reversi',1886098703681324779);
INSERT INTO "seats" VALUES('B6ELtDPr6xDm',0,'sFzd3tZzGsRc',0,1,'sent','accepted','holdem',1886098703442249451);
INSERT INTO "seats" VALUES('B6ELtDPr6xDm',1,'4e05JnKu8tB8',1,1,'received','accepted','holdem',1886098703442249451);
INSERT INTO "seats" VALUES('B6ELtDPr6xDm',2,'c5SyD0KNu4HE',1,1,'received','accepted','holdem',1886098703442249451);
INSERT INTO "seats" VALUES('BQuxfpeecl2l',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701756139243);
INSERT INTO "seats" VALUES('BQuxfpeecl2l',1,'p37Xz0FddSpf',1,1,'received','accepted','chess',1886098701756139243);
INSERT INTO "seats" VALUES('CwZNc32Yi5V4',0,'sFzd3tZzGsRc',0,1,'sent','open','ulti',1886098703723267819);
INSERT INTO "seats" VALUES('CwZNc32Yi5V4',1,'c5SyD0KNu4HE',0,1,'received','open','ulti',1886098703723267819);
INSERT INTO "seats" VALUES('DmqwJMSrQM6A',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701651281643);
INSERT INTO "seats" VALUES('DmqwJMSrQM6A',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098701651281643);
INSERT INTO "seats" VALUES('FR6HIhuZDr7R',0,'sFzd3tZzGsRc',0,1,'sent','withdrawn','chess',1886098703706490603);
INSERT INTO "seats" VALUES('GR7HvHJDMQu6',0,'c5SyD0KNu4HE',0,1,'sent','accepted','chess',1886098703924594411);
INSERT INTO "seats" VALUES('GR7HvHJDMQu6',1,'sFzd3tZzGsRc',1,1,'received','accepted','chess',1886098703924594411);
INSERT INTO "seats" VALUES('IkuBDghBnuho',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701693224683);
INSERT INTO "seats" VALUES('IkuBDghBnuho',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098701693224683);
INSERT INTO "seats" VALUES('KUvvoonMweGq',0,'sFzd3tZzGsRc',0,1,'sent','accepted','tictactoe',1886098695847413483);
INSERT INTO "seats" VALUES('KUvvoonMweGq',1,'4e05JnKu8tB8',1,1,'received','accepted','tictactoe',1886098695847413483);
INSERT INTO "seats" VALUES('LHLxYYc2HCN5',0,'4e05JnKu8tB8',0,1,'sent','accepted','chess',1886098703966537451);
INSERT INTO "seats" VALUES('LHLxYYc2HCN5',1,'c5SyD0KNu4HE',1,1,'received','accepted','chess',1886098703966537451);
INSERT INTO "seats" VALUES('MrHzyEqMO0s7',0,'sFzd3tZzGsRc',0,1,'sent','accepted','holdem',1886098703249311467);
INSERT INTO "seats" VALUES('MrHzyEqMO0s7',1,'4e05JnKu8tB8',1,1,'received','accepted','holdem',1886098703249311467);
INSERT INTO "seats" VALUES('SZ3CFuz03CcD',0,'sFzd3tZzGsRc',0,1,'sent','accepted','pig',1886098697027061483);
INSERT INTO "seats" VALUES('SZ3CFuz03CcD',1,'4e05JnKu8tB8',1,1,'received','accepted','pig',1886098697027061483);
INSERT INTO "seats" VALUES('TrL8T6s9icqw',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701701613291);
INSERT INTO "seats" VALUES('TrL8T6s9icqw',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098701701613291);
INSERT INTO "seats" VALUES('Xj8CVFLDCbc0',0,'4e05JnKu8tB8',0,1,'sent','accepted','chess',1886098704029452011);
INSERT INTO "seats" VALUES('Xj8CVFLDCbc0',1,'c5SyD0KNu4HE',1,1,'received','accepted','chess',1886098704029452011);
INSERT INTO "seats" VALUES('Y4cDaUQtO1Wj',0,'c5SyD0KNu4HE',0,1,'sent','open','tictactoe',1886098703738996459);
INSERT INTO "seats" VALUES('Z2JJlEXyx2hb',0,'4e05JnKu8tB8',0,1,'sent','open','holdem',1886098703730607851);
INSERT INTO "seats" VALUES('Z2JJlEXyx2hb',1,'sFzd3tZzGsRc',1,0,'received','open','holdem',1886098703730607851);
INSERT INTO "seats" VALUES('amMVKCCxMXOF',0,'sFzd3tZzGsRc',0,1,'sent','accepted','ulti',1886098696099071723);
INSERT INTO "seats" VALUES('amMVKCCxMXOF',1,'4e05JnKu8tB8',1,1,'received','accepted','ulti',1886098696099071723);
INSERT INTO "seats" VALUES('amMVKCCxMXOF',2,'c5SyD0KNu4HE',1,1,'received','accepted','ulti',1886098696099071723);
INSERT INTO "seats" VALUES('cbs6ga1JOX4P',0,'sFzd3tZzGsRc',0,1,'sent','accepted','holdem',1886098695899842283);
INSERT INTO "seats" VALUES('cbs6ga1JOX4P',1,'4e05JnKu8tB8',1,1,'received','accepted','holdem',1886098695899842283);
INSERT INTO "seats" VALUES('dmyaxww6cH6I',0,'4e05JnKu8tB8',0,1,'sent','accepted','chess',1886098704104949483);
INSERT INTO "seats" VALUES('dmyaxww6cH6I',1,'c5SyD0KNu4HE',1,1,'received','accepted','chess',1886098704104949483);
INSERT INTO "seats" VALUES('hepMT820lS6X',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098695397574379);
INSERT INTO "seats" VALUES('hepMT820lS6X',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098695397574379);
INSERT INTO "seats" VALUES('hxtGTUAdQjPB',0,'sFzd3tZzGsRc',0,1,'sent','accepted','goofspiel',1886098703576467179);
INSERT INTO "seats" VALUES('hxtGTUAdQjPB',1,'4e05JnKu8tB8',1,1,'received','accepted','goofspiel',1886098703576467179);
INSERT INTO "seats" VALUES('j4NvwZBT8xVq',0,'4e05JnKu8tB8',1,0,'received','open','chess',1886098701689030379);
INSERT INTO "seats" VALUES('j4NvwZBT8xVq',1,'sFzd3tZzGsRc',0,1,'sent','open','chess',1886098701689030379);
INSERT INTO "seats" VALUES('nQkRnVOwXDKP',0,'sFzd3tZzGsRc',0,1,'sent','accepted','reversi',1886098695410157291);
INSERT INTO "seats" VALUES('nQkRnVOwXDKP',1,'4e05JnKu8tB8',1,1,'received','accepted','reversi',1886098695410157291);
INSERT INTO "seats" VALUES('nhTH3OFgUG7n',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701622970091);
INSERT INTO "seats" VALUES('nhTH3OFgUG7n',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098701622970091);
INSERT INTO "seats" VALUES('oq6lGfRT8Ej8',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098703783036651);
INSERT INTO "seats" VALUES('oq6lGfRT8Ej8',1,'KStXenluV9Kg',1,1,'received','accepted','chess',1886098703783036651);
INSERT INTO "seats" VALUES('oyvyjGFfsFR8',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098703622604523);
INSERT INTO "seats" VALUES('oyvyjGFfsFR8',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098703622604523);
INSERT INTO "seats" VALUES('pSPf7BE3NJSp',0,'sFzd3tZzGsRc',0,1,'sent','accepted','ulti',1886098703308031723);
INSERT INTO "seats" VALUES('pSPf7BE3NJSp',1,'4e05JnKu8tB8',1,1,'received','accepted','ulti',1886098703308031723);
INSERT INTO "seats" VALUES('pSPf7BE3NJSp',2,'c5SyD0KNu4HE',1,1,'received','accepted','ulti',1886098703308031723);
INSERT INTO "seats" VALUES('rsLzD01HAUn4',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701663864555);
INSERT INTO "seats" VALUES('rsLzD01HAUn4',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098701663864555);
INSERT INTO "seats" VALUES('rwJCAiswqrtJ',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098703690761963);
INSERT INTO "seats" VALUES('rwJCAiswqrtJ',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098703690761963);
INSERT INTO "seats" VALUES('sSbVkgvlXzJy',0,'sFzd3tZzGsRc',0,1,'sent','expired','chess',1886098695439517419);
INSERT INTO "seats" VALUES('stEpKpE7pV4d',0,'sFzd3tZzGsRc',0,1,'sent','accepted','holdem',1886098696698857195);
INSERT INTO "seats" VALUES('stEpKpE7pV4d',1,'4e05JnKu8tB8',1,1,'received','accepted','holdem',1886098696698857195);
INSERT INTO "seats" VALUES('stEpKpE7pV4d',2,'c5SyD0KNu4HE',1,1,'received','accepted','holdem',1886098696698857195);
INSERT INTO "seats" VALUES('tmCHND7XhnP6',0,'sFzd3tZzGsRc',0,1,'sent','accepted','liars-dice',1886098703539767019);
INSERT INTO "seats" VALUES('tmCHND7XhnP6',1,'4e05JnKu8tB8',1,1,'received','accepted','liars-dice',1886098703539767019);
INSERT INTO "seats" VALUES('wR4GJryZSYN2',0,'sFzd3tZzGsRc',0,1,'sent','accepted','chess',1886098701854705387);
INSERT INTO "seats" VALUES('wR4GJryZSYN2',1,'4e05JnKu8tB8',1,1,'received','accepted','chess',1886098701854705387);
INSERT INTO "seats" VALUES('whgsYb0ltr0g',0,'sFzd3tZzGsRc',0,1,'sent','accepted','reversi',1886098703182202603);
INSERT INTO "seats" VALUES('whgsYb0ltr0g',1,'4e05JnKu8tB8',1,1,'received','accepted','reversi',1886098703182202603);
INSERT INTO "seats" VALUES('x6CmRwH1ILRD',0,'c5SyD0KNu4HE',0,1,'sent','accepted','chess',1886098704073492203);
INSERT INTO "seats" VALUES('x6CmRwH1ILRD',1,'sFzd3tZzGsRc',1,1,'received','accepted','chess',1886098704073492203);
INSERT INTO "seats" VALUES('ygOG6FZMfDzZ',0,'sFzd3tZzGsRc',0,1,'sent','declined','chess',1886098703713830635);
INSERT INTO "seats" VALUES('ygOG6FZMfDzZ',1,'4e05JnKu8tB8',1,0,'received','declined','chess',1886098703713830635);
INSERT INTO "seats" VALUES('zFnI2WOFxPUb',0,'sFzd3tZzGsRc',0,1,'sent','accepted','tictactoe',1886098703224145643);
INSERT INTO "seats" VALUES('zFnI2WOFxPUb',1,'4e05JnKu8tB8',1,1,'received','accepted','tictactoe',1886098703224145643);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('clock_advance_ms','1296000000');
INSERT INTO "settings" VALUES('frozen_at','1798723883892');
INSERT INTO "settings" VALUES('heartbeat','{"at":1798723892027,"outages":[]}');
INSERT INTO "settings" VALUES('mode','sandbox');
INSERT INTO "settings" VALUES('sandbox','{"start_time":null,"resets":0,"faults":[]}');
INSERT INTO "settings" VALUES('signing_key','mJ0IhShcziTHTq1e0zJPvoX8SV9hDtQZb1mhf7IqAFsyhaPJLtP9157CoNnFP0UX');
CREATE TABLE tokens (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL REFERENCES users,
    ordinal BIGINT NOT NULL,
    name TEXT,
    generation BIGINT NOT NULL,
    rotated_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL
, scopes TEXT) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('1gEgAJ3I9zWD','ogMT0pk6qU4F',1886098703887895275,NULL,0,1800019883892,1800019883892,NULL);
INSERT INTO "tokens" VALUES('5AqPqhkqtAFp','sFzd3tZzGsRc',1886098695304252139,NULL,0,1798723883892,1798723883892,NULL);
INSERT INTO "tokens" VALUES('H2Zhhvioat7a','sFzd3tZzGsRc',1886098704193029867,'frozen',0,1800019883892,1800019883892,NULL);
INSERT INTO "tokens" VALUES('JHCG0cOGbqkA','KStXenluV9Kg',1886098703751579371,NULL,0,1800019883892,1800019883892,NULL);
INSERT INTO "tokens" VALUES('NQalCPlF8krJ','c5SyD0KNu4HE',1886098695326272235,NULL,0,1798723883892,1798723883892,NULL);
INSERT INTO "tokens" VALUES('Xk32sDYPoprl','sFzd3tZzGsRc',1886098703882651371,'reader',0,1800019883892,1800019883892,'read');
INSERT INTO "tokens" VALUES('df4X27ejtFQj','4e05JnKu8tB8',1886098695317882603,NULL,0,1798723883892,1798723883892,NULL);
INSERT INTO "tokens" VALUES('e29KLiRggfSC','ijy1TFFKZUxg',1886098703745288939,NULL,0,1800019883892,1800019883892,NULL);
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    version BIGINT NOT NULL,
    status TEXT NOT NULL,
    organiser_id TEXT NOT NULL REFERENCES users,
    -- The ids of its organiser, and after the start of a private one also those of its players.
    insiders TEXT NOT NULL,
    kind TEXT NOT NULL,
    visibility TEXT NOT NULL,
    settings TEXT NOT NULL,
    players BIGINT NOT NULL,
    round BIGINT NOT NULL,
    next_round_at BIGINT,
    -- When it must be looked at, unless a game ends before.
    wake_at BIGINT,
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    ended_at BIGINT
);
INSERT INTO "tournaments" VALUES('dRM6kqf56v5M',1886098703894185707,8,'finished','sFzd3tZzGsRc','sFzd3tZzGsRc 4e05JnKu8tB8 c5SyD0KNu4HE sFzd3tZzGsRc','chess','private','{"name":"Cup","format":"knockout","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"private","max_players":1000}',3,2,NULL,NULL,1800019883892,1800019883892,1800019883892);
INSERT INTO "tournaments" VALUES('92K2d45Gscvu',1886098704001140459,5,'running','sFzd3tZzGsRc','sFzd3tZzGsRc','chess','public','{"name":"Open","format":"swiss","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":true,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":2,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":1000}',3,1,NULL,NULL,1800019883892,1800019883892,NULL);
INSERT INTO "tournaments" VALUES('EZbQtKPbg11L',1886098704043083499,10,'running','sFzd3tZzGsRc','sFzd3tZzGsRc','chess','public','{"name":"League","format":"round_robin","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":64}',3,2,NULL,NULL,1800019883892,1800019883892,NULL);
INSERT INTO "tournaments" VALUES('seTMvKCj3Cbs',1886098704134309611,1,'open','sFzd3tZzGsRc','sFzd3tZzGsRc','chess','public','{"name":"Next month","format":"round_robin","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":2,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":64}',4,0,NULL,NULL,1800019883892,NULL,NULL);
INSERT INTO "tournaments" VALUES('jKfZLWziZjoS',1886098704166815467,2,'cancelled','sFzd3tZzGsRc','sFzd3tZzGsRc','chess','public','{"name":"Called off","format":"knockout","terms":{"setup":{"kind":"chess","fen":null},"clock":null,"rated":false,"takebacks":0,"abortable":false,"no_show_s":300},"smaller_setups":[],"swiss_rounds":0,"games_per_pair":1,"round_break_s":0,"starts_at":null,"visibility":"public","max_players":1000}',3,0,NULL,NULL,1800019883892,NULL,1800019883892);
CREATE TABLE users (
    id TEXT PRIMARY KEY,
    ordinal BIGINT,
    username TEXT,
    username_key TEXT UNIQUE,
    email TEXT,
    email_key TEXT UNIQUE,
    password_hash TEXT,
    -- Deleted, but its challenges and games are not all closed yet.
    leaving BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL
, username_look TEXT, last_join BIGINT NOT NULL DEFAULT 0, role TEXT NOT NULL DEFAULT 'member', bot_account BOOLEAN NOT NULL DEFAULT FALSE, block_edits BIGINT NOT NULL DEFAULT 0, email_confirmed BOOLEAN NOT NULL DEFAULT FALSE) WITHOUT ROWID;
INSERT INTO "users" VALUES('4e05JnKu8tB8',1886098695316834027,'south','south','south@example.org','south@example.org','$argon2id$v=19$m=8,t=1,p=1$G+UKP2GiHBC62fAmqNY7vA$jNPizSPrIB2ii220wDELAKdMxC/IuVt/mbP/c+LjWY8',0,1798723883892,'south',34,'moderator',0,0,0);
INSERT INTO "users" VALUES('KStXenluV9Kg',1886098703749482219,'rude','rude','rude@example.org','rude@example.org','$argon2id$v=19$m=8,t=1,p=1$q2hNCA/jJIbhranVZg6biQ$BZ+5dxuwaQRy0etabiHhZrFd1snGQbxWzmXz+jKNF6I',0,1800019883892,'rude',1,'member',0,0,0);
INSERT INTO "users" VALUES('bot:1',NULL,'bot:1','bot:1',NULL,NULL,NULL,0,0,'bot:l',0,'member',0,0,0);
INSERT INTO "users" VALUES('bot:2',NULL,'bot:2','bot:2',NULL,NULL,NULL,0,0,'bot:2',0,'member',0,0,0);
INSERT INTO "users" VALUES('bot:3',NULL,'bot:3','bot:3',NULL,NULL,NULL,0,0,'bot:3',0,'member',0,0,0);
INSERT INTO "users" VALUES('bot:4',NULL,'bot:4','bot:4',NULL,NULL,NULL,0,0,'bot:4',0,'member',0,0,0);
INSERT INTO "users" VALUES('c5SyD0KNu4HE',1886098695326271211,'east','east','east@example.org','east@example.org','$argon2id$v=19$m=8,t=1,p=1$EBHWy6GjS4t5N/6/xDHSDA$QvBKMuLxYxXxt2h2UYub6XOhmihbpXsn0YzBdIgEKhU',0,1798723883892,'east',11,'member',0,0,0);
INSERT INTO "users" VALUES('ijy1TFFKZUxg',1886098703745287915,'visitor','visitor',NULL,NULL,NULL,0,1800019883892,'vlsltor',0,'member',0,0,0);
INSERT INTO "users" VALUES('ogMT0pk6qU4F',1886098703887894251,'program','program',NULL,NULL,'$argon2id$v=19$m=8,t=1,p=1$d2UHQ0X47y2LyHnJpNsVUw$LfqOPMlNw2xmSPlIM06M6cMR3acLpJFD7BrJpwKTb+c',0,1800019883892,'prograrn',0,'member',1,0,0);
INSERT INTO "users" VALUES('p37Xz0FddSpf',NULL,NULL,NULL,NULL,NULL,NULL,0,1798723883892,NULL,1,'member',0,0,0);
INSERT INTO "users" VALUES('sFzd3tZzGsRc',1886098695304251115,'north','north','north@example.org','north@example.org','$argon2id$v=19$m=8,t=1,p=1$ZHDzXI2cR5vz1jS211oHnA$YONIOa41ApYPg9b2tvy7Co+X7io5wOxVWA2aPuqqdf4',0,1798723883892,'north',39,'admin',0,1,0);
CREATE TABLE visits (
    user_id TEXT PRIMARY KEY REFERENCES users,
    seen_at BIGINT NOT NULL
);
CREATE INDEX users_by_age ON users (ordinal);
CREATE INDEX users_guests ON users (created_at) WHERE password_hash IS NULL AND ordinal IS NOT NULL;
CREATE INDEX users_leaving ON users (id) WHERE leaving;
CREATE INDEX tokens_by_user ON tokens (user_id, ordinal);
CREATE INDEX tokens_expiring ON tokens (rotated_at) WHERE name IS NULL;
CREATE INDEX presence_by_time ON presence (place, seen_at);
CREATE INDEX challenges_open ON challenges (visibility, kind, ordinal) WHERE status = 'open';
CREATE INDEX challenges_expiring ON challenges (expires_at) WHERE status = 'open';
CREATE INDEX challenges_unplayed ON challenges (expires_at) WHERE game_id IS NULL;
CREATE INDEX challenges_while_online ON challenges (created_at)
    WHERE status = 'open' AND while_online;
CREATE INDEX seats_by_user ON seats (user_id, status, role, kind, ordinal);
CREATE INDEX games_by_age ON games (visibility, status, kind, ordinal);
CREATE INDEX games_due ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_with_bots ON games (bot_at) WHERE bot_at IS NOT NULL;
CREATE INDEX players_games ON players (user_id, status, visibility, kind, ordinal);
CREATE INDEX players_results ON players (user_id, visibility, kind, finished_ordinal)
    WHERE finished_ordinal IS NOT NULL;
CREATE INDEX players_high_scores ON players (user_id, visibility, kind, high_score, finished_ordinal)
    WHERE high_score IS NOT NULL;
CREATE INDEX results_by_age ON results (visibility, kind, finished_ordinal);
CREATE INDEX results_high_scores ON results (visibility, kind, high_score, finished_ordinal)
    WHERE high_score IS NOT NULL;
CREATE INDEX messages_by_user ON messages (user_id, game_id);
CREATE INDEX saved_games_by_user ON saved_games (user_id, ordinal);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX users_by_look ON users (username_look) WHERE username IS NOT NULL;
CREATE INDEX challenges_long ON challenges (creator_id, resumed_plies)
    WHERE resumed_plies IS NOT NULL;
CREATE INDEX joins_by_user ON joins (user_id, number);
CREATE INDEX challenges_by_free_seat ON challenges (visibility, has_free_seat, kind, ordinal)
    WHERE status = 'open';
CREATE INDEX games_active ON games (visibility, status, has_bot, kind, ordinal)
    WHERE status = 'active';
CREATE INDEX saved_games_unfilled ON saved_games (id) WHERE kind IS NULL;
CREATE INDEX receipts_of_saves ON receipts (user_id) WHERE location LIKE '/v1/saved-games/%';
CREATE INDEX modules_by_kind ON modules (kind);
CREATE INDEX users_staff ON users (ordinal) WHERE role <> 'member';
CREATE INDEX records_by_points ON records (kind, bot_account, points, seniority);
CREATE INDEX players_ratings ON players (user_id, kind, finished_ordinal)
    WHERE rated AND finished_ordinal IS NOT NULL;
CREATE INDEX records_by_rating ON records (kind, bot_account, rating_order, seniority)
    WHERE rating_order IS NOT NULL;
CREATE INDEX records_established ON records (established_until) WHERE established_until IS NOT NULL;
CREATE INDEX players_opponents ON players (user_id, opponent_id, visibility, kind, finished_ordinal)
    WHERE finished_ordinal IS NOT NULL;
CREATE INDEX audit_by_age ON audit (ordinal);
CREATE INDEX audit_by_actor ON audit (actor_id, ordinal);
CREATE INDEX audit_by_user ON audit (user_id, ordinal);
CREATE INDEX sanctions_by_age ON sanctions (ordinal);
CREATE INDEX sanctions_unfinished ON sanctions (ordinal) WHERE unfinished;
CREATE INDEX reports_by_age ON reports (status, ordinal);
CREATE INDEX reports_by_reporter ON reports (reporter_id, ordinal);
CREATE INDEX reports_by_user ON reports (user_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX invitations_by_age ON invitations (ordinal);
CREATE INDEX invitations_by_creator ON invitations (creator_id, ordinal);
CREATE INDEX invitations_by_user ON invitations (used_by);
CREATE INDEX mails_due ON mails (send_at) WHERE send_at IS NOT NULL;
CREATE INDEX mails_by_user ON mails (user_id, ordinal);
CREATE INDEX mails_by_mailbox ON mails (mailbox_hash, created_at);
CREATE INDEX tournaments_by_age ON tournaments (visibility, status, kind, ordinal);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, status, ordinal);
CREATE INDEX tournaments_due ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user_id, tournament_status, ordinal);
CREATE INDEX pairings_with_news ON pairings (tournament_id) WHERE is_news;
CREATE INDEX reviews_due ON reviews (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX reviews_by_user ON reviews (user_id, ordinal) WHERE user_id IS NOT NULL;
COMMIT;
