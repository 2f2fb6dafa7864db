BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "games" VALUES(1,'MS27HK','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a4 e5 c3 g7 b4 f6xc3 c4xg7 g7xc4 c4xf6 f6xc4 c4xg7 g7xc4 c4xf6 f6xa4 a4xg7 g7xc4 c4xf6 f6xb4 b4xg7 g7xa4 a4xg7 g7xc4 c4xf6 f6xa4',0,24,NULL,'black','stones',1,'2027-03-01 03:00:14.000000','2027-03-01 03:00:18.000000','2027-03-01 03:01:06.000000','2027-03-01 03:01:06.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'RMPXSM','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','g1 a1 d1 f2 d2 g4 b2 b4 c3 c4 d3xb4 f4 e3xf4 e4 b4 b6 a4 d7 a7 f6 e5 d5 f4 c5',0,24,NULL,'black','blocked',1,'2027-03-01 03:01:08.000000','2027-03-01 03:01:12.000000','2027-03-01 03:02:00.000000','2027-03-01 03:02:00.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'7RSW37','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a7 d5 d3 e3 f2 d7 a4 g4 d1 b4 f4 g7 d6 a1 b2 e4 c4 c5 e5 d2 c3 b6 g1 f6',0,24,NULL,NULL,'board_full',1,'2027-03-01 03:02:02.000000','2027-03-01 03:02:06.000000','2027-03-01 03:02:54.000000','2027-03-01 03:02:54.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'86M7RX','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','c4 g7 d2 g1 f6 g4xf6 a4 d3 f4 d5 b2 a7 b4xd5 e3 f6 b6 d5 d7xb2 b2 f2xd2 e4 c5xe4 d2 e4 d5-e5 b6-d6 d2-d1 c5-b6 d1-d2 d3-c3 a4-a1 c3-d3 b2-c3 b6-c5 d2-d1 d3-d2 a1-b2 e3-d3 b4-b6 f2-e3 b6-b4 g1-f2 e5-d5 a7-a4 b2-a1 e4-e5 d1-g1 e5-e4 b4-b6 e4-e5 f4-e4 d7-a7 b6-b4 a7-b6 c3-b2 g4-f4 g1-g4 g7-d7 g4-g1 b6-a7 a1-d1 d7-g7 g1-g4 g7-d7 c4-c3 a7-b6 f6-g7 b6-a7 b4-c4 a4-b4 g7-f6 c5-b6 b2-a1 b4-a4',0,74,NULL,NULL,'fifty_moves',1,'2027-03-01 03:02:56.000000','2027-03-01 03:03:00.000000','2027-03-01 03:05:28.000000','2027-03-01 03:05:28.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'M6SMSK','dots','{}','friends',NULL,'blue',1,NULL,'finished','b5-b6 a3-a4 e2-f2 a1-b1 c4-d4 b4-b5 b4-c4 b1-c1 c2-c3 c3-d3 e4-e5 b6-c6 e5-e6 c6-d6 a6-b6 a3-b3 e4-f4 a5-a6 a5-b5 d5-e5 e3-e4 c5-c6 b5-c5 c4-c5 a2-a3 f4-f5 e5-f5 d1-d2 d3-e3 f1-f2 a4-a5 a4-b4 b3-b4 e3-f3 f3-f4 d1-e1 b3-c3 c3-c4 d3-d4 d4-e4 d4-d5 c5-d5 d5-d6 d6-e6 c1-c2 c2-d2 d2-d3 c1-d1 d2-e2 e2-e3 e1-e2 f2-f3 e1-f1 a1-a2 b1-b2 b2-c2 a2-b2 b2-b3 f5-f6 e6-f6',0,60,NULL,'red','boxes',1,'2027-03-01 03:05:30.000000','2027-03-01 03:05:34.000000','2027-03-01 03:07:34.000000','2027-03-01 03:07:34.000000',0,'{"points": [{"index": 27, "played": "d1-d2", "better": "a1-a2", "why": "gives_nothing_away", "cost": "threw_away_a_win", "loss": 0, "proven": true}, {"index": 33, "played": "e3-f3", "better": "c1-d1", "why": "gives_nothing_away", "cost": "threw_away_a_win", "loss": 0, "proven": true}, {"index": 54, "played": "b1-b2", "better": "f5-f6", "why": "opens_the_shortest", "cost": "threw_away_a_win", "loss": 0, "proven": true}], "landmarks": [{"index": 36, "kind": "opened_chain", "colour": "red", "size": 7}, {"index": 48, "kind": "opened_chain", "colour": "blue", "size": 4}, {"index": 54, "kind": "opened_loop", "colour": "blue", "size": 4}, {"index": 54, "kind": "took_control", "colour": "red", "size": 4}], "was_hurried": false}',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'SHX8WH','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6',0,2,NULL,NULL,'expired',1,'2027-03-01 03:07:40.000000','2027-03-01 03:07:44.000000','2027-04-15 03:07:48.000000','2027-03-01 03:07:46.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'W746P7','dots','{}','friends',NULL,'blue',1,NULL,'finished','',0,1,NULL,NULL,'expired',0,'2027-03-01 03:07:48.000000',NULL,'2027-04-15 03:07:48.000000',NULL,0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'KPRMXW','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','a1 b4 d1 f4',0,5,NULL,'black','resigned',2,'2027-04-15 03:07:52.000000','2027-04-15 03:07:56.000000','2027-04-15 03:08:08.000000','2027-04-15 03:08:08.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'RMKM73','morris','{"flying": true}','friends',NULL,'white',1,'2SXSW7','finished','a1 b4 d1 f4',0,5,NULL,'black','resigned',2,'2027-04-15 03:08:12.000000','2027-04-15 03:08:16.000000','2027-04-15 03:08:28.000000','2027-04-15 03:08:28.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'HKW367','morris','{"flying": true}','cpu',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',4,0,'white',NULL,NULL,0,'2027-04-15 03:08:30.000000','2027-04-15 03:08:30.000000','2027-04-15 03:08:30.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:08:30.000000',NULL);
INSERT INTO "games" VALUES(11,'2SXSW7','morris','{"flying": true}','friends',NULL,'black',1,NULL,'playing','',0,0,'white',NULL,NULL,1,'2027-04-15 03:08:32.000000','2027-04-15 03:08:34.000000','2027-04-15 03:08:34.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:08:34.000000',NULL,'2027-05-30 03:08:34.000000',NULL);
INSERT INTO "games" VALUES(12,'3RWK8W','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6',0,2,NULL,NULL,'agreed',2,'2027-04-15 03:08:36.000000','2027-04-15 03:08:40.000000','2027-04-15 03:08:46.000000','2027-04-15 03:08:46.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'MR2XHM','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','d6 f4',0,3,NULL,NULL,'cancelled',1,'2027-04-15 03:08:52.000000','2027-04-15 03:08:56.000000','2027-04-15 03:09:04.000000','2027-04-15 03:09:00.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'3X6MHP','dots','{}','friends',NULL,'blue',1,NULL,'finished','',0,1,NULL,NULL,'cancelled',0,'2027-04-15 03:09:06.000000',NULL,'2027-04-15 03:09:10.000000','2027-04-15 03:09:10.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'4RPK7R','morris','{"flying": true}','friends',NULL,'white',1,NULL,'waiting','',0,0,'white',NULL,NULL,1,'2027-04-15 03:09:12.000000',NULL,'2027-04-15 03:09:14.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:09:14.000000',NULL,'2027-05-30 03:09:14.000000',NULL);
INSERT INTO "games" VALUES(16,'28HXK4','morris','{"flying": true}','friends',NULL,'white',0,NULL,'waiting','',0,0,NULL,NULL,NULL,1,'2027-04-15 03:09:18.000000',NULL,'2027-04-15 03:09:24.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:24.000000',NULL);
INSERT INTO "games" VALUES(17,'R84P8K','dots','{}','friends',NULL,'red',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:09:26.000000',NULL,'2027-04-15 03:09:26.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:26.000000',NULL);
INSERT INTO "games" VALUES(18,'PHW628','morris','{"flying": false}','friends',NULL,'white',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:09:30.000000',NULL,'2027-04-15 03:09:30.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:30.000000',NULL);
INSERT INTO "games" VALUES(19,'WS784X','morris','{"flying": true}','friends',NULL,'white',1,NULL,'finished','',0,1,NULL,NULL,'cancelled',1,'2027-04-15 03:09:36.000000',NULL,'2027-04-15 03:09:40.000000','2027-04-15 03:09:40.000000',0,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'SPR67H','dots','{}','friends',NULL,'blue',1,NULL,'waiting','',0,0,'red',NULL,NULL,1,'2027-04-15 03:09:44.000000',NULL,'2027-04-15 03:09:44.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:09:44.000000',NULL);
INSERT INTO "games" VALUES(21,'S74RKM','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:09:48.000000','2027-04-15 03:09:52.000000','2027-04-15 03:09:54.000000','2027-04-15 03:09:54.000000',0,NULL,'2027-04-15 03:10:54.000000',0,'2027-04-18 03:09:54.000000',NULL,'2027-05-30 03:09:54.000000',NULL);
INSERT INTO "games" VALUES(22,'7864S7','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',0,4,'white',NULL,NULL,1,'2027-04-15 03:09:58.000000','2027-04-15 03:10:02.000000','2027-04-15 03:10:10.000000','2027-04-15 03:10:10.000000',0,NULL,'2027-04-15 03:11:10.000000',0,'2027-04-18 03:10:10.000000',NULL,'2027-05-30 03:10:10.000000',NULL);
INSERT INTO "games" VALUES(23,'K4M7KP','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','a1 b4 d1 f4',0,4,'white',NULL,NULL,1,'2027-04-15 03:10:14.000000','2027-04-15 03:10:18.000000','2027-04-15 03:10:26.000000','2027-04-15 03:10:26.000000',0,NULL,'2027-04-15 03:11:26.000000',0,'2027-04-18 03:10:26.000000',NULL,'2027-05-30 03:10:26.000000',NULL);
INSERT INTO "games" VALUES(24,'4W7KS8','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','c4 g7 d2 g1 f6 g4xf6 a4 d3 f4 d5 b2 a7 b4xd5 e3 f6 b6 d5 d7xb2 b2 f2xd2 e4 c5xe4 d2 e4',0,24,'white',NULL,NULL,1,'2027-04-15 03:10:30.000000','2027-04-15 03:10:34.000000','2027-04-15 03:11:22.000000','2027-04-15 03:11:22.000000',0,NULL,'2027-04-15 03:12:22.000000',0,'2027-04-18 03:11:22.000000',NULL,'2027-05-30 03:11:22.000000',NULL);
INSERT INTO "games" VALUES(25,'M23KRP','dots','{}','friends',NULL,'blue',1,NULL,'playing','a1-b1 a1-a2 a2-b2',0,3,'red',NULL,NULL,1,'2027-04-15 03:11:26.000000','2027-04-15 03:11:30.000000','2027-04-15 03:11:36.000000','2027-04-15 03:11:36.000000',0,NULL,'2027-04-15 03:12:36.000000',0,'2027-04-18 03:11:36.000000',NULL,'2027-05-30 03:11:36.000000',NULL);
INSERT INTO "games" VALUES(26,'XW6H2K','dots','{}','friends',NULL,'blue',1,NULL,'playing','',0,0,'blue',NULL,NULL,1,'2027-04-15 03:11:40.000000','2027-04-15 03:11:44.000000','2027-04-15 03:11:44.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:11:44.000000',NULL,'2027-05-30 03:11:44.000000',NULL);
INSERT INTO "games" VALUES(27,'W6XHP2','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,2,'2027-04-15 03:11:48.000000','2027-04-15 03:11:52.000000','2027-04-15 03:11:54.000000','2027-04-15 03:11:54.000000',0,NULL,'2027-04-15 03:12:54.000000',0,'2027-04-18 03:11:54.000000',NULL,'2027-05-30 03:11:54.000000',NULL);
INSERT INTO "games" VALUES(28,'2MRMW7','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6 f4',0,2,'white',NULL,NULL,2,'2027-04-15 03:12:00.000000','2027-04-15 03:12:04.000000','2027-04-15 03:12:08.000000','2027-04-15 03:12:08.000000',0,NULL,'2027-04-15 03:13:08.000000',0,'2027-04-18 03:12:08.000000',NULL,'2027-05-30 03:12:08.000000',NULL);
INSERT INTO "games" VALUES(29,'6MKHP4','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,2,'2027-04-15 03:12:14.000000','2027-04-15 03:12:18.000000','2027-04-15 03:12:20.000000','2027-04-15 03:12:20.000000',0,NULL,'2027-04-15 03:13:20.000000',0,'2027-04-18 03:12:20.000000',NULL,'2027-05-30 03:12:20.000000',NULL);
INSERT INTO "games" VALUES(30,'HK3K3M','morris','{"flying": true}','friends','Ce7f6c011776e8db7cd330b54174fd76f','white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:12:24.000000','2027-04-15 03:12:28.000000','2027-04-15 03:12:30.000000','2027-04-15 03:12:30.000000',0,NULL,'2027-04-15 03:13:30.000000',0,'2027-04-18 03:12:30.000000',NULL,'2027-05-30 03:12:30.000000',NULL);
INSERT INTO "games" VALUES(31,'K8XPK4','dots','{}','friends','Ce7f6c011776e8db7cd330b54174fd76f','blue',1,NULL,'waiting','',0,0,NULL,NULL,NULL,0,'2027-04-15 03:12:32.000000',NULL,'2027-04-15 03:12:32.000000',NULL,0,NULL,NULL,0,NULL,NULL,'2027-05-30 03:12:32.000000',NULL);
INSERT INTO "games" VALUES(32,'KHMSXM','morris','{"flying": true}','one_phone',NULL,'white',1,NULL,'playing','d6 f4',0,2,'white',NULL,NULL,0,'2027-04-15 03:12:34.000000','2027-04-15 03:12:34.000000','2027-04-15 03:12:38.000000','2027-04-15 03:12:38.000000',1,NULL,'2027-04-15 03:13:38.000000',0,NULL,NULL,'2027-05-30 03:12:38.000000',NULL);
INSERT INTO "games" VALUES(33,'674728','dots','{}','cpu',NULL,'red',1,NULL,'playing','d5-e5',0,1,'red',NULL,NULL,0,'2027-04-15 03:12:44.000000','2027-04-15 03:12:44.000000','2027-04-15 03:12:44.000000',NULL,0,NULL,'2027-04-15 03:13:44.000000',0,NULL,NULL,'2027-05-30 03:12:44.000000',NULL);
INSERT INTO "games" VALUES(34,'H3M48H','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','',0,0,'white',NULL,NULL,2,'2027-04-15 03:12:56.000000','2027-04-15 03:13:00.000000','2027-04-15 03:13:00.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:13:00.000000',NULL,'2027-05-30 03:13:00.000000',NULL);
INSERT INTO "games" VALUES(35,'RSMXM6','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','',0,0,'white',NULL,NULL,1,'2027-04-15 03:13:12.000000','2027-04-15 03:13:16.000000','2027-04-15 03:13:16.000000',NULL,0,NULL,NULL,0,'2027-04-18 03:13:16.000000',NULL,'2027-05-30 03:13:16.000000',NULL);
INSERT INTO "games" VALUES(36,'WRHWXS','dots','{}','friends',NULL,'blue',1,NULL,'playing','a1-b1',0,1,'red',NULL,NULL,1,'2027-04-15 03:13:46.000000','2027-04-15 03:13:49.000000','2027-04-15 03:13:51.000000','2027-04-15 03:13:51.000000',0,NULL,'2027-04-15 03:14:51.000000',0,'2027-04-18 03:13:51.000000',NULL,'2027-05-30 03:13:51.000000',NULL);
INSERT INTO "games" VALUES(37,'P3SPXR','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:13:58.000000','2027-04-15 03:14:02.000000','2027-04-15 03:14:04.000000','2027-04-15 03:14:04.000000',0,NULL,'2027-04-15 03:15:04.000000',0,'2027-04-18 03:14:04.000000',NULL,'2027-05-30 03:14:04.000000',NULL);
INSERT INTO "games" VALUES(38,'H2S8RP','morris','{"flying": true}','cpu',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,0,'2027-04-15 03:14:06.000000','2027-04-15 03:14:06.000000','2027-04-15 03:14:08.000000','2027-04-15 03:14:08.000000',0,NULL,'2027-04-15 03:15:08.000000',0,NULL,'2027-04-15 03:14:38.000000','2027-05-30 03:14:08.000000',NULL);
INSERT INTO "games" VALUES(39,'S64HXM','morris','{"flying": true}','friends',NULL,'white',1,NULL,'playing','d6',0,1,'black',NULL,NULL,1,'2027-04-15 03:14:10.000000','2027-04-15 03:14:14.000000','2027-04-15 03:14:16.000000','2027-04-15 03:14:16.000000',0,NULL,'2027-04-15 03:15:16.000000',0,'2027-04-18 03:14:16.000000',NULL,'2027-05-30 03:14:16.000000',NULL);
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	signing_key TEXT NOT NULL, 
	allowance INTEGER, 
	allowance_used INTEGER NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'-cCEqS7nkborQuMASqhnV-iz3vv__ul31gEUOjXQTdI',NULL,92);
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
INSERT INTO "pushes" VALUES(197,1,NULL,'turn','f86cdacd-9ab3-4462-82ca-5c97f57da2ad','','2027-04-15 03:07:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(198,2,NULL,'turn','48fe370b-b287-4b47-8a57-8b2a78caf9d3','','2027-04-15 03:07:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(199,1,2,'turn','32429840-2deb-4483-922f-52cea92ad623','','2027-04-15 03:07:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(200,2,1,'turn','97a4030d-baea-4f95-8451-94e180b1b889','','2027-04-15 03:07:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(201,2,1,'turn','2950846c-ce3a-46be-abd6-8e8c4a1851b8','','2027-04-15 03:07:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(202,1,2,'turn','453da213-cab8-49ba-875b-a1337ef7d5a3','','2027-04-15 03:08:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(203,2,1,'turn','25d135ce-964c-4d26-853f-1fa6d381e3b9','','2027-04-15 03:08:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(204,1,2,'turn','1e3b52d3-5009-4062-bda1-3a497dcaa3a8','','2027-04-15 03:08:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(205,2,1,'turn','044f99a4-5693-4ff2-b333-68fde5d40d75','','2027-04-15 03:08:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(206,1,2,'turn','f20ed0eb-ad78-4a31-84ff-6d85ac9a3448','','2027-04-15 03:08:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(207,2,1,'turn','e2b546a2-65e2-4155-b401-13651111176b','','2027-04-15 03:08:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(208,2,1,'turn','4d91f5f8-9a50-45d9-aa15-614f3081f67c','','2027-04-15 03:08:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(209,1,2,'turn','cc0ffbb3-009c-43eb-b11e-b890d5f6b001','','2027-04-15 03:08:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(210,2,1,'turn','ae4b17fe-a462-4431-a24d-58f5315e43b4','','2027-04-15 03:08:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(211,1,2,'turn','33904c61-607c-4824-a216-0796eab95967','','2027-04-15 03:08:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(212,2,1,'turn','91ad781e-0b6d-4291-9860-f63b7644d5c0','','2027-04-15 03:08:28.000000',1,NULL);
INSERT INTO "pushes" VALUES(213,2,1,'extra','3d3a940b-00ca-4158-b476-6df62251bf97','','2027-04-15 03:08:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(214,1,2,'turn','c42754b7-e367-4920-92ea-0c3bee694318','','2027-04-15 03:08:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(215,1,2,'turn','57fd80c0-1ef0-4bdf-ae58-2483b3f69990','','2027-04-15 03:08:38.000000',1,NULL);
INSERT INTO "pushes" VALUES(216,2,1,'turn','3002e228-d539-4079-9ca0-06bb53c89906','','2027-04-15 03:08:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(217,2,1,'turn','f000c6dc-15c8-41a9-b185-8d5d52577511','','2027-04-15 03:08:42.000000',1,NULL);
INSERT INTO "pushes" VALUES(218,2,1,'extra','5a8477c9-d427-4ab4-8513-80d4cac30fe4','','2027-04-15 03:08:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(219,1,2,'turn','de93fa1d-ea75-47fe-a5ee-1cd79af6dffe','','2027-04-15 03:08:46.000000',1,NULL);
INSERT INTO "pushes" VALUES(220,1,8,'turn','dfd10263-0d24-480f-8984-18166f6175af','','2027-04-15 03:08:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(223,1,8,'turn','ee0f8f56-b499-41ce-970f-95eea4d1b029','','2027-04-15 03:09:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(224,1,8,'turn','46509b03-3e1c-4ee6-ad80-bb7bbdc3cda3','','2027-04-15 03:09:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(225,1,2,'turn','942b87f2-d4e3-4164-b8b7-9104be5fcb02','','2027-04-15 03:09:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(226,1,2,'turn','2c77e6ab-5199-49f3-b719-95f25739a125','','2027-04-15 03:09:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(227,2,1,'extra','d9f47d11-86f8-45a1-8ac2-964b7bed3a35','','2027-04-15 03:09:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(228,1,2,'extra','e6a37d78-df93-4943-94d6-b899aebc2cb7','','2027-04-15 03:09:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(229,2,1,'extra','48544a17-5ba9-4a64-8e7c-725b4691af1e','','2027-04-15 03:09:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(230,1,2,'extra','a267b72b-3330-48ef-aeb2-f1c29de0c327','','2027-04-15 03:09:50.000000',1,NULL);
INSERT INTO "pushes" VALUES(231,2,1,'turn','8f23d70c-425b-4402-91f2-af1daf374d1c','','2027-04-15 03:09:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(232,2,1,'turn','9baf20b5-2daf-416e-b180-5b47cd389c0b','','2027-04-15 03:09:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(233,1,2,'extra','9485e3f9-ace3-4fe3-8663-711162769f13','','2027-04-15 03:10:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(234,2,1,'turn','330c3953-f96c-414a-a616-5676c2566b2e','','2027-04-15 03:10:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(235,2,1,'turn','288b2aef-6e05-412f-ab7f-396671106407','','2027-04-15 03:10:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(236,1,2,'turn','df0e5a5d-4137-499d-ad21-9a7bce9003ee','','2027-04-15 03:10:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(237,2,1,'turn','2198f52e-2803-490a-89ae-0523f458ee91','','2027-04-15 03:10:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(238,1,2,'turn','a2d6576b-cf3d-48e3-9428-9fdbf54f0577','','2027-04-15 03:10:10.000000',1,NULL);
INSERT INTO "pushes" VALUES(239,1,2,'extra','a13d2a75-86a8-43db-aced-396ab99fd3e0','','2027-04-15 03:10:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(240,2,1,'turn','c8d705c6-dfc8-4c79-922d-ba3de8e6f5dd','','2027-04-15 03:10:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(241,2,1,'turn','c108c82f-3a68-4089-999d-c04166ccef08','','2027-04-15 03:10:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(242,1,2,'turn','443e123e-b72d-4b07-af78-2bad48b5b28e','','2027-04-15 03:10:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(243,2,1,'turn','7d1ba1e9-daae-4611-8d5e-b137a77b6dc7','','2027-04-15 03:10:24.000000',1,NULL);
INSERT INTO "pushes" VALUES(244,1,2,'turn','66faa96b-a221-4e49-b56c-c1abf58fc7f1','','2027-04-15 03:10:26.000000',1,NULL);
INSERT INTO "pushes" VALUES(245,1,2,'extra','743d15f7-acaa-4086-8746-992236173d53','','2027-04-15 03:10:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(246,2,1,'turn','7e5c3526-ee3f-40e1-94a7-a261efd52eae','','2027-04-15 03:10:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(247,2,1,'turn','d2b0107a-b6bf-4247-af23-23ba7ce3d443','','2027-04-15 03:10:36.000000',1,NULL);
INSERT INTO "pushes" VALUES(248,1,2,'turn','096ac59d-4a6d-4b4f-9132-64e0fb71452e','','2027-04-15 03:10:38.000000',1,NULL);
INSERT INTO "pushes" VALUES(249,2,1,'turn','05b9ba53-9b80-4189-b4f2-4f2e273edd0f','','2027-04-15 03:10:40.000000',1,NULL);
INSERT INTO "pushes" VALUES(250,1,2,'turn','382bc320-df00-48ca-bf92-b2ca2e1551e9','','2027-04-15 03:10:42.000000',1,NULL);
INSERT INTO "pushes" VALUES(251,2,1,'turn','9f1810e6-fded-4619-9195-ed22c970f542','','2027-04-15 03:10:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(252,1,2,'turn','18f32ba5-d48c-416f-9035-94824c1331cd','','2027-04-15 03:10:46.000000',1,NULL);
INSERT INTO "pushes" VALUES(253,2,1,'turn','f42b5a62-10dd-4e1e-adc7-053b84c43505','','2027-04-15 03:10:48.000000',1,NULL);
INSERT INTO "pushes" VALUES(254,1,2,'turn','be4d72f1-45da-4c71-9431-7403a8769188','','2027-04-15 03:10:50.000000',1,NULL);
INSERT INTO "pushes" VALUES(255,2,1,'turn','5c65120a-5121-4884-86d3-88c48b88c6ae','','2027-04-15 03:10:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(256,1,2,'turn','5ca6f285-096d-421a-bc5c-d1fcbd093eb5','','2027-04-15 03:10:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(257,2,1,'turn','8eb9b49b-0761-4286-a9bb-bd7143cfbbd9','','2027-04-15 03:10:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(258,1,2,'turn','fa184be2-6642-4a9a-be2c-4859dbab1a84','','2027-04-15 03:10:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(259,2,1,'turn','c9210570-1f9a-4ddc-9bdb-4f041144bb51','','2027-04-15 03:11:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(260,1,2,'turn','400fe398-095a-41c8-a35f-640997df7803','','2027-04-15 03:11:02.000000',1,NULL);
INSERT INTO "pushes" VALUES(261,2,1,'turn','07721586-1efd-4b2f-85c2-38481fc11c63','','2027-04-15 03:11:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(262,1,2,'turn','42d175db-6a2d-42ff-aefd-0825afc0b8c2','','2027-04-15 03:11:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(263,2,1,'turn','32c5c3a8-6d04-47cf-92df-c4de1971eac9','','2027-04-15 03:11:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(264,1,2,'turn','83cfe988-aaf1-4bf5-828f-5ce354c3ebcc','','2027-04-15 03:11:10.000000',1,NULL);
INSERT INTO "pushes" VALUES(265,2,1,'turn','49f46504-04c1-4858-9d87-1c28926a0763','','2027-04-15 03:11:12.000000',1,NULL);
INSERT INTO "pushes" VALUES(266,1,2,'turn','70a8448f-f01c-487e-8c0a-a6f171540332','','2027-04-15 03:11:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(267,2,1,'turn','dc264e2c-d432-42ff-9276-40a64c6a0f7f','','2027-04-15 03:11:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(268,1,2,'turn','63e29f83-84d7-4915-8e50-6c2db0e6af9d','','2027-04-15 03:11:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(269,2,1,'turn','1b3bd84d-b1d8-4185-9bf8-c2320b2de8ac','','2027-04-15 03:11:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(270,1,2,'turn','f80e9d0a-1f29-47ee-a2bc-dda80180f70b','','2027-04-15 03:11:22.000000',1,NULL);
INSERT INTO "pushes" VALUES(271,2,1,'turn','0dd2203d-e447-4727-9ba9-9a8567fc8dc7','','2027-04-15 03:11:30.000000',1,NULL);
INSERT INTO "pushes" VALUES(272,2,1,'turn','bc176f03-ee29-4429-9153-80888b43b202','','2027-04-15 03:11:32.000000',1,NULL);
INSERT INTO "pushes" VALUES(273,1,2,'turn','039f5047-b773-4a52-80b1-ed2fc8074d96','','2027-04-15 03:11:34.000000',1,NULL);
INSERT INTO "pushes" VALUES(274,2,1,'turn','9a9139e6-8637-4438-bf88-1db45e21db14','','2027-04-15 03:11:36.000000',1,NULL);
INSERT INTO "pushes" VALUES(275,2,1,'turn','b33a2f35-ed94-423d-8f08-0dc54a27ee56','','2027-04-15 03:11:44.000000',1,NULL);
INSERT INTO "pushes" VALUES(276,2,1,'turn','d8531f92-8dc5-4fa2-9af1-18c2116e3624','','2027-04-15 03:11:52.000000',1,NULL);
INSERT INTO "pushes" VALUES(277,2,1,'turn','5d917f0b-8eab-4750-a51d-0c4f59d71686','','2027-04-15 03:11:54.000000',1,NULL);
INSERT INTO "pushes" VALUES(278,2,1,'extra','01622093-11bd-4d62-9392-73327000d931','','2027-04-15 03:11:56.000000',1,NULL);
INSERT INTO "pushes" VALUES(279,2,1,'turn','2f24269f-8d16-4846-882e-306d4b230b1e','','2027-04-15 03:12:04.000000',1,NULL);
INSERT INTO "pushes" VALUES(280,2,1,'turn','9e668fdf-8d6f-41ac-abea-311aa7e1dd6c','','2027-04-15 03:12:06.000000',1,NULL);
INSERT INTO "pushes" VALUES(281,1,2,'turn','96c0cc43-b658-43a0-9259-831426a0b41d','','2027-04-15 03:12:08.000000',1,NULL);
INSERT INTO "pushes" VALUES(282,2,1,'turn','3b467484-ff84-4b23-af49-69cce6ead013','','2027-04-15 03:12:18.000000',1,NULL);
INSERT INTO "pushes" VALUES(283,2,1,'turn','b525f7ae-a021-43d9-8a1c-8e52def7697e','','2027-04-15 03:12:20.000000',1,NULL);
INSERT INTO "pushes" VALUES(284,5,2,'turn','b9b22649-e836-4e3a-9751-0ebe7e1ddbfe','','2027-04-15 03:12:58.000000',1,NULL);
INSERT INTO "pushes" VALUES(285,2,5,'turn','858569da-6274-4aab-a4de-69da63f567d7','','2027-04-15 03:13:00.000000',1,NULL);
INSERT INTO "pushes" VALUES(286,3,2,'turn','bcc3fae0-044d-407e-aaef-0683cc7b5b4d','','2027-04-15 03:13:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(287,2,3,'turn','cf6619ea-97a1-44c0-8d82-45a0d882dd2d','','2027-04-15 03:13:16.000000',1,NULL);
INSERT INTO "pushes" VALUES(288,2,1,'turn','11267f8e-0bf6-4528-ba37-22087eaaae7d','','2027-04-15 03:14:14.000000',1,NULL);
INSERT INTO "pushes" VALUES(289,2,1,'turn','4bc25a5a-6683-400f-a4ca-00a39fe895fc','{"to": "U6b86b273ff34fce19d6b804eff5a3f57", "messages": [{"type": "imagemap", "baseUrl": "https://jikkuri.example/boards/morris~oooooooooooooooooooooooo_white_12_12_0_1~td6~l.LcRn4UvTIeBPwzC93dVuyU0_hYx6kDUlC8DRXLaG0BA", "altText": "\u3042\u304d\u3055\u3093\u3068\u306e\u30e2\u30ea\u30b9\uff08\u3042\u306a\u305f\u306f\u9ed2\uff09 #S64HXM\n\u3042\u304d\u3055\u3093\u304c d6 \u306b\u7f6e\u304d\u307e\u3057\u305f\u3002\n\u3042\u306a\u305f\u306e\u756a\u3067\u3059\u3002\u3069\u3053\u306b\u7f6e\u304d\u307e\u3059\u304b\uff1f", "baseSize": {"width": 1040, "height": 1196}, "actions": [{"type": "message", "text": "a1 #S64HXM.1", "area": {"x": 0, "y": 969, "width": 195, "height": 227}}, {"type": "message", "text": "a4 #S64HXM.1", "area": {"x": 0, "y": 514, "width": 195, "height": 260}}, {"type": "message", "text": "a7 #S64HXM.1", "area": {"x": 0, "y": 164, "width": 195, "height": 155}}, {"type": "message", "text": "b2 #S64HXM.1", "area": {"x": 195, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "b4 #S64HXM.1", "area": {"x": 195, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "b6 #S64HXM.1", "area": {"x": 195, "y": 319, "width": 130, "height": 130}}, {"type": "message", "text": "c3 #S64HXM.1", "area": {"x": 325, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "c4 #S64HXM.1", "area": {"x": 325, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "c5 #S64HXM.1", "area": {"x": 325, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "d1 #S64HXM.1", "area": {"x": 390, "y": 969, "width": 260, "height": 227}}, {"type": "message", "text": "d2 #S64HXM.1", "area": {"x": 455, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "d3 #S64HXM.1", "area": {"x": 455, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "d5 #S64HXM.1", "area": {"x": 455, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "d7 #S64HXM.1", "area": {"x": 390, "y": 164, "width": 260, "height": 155}}, {"type": "message", "text": "e3 #S64HXM.1", "area": {"x": 585, "y": 709, "width": 130, "height": 130}}, {"type": "message", "text": "e4 #S64HXM.1", "area": {"x": 585, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "e5 #S64HXM.1", "area": {"x": 585, "y": 449, "width": 130, "height": 130}}, {"type": "message", "text": "f2 #S64HXM.1", "area": {"x": 715, "y": 839, "width": 130, "height": 130}}, {"type": "message", "text": "f4 #S64HXM.1", "area": {"x": 715, "y": 579, "width": 130, "height": 130}}, {"type": "message", "text": "f6 #S64HXM.1", "area": {"x": 715, "y": 319, "width": 130, "height": 130}}, {"type": "message", "text": "g1 #S64HXM.1", "area": {"x": 845, "y": 969, "width": 195, "height": 227}}, {"type": "message", "text": "g4 #S64HXM.1", "area": {"x": 845, "y": 514, "width": 195, "height": 260}}, {"type": "message", "text": "g7 #S64HXM.1", "area": {"x": 845, "y": 164, "width": 195, "height": 155}}]}, {"type": "text", "text": "\u3042\u304d\u3055\u3093\u3068\u306e\u30e2\u30ea\u30b9\uff08\u3042\u306a\u305f\u306f\u9ed2\uff09 #S64HXM\n\u3042\u304d\u3055\u3093\u304c d6 \u306b\u7f6e\u304d\u307e\u3057\u305f\u3002\n\u3042\u306a\u305f\u306e\u756a\u3067\u3059\u3002\u3069\u3053\u306b\u7f6e\u304d\u307e\u3059\u304b\uff1f", "quickReply": {"items": [{"type": "action", "action": {"type": "message", "label": "a\u5217", "text": "a #S64HXM.1"}}, {"type": "action", "action": {"type": "message", "label": "b\u5217", "text": "b #S64HXM.1"}}, {"type": "action", "action": {"type": "message", "label": "c\u5217", "text": "c #S64HXM.1"}}, {"type": "action", "action": {"type": "message", "label": "d\u5217", "text": "d #S64HXM.1"}}, {"type": "action", "action": {"type": "message", "label": "e\u5217", "text": "e #S64HXM.1"}}, {"type": "action", "action": {"type": "message", "label": "f\u5217", "text": "f #S64HXM.1"}}, {"type": "action", "action": {"type": "message", "label": "g\u5217", "text": "g #S64HXM.1"}}]}}], "notificationDisabled": false}','2027-04-15 03:14:16.000000',1,'2027-04-15 03:14:21.000000');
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
INSERT INTO "seat_links" VALUES(9,36,'796dde987d1a4a8a1acd373f937a16ca','2027-04-15 03:14:02.000000');
INSERT INTO "seat_links" VALUES(1,36,'79c9392f608b08c4ea517f3e6546a3c9',NULL);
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
INSERT INTO "seats" VALUES(36,'blue',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(36,'red',9,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(37,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(37,'black',4,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(38,'white',1,NULL,'',NULL,NULL,'');
INSERT INTO "seats" VALUES(38,'black',NULL,'easy','',NULL,NULL,'');
INSERT INTO "seats" VALUES(39,'white',1,NULL,'','opened',NULL,'');
INSERT INTO "seats" VALUES(39,'black',2,NULL,'','opened',NULL,'');
CREATE TABLE seen_events (
	id TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY (id)
);
INSERT INTO "seen_events" VALUES('01MKKCTAVGKGG6DHMK2WZB57WR','2027-04-15 03:07:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCTCT01D1VZZ0TWHSPT1AH','2027-04-15 03:07:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCTERGWRYNM16Z2P7MEK56','2027-04-15 03:07:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCTGQ0N4WV2T9BWYEPJDDT','2027-04-15 03:07:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCTJNG4MBFND2PVB9MKWPB','2027-04-15 03:07:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCTMM0AQW4T024PGK8V4V7','2027-04-15 03:08:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCTPJGRVKAQSP9EY274ZQN','2027-04-15 03:08:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCTRH0JKF2XHR4JPZG28WM','2027-04-15 03:08:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCTTFGY3XE7N523P2WYWE1','2027-04-15 03:08:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCTWE09ACMKT59EEJ54RHF','2027-04-15 03:08:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCTYCG3WEFMYSSFZGY6D9J','2027-04-15 03:08:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCV0B02CVYJV18NKFFDCZE','2027-04-15 03:08:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCV29GCXR8S38FV6TQMGA9','2027-04-15 03:08:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCV480ZW2DH29NQHDYE9WP','2027-04-15 03:08:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCV66GM0DBGCZ8EBFNGCV5','2027-04-15 03:08:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCV8500NX80F38XTAPKN1A','2027-04-15 03:08:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCVA3GTZ30C6EHXQPTR8V9','2027-04-15 03:08:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCVC200KD13XHSDZE7YTHZ','2027-04-15 03:08:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCVE0GRSN3Z8P8MR3JYDMY','2027-04-15 03:08:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCVFZ0535VHN1WS57TMW22','2027-04-15 03:08:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCVHXGT1BDHDES0STW5731','2027-04-15 03:08:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCVKW0X89TAJC0JVPVJ6XJ','2027-04-15 03:08:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCVNTG5PABJ21EA22J88FD','2027-04-15 03:08:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCVQS0S9PF9VVT9RGZDTHR','2027-04-15 03:08:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCVSQGP2CJQFF76H5R2KAJ','2027-04-15 03:08:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCVVP0ZF5T3RC90M4B4S6V','2027-04-15 03:08:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCVXMGHTFF9ZZ5DABFDPVJ','2027-04-15 03:08:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCVZK0CX4SCSRF78RB5AWD','2027-04-15 03:08:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCW1HG49VS4MK3AFAKWVS5','2027-04-15 03:08:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCW3G0P5BHVV3AH4QXQ6Y7','2027-04-15 03:08:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCW5EGCNP3XAX78RQ6E0C0','2027-04-15 03:08:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCW7D0V1D0AYJ0M2R0Z1R1','2027-04-15 03:08:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCW9BGAR0XC7N0Z6BSYVDX','2027-04-15 03:08:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCWBA0DAMFGTAAANT3ZN27','2027-04-15 03:08:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCWD8GKVWJ4CA3KAVA1CW2','2027-04-15 03:08:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCWF703TXG5AB64PATS9DD','2027-04-15 03:09:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCWH5G2BA5ZTTFKD4MZZMF','2027-04-15 03:09:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCWK40FDAESQGHKFXXGS2Z','2027-04-15 03:09:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCWN2GNJ2SFTWFTB29TX4X','2027-04-15 03:09:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCWQ10KGF9VC8AA9X09T5Z','2027-04-15 03:09:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCWRZGT4WPS3QQ0XQD62A9','2027-04-15 03:09:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCWTY0GAWVZVXRFDQ2330E','2027-04-15 03:09:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCWWWGVK6NP52R230EP2W5','2027-04-15 03:09:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCWYV0JFFBW2TTBP4ZT2ER','2027-04-15 03:09:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCX0SGBR8KV0N44Z4PAMR9','2027-04-15 03:09:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCX2R0MPGG7H27CBK7XDF7','2027-04-15 03:09:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCX4PGT54SHJZERXG791XZ','2027-04-15 03:09:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCX6N03Z5DYY1PHXYTYJQW','2027-04-15 03:09:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCX8KG2GF0PSQS54YJQETX','2027-04-15 03:09:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCXAJ0CHHSH5QKTM42406T','2027-04-15 03:09:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCXCGGMHJBXF2D2XG2DCAG','2027-04-15 03:09:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCXEF02T1J7458EX0HJSAD','2027-04-15 03:09:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCXGDGHMQ10C6NXATYYMV6','2027-04-15 03:09:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCXJC0J5QWY9QW8FSS7T3W','2027-04-15 03:09:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCXMAGHQ81JEZQFFT064B7','2027-04-15 03:09:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCXP90MRZN0NY2SKNR961P','2027-04-15 03:09:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCXR7G995GXGTXX3FJRVRV','2027-04-15 03:09:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCXT60494SYYJPC2A29AN4','2027-04-15 03:09:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCXW4GGMGN9C4DQZ8JQ87A','2027-04-15 03:09:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCXY30VWF4VKQC6YANSJCF','2027-04-15 03:09:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCY01GJKYYPWCZPJWDZ47E','2027-04-15 03:09:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCY2003DMGF8NW18Q5KZC8','2027-04-15 03:09:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCY3YG5BNK4DW5ZW9N5FFR','2027-04-15 03:09:54.000000');
INSERT INTO "seen_events" VALUES('01MKKCY5X0RZ53YH3RVP106CV5','2027-04-15 03:09:56.000000');
INSERT INTO "seen_events" VALUES('01MKKCY7VGPBET26YB9NDR5N36','2027-04-15 03:09:58.000000');
INSERT INTO "seen_events" VALUES('01MKKCY9T08FKC8JJS435EAMFZ','2027-04-15 03:10:00.000000');
INSERT INTO "seen_events" VALUES('01MKKCYBRG91W6SP3BYRYHVTR7','2027-04-15 03:10:02.000000');
INSERT INTO "seen_events" VALUES('01MKKCYDQ0QHG3J8AVD7BWK592','2027-04-15 03:10:04.000000');
INSERT INTO "seen_events" VALUES('01MKKCYFNGXFVDFFFDVPN3RWBW','2027-04-15 03:10:06.000000');
INSERT INTO "seen_events" VALUES('01MKKCYHM00BEDZAQ3N6AEB0GS','2027-04-15 03:10:08.000000');
INSERT INTO "seen_events" VALUES('01MKKCYKJGMTV3Y1AJSFQEW7CG','2027-04-15 03:10:10.000000');
INSERT INTO "seen_events" VALUES('01MKKCYNH01PH4PZCKYFYTSXS8','2027-04-15 03:10:12.000000');
INSERT INTO "seen_events" VALUES('01MKKCYQFG803N31AGDY3VV299','2027-04-15 03:10:14.000000');
INSERT INTO "seen_events" VALUES('01MKKCYSE0N2TS3P5WXQHE8Y31','2027-04-15 03:10:16.000000');
INSERT INTO "seen_events" VALUES('01MKKCYVCG6N3H2W5EDGCDFNB8','2027-04-15 03:10:18.000000');
INSERT INTO "seen_events" VALUES('01MKKCYXB00NGC8HVWMARGB5WR','2027-04-15 03:10:20.000000');
INSERT INTO "seen_events" VALUES('01MKKCYZ9G7GS01Z4FJWHKJACJ','2027-04-15 03:10:22.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ180J5BEAJKMNKYF29VZ','2027-04-15 03:10:24.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ36GW6WT6MRHKZK44JRE','2027-04-15 03:10:26.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ5508TM1RN30RYAGDXE4','2027-04-15 03:10:28.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ73G1DYECCT3E81Z9MHB','2027-04-15 03:10:30.000000');
INSERT INTO "seen_events" VALUES('01MKKCZ920C00NECKH4T0J1RTC','2027-04-15 03:10:32.000000');
INSERT INTO "seen_events" VALUES('01MKKCZB0GPMDXHZ7VZZ2B88YK','2027-04-15 03:10:34.000000');
INSERT INTO "seen_events" VALUES('01MKKCZCZ0XAEPBR57YP7VFJ1Z','2027-04-15 03:10:36.000000');
INSERT INTO "seen_events" VALUES('01MKKCZEXGW81R0X3MFHYHA3MW','2027-04-15 03:10:38.000000');
INSERT INTO "seen_events" VALUES('01MKKCZGW0BKJ66656NNA906SE','2027-04-15 03:10:40.000000');
INSERT INTO "seen_events" VALUES('01MKKCZJTG5S3TZ0K2XP84R5N2','2027-04-15 03:10:42.000000');
INSERT INTO "seen_events" VALUES('01MKKCZMS05DT4QB810D4M0BWB','2027-04-15 03:10:44.000000');
INSERT INTO "seen_events" VALUES('01MKKCZPQGGYXYD9ZXRG10Y1DM','2027-04-15 03:10:46.000000');
INSERT INTO "seen_events" VALUES('01MKKCZRP0QN2MY0AZAKEFHQFJ','2027-04-15 03:10:48.000000');
INSERT INTO "seen_events" VALUES('01MKKCZTMGE8S1W9X9PC3BMK0A','2027-04-15 03:10:50.000000');
INSERT INTO "seen_events" VALUES('01MKKCZWK02KW24KX21F890K7Q','2027-04-15 03:10:52.000000');
INSERT INTO "seen_events" VALUES('01MKKCZYHG8G4NFRJ7DCKDE1VP','2027-04-15 03:10:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD00G0BVR5S824HHNMVED5','2027-04-15 03:10:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD02EGNJN2CCC5WRSD7SNY','2027-04-15 03:10:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD04D02MJ8Y3Y9EY3YTQR2','2027-04-15 03:11:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD06BG9KC3DNHN0KV0QXM7','2027-04-15 03:11:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD08A0VBZ4VK2YQAABVQWC','2027-04-15 03:11:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD0A8G634DKYY0K02P2MVX','2027-04-15 03:11:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD0C70WYJBQJZ7SQ25RAN1','2027-04-15 03:11:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD0E5G0EGZ6ECC2QZSXT90','2027-04-15 03:11:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD0G40N2Z3AEZAQ2N7ZH3Z','2027-04-15 03:11:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD0J2GP38R4HQ3SWPXPE52','2027-04-15 03:11:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD0M10CW2ZJQEAZA85RXVW','2027-04-15 03:11:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD0NZGHS0DF8KVA9JC6EEM','2027-04-15 03:11:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD0QY048EB8H8BRNYEW3Z2','2027-04-15 03:11:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD0SWG5D3M7WEMP2BBWXWX','2027-04-15 03:11:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD0VV05DHA4HA5CCH5QGY6','2027-04-15 03:11:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD0XSG3Z3RKJQBMVE0D1Q1','2027-04-15 03:11:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD0ZR057WTFQV3F0NEAE24','2027-04-15 03:11:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD11PG2ZZ9J5D7V7FEZTK0','2027-04-15 03:11:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD13N0JQSVTBE256GHJWWA','2027-04-15 03:11:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD15KGJ63Y4P6BVG6NR4KC','2027-04-15 03:11:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD17J0X78TAV1DZW97BVTJ','2027-04-15 03:11:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD19GGR18PWB6NNHQFJE9Z','2027-04-15 03:11:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD1BF0H4877FT59G4X36RC','2027-04-15 03:11:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD1DDGK4AJGDNC2DC78926','2027-04-15 03:11:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD1FC0SQS92TZ2XH22QKVR','2027-04-15 03:11:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD1HAGDRM9N4JRS28DPHB7','2027-04-15 03:11:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD1K90VTCCCVZ1A2CYRJVA','2027-04-15 03:11:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD1N7GC7JHF231BX097ZJ5','2027-04-15 03:11:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD1Q604W74N1N404CTT8C3','2027-04-15 03:11:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD1S4G0ET4J483RVP8EEVZ','2027-04-15 03:11:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD1V303R10F2HMBKZHXD65','2027-04-15 03:11:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD1X1GRCFA3CCRJH76MJJR','2027-04-15 03:11:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD1Z00687WDERPFFHW7TEK','2027-04-15 03:12:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD20YGRY3461963Z9QWN28','2027-04-15 03:12:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD22X0VH7463BSZGFK191P','2027-04-15 03:12:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD24VG05XHTB596Z6CKXAK','2027-04-15 03:12:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD26T044DVXHGDA409F56K','2027-04-15 03:12:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD28RGNFYN62FE505DSCXB','2027-04-15 03:12:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD2AQ0RV5A241NC7AFATJS','2027-04-15 03:12:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD2CNG8T49969GYGRW1XJK','2027-04-15 03:12:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD2EM0ZSPBFW89EF4FV29S','2027-04-15 03:12:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD2GJGPZEJYE0653SYH7ME','2027-04-15 03:12:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD2JH0A1R194BN8XZPK5VS','2027-04-15 03:12:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD2MFGJDHQ087PZ1E82VKB','2027-04-15 03:12:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD2PE0HNFWXAFTA9F1N594','2027-04-15 03:12:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD2RCG5BDA1FHMNFX4BZQ9','2027-04-15 03:12:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD2TB020DVEY021AAE6QCY','2027-04-15 03:12:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD2W9G77T147XD8KXMEJ7Y','2027-04-15 03:12:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD2Y80DPKBCARNE0FEW85W','2027-04-15 03:12:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD306G3BB4VFE2J21HDSYB','2027-04-15 03:12:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD3250714NS37H0RW0F42Q','2027-04-15 03:12:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD343GP4Y2JGWPW9G7MBR9','2027-04-15 03:12:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD3620G6KZ0WEWHAW5RTQY','2027-04-15 03:12:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD380GM4VH4D6Y9YTGRYAG','2027-04-15 03:12:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD39Z04MRSS7YABN6RKP3A','2027-04-15 03:12:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD3BXGQDNDQQ3PH1897VP0','2027-04-15 03:12:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD3DW0NE48BZDNBQYFYZQK','2027-04-15 03:12:48.000000');
INSERT INTO "seen_events" VALUES('01MKKD3FTG6W37FG4DFSZJKFR9','2027-04-15 03:12:50.000000');
INSERT INTO "seen_events" VALUES('01MKKD3HS0RE73VFF1VRFPCF0C','2027-04-15 03:12:52.000000');
INSERT INTO "seen_events" VALUES('01MKKD3KQGZGT2VFNPNFWAPZ19','2027-04-15 03:12:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD3NP0HQEXJW0BF4FFMK8D','2027-04-15 03:12:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD3QMGRT3FAQNC660AX81E','2027-04-15 03:12:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD3SK0D4HAT859SQXZ903M','2027-04-15 03:13:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD3VHGBY8WVMVGEQRP3YYS','2027-04-15 03:13:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD3XG071YDSDW3SSZNN9PH','2027-04-15 03:13:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD3ZEG0087J4WRSQXK8MZ4','2027-04-15 03:13:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD41D00M2Z6TT6TWNN7JKS','2027-04-15 03:13:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD43BG4RSW7H8RE6NMBMAV','2027-04-15 03:13:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD45A0AJPT8AEXS94MAZHT','2027-04-15 03:13:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD478GSDTX919BGV2N1FPQ','2027-04-15 03:13:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD4970WEF1J56DJHQYWVJX','2027-04-15 03:13:16.000000');
INSERT INTO "seen_events" VALUES('01MKKD4B5G8E8FN95EHY3HRP7J','2027-04-15 03:13:18.000000');
INSERT INTO "seen_events" VALUES('01MKKD4D40HHQDE0P08CRS3ZNS','2027-04-15 03:13:20.000000');
INSERT INTO "seen_events" VALUES('01MKKD4F2GV8DCJTPEQXHG6KZJ','2027-04-15 03:13:22.000000');
INSERT INTO "seen_events" VALUES('01MKKD4H10YYGN34BJHP8S5XHG','2027-04-15 03:13:24.000000');
INSERT INTO "seen_events" VALUES('01MKKD4JZGEFSMQWYPBPXWAA3Z','2027-04-15 03:13:26.000000');
INSERT INTO "seen_events" VALUES('01MKKD4MY0FCGAF72A55BMHXKJ','2027-04-15 03:13:28.000000');
INSERT INTO "seen_events" VALUES('01MKKD4PWG9F8WYN2G4RME0S0V','2027-04-15 03:13:30.000000');
INSERT INTO "seen_events" VALUES('01MKKD4RV0N4CXVN2ZAFVAYVWA','2027-04-15 03:13:32.000000');
INSERT INTO "seen_events" VALUES('01MKKD4TSG22M0DM7KB7EH2JF2','2027-04-15 03:13:34.000000');
INSERT INTO "seen_events" VALUES('01MKKD4WR0ZV08528X1QMXSE22','2027-04-15 03:13:36.000000');
INSERT INTO "seen_events" VALUES('01MKKD4YPG113D34GXZFECBQ1M','2027-04-15 03:13:38.000000');
INSERT INTO "seen_events" VALUES('01MKKD50N03P91CDVJ8EAJF43B','2027-04-15 03:13:40.000000');
INSERT INTO "seen_events" VALUES('01MKKD52KG7CY5397AED93TJTE','2027-04-15 03:13:42.000000');
INSERT INTO "seen_events" VALUES('01MKKD54J0AFZ0MMWZXGCYZC02','2027-04-15 03:13:44.000000');
INSERT INTO "seen_events" VALUES('01MKKD56GGKDHDBAEPMR5QS955','2027-04-15 03:13:46.000000');
INSERT INTO "seen_events" VALUES('01MKKD59E8GCG73Y0JNWEGQBTD','2027-04-15 03:13:49.000000');
INSERT INTO "seen_events" VALUES('01MKKD5BCRQ32VWS5D3254R35K','2027-04-15 03:13:51.000000');
INSERT INTO "seen_events" VALUES('01MKKD5EAGSFV4S5YT6MXMR2J3','2027-04-15 03:13:54.000000');
INSERT INTO "seen_events" VALUES('01MKKD5G90E1MAPMQ3D7ZHMN4P','2027-04-15 03:13:56.000000');
INSERT INTO "seen_events" VALUES('01MKKD5J7G7Q9MD1GXYB09P7SH','2027-04-15 03:13:58.000000');
INSERT INTO "seen_events" VALUES('01MKKD5M608ERE8A0XW0000RAF','2027-04-15 03:14:00.000000');
INSERT INTO "seen_events" VALUES('01MKKD5P4G0Y7DQ9EX4W1DAFXW','2027-04-15 03:14:02.000000');
INSERT INTO "seen_events" VALUES('01MKKD5R30EPRTK696C7Q1T8XP','2027-04-15 03:14:04.000000');
INSERT INTO "seen_events" VALUES('01MKKD5T1GDY8T3RVTMQWEPPAW','2027-04-15 03:14:06.000000');
INSERT INTO "seen_events" VALUES('01MKKD5W00VC4C99CCMZEMTKQG','2027-04-15 03:14:08.000000');
INSERT INTO "seen_events" VALUES('01MKKD5XYGC7X7Q0BE9P65GKWA','2027-04-15 03:14:10.000000');
INSERT INTO "seen_events" VALUES('01MKKD5ZX025XJZXKKJG1FXTE4','2027-04-15 03:14:12.000000');
INSERT INTO "seen_events" VALUES('01MKKD61VG3HWEHQ51T5S9D5P4','2027-04-15 03:14:14.000000');
INSERT INTO "seen_events" VALUES('01MKKD63T020XXGZ3XZJ87NS0Z','2027-04-15 03:14:16.000000');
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
INSERT INTO "sqlite_sequence" VALUES('players',9);
INSERT INTO "sqlite_sequence" VALUES('notices',374);
INSERT INTO "sqlite_sequence" VALUES('pushes',289);
INSERT INTO "sqlite_sequence" VALUES('comments',1);
COMMIT;
