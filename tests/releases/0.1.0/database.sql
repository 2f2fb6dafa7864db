BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
	deadline DATETIME, hint JSON, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT uq_games_code UNIQUE (code)
);
INSERT INTO "games" VALUES(1,'2S2HK4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a4 e5 c3 g7 b4 f6xc3 c4xg7 g7xc4 c4xf6 f6xc4 c4xg7 g7xc4 c4xf6 f6xa4 a4xg7 g7xc4 c4xf6 f6xb4 b4xg7 g7xa4 a4xg7 g7xc4 c4xf6 f6xa4',0,24,NULL,'black','stones',1,'2027-03-01 03:00:14.000000','2027-03-01 03:00:18.000000','2027-03-01 03:01:06.000000','2027-03-01 03:01:06.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'WPRHS7','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','g1 a1 d1 f2 d2 g4 b2 b4 c3 c4 d3xb4 f4 e3xf4 e4 b4 b6 a4 d7 a7 f6 e5 d5 f4 c5',0,24,NULL,'black','blocked',1,'2027-03-01 03:01:08.000000','2027-03-01 03:01:12.000000','2027-03-01 03:02:00.000000','2027-03-01 03:02:00.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'M64RSW','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a7 d5 d3 e3 f2 d7 a4 g4 d1 b4 f4 g7 d6 a1 b2 e4 c4 c5 e5 d2 c3 b6 g1 f6',0,24,NULL,NULL,'board_full',1,'2027-03-01 03:02:02.000000','2027-03-01 03:02:06.000000','2027-03-01 03:02:54.000000','2027-03-01 03:02:54.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'P23SXK','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','c4 g7 d2 g1 f6 g4xf6 a4 d3 f4 d5 b2 a7 b4xd5 e3 f6 b6 d5 d7xb2 b2 f2xd2 e4 c5xe4 d2 e4 d5-e5 b6-d6 d2-d1 c5-b6 d1-d2 d3-c3 a4-a1 c3-d3 b2-c3 b6-c5 d2-d1 d3-d2 a1-b2 e3-d3 b4-b6 f2-e3 b6-b4 g1-f2 e5-d5 a7-a4 b2-a1 e4-e5 d1-g1 e5-e4 b4-b6 e4-e5 f4-e4 d7-a7 b6-b4 a7-b6 c3-b2 g4-f4 g1-g4 g7-d7 g4-g1 b6-a7 a1-d1 d7-g7 g1-g4 g7-d7 c4-c3 a7-b6 f6-g7 b6-a7 b4-c4 a4-b4 g7-f6 c5-b6 b2-a1 b4-a4',0,74,NULL,NULL,'fifty_moves',1,'2027-03-01 03:02:56.000000','2027-03-01 03:03:00.000000','2027-03-01 03:05:28.000000','2027-03-01 03:05:28.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'2HR4X2','dots','{}','friends',NULL,'blue',1,NULL,'finished','b5-b6 a3-a4 e2-f2 a1-b1 c4-d4 b4-b5 b4-c4 b1-c1 c2-c3 c3-d3 e4-e5 b6-c6 e5-e6 c6-d6 a6-b6 a3-b3 e4-f4 a5-a6 a5-b5 d5-e5 e3-e4 c5-c6 b5-c5 c4-c5 a2-a3 f4-f5 e5-f5 d1-d2 d3-e3 f1-f2 a4-a5 a4-b4 b3-b4 e3-f3 f3-f4 d1-e1 b3-c3 c3-c4 d3-d4 d4-e4 d4-d5 c5-d5 d5-d6 d6-e6 c1-c2 c2-d2 d2-d3 c1-d1 d2-e2 e2-e3 e1-e2 f2-f3 e1-f1 a1-a2 b1-b2 b2-c2 a2-b2 b2-b3 f5-f6 e6-f6',0,60,NULL,'red','boxes',1,'2027-03-01 03:05:30.000000','2027-03-01 03:05:34.000000','2027-03-01 03:07:34.000000','2027-03-01 03:07:34.000000',0,'{"points": [{"index": 27, "played": "d1-d2", "better": "a1-a2", "why": "gives_nothing_away", "cost": "threw_away_a_win", "loss": 0, "proven": true}, {"index": 33, "played": "e3-f3", "better": "c1-d1", "why": "gives_nothing_away", "cost": "threw_away_a_win", "loss": 0, "proven": true}, {"index": 54, "played": "b1-b2", "better": "f5-f6", "why": "opens_the_shortest", "cost": "threw_away_a_win", "loss": 0, "proven": true}], "landmarks": [{"index": 36, "kind": "opened_chain", "colour": "red", "size": 7}, {"index": 48, "kind": "opened_chain", "colour": "blue", "size": 4}, {"index": 54, "kind": "opened_loop", "colour": "blue", "size": 4}, {"index": 54, "kind": "took_control", "colour": "red", "size": 4}], "was_hurried": false}',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'R82382','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6',0,2,NULL,NULL,'expired',1,'2027-03-01 03:07:40.000000','2027-03-01 03:07:44.000000','2027-04-15 03:07:48.000000','2027-03-01 03:07:46.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'6H2R6X','dots','{}','friends',NULL,'blue',1,NULL,'finished','',0,1,NULL,NULL,'expired',0,'2027-03-01 03:07:48.000000',NULL,'2027-04-15 03:07:48.000000',NULL,0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'82KM8K','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a1 b4 d1 f4',0,5,NULL,'black','resigned',2,'2027-04-15 03:07:52.000000','2027-04-15 03:07:56.000000','2027-04-15 03:08:08.000000','2027-04-15 03:08:08.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'HSM8M2','morris','{"flying": true}','friends',NULL,'white',1,'4XSH2K','finished','a1 b4 d1 f4',0,5,NULL,'black','resigned',2,'2027-04-15 03:08:12.000000','2027-04-15 03:08:16.000000','2027-04-15 03:08:28.000000','2027-04-15 03:08:28.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'28P68R','morris','{"flying": true}','cpu',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',4,0,'white',NULL,NULL,0,'2027-04-15 03:08:30.000000','2027-04-15 03:08:30.000000','2027-04-15 03:08:30.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:08:30.000000',NULL);
INSERT INTO "games" VALUES(11,'4XSH2K','morris','{"flying": true}','friends',NULL,'black',1,NULL,'playing','',0,0,'white',NULL,NULL,1,'2027-04-15 03:08:32.000000','2027-04-15 03:08:34.000000','2027-04-15 03:08:34.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:08:34.000000',NULL,'2027-05-30 03:08:34.000000',NULL);
INSERT INTO "games" VALUES(12,'P7242R','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6',0,2,NULL,NULL,'agreed',2,'2027-04-15 03:08:36.000000','2027-04-15 03:08:40.000000','2027-04-15 03:08:46.000000','2027-04-15 03:08:46.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'XRS6SH','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6 f4',0,3,NULL,NULL,'cancelled',1,'2027-04-15 03:08:52.000000','2027-04-15 03:08:56.000000','2027-04-15 03:09:04.000000','2027-04-15 03:09:00.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'SW3W3S','dots','{}','friends',NULL,'blue',1,NULL,'finished','',0,1,NULL,NULL,'cancelled',0,'2027-04-15 03:09:06.000000',NULL,'2027-04-15 03:09:10.000000','2027-04-15 03:09:10.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'6XMPKW','morris','{"flying": true}','friends',NULL,'white',1,NULL,'waiting','',0,0,'white',NULL,NULL,1,'2027-04-15 03:09:12.000000',NULL,'2027-04-15 03:09:14.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:09:14.000000',NULL,'2027-05-30 03:09:14.000000',NULL);
INSERT INTO "games" VALUES(16,'X2K8K2','morris','{"flying": true}','friends',NULL,'white',0,NULL,'waiting','',0,0,NULL,NULL,NULL,1,'2027-04-15 03:09:18.000000',NULL,'2027-04-15 03:09:24.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:24.000000',NULL);
INSERT INTO "games" VALUES(17,'7P23RW','dots','{}','friends',NULL,'red',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:09:26.000000',NULL,'2027-04-15 03:09:26.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:26.000000',NULL);
INSERT INTO "games" VALUES(18,'7HPW2R','morris','{"flying": false}','friends',NULL,'white',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:09:30.000000',NULL,'2027-04-15 03:09:30.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:30.000000',NULL);
INSERT INTO "games" VALUES(19,'WKPK67','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','',0,1,NULL,NULL,'cancelled',1,'2027-04-15 03:09:36.000000',NULL,'2027-04-15 03:09:40.000000','2027-04-15 03:09:40.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'37X84P','dots','{}','friends',NULL,'blue',1,NULL,'waiting','',0,0,'red',NULL,NULL,1,'2027-04-15 03:09:44.000000',NULL,'2027-04-15 03:09:44.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:44.000000',NULL);
INSERT INTO "games" VALUES(21,'XW4XSK','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:09:48.000000','2027-04-15 03:09:52.000000','2027-04-15 03:09:54.000000','2027-04-15 03:09:54.000000',0,NULL,'2027-04-15 03:10:54.000000',0,'2027-04-18 03:09:54.000000',NULL,'2027-05-30 03:09:54.000000',NULL);
INSERT INTO "games" VALUES(22,'4SKPX4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',0,4,'white',NULL,NULL,1,'2027-04-15 03:09:58.000000','2027-04-15 03:10:02.000000','2027-04-15 03:10:10.000000','2027-04-15 03:10:10.000000',0,NULL,'2027-04-15 03:11:10.000000',0,'2027-04-18 03:10:10.000000',NULL,'2027-05-30 03:10:10.000000',NULL);
INSERT INTO "games" VALUES(23,'S7H8W4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',0,4,'white',NULL,NULL,1,'2027-04-15 03:10:14.000000','2027-04-15 03:10:18.000000','2027-04-15 03:10:26.000000','2027-04-15 03:10:26.000000',0,NULL,'2027-04-15 03:11:26.000000',0,'2027-04-18 03:10:26.000000',NULL,'2027-05-30 03:10:26.000000',NULL);
INSERT INTO "games" VALUES(24,'7XWX3X','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','c4 g7 d2 g1 f6 g4xf6 a4 d3 f4 d5 b2 a7 b4xd5 e3 f6 b6 d5 d7xb2 b2 f2xd2 e4 c5xe4 d2 e4',0,24,'white',NULL,NULL,1,'2027-04-15 03:10:30.000000','2027-04-15 03:10:34.000000','2027-04-15 03:11:22.000000','2027-04-15 03:11:22.000000',0,NULL,'2027-04-15 03:12:22.000000',0,'2027-04-18 03:11:22.000000',NULL,'2027-05-30 03:11:22.000000',NULL);
INSERT INTO "games" VALUES(25,'W242H4','dots','{}','friends',NULL,'blue',1,NULL,'playing','a1-b1 a1-a2 a2-b2',0,3,'red',NULL,NULL,1,'2027-04-15 03:11:26.000000','2027-04-15 03:11:30.000000','2027-04-15 03:11:36.000000','2027-04-15 03:11:36.000000',0,NULL,'2027-04-15 03:12:36.000000',0,'2027-04-18 03:11:36.000000',NULL,'2027-05-30 03:11:36.000000',NULL);
INSERT INTO "games" VALUES(26,'3P3SWX','dots','{}','friends',NULL,'blue',1,NULL,'playing','',0,0,'blue',NULL,NULL,1,'2027-04-15 03:11:40.000000','2027-04-15 03:11:44.000000','2027-04-15 03:11:44.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:11:44.000000',NULL,'2027-05-30 03:11:44.000000',NULL);
INSERT INTO "games" VALUES(27,'RKH6XR','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,2,'2027-04-15 03:11:48.000000','2027-04-15 03:11:52.000000','2027-04-15 03:11:54.000000','2027-04-15 03:11:54.000000',0,NULL,'2027-04-15 03:12:54.000000',0,'2027-04-18 03:11:54.000000',NULL,'2027-05-30 03:11:54.000000',NULL);
INSERT INTO "games" VALUES(28,'PKRXPR','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6 f4',0,2,'white',NULL,NULL,2,'2027-04-15 03:12:00.000000','2027-04-15 03:12:04.000000','2027-04-15 03:12:08.000000','2027-04-15 03:12:08.000000',0,NULL,'2027-04-15 03:13:08.000000',0,'2027-04-18 03:12:08.000000',NULL,'2027-05-30 03:12:08.000000',NULL);
INSERT INTO "games" VALUES(29,'MX4MK2','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,2,'2027-04-15 03:12:14.000000','2027-04-15 03:12:18.000000','2027-04-15 03:12:20.000000','2027-04-15 03:12:20.000000',0,NULL,'2027-04-15 03:13:20.000000',0,'2027-04-18 03:12:20.000000',NULL,'2027-05-30 03:12:20.000000',NULL);
INSERT INTO "games" VALUES(30,'6S7PXW','morris','{"flying": true}','friends','Ce7f6c011776e8db7cd330b54174fd76f','white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:12:24.000000','2027-04-15 03:12:28.000000','2027-04-15 03:12:30.000000','2027-04-15 03:12:30.000000',0,NULL,'2027-04-15 03:13:30.000000',0,'2027-04-18 03:12:30.000000',NULL,'2027-05-30 03:12:30.000000',NULL);
INSERT INTO "games" VALUES(31,'7WH82R','dots','{}','friends','Ce7f6c011776e8db7cd330b54174fd76f','blue',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:12:32.000000',NULL,'2027-04-15 03:12:32.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:12:32.000000',NULL);
INSERT INTO "games" VALUES(32,'R64H4H','morris','{"flying": true}','one_phone',NULL,'white',1,NULL,'playing','d6 f4',0,2,'white',NULL,NULL,0,'2027-04-15 03:12:34.000000','2027-04-15 03:12:34.000000','2027-04-15 03:12:38.000000','2027-04-15 03:12:38.000000',1,NULL,'2027-04-15 03:13:38.000000',0,NULL,NULL,'2027-05-30 03:12:38.000000',NULL);
INSERT INTO "games" VALUES(33,'82437X','dots','{}','cpu',NULL,'red',1,NULL,'playing','d5-e5',0,1,'red',NULL,NULL,0,'2027-04-15 03:12:44.000000','2027-04-15 03:12:44.000000','2027-04-15 03:12:44.000000',NULL,0,NULL,'2027-04-15 03:13:44.000000',0,NULL,NULL,'2027-05-30 03:12:44.000000',NULL);
INSERT INTO "games" VALUES(34,'H3WS2R','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','',0,0,'white',NULL,NULL,2,'2027-04-15 03:12:56.000000','2027-04-15 03:13:00.000000','2027-04-15 03:13:00.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:13:00.000000',NULL,'2027-05-30 03:13:00.000000',NULL);
INSERT INTO "games" VALUES(35,'WR76MW','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','',0,0,'white',NULL,NULL,1,'2027-04-15 03:13:12.000000','2027-04-15 03:13:16.000000','2027-04-15 03:13:16.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:13:16.000000',NULL,'2027-05-30 03:13:16.000000',NULL);
INSERT INTO "games" VALUES(36,'K7R4K4','dots','{}','friends',NULL,'blue',1,NULL,'playing','a1-b1',0,1,'red',NULL,NULL,1,'2027-04-15 03:13:46.000000','2027-04-15 03:13:49.000000','2027-04-15 03:13:51.000000','2027-04-15 03:13:51.000000',0,NULL,'2027-04-15 03:14:51.000000',0,'2027-04-18 03:13:51.000000',NULL,'2027-05-30 03:13:51.000000',NULL);
INSERT INTO "games" VALUES(37,'PS2R6P','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:13:58.000000','2027-04-15 03:14:02.000000','2027-04-15 03:14:04.000000','2027-04-15 03:14:04.000000',0,NULL,'2027-04-15 03:15:04.000000',0,'2027-04-18 03:14:04.000000',NULL,'2027-05-30 03:14:04.000000',NULL);
INSERT INTO "games" VALUES(38,'78M26W','morris','{"flying": true}','cpu',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,0,'2027-04-15 03:14:06.000000','2027-04-15 03:14:06.000000','2027-04-15 03:14:08.000000','2027-04-15 03:14:08.000000',0,NULL,'2027-04-15 03:15:08.000000',0,NULL,'2027-04-15 03:14:38.000000','2027-05-30 03:14:08.000000',NULL);
INSERT INTO "games" VALUES(39,'XR34K4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:14:10.000000','2027-04-15 03:14:14.000000','2027-04-15 03:14:16.000000','2027-04-15 03:14:16.000000',0,NULL,'2027-04-15 03:15:16.000000',0,'2027-04-18 03:14:16.000000',NULL,'2027-05-30 03:14:16.000000',NULL);
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	signing_key TEXT NOT NULL, 
	allowance INTEGER, 
	allowance_used INTEGER NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'pnnG9ilvdeZ7vcnH1NMU1xr0ktV0gzyeOy7SDbLNsWA',NULL,92);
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
INSERT INTO "notices" VALUES(365,9,36,'turn','turn',0,1,NULL,NULL,NULL);
INSERT INTO "notices" VALUES(369,4,37,'turn','turn',0,1,NULL,NULL,NULL);
INSERT INTO "notices" VALUES(374,2,39,'turn','turn',0,1,'2027-04-15 03:14:16.000000',NULL,289);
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
INSERT INTO "players" VALUES(1,'U5feceb66ffc86f38d952786c6d696c79','あき','ja','2027-04-22 03:07:50.000000','friend','2027-03-01 03:00:02.000000','2027-04-15 03:14:16.000000','2027-04-15 03:14:16.000000','2027-04-15 03:14:10.000000','2027-04-15 03:13:46.000000',12,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
INSERT INTO "players" VALUES(2,'U6b86b273ff34fce19d6b804eff5a3f57','はる','ja','2027-04-22 03:07:54.000000','friend','2027-03-01 03:00:04.000000','2027-04-15 03:14:12.000000','2027-04-15 03:14:12.000000','2027-04-15 03:14:12.000000','2027-04-15 03:14:12.000000',1,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
INSERT INTO "players" VALUES(3,'Ud4735e3a265e16eee03f59718b9b5d03','なつ','ja','2027-04-22 03:13:12.000000','friend','2027-03-01 03:00:06.000000','2027-04-15 03:13:42.000000','2027-04-15 03:13:42.000000','2027-04-15 03:13:12.000000','2027-04-15 03:13:12.000000',10,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
INSERT INTO "players" VALUES(4,'U4e07408562bedb8b60ce05c1decfe3ad','ふゆ','ja','2027-04-22 03:13:56.000000','friend','2027-03-01 03:00:08.000000','2027-04-15 03:14:00.000000','2027-04-15 03:14:00.000000','2027-04-15 03:14:00.000000','2027-04-15 03:13:56.000000',2,0,NULL,'Asia/Tokyo',23,8,0,0,0,NULL,0);
INSERT INTO "players" VALUES(5,'U4b227777d4dd1fc61c6f884f48641d02','Ben','en','2027-04-22 03:12:46.000000','friend','2027-03-01 03:00:10.000000','2027-04-15 03:13:44.000000','2027-04-15 03:13:44.000000','2027-04-15 03:12:56.000000','2027-04-15 03:12:46.000000',14,0,'en','Europe/London',22,7,1,1,0,NULL,0);
INSERT INTO "players" VALUES(6,'Uef2d127de37b942baad06145e54b0c61','Cleo','en','2027-04-22 03:13:04.000000','friend','2027-03-01 03:00:12.000000','2027-04-15 03:13:10.000000','2027-04-15 03:13:10.000000',NULL,'2027-04-15 03:13:04.000000',4,0,NULL,'Asia/Tokyo',23,8,1,0,1,NULL,0);
INSERT INTO "players" VALUES(8,NULL,NULL,NULL,NULL,'unknown',NULL,NULL,NULL,NULL,NULL,0,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,1);
INSERT INTO "players" VALUES(9,NULL,'みか',NULL,NULL,'unknown',NULL,NULL,'2027-04-15 03:13:46.000000',NULL,NULL,0,0,NULL,'Asia/Tokyo',23,8,1,0,0,NULL,0);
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
INSERT INTO "pushes" VALUES(197,1,NULL,'turn','b5181ecb-051d-4cb4-8e44-4d2517924630','','2027-04-15 03:07:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(198,2,NULL,'turn','c77f5ac4-febc-4de2-8ce2-d1f7c6ba8687','','2027-04-15 03:07:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(199,1,2,'turn','efcd0220-f52b-40e9-8a8e-5c0b2f401733','','2027-04-15 03:07:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(200,2,1,'turn','9a311f84-5ebc-4efb-b407-887403390824','','2027-04-15 03:07:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(201,2,1,'turn','009fe7e2-8cd5-49a0-889e-ac2d715d4739','','2027-04-15 03:07:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(202,1,2,'turn','cc3b04ff-8b4b-4be4-b174-9819d7b7df5e','','2027-04-15 03:08:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(203,2,1,'turn','73e53a33-87a2-435b-89a6-c3b5949a7f07','','2027-04-15 03:08:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(204,1,2,'turn','f5bdf89c-5d1b-4552-a31d-e36e0f5639f1','','2027-04-15 03:08:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(205,2,1,'turn','d06b4469-5d15-458c-9bab-38090796e543','','2027-04-15 03:08:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(206,1,2,'turn','6797018f-ac2f-4bc8-a3d2-612caf515151','','2027-04-15 03:08:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(207,2,1,'turn','51c2b37f-06d6-4f17-8a5a-1d42f47c5b20','','2027-04-15 03:08:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(208,2,1,'turn','bdf9d06c-3f84-4902-8cb9-91e1c3893636','','2027-04-15 03:08:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(209,1,2,'turn','7d0e2b21-3f50-40e1-9d1c-d1f36e015dcd','','2027-04-15 03:08:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(210,2,1,'turn','447203a4-5cba-4a11-ab6b-6e099332aa6a','','2027-04-15 03:08:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(211,1,2,'turn','19a86f83-f080-4cbd-8ac7-45924e4dbeaf','','2027-04-15 03:08:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(212,2,1,'turn','a89dbf1e-68eb-4fc6-837a-9af7ed8cba12','','2027-04-15 03:08:28.000000',1,NULL);
INSERT INTO "pushes" VALUES(213,2,1,'extra','0fd2bf9b-373f-4826-b861-8aeef45ee2ce','','2027-04-15 03:08:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(214,1,2,'turn','1426d786-bdf6-4105-ae1d-c11e3c08643a','','2027-04-15 03:08:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(215,1,2,'turn','fa185bd1-1857-4992-8405-518ea4ea43e0','','2027-04-15 03:08:38.000000',1,NULL);
INSERT INTO "pushes" VALUES(216,2,1,'turn','d37a16d5-9a75-433c-bb0a-41e55c527a0c','','2027-04-15 03:08:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(217,2,1,'turn','67ab4cfb-7073-40c0-a0b9-c4b1ec36e79b','','2027-04-15 03:08:42.000000',1,NULL);
INSERT INTO "pushes" VALUES(218,2,1,'extra','d2fec6a2-f026-4993-9235-5f8dc33f235d','','2027-04-15 03:08:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(219,1,2,'turn','2546377e-d9bc-4e7b-ae03-ec0132848198','','2027-04-15 03:08:46.000000',1,NULL);
INSERT INTO "pushes" VALUES(220,1,8,'turn','169d1c6a-22ac-476c-9812-7bd9bc70f906','','2027-04-15 03:08:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(223,1,8,'turn','c028b095-11e2-416d-b1f6-ae1ce1a9b3e7','','2027-04-15 03:09:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(224,1,8,'turn','5daa46da-8e99-447e-be3c-c863ab8435dc','','2027-04-15 03:09:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(225,1,2,'turn','9d48f4a3-5049-4739-8460-0a1314ac2952','','2027-04-15 03:09:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(226,1,2,'turn','8e453782-f84d-4b76-baa6-44a83a2d7c5f','','2027-04-15 03:09:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(227,2,1,'extra','948401f4-7bf5-4d63-b647-e9cbefa9dd82','','2027-04-15 03:09:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(228,1,2,'extra','029b3156-b30b-4c21-b71d-ff79c03a0a5e','','2027-04-15 03:09:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(229,2,1,'extra','f037ab3e-cd8f-49cb-b2d1-b8112a8c253d','','2027-04-15 03:09:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(230,1,2,'extra','d6f76823-b891-49b6-a930-e226b6ea27de','','2027-04-15 03:09:50.000000',1,NULL);
INSERT INTO "pushes" VALUES(231,2,1,'turn','9a3de991-3c84-4015-869a-1aae4f3379da','','2027-04-15 03:09:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(232,2,1,'turn','9b67be35-6e38-4c72-ae26-36688a1662e3','','2027-04-15 03:09:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(233,1,2,'extra','f266d086-28bd-4131-8cea-75816214041c','','2027-04-15 03:10:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(234,2,1,'turn','924694aa-06c9-4ec4-a803-ba21703a1cfe','','2027-04-15 03:10:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(235,2,1,'turn','eebd066c-d71c-46ee-a5b0-845e7a12b55f','','2027-04-15 03:10:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(236,1,2,'turn','dfa11eb3-5375-450d-96d7-c8e8cea8b29b','','2027-04-15 03:10:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(237,2,1,'turn','9b945b83-81e0-4876-9b50-ad731e068632','','2027-04-15 03:10:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(238,1,2,'turn','78d496e7-a4cf-4305-852b-171e8e0d2cfc','','2027-04-15 03:10:10.000000',1,NULL);
INSERT INTO "pushes" VALUES(239,1,2,'extra','9353329b-e000-4ace-8b85-b9d6741157bd','','2027-04-15 03:10:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(240,2,1,'turn','6d855af5-4071-43a3-9da9-6bf81101b38d','','2027-04-15 03:10:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(241,2,1,'turn','bf3eede4-3f15-4991-9cd0-84024b1a3a44','','2027-04-15 03:10:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(242,1,2,'turn','07dc3ed7-2242-4ba6-a6be-f5cf52be6e64','','2027-04-15 03:10:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(243,2,1,'turn','85231329-c446-4162-b33a-98390faa3da7','','2027-04-15 03:10:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(244,1,2,'turn','ac981825-0d85-4f19-ad47-ff0f2c992613','','2027-04-15 03:10:26.000000',1,NULL);
INSERT INTO "pushes" VALUES(245,1,2,'extra','e42778a1-48c2-4402-8415-9b007321ccfc','','2027-04-15 03:10:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(246,2,1,'turn','3887e453-b9e0-4f64-8815-c9cceead1da3','','2027-04-15 03:10:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(247,2,1,'turn','7f7df031-459f-4c80-85f2-038c06656c10','','2027-04-15 03:10:36.000000',1,NULL);
INSERT INTO "pushes" VALUES(248,1,2,'turn','f1dda0f0-5ddd-4b86-a20d-df995720347e','','2027-04-15 03:10:38.000000',1,NULL);
INSERT INTO "pushes" VALUES(249,2,1,'turn','3cbd5d4c-c213-4bc7-b2b8-a63726e652e4','','2027-04-15 03:10:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(250,1,2,'turn','972eae77-4d0e-475e-a0f8-714759081050','','2027-04-15 03:10:42.000000',1,NULL);
INSERT INTO "pushes" VALUES(251,2,1,'turn','575ef7a2-59b6-417b-afcb-47f803eb7b58','','2027-04-15 03:10:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(252,1,2,'turn','977f418c-1d98-4e25-97ad-6d54d3b79d71','','2027-04-15 03:10:46.000000',1,NULL);
INSERT INTO "pushes" VALUES(253,2,1,'turn','325a59be-d204-4ee9-ac1b-59f63e6182ef','','2027-04-15 03:10:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(254,1,2,'turn','3011dc2b-d937-4f52-aafe-b29cbdbde073','','2027-04-15 03:10:50.000000',1,NULL);
INSERT INTO "pushes" VALUES(255,2,1,'turn','26806484-bb67-4dd8-ac37-a047483d27a5','','2027-04-15 03:10:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(256,1,2,'turn','83301795-577e-481d-9252-cb47ad65a819','','2027-04-15 03:10:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(257,2,1,'turn','fee4c572-4c51-4f66-91b7-d8c78096aee7','','2027-04-15 03:10:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(258,1,2,'turn','25e22280-e948-434e-a27f-1ea31f1739d7','','2027-04-15 03:10:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(259,2,1,'turn','77ebc392-3e49-4168-89b2-fd492ac090f6','','2027-04-15 03:11:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(260,1,2,'turn','b74a23b8-29b7-45bb-bfe9-05358157a828','','2027-04-15 03:11:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(261,2,1,'turn','309b8311-252d-4583-8da6-f71d4b609123','','2027-04-15 03:11:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(262,1,2,'turn','6e50a6af-0394-478b-b042-6c1d973f5e4e','','2027-04-15 03:11:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(263,2,1,'turn','9989677d-989d-4283-8254-c491d3181c78','','2027-04-15 03:11:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(264,1,2,'turn','7241432f-f19c-4964-925a-05f4a72d495e','','2027-04-15 03:11:10.000000',1,NULL);
INSERT INTO "pushes" VALUES(265,2,1,'turn','ff2ca0ef-db68-4406-a06e-8a53e37ce138','','2027-04-15 03:11:12.000000',1,NULL);
INSERT INTO "pushes" VALUES(266,1,2,'turn','4ec6f241-af91-4225-a90b-e8a7925b7c82','','2027-04-15 03:11:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(267,2,1,'turn','06fa9f86-cabc-4398-b056-9ec63ba80144','','2027-04-15 03:11:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(268,1,2,'turn','64ccd364-820d-4a2d-909c-bfa6b74ad26a','','2027-04-15 03:11:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(269,2,1,'turn','83f3e28a-ab75-4774-b074-2ef692f45e47','','2027-04-15 03:11:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(270,1,2,'turn','439dc7c5-a368-482b-9d8a-70cda639675d','','2027-04-15 03:11:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(271,2,1,'turn','dde4f42b-fd1c-4e58-af88-e45fbfe4a02d','','2027-04-15 03:11:30.000000',1,NULL);
INSERT INTO "pushes" VALUES(272,2,1,'turn','eae3a039-acb5-47a4-93ba-78fa5cb4cbf9','','2027-04-15 03:11:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(273,1,2,'turn','d0ea81da-7e89-4c69-9699-6e43f5f5b4c9','','2027-04-15 03:11:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(274,2,1,'turn','1c6ae8cb-a88d-4229-ba83-558b20d69520','','2027-04-15 03:11:36.000000',1,NULL);
INSERT INTO "pushes" VALUES(275,2,1,'turn','8d8c358c-c060-407f-8c44-ab021ec40119','','2027-04-15 03:11:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(276,2,1,'turn','a0188f78-fb48-4bc7-b31d-6c8693ae71fd','','2027-04-15 03:11:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(277,2,1,'turn','954f4ba2-112b-4f7a-9bda-d744f1c7b5ae','','2027-04-15 03:11:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(278,2,1,'extra','674e7387-d225-402e-b0bb-a2cd3919d814','','2027-04-15 03:11:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(279,2,1,'turn','13a12a8b-9034-4981-ba9a-4b9d92df8e47','','2027-04-15 03:12:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(280,2,1,'turn','75b4c536-dcfb-4124-a12e-fd84930ecbb2','','2027-04-15 03:12:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(281,1,2,'turn','1acd494a-c7e8-48bb-9833-3c403e34633c','','2027-04-15 03:12:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(282,2,1,'turn','f48f0aaf-6bea-4d73-aa28-6df96a06e98f','','2027-04-15 03:12:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(283,2,1,'turn','cd59866c-d730-4660-8d45-1d7a93f0484d','','2027-04-15 03:12:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(284,5,2,'turn','2661af9e-ffcc-46c8-ba99-671bfeebe411','','2027-04-15 03:12:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(285,2,5,'turn','7154dec8-2991-4065-be55-5cde071577b6','','2027-04-15 03:13:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(286,3,2,'turn','f8ff3038-338d-4098-9070-2e156b21b23a','','2027-04-15 03:13:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(287,2,3,'turn','36ee516f-0319-42bd-9bee-bcdd0f03f184','','2027-04-15 03:13:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(288,2,1,'turn','bbbf14a0-88b2-417d-80b5-b9d4629b3e42','','2027-04-15 03:14:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(289,2,1,'turn','30b1fc85-e13a-4b51-84e0-881158834398','{"to": "U6b86b273ff34fce19d6b804eff5a3f57", "messages": [{"type": "imagemap", "baseUrl": "https://jikkuri.example/boards/morris~oooooooooooooooooooooooo_white_12_12_0_1~td6~l.7Y2cetvbR55cnjZFBgUVxOITHl52najJq8tfhwcckj8", "altText": "\u3042\u304d\u3055\u3093\u3068\u306e\u30e2\u30ea\u30b9\uff08\u3042\u306a\u305f\u306f\u9ed2\uff09 #XR34K4\n\u3042\u304d\u3055\u3093\u304c d6 \u306b\u7f6e\u304d\u307e\u3057\u305f\u3002\n\u3042\u306a\u305f\u306e\u756a\u3067\u3059\u3002\u3069\u3053\u306b\u7f6e\u304d\u307e\u3059\u304b\uff1f", "baseSize": {"width": 1040, "height": 1196}, "actions": [{"type": "message", "text": "a1 #XR34K4.1", "area": {"x": 0, "y": 969, "width": 195, "height": 227}}, {"type": "message", "text": "a4 #XR34K4.1", "area": {"x": 0, "y": 514, "width": 195, "height": 260}}, {"type": "message", "text": "a7 #XR34K4.1", "area": {"x": 0, "y": 164, "width": 195, "height": 155}}, {"type": "message", "text": "b2 #XR34K4.1", "area": {"x": 195, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "b4 #XR34K4.1", "area": {"x": 195, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "b6 #XR34K4.1", "area": {"x": 195, "y": 319, "width": 130, "height": 130}}, {"type": "message", "text": "c3 #XR34K4.1", "area": {"x": 325, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "c4 #XR34K4.1", "area": {"x": 325, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "c5 #XR34K4.1", "area": {"x": 325, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "d1 #XR34K4.1", "area": {"x": 390, "y": 969, "width": 260, "height": 227}}, {"type": "message", "text": "d2 #XR34K4.1", "area": {"x": 455, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "d3 #XR34K4.1", "area": {"x": 455, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "d5 #XR34K4.1", "area": {"x": 455, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "d7 #XR34K4.1", "area": {"x": 390, "y": 164, "width": 260, "height": 155}}, {"type": "message", "text": "e3 #XR34K4.1", "area": {"x": 585, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "e4 #XR34K4.1", "area": {"x": 585, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "e5 #XR34K4.1", "area": {"x": 585, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "f2 #XR34K4.1", "area": {"x": 715, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "f4 #XR34K4.1", "area": {"x": 715, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "f6 #XR34K4.1", "area": {"x": 715, "y": 319, "width": 130, "height": 130}}, {"type": "message", "text": "g1 #XR34K4.1", "area": {"x": 845, "y": 969, "width": 195, "height": 227}}, {"type": "message", "text": "g4 #XR34K4.1", "area": {"x": 845, "y": 514, "width": 195, "height": 260}}, {"type": "message", "text": "g7 #XR34K4.1", "area": {"x": 845, "y": 164, "width": 195, "height": 155}}]}, {"type": "text", "text": "\u3042\u304d\u3055\u3093\u3068\u306e\u30e2\u30ea\u30b9\uff08\u3042\u306a\u305f\u306f\u9ed2\uff09 #XR34K4\n\u3042\u304d\u3055\u3093\u304c d6 \u306b\u7f6e\u304d\u307e\u3057\u305f\u3002\n\u3042\u306a\u305f\u306e\u756a\u3067\u3059\u3002\u3069\u3053\u306b\u7f6e\u304d\u307e\u3059\u304b\uff1f", "quickReply": {"items": [{"type": "action", "action": {"type": "message", "label": "a\u5217", "text": "a #XR34K4.1"}}, {"type": "action", "action": {"type": "message", "label": "b\u5217", "text": "b #XR34K4.1"}}, {"type": "action", "action": {"type": "message", "label": "c\u5217", "text": "c #XR34K4.1"}}, {"type": "action", "action": {"type": "message", "label": "d\u5217", "text": "d #XR34K4.1"}}, {"type": "action", "action": {"type": "message", "label": "e\u5217", "text": "e #XR34K4.1"}}, {"type": "action", "action": {"type": "message", "label": "f\u5217", "text": "f #XR34K4.1"}}, {"type": "action", "action": {"type": "message", "label": "g\u5217", "text": "g #XR34K4.1"}}]}}], "notificationDisabled": false}','2027-04-15 03:14:16.000000',1,'2027-04-15 03:14:21.000000');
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
CREATE TABLE seat_links (
	player_id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	open_until DATETIME, 
	CONSTRAINT pk_seat_links PRIMARY KEY (player_id, game_id), 
	CONSTRAINT fk_seat_links_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seat_links_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT uq_seat_links_key UNIQUE ("key")
);
INSERT INTO "seat_links" VALUES(9,36,'eec4adab0a5f2930e2f6f28b166d2964','2027-04-15 03:14:02.000000');
INSERT INTO "seat_links" VALUES(1,36,'a4840486ee86365ba6648cbdc58bdc65',NULL);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	colour TEXT NOT NULL, 
	player_id INTEGER, 
	cpu_level VARCHAR(20), 
	draft TEXT NOT NULL, 
	attention VARCHAR(20), 
	group_attention VARCHAR(20), 
	courtesies_used TEXT NOT NULL, is_open BOOLEAN DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, colour), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(1,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(2,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(2,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(3,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(3,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(4,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(4,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(5,'blue',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(5,'red',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(6,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(6,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(7,'blue',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(7,'red',NULL,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(8,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(8,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(9,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(9,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(10,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(10,'black',NULL,'hard','',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(11,'white',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(11,'black',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(12,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(12,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(13,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(13,'black',8,NULL,'','opened',NULL,'',0);
INSERT INTO "seats" VALUES(14,'blue',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(14,'red',NULL,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(15,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(15,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(16,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(16,'black',NULL,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(17,'blue',NULL,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(17,'red',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(18,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(18,'black',NULL,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(19,'white',1,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(19,'black',2,NULL,'',NULL,NULL,'',0);
INSERT INTO "seats" VALUES(20,'blue',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(20,'red',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(21,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(21,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(22,'white',1,NULL,'g1',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(22,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(23,'white',1,NULL,'g1',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(23,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(24,'white',1,NULL,'d2',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(24,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(25,'blue',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(25,'red',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(26,'blue',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(26,'red',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(27,'white',1,NULL,'',NULL,NULL,'draw',1);
INSERT INTO "seats" VALUES(27,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(28,'white',1,NULL,'',NULL,NULL,'takeback',1);
INSERT INTO "seats" VALUES(28,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(29,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(29,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(30,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(30,'black',2,NULL,'',NULL,'opened','',1);
INSERT INTO "seats" VALUES(31,'blue',1,NULL,'',NULL,'opened','',1);
INSERT INTO "seats" VALUES(31,'red',NULL,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(32,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(32,'black',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(33,'blue',NULL,'easy','',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(33,'red',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(34,'white',5,NULL,'','opened',NULL,'',1);
INSERT INTO "seats" VALUES(34,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(35,'white',3,NULL,'','opened',NULL,'',1);
INSERT INTO "seats" VALUES(35,'black',2,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(36,'blue',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(36,'red',9,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(37,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(37,'black',4,NULL,'','opened',NULL,'',1);
INSERT INTO "seats" VALUES(38,'white',1,NULL,'',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(38,'black',NULL,'easy','',NULL,NULL,'',1);
INSERT INTO "seats" VALUES(39,'white',1,NULL,'','opened',NULL,'',1);
INSERT INTO "seats" VALUES(39,'black',2,NULL,'','opened',NULL,'',1);
CREATE TABLE seen_events (
	id TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY (id)
);
INSERT INTO "seen_events" VALUES('01MKKCTAVG4A0Z2QVDSPT9X27S','2027-04-15 03:07:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCTCT0EDNQ7302V1G0MSN2','2027-04-15 03:07:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCTERG0283RP99BA9NNY2M','2027-04-15 03:07:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCTGQ0ZRSE4W7R7HCCGCH3','2027-04-15 03:07:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCTJNGSTZS3F55GEDV1TRV','2027-04-15 03:07:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCTMM06YP2MJKMH555HBTG','2027-04-15 03:08:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCTPJGSXY53E36V23PGFXW','2027-04-15 03:08:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCTRH0YHKH0S9Y6R8Q6JFP','2027-04-15 03:08:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCTTFGF8VG3X37HVQ7FTYR','2027-04-15 03:08:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCTWE0W77WN3V7F34M8C1H','2027-04-15 03:08:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCTYCG5NWQHR0WKGW793YV','2027-04-15 03:08:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCV0B0NC0XK9PNBV4YQ972','2027-04-15 03:08:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCV29GQJA3X2N4E330AQ1E','2027-04-15 03:08:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCV480YZV3P3HJ1W97TB99','2027-04-15 03:08:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCV66G65C8FWPH4QKWPGWP','2027-04-15 03:08:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCV850NXXT56TX8053NX0E','2027-04-15 03:08:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCVA3GTF4Q95RSRTNBEW0M','2027-04-15 03:08:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCVC20PNJHAP2QSCS33EJF','2027-04-15 03:08:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCVE0GA6ERAXS73JXS8F9D','2027-04-15 03:08:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCVFZ0GWEVN3M61EHV9A2T','2027-04-15 03:08:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCVHXGHHS6AZW84ZFVTE0M','2027-04-15 03:08:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCVKW0YB87DD2V5Q1A00PF','2027-04-15 03:08:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCVNTGMR1CQ6AD2KTK2BMQ','2027-04-15 03:08:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCVQS07WSHKTQ82PGPN9PR','2027-04-15 03:08:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCVSQGKH0H116AGG26853D','2027-04-15 03:08:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCVVP0HTZEVV3E7H1TYEB9','2027-04-15 03:08:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCVXMG8P07R2WV1T72K5V4','2027-04-15 03:08:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCVZK06EP1S6BK9QZRTCS6','2027-04-15 03:08:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCW1HG8VBRQ5NA18EZ2YA9','2027-04-15 03:08:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCW3G089C8YGJQAHPV5SBM','2027-04-15 03:08:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCW5EGBEN0P8TY6KDEG23W','2027-04-15 03:08:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCW7D0PPKJHC326DXZFRE3','2027-04-15 03:08:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCW9BGWFKDVBSN6MRDTJGR','2027-04-15 03:08:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCWBA00E7VAJ2N7H16GK6B','2027-04-15 03:08:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCWD8G9M7TAWS5YAP3DZDQ','2027-04-15 03:08:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCWF70T1MM2Y1QG754PSHP','2027-04-15 03:09:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCWH5GK5JSFC5NY5DBM64V','2027-04-15 03:09:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCWK406FE9J1WYGSY04XCR','2027-04-15 03:09:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCWN2GASNM21T9JP9WQ3SB','2027-04-15 03:09:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCWQ10WTK1CYP5V0R7MQ5P','2027-04-15 03:09:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCWRZGE0M85T8BKRJZH814','2027-04-15 03:09:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCWTY0JYZGE028FWYGX598','2027-04-15 03:09:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCWWWGQ9P4Y1VSCZ24S4D4','2027-04-15 03:09:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCWYV0JVH35MHPVPNMYJJ2','2027-04-15 03:09:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCX0SG49PAXDZ47MMHQN37','2027-04-15 03:09:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCX2R0BN74NVBN4N80M02H','2027-04-15 03:09:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCX4PGVT8CE8CSW6XNEQ62','2027-04-15 03:09:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCX6N0VECGX8D4M51ENXZ5','2027-04-15 03:09:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCX8KGDF2R4RY5B2BH000N','2027-04-15 03:09:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCXAJ0HXEQ1JSX4ASWRBP6','2027-04-15 03:09:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCXCGGP94S2JGC5XZC34N3','2027-04-15 03:09:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCXEF0HD97C77AXTPZ8F6F','2027-04-15 03:09:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCXGDGQ8NCQE2JKTKEF0DR','2027-04-15 03:09:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCXJC0R5G24A75SE1CWGW8','2027-04-15 03:09:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCXMAGATD8K8BB2WE6E0S6','2027-04-15 03:09:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCXP90A2FHQ9W7J93G868F','2027-04-15 03:09:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCXR7G2ZR7JGPETBCPMVYS','2027-04-15 03:09:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCXT60HAGFX1VJDKKX9RFH','2027-04-15 03:09:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCXW4G82JH89X1Y0MSKKWG','2027-04-15 03:09:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCXY3026SBGMTZKF9B5M3H','2027-04-15 03:09:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCY01GW08BVZ2T6WPCRTTH','2027-04-15 03:09:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCY2006HQMY20QB8YV7S1A','2027-04-15 03:09:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCY3YGMDA0FE9DC47W5Z5E','2027-04-15 03:09:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCY5X0PBDQHDJKHRDR3CB5','2027-04-15 03:09:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCY7VGAYWWB43MFN1XXH19','2027-04-15 03:09:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCY9T01S3NMNKX7YZCDVT6','2027-04-15 03:10:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCYBRGRZF2VXCPNMRYPPG0','2027-04-15 03:10:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCYDQ08S07156ZAXX3YFA0','2027-04-15 03:10:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCYFNGAP78ZXY2FFTZVQC9','2027-04-15 03:10:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCYHM0NEKVS6S9142QF6QB','2027-04-15 03:10:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCYKJGEZZS6EFGN3F24XJZ','2027-04-15 03:10:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCYNH0RR36HNW8PNXW58NS','2027-04-15 03:10:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCYQFGGP47JQSW82ST4FSR','2027-04-15 03:10:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCYSE09F9Z67D82RR0GPQQ','2027-04-15 03:10:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCYVCG78E1V37JPEJYZJPF','2027-04-15 03:10:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCYXB0VB7K079RKE404PYR','2027-04-15 03:10:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCYZ9GC13HECDKCARBFDGC','2027-04-15 03:10:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ1804Q7Q5AGTR5Z0FV1R','2027-04-15 03:10:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ36GQ9B59SF6FSGWGDXS','2027-04-15 03:10:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ550PP7YEAJXCZ708FDK','2027-04-15 03:10:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ73GZG9R3EGQ3CJRPVAP','2027-04-15 03:10:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ920ENJ364C2PRXC34SW','2027-04-15 03:10:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCZB0G5A51CC3472TVEPFA','2027-04-15 03:10:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCZCZ0M3QZ41336NGARRPD','2027-04-15 03:10:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCZEXGDV391X6Q6BMEG58X','2027-04-15 03:10:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCZGW05BQA1WX64ZV20M4M','2027-04-15 03:10:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCZJTG09M3FGE205Z2KVX8','2027-04-15 03:10:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCZMS0KNBAGHDX6NMGX743','2027-04-15 03:10:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCZPQG1JJ68NCWNXX4XHS7','2027-04-15 03:10:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCZRP0V1EE8V7J5JA1F2G4','2027-04-15 03:10:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCZTMGP38H1FMMZS3W2VKS','2027-04-15 03:10:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCZWK038VJWTCEZYD2MV6H','2027-04-15 03:10:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCZYHGZJFPS0M8Q36SHARJ','2027-04-15 03:10:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD00G0HP74S5V3447T7XWC','2027-04-15 03:10:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD02EGJXCH785SZ6HWRE3A','2027-04-15 03:10:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD04D039MGWNFTSTHG080A','2027-04-15 03:11:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD06BGGNVQ825XFNNK32NG','2027-04-15 03:11:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD08A0ATNZMJFNS42MDK8M','2027-04-15 03:11:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD0A8GCRNEQM29FFHV0MR5','2027-04-15 03:11:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD0C70JDZ7RZ571XPWT7M0','2027-04-15 03:11:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD0E5G9P2JVVS1MEQ7RWPE','2027-04-15 03:11:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD0G40NCER694BTS1R8V5S','2027-04-15 03:11:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD0J2GENKP9GYMKVHTYHKA','2027-04-15 03:11:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD0M109FHMEYF300YGM74D','2027-04-15 03:11:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD0NZGPKT3RK7FT9MP04FX','2027-04-15 03:11:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD0QY0G2HQDARK1R3GVSH6','2027-04-15 03:11:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD0SWGFARH3PGD1FVH73ZK','2027-04-15 03:11:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD0VV03Z3SJ3YK2CQ8A7F3','2027-04-15 03:11:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD0XSG9BWH8BB3WC87KT95','2027-04-15 03:11:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD0ZR0DCBKR7S538SDA2B9','2027-04-15 03:11:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD11PGGWRNJEH39VYYMYAJ','2027-04-15 03:11:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD13N0PFV9CBTC8AAFPZD5','2027-04-15 03:11:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD15KGS9HS9VS52GR0R0AE','2027-04-15 03:11:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD17J0J4JE1NKSQF2VX617','2027-04-15 03:11:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD19GGST85GZ0YEK5YVHJ2','2027-04-15 03:11:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD1BF0RXPZQ3779VZHTB5T','2027-04-15 03:11:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD1DDGD115HF9G7Y38NXQZ','2027-04-15 03:11:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD1FC039019Z40378EX3G7','2027-04-15 03:11:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD1HAGNCNM1M63WEM8X1JX','2027-04-15 03:11:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD1K90VR4G098R9WMCVCEZ','2027-04-15 03:11:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD1N7GXCQP2K19BEQ7MS55','2027-04-15 03:11:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD1Q60Y3M7B2H3TQ85P6HR','2027-04-15 03:11:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD1S4GPXJZGMKYFD15SN0J','2027-04-15 03:11:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD1V30G3TD2K1MBA96DC4T','2027-04-15 03:11:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD1X1G9YHF5W0C38CZQFD1','2027-04-15 03:11:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD1Z00KFSZVDEVKBRQQVMG','2027-04-15 03:12:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD20YGWRC9H7Q1H01852Z2','2027-04-15 03:12:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD22X05VDZJBQJ54RXBTCR','2027-04-15 03:12:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD24VGKWN87QJFE6JEGJHA','2027-04-15 03:12:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD26T0E902TAHW0DW08JY6','2027-04-15 03:12:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD28RGJB39SG9H1Q68278W','2027-04-15 03:12:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD2AQ0AHR97A230Z4JA7SM','2027-04-15 03:12:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD2CNGZ405HP6D6RV4FEP7','2027-04-15 03:12:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD2EM0F3HAE20TZ1NYHRES','2027-04-15 03:12:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD2GJGZ54VVME02Q7D37FC','2027-04-15 03:12:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD2JH0W0SRJ5AYHE91T21B','2027-04-15 03:12:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD2MFGKTCRANWGTBZP93QE','2027-04-15 03:12:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD2PE084QCKNAHA6276MXE','2027-04-15 03:12:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD2RCG8EWR4SVVHC9SD5X4','2027-04-15 03:12:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD2TB071YSPYQAGK8XYEWC','2027-04-15 03:12:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD2W9G19949WHY008SBJAB','2027-04-15 03:12:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD2Y80493PZRNCQF7R4MX9','2027-04-15 03:12:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD306G6R324C0P85Y4EFRA','2027-04-15 03:12:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD3250Z46F2TZ0QBV50PY7','2027-04-15 03:12:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD343GCK6MHSX1033FQ236','2027-04-15 03:12:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD36200NAY5DZNYQ1T7TFG','2027-04-15 03:12:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD380G71G2093S2KDNPTF3','2027-04-15 03:12:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD39Z0N1GKC3R56C15SVWN','2027-04-15 03:12:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD3BXGW1T1WF992Y0T8P35','2027-04-15 03:12:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD3DW0N9XS0HPADPWJ3VXE','2027-04-15 03:12:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD3FTGXFSKXMYR9WMVAKKB','2027-04-15 03:12:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD3HS0Z33QMPTTZP9NHTFA','2027-04-15 03:12:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD3KQGKEBZQHX79SMM2RXH','2027-04-15 03:12:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD3NP0BNSCMRKRF6ZDPPE2','2027-04-15 03:12:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD3QMGKWCS6E81CNH124TN','2027-04-15 03:12:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD3SK0STJVSGNR3CZ6VJPD','2027-04-15 03:13:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD3VHGN43P20F85D28608W','2027-04-15 03:13:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD3XG04XTFFG6T5HQW02WY','2027-04-15 03:13:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD3ZEGXP5CKG8A6HAR7HX2','2027-04-15 03:13:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD41D0F639EXT97NHRKDBJ','2027-04-15 03:13:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD43BGX9GDSEF9KCGHC1GK','2027-04-15 03:13:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD45A0Q86VBH0RYMV4YC81','2027-04-15 03:13:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD478GTYTSQHCCTKYX5V0R','2027-04-15 03:13:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD49701MDSNMBEP6CR7985','2027-04-15 03:13:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD4B5GGW3CBDAMWAYE2G4Q','2027-04-15 03:13:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD4D40WBW8H17F56RQFYBJ','2027-04-15 03:13:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD4F2G1432WJ5ZPX2XN8P3','2027-04-15 03:13:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD4H10E41T5Z25XZ8DZKY2','2027-04-15 03:13:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD4JZG18ZCXW13ZWCG1V05','2027-04-15 03:13:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD4MY0SV3F2R40ZFSKXC5F','2027-04-15 03:13:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD4PWG5FYY52DH6Z197JPT','2027-04-15 03:13:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD4RV0TYNMK6VGGV4DQQE9','2027-04-15 03:13:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD4TSG8YBFNQ7TBACCD9XZ','2027-04-15 03:13:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD4WR03X57ZVMQFR6PTWNJ','2027-04-15 03:13:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD4YPG1JJXZ6N34MMX87EW','2027-04-15 03:13:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD50N0H72JC9B581TGERNA','2027-04-15 03:13:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD52KGZW8CH7JJGX194HYN','2027-04-15 03:13:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD54J0RV8BTBC4PFRJ46XG','2027-04-15 03:13:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD56GGZVFM2F7XW4FFKE9G','2027-04-15 03:13:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD59E8NAE86EDSYMWFVHA1','2027-04-15 03:13:49.000000');
INSERT INTO "seen_events" VALUES('01MKKD5BCRVMR2AZ7A74RZJK3T','2027-04-15 03:13:51.000000');
INSERT INTO "seen_events" VALUES('01MKKD5EAGD4NE2M3SGDSFT270','2027-04-15 03:13:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD5G9033PCGVRDHFD8ASMR','2027-04-15 03:13:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD5J7GQF2SVWRSK6B71JGZ','2027-04-15 03:13:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD5M60G1CJG1GD06RHAJH1','2027-04-15 03:14:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD5P4GXDG9ZS891E6WTTHG','2027-04-15 03:14:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD5R30VCA7KP12QGGYZ8TT','2027-04-15 03:14:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD5T1GV1X4B0CG8QBZYE8Z','2027-04-15 03:14:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD5W007RE6W74XRSPFQ767','2027-04-15 03:14:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD5XYGG4DBYF2JMP71Z4K6','2027-04-15 03:14:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD5ZX0YDNWCQVYDJWGMV8H','2027-04-15 03:14:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD61VG8RJD5PKYHCSTCSKE','2027-04-15 03:14:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD63T0R49WBCEGNMVND875','2027-04-15 03:14:16.000000');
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
CREATE INDEX ix_seats_player_id_is_open ON seats (player_id, is_open);
CREATE INDEX ix_seats_player_id_group_attention ON seats (player_id, group_attention);
CREATE INDEX ix_seat_links_player_id_open_until ON seat_links (player_id, open_until);
CREATE INDEX ix_games_group_id_status ON games (group_id, status);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
INSERT INTO "sqlite_sequence" VALUES('notices',374);
INSERT INTO "sqlite_sequence" VALUES('pushes',289);
INSERT INTO "sqlite_sequence" VALUES('comments',1);
COMMIT;
