-- A file as format 1 wrote it: a game of each kind in progress, with their history.
BEGIN TRANSACTION;
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        slot TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        state TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );
INSERT INTO "games" VALUES(1,'holdem','2026-12-25 07:31:06','{"options":{"rules":"casino","chips":1000,"seed":214,"bots":2,"level":"medium","blinds_up":0,"ante":0,"seat":[]},"over":false,"number":2,"hand":{"rules":"casino","stacks":[970,990,1040],"button":0,"blinds":[0,5,10],"antes":[0,0,0],"min_bet":10,"pooled_antes":false,"deck":"Qs8c9h4hTdAcAh8h3hJh2c4cAsQcKs8s7c5h5s9c5cJs2hTh3s","actions":["call","call","check","check",20]},"bot_seed":214,"folder":"","notes":[{"hands":1,"entered":1,"turns":1},{"hands":1},{"hands":1,"entered":1,"raised":1}],"memories":[null,null]}',247136974);
INSERT INTO "games" VALUES(2,'craps','2026-12-25 07:31:06','{"options":{"rules":"casino","chips":1000,"seed":2,"table_min":1,"table_max":null,"odds":null},"over":false,"table":{"chips":975,"phase":[6,false,false],"stakes":{"pass":[10,[],null],"pass-odds":[20,[],null]},"fresh":[],"kept":[],"last_bets":{"pass":10,"pass-odds":20,"field":5},"last_roll":[5,4],"rolled":2,"coming":[5,1]},"recent":[6,9],"worths":[1000,1000,1005]}',1474031337);
CREATE TABLE hands (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        played TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    );
INSERT INTO "hands" VALUES(1,1,'2026-12-25 07:31:06','{"number":1,"you":0,"names":["You","Ada","Bruno"],"rules":"casino","stacks":[1000,1000,1000],"button":2,"blinds":[5,10,0],"antes":[0,0,0],"min_bet":10,"pooled_antes":false,"deck":"JcAh6s4c8s8dKh9cAcQdKcKsJsThAd9h8hKd5s7sQs2dAsQh2c","actions":[30,"call","fold","fold"]}');
CREATE TABLE rolls (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        played TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    );
INSERT INTO "rolls" VALUES(1,2,'2026-12-25 07:31:06','{"event":"rolled","dice":[2,4],"point_before":null,"point":6,"fates":[{"bet":"pass","stake":10,"outcome":"stay","winnings":0,"up":true,"becomes":null,"in_full":null}]}');
INSERT INTO "rolls" VALUES(2,2,'2026-12-25 07:31:06','{"event":"rolled","dice":[5,4],"point_before":6,"point":6,"fates":[{"bet":"pass","stake":10,"outcome":"stay","winnings":0,"up":true,"becomes":null,"in_full":null},{"bet":"pass-odds","stake":20,"outcome":"stay","winnings":0,"up":true,"becomes":null,"in_full":null},{"bet":"field","stake":5,"outcome":"win","winnings":5,"up":false,"becomes":null,"in_full":null}]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE INDEX games_by_slot ON games (slot, id);
COMMIT;
PRAGMA application_id = 1179407442;
PRAGMA user_version = 1;
