BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE comments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	answer TEXT, 
	is_published BOOLEAN NOT NULL, 
	CONSTRAINT fk_comments_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "comments" VALUES(1,2,'通勤中に一手ずつ。It''s <fun>!','2027-04-15 03:08:48.000000','ありがとうございます',1);
CREATE TABLE games (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	options JSON NOT NULL, 
	mode VARCHAR(20) NOT NULL, 
	group_id TEXT, 
	host_colour TEXT NOT NULL, 
	rematch_swaps BOOLEAN NOT NULL, 
	rematch_code TEXT, 
	status VARCHAR(20) NOT NULL, 
	moves TEXT NOT NULL, 
	moves_inherited INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	awaited_colour TEXT, 
	winner TEXT, 
	reason VARCHAR(20), 
	questions_asked INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	changed_at DATETIME NOT NULL, 
	last_move_sent_at DATETIME, 
	shows_aids BOOLEAN NOT NULL, 
	review JSON, 
	free_undo_until DATETIME, 
	is_replaying BOOLEAN NOT NULL, 
	remind_at DATETIME, 
	cpu_due_at DATETIME, 
	deadline DATETIME, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT uq_games_code UNIQUE (code)
);
INSERT INTO "games" VALUES(1,'R6S6PH','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a4 e5 c3 g7 b4 f6xc3 c4xg7 g7xc4 c4xf6 f6xc4 c4xg7 g7xc4 c4xf6 f6xa4 a4xg7 g7xc4 c4xf6 f6xb4 b4xg7 g7xa4 a4xg7 g7xc4 c4xf6 f6xa4',0,24,NULL,'black','stones',1,'2027-03-01 03:00:14.000000','2027-03-01 03:00:18.000000','2027-03-01 03:01:06.000000','2027-03-01 03:01:06.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'2KH2R4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','g1 a1 d1 f2 d2 g4 b2 b4 c3 c4 d3xb4 f4 e3xf4 e4 b4 b6 a4 d7 a7 f6 e5 d5 f4 c5',0,24,NULL,'black','blocked',1,'2027-03-01 03:01:08.000000','2027-03-01 03:01:12.000000','2027-03-01 03:02:00.000000','2027-03-01 03:02:00.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'83R784','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a7 d5 d3 e3 f2 d7 a4 g4 d1 b4 f4 g7 d6 a1 b2 e4 c4 c5 e5 d2 c3 b6 g1 f6',0,24,NULL,NULL,'board_full',1,'2027-03-01 03:02:02.000000','2027-03-01 03:02:06.000000','2027-03-01 03:02:54.000000','2027-03-01 03:02:54.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'MX6X7K','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','c4 g7 d2 g1 f6 g4xf6 a4 d3 f4 d5 b2 a7 b4xd5 e3 f6 b6 d5 d7xb2 b2 f2xd2 e4 c5xe4 d2 e4 d5-e5 b6-d6 d2-d1 c5-b6 d1-d2 d3-c3 a4-a1 c3-d3 b2-c3 b6-c5 d2-d1 d3-d2 a1-b2 e3-d3 b4-b6 f2-e3 b6-b4 g1-f2 e5-d5 a7-a4 b2-a1 e4-e5 d1-g1 e5-e4 b4-b6 e4-e5 f4-e4 d7-a7 b6-b4 a7-b6 c3-b2 g4-f4 g1-g4 g7-d7 g4-g1 b6-a7 a1-d1 d7-g7 g1-g4 g7-d7 c4-c3 a7-b6 f6-g7 b6-a7 b4-c4 a4-b4 g7-f6 c5-b6 b2-a1 b4-a4',0,74,NULL,NULL,'fifty_moves',1,'2027-03-01 03:02:56.000000','2027-03-01 03:03:00.000000','2027-03-01 03:05:28.000000','2027-03-01 03:05:28.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'7P2WHW','dots','{}','friends',NULL,'blue',1,NULL,'finished','b5-b6 a3-a4 e2-f2 a1-b1 c4-d4 b4-b5 b4-c4 b1-c1 c2-c3 c3-d3 e4-e5 b6-c6 e5-e6 c6-d6 a6-b6 a3-b3 e4-f4 a5-a6 a5-b5 d5-e5 e3-e4 c5-c6 b5-c5 c4-c5 a2-a3 f4-f5 e5-f5 d1-d2 d3-e3 f1-f2 a4-a5 a4-b4 b3-b4 e3-f3 f3-f4 d1-e1 b3-c3 c3-c4 d3-d4 d4-e4 d4-d5 c5-d5 d5-d6 d6-e6 c1-c2 c2-d2 d2-d3 c1-d1 d2-e2 e2-e3 e1-e2 f2-f3 e1-f1 a1-a2 b1-b2 b2-c2 a2-b2 b2-b3 f5-f6 e6-f6',0,60,NULL,'red','boxes',1,'2027-03-01 03:05:30.000000','2027-03-01 03:05:34.000000','2027-03-01 03:07:34.000000','2027-03-01 03:07:34.000000',0,'{"points": [{"index": 27, "played": "d1-d2", "better": "a1-a2", "why": "gives_nothing_away", "cost": "threw_away_a_win", "loss": 0, "proven": true}, {"index": 33, "played": "e3-f3", "better": "c1-d1", "why": "gives_nothing_away", "cost": "threw_away_a_win", "loss": 0, "proven": true}, {"index": 54, "played": "b1-b2", "better": "f5-f6", "why": "opens_the_shortest", "cost": "threw_away_a_win", "loss": 0, "proven": true}], "landmarks": [{"index": 36, "kind": "opened_chain", "colour": "red", "size": 7}, {"index": 48, "kind": "opened_chain", "colour": "blue", "size": 4}, {"index": 54, "kind": "opened_loop", "colour": "blue", "size": 4}, {"index": 54, "kind": "took_control", "colour": "red", "size": 4}], "was_hurried": false}',NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'42K847','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6',0,2,NULL,NULL,'expired',1,'2027-03-01 03:07:40.000000','2027-03-01 03:07:44.000000','2027-04-15 03:07:48.000000','2027-03-01 03:07:46.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'RKMKPX','dots','{}','friends',NULL,'blue',1,NULL,'finished','',0,1,NULL,NULL,'expired',0,'2027-03-01 03:07:48.000000',NULL,'2027-04-15 03:07:48.000000',NULL,0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'7HK47R','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a1 b4 d1 f4',0,5,NULL,'black','resigned',2,'2027-04-15 03:07:52.000000','2027-04-15 03:07:56.000000','2027-04-15 03:08:08.000000','2027-04-15 03:08:08.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'8383S4','morris','{"flying": true}','friends',NULL,'white',1,'KRWHSH','finished','a1 b4 d1 f4',0,5,NULL,'black','resigned',2,'2027-04-15 03:08:12.000000','2027-04-15 03:08:16.000000','2027-04-15 03:08:28.000000','2027-04-15 03:08:28.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'7K7SX8','morris','{"flying": true}','cpu',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',4,0,'white',NULL,NULL,0,'2027-04-15 03:08:30.000000','2027-04-15 03:08:30.000000','2027-04-15 03:08:30.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:08:30.000000');
INSERT INTO "games" VALUES(11,'KRWHSH','morris','{"flying": true}','friends',NULL,'black',1,NULL,'playing','',0,0,'white',NULL,NULL,1,'2027-04-15 03:08:32.000000','2027-04-15 03:08:34.000000','2027-04-15 03:08:34.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:08:34.000000',NULL,'2027-05-30 03:08:34.000000');
INSERT INTO "games" VALUES(12,'PHSP6H','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6',0,2,NULL,NULL,'agreed',2,'2027-04-15 03:08:36.000000','2027-04-15 03:08:40.000000','2027-04-15 03:08:46.000000','2027-04-15 03:08:46.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'8PR6W2','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6 f4',0,3,NULL,NULL,'cancelled',1,'2027-04-15 03:08:52.000000','2027-04-15 03:08:56.000000','2027-04-15 03:09:04.000000','2027-04-15 03:09:00.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'6R8H3P','dots','{}','friends',NULL,'blue',1,NULL,'finished','',0,1,NULL,NULL,'cancelled',0,'2027-04-15 03:09:06.000000',NULL,'2027-04-15 03:09:10.000000','2027-04-15 03:09:10.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'MXH3RM','morris','{"flying": true}','friends',NULL,'white',1,NULL,'waiting','',0,0,'white',NULL,NULL,1,'2027-04-15 03:09:12.000000',NULL,'2027-04-15 03:09:14.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:09:14.000000',NULL,'2027-05-30 03:09:14.000000');
INSERT INTO "games" VALUES(16,'3RX82W','morris','{"flying": true}','friends',NULL,'white',0,NULL,'waiting','',0,0,NULL,NULL,NULL,1,'2027-04-15 03:09:18.000000',NULL,'2027-04-15 03:09:24.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:24.000000');
INSERT INTO "games" VALUES(17,'XPR2X8','dots','{}','friends',NULL,'red',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:09:26.000000',NULL,'2027-04-15 03:09:26.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:26.000000');
INSERT INTO "games" VALUES(18,'S6PW68','morris','{"flying": false}','friends',NULL,'white',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:09:30.000000',NULL,'2027-04-15 03:09:30.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:30.000000');
INSERT INTO "games" VALUES(19,'PXK2W4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','',0,1,NULL,NULL,'cancelled',1,'2027-04-15 03:09:36.000000',NULL,'2027-04-15 03:09:40.000000','2027-04-15 03:09:40.000000',0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'P7MXWM','dots','{}','friends',NULL,'blue',1,NULL,'waiting','',0,0,'red',NULL,NULL,1,'2027-04-15 03:09:44.000000',NULL,'2027-04-15 03:09:44.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:44.000000');
INSERT INTO "games" VALUES(21,'3XSRS8','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:09:48.000000','2027-04-15 03:09:52.000000','2027-04-15 03:09:54.000000','2027-04-15 03:09:54.000000',0,NULL,'2027-04-15 03:10:54.000000',0,'2027-04-18 03:09:54.000000',NULL,'2027-05-30 03:09:54.000000');
INSERT INTO "games" VALUES(22,'XM687S','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',0,4,'white',NULL,NULL,1,'2027-04-15 03:09:58.000000','2027-04-15 03:10:02.000000','2027-04-15 03:10:10.000000','2027-04-15 03:10:10.000000',0,NULL,'2027-04-15 03:11:10.000000',0,'2027-04-18 03:10:10.000000',NULL,'2027-05-30 03:10:10.000000');
INSERT INTO "games" VALUES(23,'X3WP4M','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',0,4,'white',NULL,NULL,1,'2027-04-15 03:10:14.000000','2027-04-15 03:10:18.000000','2027-04-15 03:10:26.000000','2027-04-15 03:10:26.000000',0,NULL,'2027-04-15 03:11:26.000000',0,'2027-04-18 03:10:26.000000',NULL,'2027-05-30 03:10:26.000000');
INSERT INTO "games" VALUES(24,'HSWMK6','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','c4 g7 d2 g1 f6 g4xf6 a4 d3 f4 d5 b2 a7 b4xd5 e3 f6 b6 d5 d7xb2 b2 f2xd2 e4 c5xe4 d2 e4',0,24,'white',NULL,NULL,1,'2027-04-15 03:10:30.000000','2027-04-15 03:10:34.000000','2027-04-15 03:11:22.000000','2027-04-15 03:11:22.000000',0,NULL,'2027-04-15 03:12:22.000000',0,'2027-04-18 03:11:22.000000',NULL,'2027-05-30 03:11:22.000000');
INSERT INTO "games" VALUES(25,'H4WH7K','dots','{}','friends',NULL,'blue',1,NULL,'playing','a1-b1 a1-a2 a2-b2',0,3,'red',NULL,NULL,1,'2027-04-15 03:11:26.000000','2027-04-15 03:11:30.000000','2027-04-15 03:11:36.000000','2027-04-15 03:11:36.000000',0,NULL,'2027-04-15 03:12:36.000000',0,'2027-04-18 03:11:36.000000',NULL,'2027-05-30 03:11:36.000000');
INSERT INTO "games" VALUES(26,'M76X84','dots','{}','friends',NULL,'blue',1,NULL,'playing','',0,0,'blue',NULL,NULL,1,'2027-04-15 03:11:40.000000','2027-04-15 03:11:44.000000','2027-04-15 03:11:44.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:11:44.000000',NULL,'2027-05-30 03:11:44.000000');
INSERT INTO "games" VALUES(27,'WP646M','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,2,'2027-04-15 03:11:48.000000','2027-04-15 03:11:52.000000','2027-04-15 03:11:54.000000','2027-04-15 03:11:54.000000',0,NULL,'2027-04-15 03:12:54.000000',0,'2027-04-18 03:11:54.000000',NULL,'2027-05-30 03:11:54.000000');
INSERT INTO "games" VALUES(28,'R82P7M','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6 f4',0,2,'white',NULL,NULL,2,'2027-04-15 03:12:00.000000','2027-04-15 03:12:04.000000','2027-04-15 03:12:08.000000','2027-04-15 03:12:08.000000',0,NULL,'2027-04-15 03:13:08.000000',0,'2027-04-18 03:12:08.000000',NULL,'2027-05-30 03:12:08.000000');
INSERT INTO "games" VALUES(29,'WK74SH','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,2,'2027-04-15 03:12:14.000000','2027-04-15 03:12:18.000000','2027-04-15 03:12:20.000000','2027-04-15 03:12:20.000000',0,NULL,'2027-04-15 03:13:20.000000',0,'2027-04-18 03:12:20.000000',NULL,'2027-05-30 03:12:20.000000');
INSERT INTO "games" VALUES(30,'K8PX72','morris','{"flying": true}','friends','Ce7f6c011776e8db7cd330b54174fd76f','white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:12:24.000000','2027-04-15 03:12:28.000000','2027-04-15 03:12:30.000000','2027-04-15 03:12:30.000000',0,NULL,'2027-04-15 03:13:30.000000',0,'2027-04-18 03:12:30.000000',NULL,'2027-05-30 03:12:30.000000');
INSERT INTO "games" VALUES(31,'24H37W','dots','{}','friends','Ce7f6c011776e8db7cd330b54174fd76f','blue',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:12:32.000000',NULL,'2027-04-15 03:12:32.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:12:32.000000');
INSERT INTO "games" VALUES(32,'M6S8XW','morris','{"flying": true}','one_phone',NULL,'white',1,NULL,'playing','d6 f4',0,2,'white',NULL,NULL,0,'2027-04-15 03:12:34.000000','2027-04-15 03:12:34.000000','2027-04-15 03:12:38.000000','2027-04-15 03:12:38.000000',1,NULL,'2027-04-15 03:13:38.000000',0,NULL,NULL,'2027-05-30 03:12:38.000000');
INSERT INTO "games" VALUES(33,'3WPM3P','dots','{}','cpu',NULL,'red',1,NULL,'playing','d5-e5',0,1,'red',NULL,NULL,0,'2027-04-15 03:12:44.000000','2027-04-15 03:12:44.000000','2027-04-15 03:12:44.000000',NULL,0,NULL,'2027-04-15 03:13:44.000000',0,NULL,NULL,'2027-05-30 03:12:44.000000');
INSERT INTO "games" VALUES(34,'HRH48M','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','',0,0,'white',NULL,NULL,2,'2027-04-15 03:12:56.000000','2027-04-15 03:13:00.000000','2027-04-15 03:13:00.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:13:00.000000',NULL,'2027-05-30 03:13:00.000000');
INSERT INTO "games" VALUES(35,'6WMWPW','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','',0,0,'white',NULL,NULL,1,'2027-04-15 03:13:12.000000','2027-04-15 03:13:16.000000','2027-04-15 03:13:16.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:13:16.000000',NULL,'2027-05-30 03:13:16.000000');
INSERT INTO "games" VALUES(36,'364RWH','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:13:48.000000','2027-04-15 03:13:52.000000','2027-04-15 03:13:54.000000','2027-04-15 03:13:54.000000',0,NULL,'2027-04-15 03:14:54.000000',0,'2027-04-18 03:13:54.000000',NULL,'2027-05-30 03:13:54.000000');
INSERT INTO "games" VALUES(37,'4P4R3K','morris','{"flying": true}','cpu',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,0,'2027-04-15 03:13:56.000000','2027-04-15 03:13:56.000000','2027-04-15 03:13:58.000000','2027-04-15 03:13:58.000000',0,NULL,'2027-04-15 03:14:58.000000',0,NULL,'2027-04-15 03:14:28.000000','2027-05-30 03:13:58.000000');
INSERT INTO "games" VALUES(38,'RW367K','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:14:00.000000','2027-04-15 03:14:04.000000','2027-04-15 03:14:06.000000','2027-04-15 03:14:06.000000',0,NULL,'2027-04-15 03:15:06.000000',0,'2027-04-18 03:14:06.000000',NULL,'2027-05-30 03:14:06.000000');
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	signing_key TEXT NOT NULL, 
	allowance INTEGER, 
	allowance_used INTEGER NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'NQtMGfAV4wh-VAfWDbzIEL5xc_NkCBoaDt-0sIAk4iE',NULL,92);
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	rank VARCHAR(20), 
	to_group BOOLEAN NOT NULL, 
	cause_id INTEGER, 
	due_at DATETIME, 
	leased_until DATETIME, 
	push_id INTEGER, 
	CONSTRAINT fk_notices_cause_id FOREIGN KEY(cause_id) REFERENCES players (id), 
	CONSTRAINT fk_notices_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_notices_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_notices_push_id FOREIGN KEY(push_id) REFERENCES pushes (id)
);
INSERT INTO "notices" VALUES(365,4,36,'turn','turn',0,1,NULL,NULL,NULL);
INSERT INTO "notices" VALUES(370,2,38,'turn','turn',0,1,'2027-04-15 03:14:06.000000',NULL,289);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	line_id TEXT, 
	name TEXT, 
	profile_language TEXT, 
	profile_due_at DATETIME, 
	friendship VARCHAR(20) NOT NULL, 
	friendship_at DATETIME, 
	wrote_at DATETIME, 
	active_at DATETIME, 
	switched_at DATETIME, 
	minute_began_at DATETIME, 
	events_this_minute INTEGER NOT NULL, 
	misses_this_minute INTEGER NOT NULL, 
	language TEXT, 
	time_zone TEXT NOT NULL, 
	quiet_from INTEGER NOT NULL, 
	quiet_until INTEGER NOT NULL, 
	wants_pings BOOLEAN NOT NULL, 
	confirms_moves BOOLEAN NOT NULL, 
	is_studying BOOLEAN NOT NULL, 
	forget_asked_at DATETIME, 
	is_former BOOLEAN NOT NULL, 
	CONSTRAINT uq_players_line_id UNIQUE (line_id)
);
INSERT INTO "players" VALUES(1,'U5feceb66ffc86f38d952786c6d696c79','あき','ja','2027-04-22 03:07:50.000000','friend','2027-03-01 03:00:02.000000','2027-04-15 03:14:06.000000','2027-04-15 03:14:06.000000','2027-04-15 03:14:00.000000','2027-04-15 03:13:48.000000',8,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
INSERT INTO "players" VALUES(2,'U6b86b273ff34fce19d6b804eff5a3f57','はる','ja','2027-04-22 03:07:54.000000','friend','2027-03-01 03:00:04.000000','2027-04-15 03:14:02.000000','2027-04-15 03:14:02.000000','2027-04-15 03:14:02.000000','2027-04-15 03:14:02.000000',1,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
INSERT INTO "players" VALUES(3,'Ud4735e3a265e16eee03f59718b9b5d03','なつ','ja','2027-04-22 03:13:12.000000','friend','2027-03-01 03:00:06.000000','2027-04-15 03:13:42.000000','2027-04-15 03:13:42.000000','2027-04-15 03:13:12.000000','2027-04-15 03:13:12.000000',10,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
INSERT INTO "players" VALUES(4,'U4e07408562bedb8b60ce05c1decfe3ad','ふゆ','ja','2027-04-22 03:13:46.000000','friend','2027-03-01 03:00:08.000000','2027-04-15 03:13:50.000000','2027-04-15 03:13:50.000000','2027-04-15 03:13:50.000000','2027-04-15 03:13:46.000000',2,0,NULL,'Asia/Tokyo',23,8,0,0,0,NULL,0);
INSERT INTO "players" VALUES(5,'U4b227777d4dd1fc61c6f884f48641d02','Ben','en','2027-04-22 03:12:46.000000','friend','2027-03-01 03:00:10.000000','2027-04-15 03:13:44.000000','2027-04-15 03:13:44.000000','2027-04-15 03:12:56.000000','2027-04-15 03:12:46.000000',14,0,'en','Europe/London',22,7,1,1,0,NULL,0);
INSERT INTO "players" VALUES(6,'Uef2d127de37b942baad06145e54b0c61','Cleo','en','2027-04-22 03:13:04.000000','friend','2027-03-01 03:00:12.000000','2027-04-15 03:13:10.000000','2027-04-15 03:13:10.000000',NULL,'2027-04-15 03:13:04.000000',4,0,NULL,'Asia/Tokyo',23,8,1,0,1,NULL,0);
INSERT INTO "players" VALUES(8,NULL,NULL,NULL,NULL,'unknown',NULL,NULL,NULL,NULL,NULL,0,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,1);
CREATE TABLE pushes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	cause_id INTEGER, 
	rank VARCHAR(20) NOT NULL, 
	retry_key TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	next_attempt_at DATETIME, 
	CONSTRAINT fk_pushes_cause_id FOREIGN KEY(cause_id) REFERENCES players (id), 
	CONSTRAINT fk_pushes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "pushes" VALUES(197,1,NULL,'turn','bf0236a6-ad51-42f6-a2d8-d72b36d96e65','','2027-04-15 03:07:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(198,2,NULL,'turn','dfca6d90-3294-41f3-a680-914d28389614','','2027-04-15 03:07:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(199,1,2,'turn','73a0086a-d0c5-4983-9997-1d753a0323ca','','2027-04-15 03:07:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(200,2,1,'turn','6dc2ff50-8281-4ff0-84a2-2a2bda6998d4','','2027-04-15 03:07:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(201,2,1,'turn','cf990a39-6ce7-4e7d-a80c-30a5058dfee7','','2027-04-15 03:07:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(202,1,2,'turn','7b487f4b-8ece-44c1-bc40-faa7a4d77b0d','','2027-04-15 03:08:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(203,2,1,'turn','86859a68-c613-471f-ae76-434f767e4433','','2027-04-15 03:08:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(204,1,2,'turn','3f726975-184f-4fab-b837-e0c38e875662','','2027-04-15 03:08:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(205,2,1,'turn','14e23332-3b91-4351-8335-a3dbd2e02ace','','2027-04-15 03:08:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(206,1,2,'turn','694ae063-028c-47f0-97ee-4f1848de485b','','2027-04-15 03:08:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(207,2,1,'turn','926807a7-02c3-439b-a488-980621677185','','2027-04-15 03:08:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(208,2,1,'turn','d4e92440-3144-46a9-b473-e97891b1881c','','2027-04-15 03:08:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(209,1,2,'turn','f0201cc3-64f2-4161-8f10-a3ba8454c5a2','','2027-04-15 03:08:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(210,2,1,'turn','f783ebc7-5000-4560-a0d4-47255852632a','','2027-04-15 03:08:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(211,1,2,'turn','43e60379-2252-40de-8ca5-bb136d8c1aaf','','2027-04-15 03:08:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(212,2,1,'turn','fa9a121c-372a-4be5-a79d-d8ea85c4f9ee','','2027-04-15 03:08:28.000000',1,NULL);
INSERT INTO "pushes" VALUES(213,2,1,'extra','a1dacebc-486e-4c02-9af7-c9fa5da26f51','','2027-04-15 03:08:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(214,1,2,'turn','e8003063-7a17-4bfd-b242-bbbda37786dc','','2027-04-15 03:08:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(215,1,2,'turn','21da7de0-c982-4f9c-aa80-a32ec8f07a34','','2027-04-15 03:08:38.000000',1,NULL);
INSERT INTO "pushes" VALUES(216,2,1,'turn','1cfbef57-11da-4fec-a5a9-ca14df12e89f','','2027-04-15 03:08:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(217,2,1,'turn','dc5b4bbe-895f-42a8-b3ae-4248cf738ac2','','2027-04-15 03:08:42.000000',1,NULL);
INSERT INTO "pushes" VALUES(218,2,1,'extra','21d08093-50d8-4a38-9e5a-470e53ef1095','','2027-04-15 03:08:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(219,1,2,'turn','9feae074-9e95-4739-bd66-7098121f4563','','2027-04-15 03:08:46.000000',1,NULL);
INSERT INTO "pushes" VALUES(220,1,8,'turn','54493d85-52b9-4d3f-a360-1ed466581a23','','2027-04-15 03:08:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(223,1,8,'turn','11695877-9b72-450e-a4b1-126438a1d41c','','2027-04-15 03:09:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(224,1,8,'turn','d8bc8509-14e6-41f8-a3bc-5900253660cb','','2027-04-15 03:09:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(225,1,2,'turn','0c093ebe-719c-4e19-a3ad-9f4dc0cbedd2','','2027-04-15 03:09:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(226,1,2,'turn','276a01a6-7dc6-4098-a54d-ef3c5ca286b2','','2027-04-15 03:09:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(227,2,1,'extra','3840d1ad-bf04-4edd-96f6-cf64ad558e9d','','2027-04-15 03:09:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(228,1,2,'extra','d7be8889-c291-41d3-82e7-ba4979dd16df','','2027-04-15 03:09:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(229,2,1,'extra','a4c5406c-6745-467a-bb7e-7d21e80e77c3','','2027-04-15 03:09:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(230,1,2,'extra','69828353-ad13-49b8-b9af-2ad690677098','','2027-04-15 03:09:50.000000',1,NULL);
INSERT INTO "pushes" VALUES(231,2,1,'turn','7fc42206-a7b0-40c4-a2b4-2a8fabb66edd','','2027-04-15 03:09:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(232,2,1,'turn','c721df61-32f6-4c2f-9659-b39d5ddba793','','2027-04-15 03:09:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(233,1,2,'extra','80eb274c-341c-485c-a8c6-c9327251e31e','','2027-04-15 03:10:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(234,2,1,'turn','3636077b-1277-42fc-9f9a-7414796062b4','','2027-04-15 03:10:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(235,2,1,'turn','2991dc52-cbee-432e-b292-036e4b1fb5cd','','2027-04-15 03:10:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(236,1,2,'turn','cfa69e10-15bd-4be7-9711-17c3869ce27b','','2027-04-15 03:10:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(237,2,1,'turn','da3b5fd8-cd6c-409c-befc-3608b7ecc41c','','2027-04-15 03:10:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(238,1,2,'turn','715ff210-fe60-4634-83db-69173e6f308e','','2027-04-15 03:10:10.000000',1,NULL);
INSERT INTO "pushes" VALUES(239,1,2,'extra','b288ddc8-9f05-4637-924f-dfab96758834','','2027-04-15 03:10:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(240,2,1,'turn','19f39fb3-3498-43f9-b2ca-696c62451852','','2027-04-15 03:10:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(241,2,1,'turn','dac7633c-ee47-4f89-bc71-fb47cc25d483','','2027-04-15 03:10:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(242,1,2,'turn','a1d790d0-8f72-47b0-82c5-5392579c7301','','2027-04-15 03:10:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(243,2,1,'turn','a343af33-1145-4049-97f8-50e3f941c6c7','','2027-04-15 03:10:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(244,1,2,'turn','6e0694bd-9763-4de6-b15d-bd02730c089a','','2027-04-15 03:10:26.000000',1,NULL);
INSERT INTO "pushes" VALUES(245,1,2,'extra','b600accc-7c6e-409b-b7c3-0d49b74e7482','','2027-04-15 03:10:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(246,2,1,'turn','5c2ea27c-e16b-4635-b284-2a9350568197','','2027-04-15 03:10:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(247,2,1,'turn','7a6581e3-070d-4dd7-a783-11adfb7f59e9','','2027-04-15 03:10:36.000000',1,NULL);
INSERT INTO "pushes" VALUES(248,1,2,'turn','a881e7fa-3cd8-4f8c-91c5-fc36f693c0da','','2027-04-15 03:10:38.000000',1,NULL);
INSERT INTO "pushes" VALUES(249,2,1,'turn','f8a53f16-b157-4eaf-9e3e-a155ab3266d4','','2027-04-15 03:10:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(250,1,2,'turn','ce0cbebb-ef8e-48d5-b96a-9dc308943193','','2027-04-15 03:10:42.000000',1,NULL);
INSERT INTO "pushes" VALUES(251,2,1,'turn','b0babc9f-5c7b-4997-8471-ffcfd621e336','','2027-04-15 03:10:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(252,1,2,'turn','ef8402f4-c44c-4dab-946b-a0f567eb2edd','','2027-04-15 03:10:46.000000',1,NULL);
INSERT INTO "pushes" VALUES(253,2,1,'turn','fa50e62d-9219-4d41-9cd4-5123d3676ecc','','2027-04-15 03:10:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(254,1,2,'turn','928dff89-a4b9-4236-9cbf-8fa044a5d1d5','','2027-04-15 03:10:50.000000',1,NULL);
INSERT INTO "pushes" VALUES(255,2,1,'turn','94ef2e0e-624f-49c9-9a82-a401feb8d7ac','','2027-04-15 03:10:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(256,1,2,'turn','75a66407-95c3-40ef-b887-0a3447f90513','','2027-04-15 03:10:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(257,2,1,'turn','4cc01302-8289-4a52-86bc-b9527c286944','','2027-04-15 03:10:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(258,1,2,'turn','d1407dbd-7502-473e-9ef3-9a3f267e665f','','2027-04-15 03:10:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(259,2,1,'turn','5ff08fd9-9e28-4ea6-90e5-b789e9f8de73','','2027-04-15 03:11:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(260,1,2,'turn','27044b0c-ec39-4867-9496-4b637c64a590','','2027-04-15 03:11:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(261,2,1,'turn','00e0ad50-524c-458a-8c10-f5c5f6cfe34f','','2027-04-15 03:11:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(262,1,2,'turn','720ca417-312b-4b6c-b370-d8ff85226967','','2027-04-15 03:11:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(263,2,1,'turn','906afe17-a1cd-4c39-bcbe-6afc8a9e01d6','','2027-04-15 03:11:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(264,1,2,'turn','dac7e7b4-fd36-4910-8f5d-8fcd5099cabc','','2027-04-15 03:11:10.000000',1,NULL);
INSERT INTO "pushes" VALUES(265,2,1,'turn','8eaaafad-884b-465f-9a0f-799b888015eb','','2027-04-15 03:11:12.000000',1,NULL);
INSERT INTO "pushes" VALUES(266,1,2,'turn','42d41dd9-b3c2-499f-93ac-b061f200b4e4','','2027-04-15 03:11:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(267,2,1,'turn','d7a7643c-94c0-4ba8-b0d1-7b69fe1ffe99','','2027-04-15 03:11:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(268,1,2,'turn','d001e6f7-51d4-4b5c-bc6b-74ff7be4994c','','2027-04-15 03:11:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(269,2,1,'turn','dafa6b5e-5bc3-434b-a2a8-56ca295f977c','','2027-04-15 03:11:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(270,1,2,'turn','0900013b-b5fb-4696-a3a7-30dc5b9f836d','','2027-04-15 03:11:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(271,2,1,'turn','2f3846d2-f139-49f1-9022-177a5355d755','','2027-04-15 03:11:30.000000',1,NULL);
INSERT INTO "pushes" VALUES(272,2,1,'turn','675a4bd3-b131-4748-91c2-8887641df326','','2027-04-15 03:11:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(273,1,2,'turn','66173b45-1ed4-4381-a65f-3e765826f659','','2027-04-15 03:11:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(274,2,1,'turn','ecceaa2d-c089-4387-bd6c-37bf20d01ede','','2027-04-15 03:11:36.000000',1,NULL);
INSERT INTO "pushes" VALUES(275,2,1,'turn','46f45775-f628-47b1-abb3-381da81295b2','','2027-04-15 03:11:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(276,2,1,'turn','9b448a93-740d-48e2-840f-d641f365c554','','2027-04-15 03:11:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(277,2,1,'turn','4c8ccff3-ada4-439f-8e35-3e4dc61236ad','','2027-04-15 03:11:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(278,2,1,'extra','60537039-1129-44c9-b936-80b04fa65630','','2027-04-15 03:11:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(279,2,1,'turn','b3b6ecd1-4f82-4a37-97d1-dcacba23dad5','','2027-04-15 03:12:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(280,2,1,'turn','3864183f-0863-406b-b762-59257291888c','','2027-04-15 03:12:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(281,1,2,'turn','6e6b5adb-247e-448e-8925-e4528d56042e','','2027-04-15 03:12:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(282,2,1,'turn','a9505b10-5309-453a-bc5c-accaa1ab52b5','','2027-04-15 03:12:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(283,2,1,'turn','f29233c2-e661-43d1-9509-35293108c36c','','2027-04-15 03:12:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(284,5,2,'turn','fa14c1a1-df3c-4f2e-8509-77c1c34aed5b','','2027-04-15 03:12:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(285,2,5,'turn','9adc142d-7aa8-4e65-9e36-3a431f3040b0','','2027-04-15 03:13:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(286,3,2,'turn','54d42cc7-d99f-4cc9-a56c-1e266b7117bc','','2027-04-15 03:13:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(287,2,3,'turn','b275bca0-3096-40a8-83be-202c3da2f957','','2027-04-15 03:13:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(288,2,1,'turn','4a5df6fc-347c-432a-ac29-7abb8ab0f474','','2027-04-15 03:14:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(289,2,1,'turn','69501d38-6f42-4a1f-9b10-6bd674313ecf','{"to": "U6b86b273ff34fce19d6b804eff5a3f57", "messages": [{"type": "imagemap", "baseUrl": "https://jikkuri.example/boards/morris~oooooooooooooooooooooooo_white_12_12_0_1~td6~l.jnTH98V-vWvNyM15rZkCuWjifItO5S-Wduce1Yl_Hao", "altText": "\u3042\u304d\u3055\u3093\u3068\u306e\u30e2\u30ea\u30b9\uff08\u3042\u306a\u305f\u306f\u9ed2\uff09 #RW367K\n\u3042\u304d\u3055\u3093\u304c d6 \u306b\u7f6e\u304d\u307e\u3057\u305f\u3002\n\u3042\u306a\u305f\u306e\u756a\u3067\u3059\u3002\u3069\u3053\u306b\u7f6e\u304d\u307e\u3059\u304b\uff1f", "baseSize": {"width": 1040, "height": 1196}, "actions": [{"type": "message", "text": "a1 #RW367K.1", "area": {"x": 0, "y": 969, "width": 195, "height": 227}}, {"type": "message", "text": "a4 #RW367K.1", "area": {"x": 0, "y": 514, "width": 195, "height": 260}}, {"type": "message", "text": "a7 #RW367K.1", "area": {"x": 0, "y": 164, "width": 195, "height": 155}}, {"type": "message", "text": "b2 #RW367K.1", "area": {"x": 195, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "b4 #RW367K.1", "area": {"x": 195, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "b6 #RW367K.1", "area": {"x": 195, "y": 319, "width": 130, "height": 130}}, {"type": "message", "text": "c3 #RW367K.1", "area": {"x": 325, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "c4 #RW367K.1", "area": {"x": 325, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "c5 #RW367K.1", "area": {"x": 325, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "d1 #RW367K.1", "area": {"x": 390, "y": 969, "width": 260, "height": 227}}, {"type": "message", "text": "d2 #RW367K.1", "area": {"x": 455, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "d3 #RW367K.1", "area": {"x": 455, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "d5 #RW367K.1", "area": {"x": 455, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "d7 #RW367K.1", "area": {"x": 390, "y": 164, "width": 260, "height": 155}}, {"type": "message", "text": "e3 #RW367K.1", "area": {"x": 585, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "e4 #RW367K.1", "area": {"x": 585, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "e5 #RW367K.1", "area": {"x": 585, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "f2 #RW367K.1", "area": {"x": 715, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "f4 #RW367K.1", "area": {"x": 715, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "f6 #RW367K.1", "area": {"x": 715, "y": 319, "width": 130, "height": 130}}, {"type": "message", "text": "g1 #RW367K.1", "area": {"x": 845, "y": 969, "width": 195, "height": 227}}, {"type": "message", "text": "g4 #RW367K.1", "area": {"x": 845, "y": 514, "width": 195, "height": 260}}, {"type": "message", "text": "g7 #RW367K.1", "area": {"x": 845, "y": 164, "width": 195, "height": 155}}]}, {"type": "text", "text": "\u3042\u304d\u3055\u3093\u3068\u306e\u30e2\u30ea\u30b9\uff08\u3042\u306a\u305f\u306f\u9ed2\uff09 #RW367K\n\u3042\u304d\u3055\u3093\u304c d6 \u306b\u7f6e\u304d\u307e\u3057\u305f\u3002\n\u3042\u306a\u305f\u306e\u756a\u3067\u3059\u3002\u3069\u3053\u306b\u7f6e\u304d\u307e\u3059\u304b\uff1f", "quickReply": {"items": [{"type": "action", "action": {"type": "message", "label": "a\u5217", "text": "a #RW367K.1"}}, {"type": "action", "action": {"type": "message", "label": "b\u5217", "text": "b #RW367K.1"}}, {"type": "action", "action": {"type": "message", "label": "c\u5217", "text": "c #RW367K.1"}}, {"type": "action", "action": {"type": "message", "label": "d\u5217", "text": "d #RW367K.1"}}, {"type": "action", "action": {"type": "message", "label": "e\u5217", "text": "e #RW367K.1"}}, {"type": "action", "action": {"type": "message", "label": "f\u5217", "text": "f #RW367K.1"}}, {"type": "action", "action": {"type": "message", "label": "g\u5217", "text": "g #RW367K.1"}}]}}], "notificationDisabled": false}','2027-04-15 03:14:06.000000',1,'2027-04-15 03:14:11.000000');
CREATE TABLE questions (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	topic VARCHAR(20) NOT NULL, 
	asked_colour TEXT NOT NULL, 
	asked_at DATETIME NOT NULL, 
	moves TEXT NOT NULL, 
	CONSTRAINT pk_questions PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_questions_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "questions" VALUES(15,1,'start','white','2027-04-15 03:09:14.000000','');
INSERT INTO "questions" VALUES(20,1,'challenge','red','2027-04-15 03:09:44.000000','');
INSERT INTO "questions" VALUES(27,2,'draw','black','2027-04-15 03:11:58.000000','');
INSERT INTO "questions" VALUES(28,2,'takeback','black','2027-04-15 03:12:12.000000','');
INSERT INTO "questions" VALUES(29,2,'resign','white','2027-04-15 03:12:22.000000','');
INSERT INTO "questions" VALUES(34,2,'move','white','2027-04-15 03:13:02.000000','d6');
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	colour TEXT NOT NULL, 
	player_id INTEGER, 
	cpu_level VARCHAR(20), 
	draft TEXT NOT NULL, 
	attention VARCHAR(20), 
	group_attention VARCHAR(20), 
	courtesies_used TEXT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, colour), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(1,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(2,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(2,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(3,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(3,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(4,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(4,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(5,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(5,'red',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(6,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(6,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(7,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(7,'red',NULL,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(8,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(8,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(9,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(9,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(10,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(10,'black',NULL,'hard','',NULL,NULL,'');
INSERT INTO "seats" VALUES(11,'white',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(11,'black',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(12,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(12,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(13,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(13,'black',8,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(14,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(14,'red',NULL,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(15,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(15,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(16,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(16,'black',NULL,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(17,'blue',NULL,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(17,'red',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(18,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(18,'black',NULL,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(19,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(19,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(20,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(20,'red',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(21,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(21,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(22,'white',1,NULL,'g1',NULL,NULL,'');
INSERT INTO "seats" VALUES(22,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(23,'white',1,NULL,'g1',NULL,NULL,'');
INSERT INTO "seats" VALUES(23,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(24,'white',1,NULL,'d2',NULL,NULL,'');
INSERT INTO "seats" VALUES(24,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(25,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(25,'red',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(26,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(26,'red',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(27,'white',1,NULL,'',NULL,NULL,'draw');
INSERT INTO "seats" VALUES(27,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(28,'white',1,NULL,'',NULL,NULL,'takeback');
INSERT INTO "seats" VALUES(28,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(29,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(29,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(30,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(30,'black',2,NULL,'',NULL,'opened','');
INSERT INTO "seats" VALUES(31,'blue',1,NULL,'',NULL,'opened','');
INSERT INTO "seats" VALUES(31,'red',NULL,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(32,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(32,'black',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(33,'blue',NULL,'easy','',NULL,NULL,'');
INSERT INTO "seats" VALUES(33,'red',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(34,'white',5,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(34,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(35,'white',3,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(35,'black',2,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(36,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(36,'black',4,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(37,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(37,'black',NULL,'easy','',NULL,NULL,'');
INSERT INTO "seats" VALUES(38,'white',1,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(38,'black',2,NULL,'','opened',NULL,'');
CREATE TABLE seen_events (
	id TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY (id)
);
INSERT INTO "seen_events" VALUES('01MKKCTAVGHANQH3RVAHTD7NFJ','2027-04-15 03:07:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCTCT0PJ7NZ80Q9K38SXC0','2027-04-15 03:07:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCTERG5S259FXKW9WQ1CCW','2027-04-15 03:07:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCTGQ02265B8JPEYZD1J4A','2027-04-15 03:07:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCTJNG751B2D6NMY3JHPQT','2027-04-15 03:07:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCTMM0569VY87BBYGPTTQB','2027-04-15 03:08:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCTPJG4X08ZBXPAZ6RHX31','2027-04-15 03:08:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCTRH0RZQN0Q8F3FWV7G75','2027-04-15 03:08:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCTTFG5P2BCDJVRM96B45R','2027-04-15 03:08:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCTWE01PYV54N18D6R042B','2027-04-15 03:08:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCTYCG01NQ0P1RFQV8DQQ1','2027-04-15 03:08:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCV0B0JX5GWPJ2VMTKVYW1','2027-04-15 03:08:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCV29GPAFG9BA9FZQ49SPF','2027-04-15 03:08:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCV480Y06W4VG2ZEXNZHQ4','2027-04-15 03:08:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCV66GYTKPAKKHVX65WDWV','2027-04-15 03:08:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCV850QN71AV06FWR142FF','2027-04-15 03:08:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCVA3GFTGY8YK0Y9MXQH22','2027-04-15 03:08:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCVC20AGB1BD34Z5BHYAC1','2027-04-15 03:08:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCVE0G5RN1KZ710V09X6WD','2027-04-15 03:08:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCVFZ0Z16ZMY84JWVV77F8','2027-04-15 03:08:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCVHXG8EY83QX8A7HT2S0N','2027-04-15 03:08:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCVKW0XK9YP2SMDWXSKX55','2027-04-15 03:08:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCVNTGWX7Z6P41E3BRWDQS','2027-04-15 03:08:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCVQS099WAPP50FC070Y2M','2027-04-15 03:08:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCVSQGCQ0KY6KK82PAPTP0','2027-04-15 03:08:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCVVP02A3X7QPT3NGQSNZ9','2027-04-15 03:08:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCVXMGTVDWFXVV86FKPMK3','2027-04-15 03:08:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCVZK07VVDQXHN8QEQ4DDK','2027-04-15 03:08:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCW1HG2E83RT2BWCFFPFXV','2027-04-15 03:08:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCW3G0VCP3FZYXB1P2PJ2Q','2027-04-15 03:08:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCW5EGT5GZ32J1ZNKG4C1M','2027-04-15 03:08:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCW7D00D940DXYVP38HNED','2027-04-15 03:08:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCW9BGNBJNVWTEATRGM5QJ','2027-04-15 03:08:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCWBA00DW75M4F1VYVN02J','2027-04-15 03:08:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCWD8G66B38NCP8JWEAQDE','2027-04-15 03:08:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCWF70FZCYK10WPDMS0STK','2027-04-15 03:09:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCWH5GBE2PM51T1Y5J6PRB','2027-04-15 03:09:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCWK405PM6ZTPRMDQ6GNNF','2027-04-15 03:09:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCWN2G9WP4XJK354W5AYR8','2027-04-15 03:09:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCWQ10XJ08R23K0VY0RSJ8','2027-04-15 03:09:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCWRZGJG35KC020HR310TW','2027-04-15 03:09:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCWTY0C5291NWVVYJNR1WT','2027-04-15 03:09:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCWWWG7DJ8CDP8MTVEKD5Y','2027-04-15 03:09:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCWYV09QYC08H55SQB0SS6','2027-04-15 03:09:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCX0SGNNR1CV3WPQ336YCW','2027-04-15 03:09:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCX2R0Q5MD9X4S35MGNW1D','2027-04-15 03:09:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCX4PGPMJHEKTVHX9240ES','2027-04-15 03:09:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCX6N0B38BXDMJ3ANNDYHP','2027-04-15 03:09:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCX8KGNZ4EMD745G8RC0WS','2027-04-15 03:09:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCXAJ0ADWR7XMWZ5SACMFC','2027-04-15 03:09:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCXCGGF0ESY0YY1XH8454T','2027-04-15 03:09:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCXEF0W0PGEB9CESNH2RGW','2027-04-15 03:09:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCXGDG43BY3F63G9T1WAZV','2027-04-15 03:09:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCXJC0SG5A1TQEEBKMEJ66','2027-04-15 03:09:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCXMAGZY42FZCHGHWRT63C','2027-04-15 03:09:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCXP90PQ8K61KFPRTA7Q88','2027-04-15 03:09:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCXR7GD5YRPD3VB9PRSDYD','2027-04-15 03:09:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCXT60Y62TDPY7GH8X47DM','2027-04-15 03:09:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCXW4GCTDBR5ATA3KMW838','2027-04-15 03:09:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCXY307F3QFVYHNFM745B8','2027-04-15 03:09:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCY01GYRGHZNZWE9QV230W','2027-04-15 03:09:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCY2005BAQYN208KX4K7YM','2027-04-15 03:09:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCY3YGY7JKR532JGEWFZ7P','2027-04-15 03:09:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCY5X0G4E0CNZZFH44J7H7','2027-04-15 03:09:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCY7VGYTMQCF7AD2ZQESJD','2027-04-15 03:09:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCY9T02PQDAADW8ZMWCV9G','2027-04-15 03:10:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCYBRGHDCNX9KPXN2823DR','2027-04-15 03:10:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCYDQ0DG5C92KHD8DED8NY','2027-04-15 03:10:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCYFNGN4S41NPCT2TX1T7R','2027-04-15 03:10:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCYHM0JEZBM0A1E3BYQTFT','2027-04-15 03:10:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCYKJGMTDVXH9P9PKGXVNA','2027-04-15 03:10:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCYNH0HEWHH1NVF5MA9D72','2027-04-15 03:10:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCYQFGV9GQYW09K5M03TW2','2027-04-15 03:10:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCYSE04XRCEXEN071BY0VR','2027-04-15 03:10:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCYVCGRZ6BCA5AXQQ3SM86','2027-04-15 03:10:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCYXB04TFGH088ZP75QGA9','2027-04-15 03:10:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCYZ9GT2ZAQ25ZWMAQJX6A','2027-04-15 03:10:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ1800VKR6XSRZSE01W89','2027-04-15 03:10:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ36G4S1NV3N056ZYG8WY','2027-04-15 03:10:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ550S0RZV49R2JARPFKT','2027-04-15 03:10:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ73GN7N2PV914GT02KS0','2027-04-15 03:10:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ9204ZH3RCGYRJN975ZQ','2027-04-15 03:10:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCZB0G5WPM6MXNF8BJ5WPA','2027-04-15 03:10:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCZCZ0XJDYRW9JN1VS0B8K','2027-04-15 03:10:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCZEXGYGMB9VAE1HYSB9DA','2027-04-15 03:10:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCZGW0GP9Z2JG28DVKZWKV','2027-04-15 03:10:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCZJTG4X5J6TEFHWCXKMSR','2027-04-15 03:10:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCZMS0MKVVCK4FQJH8F2KG','2027-04-15 03:10:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCZPQGBJV3QTKVN3F2C64S','2027-04-15 03:10:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCZRP0NM9SDBQGPW7BCST0','2027-04-15 03:10:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCZTMG88ATF6H45PZYVW5M','2027-04-15 03:10:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCZWK0EA2KHV5YRGJG83WT','2027-04-15 03:10:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCZYHGFD64MQBE4CCP4S98','2027-04-15 03:10:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD00G0VB0QCZCMRXWABDC3','2027-04-15 03:10:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD02EGTH6N929NETVKSJQS','2027-04-15 03:10:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD04D0S4C5Y66JGBAN9CH9','2027-04-15 03:11:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD06BG54BRY4NZAD5QNEJ6','2027-04-15 03:11:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD08A03D1HNFM5SQMKCS4E','2027-04-15 03:11:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD0A8G1EMCFJERRAMQ2Y8C','2027-04-15 03:11:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD0C70RPG82Q6EDCG5VN4G','2027-04-15 03:11:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD0E5GJSGTRPN26J3EBPF9','2027-04-15 03:11:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD0G40Z30QQE5R91DFHQ4E','2027-04-15 03:11:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD0J2GN13NRXMV2WA15R8T','2027-04-15 03:11:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD0M10PN0ET0V425GDT2MG','2027-04-15 03:11:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD0NZGP71R22WBZSAC4WKE','2027-04-15 03:11:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD0QY01FBAT5AS57HM78QH','2027-04-15 03:11:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD0SWG1KPDVC6BZMZCGHXK','2027-04-15 03:11:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD0VV0ZTB4N6QZ84RR4RD2','2027-04-15 03:11:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD0XSGNYT8QZQHRBNF1RVW','2027-04-15 03:11:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD0ZR0T0APQP2EDGB4XKXT','2027-04-15 03:11:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD11PGNDW3GDNH02X9XC11','2027-04-15 03:11:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD13N0MMEC1X78Y97VF5PW','2027-04-15 03:11:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD15KG3TNY3NY3WKFEF00D','2027-04-15 03:11:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD17J0FNN1GQ8D1FSG5J86','2027-04-15 03:11:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD19GGZ2E82DV54GMXHEPQ','2027-04-15 03:11:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD1BF0124682BTVMWKRHRM','2027-04-15 03:11:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD1DDG3T7553ZSZ9MJKNEH','2027-04-15 03:11:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD1FC01RSTX7RZ000T9T85','2027-04-15 03:11:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD1HAG8YA8YRFE9T4XZYZZ','2027-04-15 03:11:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD1K90B1GY071XJXNY3DAN','2027-04-15 03:11:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD1N7GMEJ0NHDD2MRXKHTV','2027-04-15 03:11:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD1Q6055CAE4XPCZQ407DG','2027-04-15 03:11:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD1S4GX99J7TNV01CPSW0H','2027-04-15 03:11:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD1V30Z4R879MGZBQ54NHA','2027-04-15 03:11:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD1X1GE31T834F6NB2MXTK','2027-04-15 03:11:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD1Z0050QCB54NCFZNM55Y','2027-04-15 03:12:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD20YGR791ENRSMYCK99P7','2027-04-15 03:12:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD22X072372TKK3GQ7C0PB','2027-04-15 03:12:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD24VG0GB4G2DETEQ4KA1X','2027-04-15 03:12:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD26T0PFJH9TZVAZWPZVVG','2027-04-15 03:12:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD28RG4285T71JW40RV4B1','2027-04-15 03:12:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD2AQ0FHCSQVE0T5S6S0WW','2027-04-15 03:12:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD2CNGZ1T0PWW1ZGKR37EA','2027-04-15 03:12:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD2EM03SASERPHSDT09S4X','2027-04-15 03:12:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD2GJGNM8JNNMSPAE62V6J','2027-04-15 03:12:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD2JH0976HSTWKD67MXE1V','2027-04-15 03:12:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD2MFG31XX1XM13RXSJXNY','2027-04-15 03:12:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD2PE000D53HMP48G5N7JF','2027-04-15 03:12:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD2RCGQJ93ZAWZPF8FF96V','2027-04-15 03:12:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD2TB0VJAB22T1QC189K2B','2027-04-15 03:12:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD2W9G6NJXPXZ3NWSGJ90D','2027-04-15 03:12:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD2Y806ZMKVY3M0EPGVJVT','2027-04-15 03:12:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD306G6B98BNP3SF2MD7FR','2027-04-15 03:12:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD3250NX414Z15NFWMR3PK','2027-04-15 03:12:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD343G0DP817QECBMG87YC','2027-04-15 03:12:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD3620C8C8NR1DPEGCD57J','2027-04-15 03:12:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD380GF344GTSJDK3J4NWC','2027-04-15 03:12:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD39Z0ZM3J5FEYF8NK5NQN','2027-04-15 03:12:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD3BXGBB0Q1T3T5WH502VJ','2027-04-15 03:12:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD3DW04JJH6SF67C09ET95','2027-04-15 03:12:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD3FTG6N7Q909NYC48SH9M','2027-04-15 03:12:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD3HS0T7222BH49F95CS76','2027-04-15 03:12:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD3KQGAKCJC7A05FABA28Q','2027-04-15 03:12:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD3NP063X11E09ZGSADWB9','2027-04-15 03:12:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD3QMG7MCERXRY3785CZQD','2027-04-15 03:12:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD3SK0AWQ8VE6NZQEEBJH9','2027-04-15 03:13:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD3VHGRVV3YD1548HZ0RSD','2027-04-15 03:13:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD3XG0QKNH4B74PGMY9KNA','2027-04-15 03:13:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD3ZEGX9MARKE9RNAEBK03','2027-04-15 03:13:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD41D0G00HDQGB7TK0QYBB','2027-04-15 03:13:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD43BGQ4Y0W2GZSQKBQ6RE','2027-04-15 03:13:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD45A0E1YCZPRY5JGKVVY4','2027-04-15 03:13:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD478GT23DWQDM2X1DWTTG','2027-04-15 03:13:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD4970WMVM80H9GNGFRCK7','2027-04-15 03:13:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD4B5GZ8MNKQY0GAY96NVQ','2027-04-15 03:13:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD4D40JNGZ7NE28NS4D6V5','2027-04-15 03:13:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD4F2GA3FQ5ECXB96F5AXF','2027-04-15 03:13:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD4H10BRYMESZ2GZB1WW2M','2027-04-15 03:13:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD4JZGYKEJH2R86Z1XGZM1','2027-04-15 03:13:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD4MY0SP9VG3QJW83DEMZE','2027-04-15 03:13:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD4PWGXHPETX4DX468K3W0','2027-04-15 03:13:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD4RV0XA6QD8G86AR9YTWZ','2027-04-15 03:13:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD4TSGD2PMMABZQSXDFX8S','2027-04-15 03:13:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD4WR0XBQVQHNGZPW9NX4R','2027-04-15 03:13:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD4YPGFNCFCBM4YT07BWZ5','2027-04-15 03:13:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD50N0SAK3XXFHAYGX2XVA','2027-04-15 03:13:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD52KGTVQ4PN1JEKHW1CZK','2027-04-15 03:13:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD54J0J3T72NSW4CTJ80CY','2027-04-15 03:13:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD56GGWP75EY9QNE5TFGP2','2027-04-15 03:13:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD58F0GG5M74GQBJR5ZKCA','2027-04-15 03:13:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD5ADGRM4D9ZPQ9EC6N87B','2027-04-15 03:13:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD5CC02FFKHQBGR6NP78AH','2027-04-15 03:13:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD5EAGT9TTXWVCXFFPSCDD','2027-04-15 03:13:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD5G90HHFDH5RY5MPY8FHF','2027-04-15 03:13:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD5J7GG3K58NBA7CYKK7NF','2027-04-15 03:13:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD5M60A8C67TYBA0B99GRV','2027-04-15 03:14:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD5P4GA6KCCKGR1B4T2TKW','2027-04-15 03:14:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD5R304AD6EQ11G1V36E2R','2027-04-15 03:14:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD5T1GCFP15SNMJGEQWFKP','2027-04-15 03:14:06.000000');
CREATE TABLE studies (
	player_id INTEGER NOT NULL, 
	steps JSON NOT NULL, 
	finished TEXT NOT NULL, 
	lesson_id TEXT, 
	is_posed BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	draft TEXT NOT NULL, 
	CONSTRAINT pk_studies PRIMARY KEY (player_id), 
	CONSTRAINT fk_studies_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "studies" VALUES(3,'{}','',NULL,0,0,'');
INSERT INTO "studies" VALUES(5,'{}','',NULL,0,0,'');
INSERT INTO "studies" VALUES(6,'{"first-mill": 1}','','first-mill',1,2,'');
CREATE INDEX ix_games_cpu_due_at ON games (cpu_due_at);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE INDEX ix_games_group_id ON games (group_id);
CREATE INDEX ix_games_remind_at ON games (remind_at);
CREATE INDEX ix_seen_events_seen_at ON seen_events (seen_at);
CREATE INDEX ix_comments_player_id ON comments (player_id);
CREATE INDEX ix_pushes_cause_id ON pushes (cause_id);
CREATE INDEX ix_pushes_created_at ON pushes (created_at);
CREATE INDEX ix_pushes_next_attempt_at ON pushes (next_attempt_at);
CREATE INDEX ix_pushes_player_id ON pushes (player_id);
CREATE INDEX ix_seats_player_id_attention ON seats (player_id, attention);
CREATE INDEX ix_notices_due_at ON notices (due_at);
CREATE INDEX ix_notices_game_id ON notices (game_id);
CREATE INDEX ix_notices_player_id ON notices (player_id);
CREATE INDEX ix_notices_push_id ON notices (push_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',8);
INSERT INTO "sqlite_sequence" VALUES('notices',370);
INSERT INTO "sqlite_sequence" VALUES('pushes',289);
INSERT INTO "sqlite_sequence" VALUES('comments',1);
COMMIT;
