-- A file as format 3 wrote it: a cash game with grades, one of its mistakes put right, a round of
-- Craps, and imports of examples/side-pot.phh and tests/history/stars.py.
BEGIN TRANSACTION;
CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        given TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        drill TEXT NOT NULL,
        correct INTEGER NOT NULL,
        hand INTEGER REFERENCES library,
        step INTEGER
    );
INSERT INTO "answers" VALUES(1,'2026-12-25 19:29:11','mistakes',1,1,4);
CREATE TABLE derived (
        name TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        last_hand INTEGER NOT NULL
    );
INSERT INTO "derived" VALUES('facts',1,4);
CREATE TABLE facts (hand INTEGER NOT NULL REFERENCES library, played TEXT NOT NULL, unit TEXT NOT NULL, places INTEGER NOT NULL, format TEXT, rules TEXT NOT NULL, name TEXT NOT NULL, mine INTEGER NOT NULL, position TEXT, net INTEGER, net_without_luck REAL, acted INTEGER, vpip INTEGER, pfr INTEGER, could_three_bet INTEGER, three_bet INTEGER, bets INTEGER, calls INTEGER, saw_flop INTEGER, showdown INTEGER, won_showdown INTEGER);
INSERT INTO "facts" VALUES(1,'2026-12-25 19:28:48','chips',0,'cash','casino','You',1,'SB',10,10.0,1,1,1,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(1,'2026-12-25 19:28:48','chips',0,'cash','casino','Ada',0,'BB',-10,-10.0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(1,'2026-12-25 19:28:48','chips',0,'cash','casino','Bruno',0,'CO',0,0.0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(1,'2026-12-25 19:28:48','chips',0,'cash','casino','Cora',0,'BTN',0,0.0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(2,'2026-12-25 19:28:48','chips',0,'cash','casino','Ada',0,'SB',-10,-10.0,1,1,0,1,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(2,'2026-12-25 19:28:48','chips',0,'cash','casino','Bruno',0,'BB',10,10.0,1,1,1,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(2,'2026-12-25 19:28:48','chips',0,'cash','casino','Cora',0,'CO',0,0.0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(2,'2026-12-25 19:28:48','chips',0,'cash','casino','You',1,'BTN',0,0.0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(3,'2026-01-02 03:04:05','EUR',2,'cash','casino','Zé: folds',0,'SB',-350,-350.0,1,1,0,1,0,0,1,1,1,0);
INSERT INTO "facts" VALUES(3,'2026-01-02 03:04:05','EUR',2,'cash','casino','[Inês] (1)',0,'BB',480,480.0,1,1,1,1,1,0,0,1,1,1);
INSERT INTO "facts" VALUES(3,'2026-01-02 03:04:05','EUR',2,'cash','casino','Back',0,'CO',-15,-15.0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "facts" VALUES(3,'2026-01-02 03:04:05','EUR',2,'cash','casino','Ana',1,'BTN',-160,-160.0,1,1,1,0,0,1,0,1,1,1);
INSERT INTO "facts" VALUES(4,'','chips',0,NULL,'casino','p1',0,'SB',160,-6.22693787506730700442e+00,1,1,0,0,0,0,0,1,1,1);
INSERT INTO "facts" VALUES(4,'','chips',0,NULL,'casino','p2',0,'BB',90,4.65682828574638278933e+01,1,1,0,0,0,0,0,1,1,1);
INSERT INTO "facts" VALUES(4,'','chips',0,NULL,'casino','p3',0,'BTN',-250,-4.03413449823965493141e+01,1,1,1,0,0,0,0,1,1,0);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        slot TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        state TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );
INSERT INTO "games" VALUES(1,'holdem','2026-12-25 19:28:48','{"version":2,"game":"holdem","over":false,"options":{"rules":"casino","chips":1000,"seed":1,"format":"cash","bots":3,"level":"medium","blinds_up":0,"ante":0,"seat":[]},"hosting":null,"started":true,"people":{"0":{"name":"You","token":"fPcPBRBrmh1G8zZ500LsIA","handed_back":false,"score":{"played":2,"won":1,"net":10,"best":10}}},"ready":[],"table":{"number":3,"names":["You","Ada","Bruno","Cora"],"entrants":[{"name":"You","is_bot":false,"bought":1000,"reserve":0,"dealt_in":true,"away":false,"place":null,"left":false},{"name":"Ada","is_bot":true,"bought":1020,"reserve":0,"dealt_in":true,"away":false,"place":null,"left":false},{"name":"Bruno","is_bot":true,"bought":1000,"reserve":0,"dealt_in":true,"away":false,"place":null,"left":false},{"name":"Cora","is_bot":true,"bought":1000,"reserve":0,"dealt_in":true,"away":false,"place":null,"left":false}],"bot_seats":[1,2,3],"positions":{"button":1,"small_blind":2,"big_blind":3,"small_blind_is_dead":false},"hand":{"rules":"casino","stacks":[1010,1000,1010,1000],"button":1,"blinds":[0,0,5,10],"antes":[0,0,0,0],"min_bet":10,"pooled_antes":false,"deck":"As5d8h7dJh5s8d3hTh9hKsKc2dQdAc4s7h6s3sQhTc3c2cKh7c","actions":[]}},"bots":[{"seat":1,"memory":null},{"seat":2,"memory":null},{"seat":3,"memory":null}],"bot_seed":1,"folder":"","notes":[{"hands":2,"entered":1,"raised":1,"shoved":1},{"hands":2,"entered":1},{"hands":2,"entered":1,"raised":1},{"hands":2}],"new_faces":[]}',675204546);
INSERT INTO "games" VALUES(2,'craps','2026-12-25 19:28:48','{"version":2,"game":"craps","over":false,"options":{"rules":"casino","chips":1000,"seed":2,"table_min":1,"table_max":null,"odds":null},"hosting":null,"started":true,"people":{"0":{"name":"You","token":"LL0bJVhbwDEu1NLJw01d1Q","handed_back":false,"score":{"played":1,"won":0,"net":0,"best":0}}},"ready":[],"dice":{"rolled":1,"coming":[5,4]},"phase":{"point":6,"new_shooter":false,"after_seven":false},"shooter":0,"recent":[6],"bettors":{"0":{"bets":{"chips":969,"phase":{"point":6,"new_shooter":false,"after_seven":false},"stakes":{"buy-4":{"chips":20,"marks":[],"switch":null},"pass":{"chips":10,"marks":[],"switch":null}},"fresh":[],"kept":[],"last_bets":{"buy-4":20,"pass":10},"last_roll":[2,4]},"worths":[1000,1000],"away":false}}}',491612221);
CREATE TABLE graded_hands (
        hand INTEGER PRIMARY KEY REFERENCES library,
        version INTEGER NOT NULL
    );
INSERT INTO "graded_hands" VALUES(1,1);
INSERT INTO "graded_hands" VALUES(2,1);
CREATE TABLE grades (
        hand INTEGER NOT NULL REFERENCES library,
        step INTEGER NOT NULL,
        grade TEXT NOT NULL,
        loss REAL NOT NULL,
        PRIMARY KEY (hand, step)
    );
INSERT INTO "grades" VALUES(2,3,'fine',7.86521136760711669921e-02);
INSERT INTO "grades" VALUES(1,4,'mistake',1.33124961853027334868e+00);
CREATE TABLE hands (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        played TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    );
INSERT INTO "hands" VALUES(1,1,'2026-12-25 19:28:48','{"version":2,"format":"cash","number":1,"you":0,"names":["You","Ada","Bruno","Cora"],"rules":"casino","stacks":[1000,1000,1000,1000],"button":3,"blinds":[5,10,0,0],"antes":[0,0,0,0],"min_bet":10,"pooled_antes":false,"deck":"6c9d5hAh9h5d5c2dAd3s2sKsQcKhJc8hQsAs5s4cTdQd4d8c4s","actions":["fold","fold",1000,"fold"]}');
INSERT INTO "hands" VALUES(2,1,'2026-12-25 19:28:48','{"version":2,"format":"cash","number":2,"you":0,"names":["You","Ada","Bruno","Cora"],"rules":"casino","stacks":[1010,1000,1000,1000],"button":0,"blinds":[0,5,10,0],"antes":[0,0,0,0],"min_bet":10,"pooled_antes":false,"deck":"8s7c8hKc8c2s3dKd8d4h4dJhJs3s6s9hAcQhAd7sKh6dTc3cTd","actions":["fold","fold","call",40,"fold"]}');
CREATE TABLE library (
        id INTEGER PRIMARY KEY,
        identity TEXT NOT NULL UNIQUE,
        record TEXT NOT NULL
    , version INTEGER NOT NULL DEFAULT 1);
INSERT INTO "library" VALUES(1,'Feltro dd54f27c730f43fcbcfc','{"label":"Feltro dd54f27c730f43fcbcfc","played":"2026-12-25 19:28:48","format":"cash","unit":"chips","places":0,"names":["You","Ada","Bruno","Cora"],"you":0,"rules":"casino","stacks":[1000,1000,1000,1000],"button":3,"blinds":[5,10,0,0],"antes":[0,0,0,0],"min_bet":10,"pooled_antes":false,"actions":[{"kind":"hole","seat":0,"cards":"6c9d"},{"kind":"hole","seat":1},{"kind":"hole","seat":2},{"kind":"hole","seat":3},{"kind":"fold","seat":2},{"kind":"fold","seat":3},{"kind":"raise","seat":0,"amount":1000},{"kind":"fold","seat":1}],"collected":null}',2);
INSERT INTO "library" VALUES(2,'Feltro e6ba097a9ed154e4dd07','{"label":"Feltro e6ba097a9ed154e4dd07","played":"2026-12-25 19:28:48","format":"cash","unit":"chips","places":0,"names":["Ada","Bruno","Cora","You"],"you":3,"rules":"casino","stacks":[1000,1000,1000,1010],"button":3,"blinds":[5,10,0,0],"antes":[0,0,0,0],"min_bet":10,"pooled_antes":false,"actions":[{"kind":"hole","seat":0},{"kind":"hole","seat":1},{"kind":"hole","seat":2},{"kind":"hole","seat":3,"cards":"3dKd"},{"kind":"fold","seat":2},{"kind":"fold","seat":3},{"kind":"check-or-call","seat":0},{"kind":"raise","seat":1,"amount":40},{"kind":"fold","seat":0}],"collected":null}',2);
INSERT INTO "library" VALUES(3,'PokerStars #1001','{"label":"PokerStars #1001","played":"2026-01-02 03:04:05","format":"cash","unit":"EUR","places":2,"names":["Z\u00e9: folds","[In\u00eas] (1)","Back","Ana"],"you":3,"rules":"casino","stacks":[1000,250,1000,1000],"button":3,"blinds":[5,10,-10,0],"antes":[0,0,5,0],"min_bet":10,"pooled_antes":true,"actions":[{"kind":"hole","seat":0},{"kind":"hole","seat":1},{"kind":"hole","seat":2},{"kind":"hole","seat":3,"cards":"KsKd"},{"kind":"check-or-call","seat":2},{"kind":"raise","seat":3,"amount":40},{"kind":"check-or-call","seat":0},{"kind":"raise","seat":1,"amount":250},{"kind":"fold","seat":2},{"kind":"check-or-call","seat":3},{"kind":"check-or-call","seat":0},{"kind":"board","cards":"2c7h9c"},{"kind":"check-or-call","seat":0},{"kind":"raise","seat":3,"amount":100},{"kind":"check-or-call","seat":0},{"kind":"board","cards":"3h"},{"kind":"check-or-call","seat":0},{"kind":"check-or-call","seat":3},{"kind":"board","cards":"4d"},{"kind":"check-or-call","seat":0},{"kind":"check-or-call","seat":3},{"kind":"show","seat":3,"cards":"KsKd"},{"kind":"muck","seat":0},{"kind":"show","seat":1,"cards":"AsAd"}],"collected":[0,730,0,190]}',2);
INSERT INTO "library" VALUES(4,'416853804595e41ba58eb7acdd95f62c','{"label":"   ","played":"","format":null,"unit":"chips","places":0,"names":["p1","p2","p3"],"you":null,"rules":"casino","stacks":[80,250,600],"button":2,"blinds":[5,10,0],"antes":[0,0,0],"min_bet":10,"pooled_antes":true,"actions":[{"kind":"hole","seat":0,"cards":"9h9c"},{"kind":"hole","seat":1,"cards":"AdQd"},{"kind":"hole","seat":2,"cards":"KsJs"},{"kind":"raise","seat":2,"amount":600},{"kind":"check-or-call","seat":0},{"kind":"check-or-call","seat":1},{"kind":"show","seat":0,"cards":"9h9c"},{"kind":"show","seat":1,"cards":"AdQd"},{"kind":"show","seat":2,"cards":"KsJs"},{"kind":"board","cards":"9dQc4s"},{"kind":"board","cards":"2h"},{"kind":"board","cards":"7c"}],"collected":null}',2);
CREATE TABLE rolls (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        played TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    );
INSERT INTO "rolls" VALUES(1,2,'2026-12-25 19:28:48','{"version":2,"event":"rolled","dice":[2,4],"point_before":null,"point":6,"fates":[{"bet":"buy-4","stake":20,"outcome":"stay","winnings":0,"up":true,"becomes":null,"in_full":null,"commission":0},{"bet":"pass","stake":10,"outcome":"stay","winnings":0,"up":true,"becomes":null,"in_full":null,"commission":0}]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('last_hand_copied','2');
CREATE INDEX games_by_slot ON games (slot, id);
CREATE INDEX library_by_version ON library (version);
CREATE INDEX my_facts ON facts (hand) WHERE mine;
COMMIT;
PRAGMA application_id = 1179407442;
PRAGMA user_version = 3;
