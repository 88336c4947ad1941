"""The schema, as the numbered steps that make it. A database's `user_version` counts those taken.

A step is SQL alone, and never changes once it is released, so it means the same in every later
release. To change the schema, add a step to `MIGRATIONS`. A new database takes them all.
"""

_VERSION_1 = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL DEFAULT 0, saved REAL NOT NULL,
    started INTEGER NOT NULL, mode TEXT NOT NULL, opponent TEXT, rules TEXT NOT NULL, daily TEXT,
    shots INTEGER NOT NULL, finished INTEGER NOT NULL, won INTEGER NOT NULL,
    cleared INTEGER NOT NULL, assisted INTEGER NOT NULL, graded INTEGER NOT NULL DEFAULT 0,
    skill REAL, link TEXT, record TEXT NOT NULL
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""

# Some releases added these two tables, and left the version at 1.
_SET_VERSION_1_ASIDE = """
CREATE TABLE IF NOT EXISTS reviews (game_id INTEGER PRIMARY KEY, shots_lost REAL, review TEXT);
CREATE TABLE IF NOT EXISTS puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision, saved, started, level, size, daily, solved,
    seconds, hints, checks, record
);
ALTER TABLE games RENAME TO old_games;
ALTER TABLE puzzles RENAME TO old_puzzles;
"""

# The record comes last, since SQLite reads through a long value to reach the columns after it.
_VERSION_2_TABLES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,  -- a count of writes, by which a window notices another's
    started INTEGER NOT NULL,             -- this and the next two are Unix times
    saved REAL NOT NULL,
    ended REAL,                           -- NULL until the game is over

    -- Copied from the record, so that a list need replay nothing
    mode TEXT NOT NULL,
    opponent TEXT,
    rules TEXT NOT NULL,
    names TEXT,                           -- a JSON list, in a duel between two people
    daily TEXT,
    stage INTEGER,
    shots INTEGER NOT NULL,
    won INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    verdict TEXT,

    -- The grade, which is NULL until the game has been reviewed
    judge INTEGER,                        -- the version of the judge that gave it
    shots_lost REAL,
    all_luck INTEGER,
    searching REAL,                       -- the shots lost in searching
    sinking REAL,                         -- the shots lost in sinking

    scored INTEGER NOT NULL DEFAULT 0,    -- the voyage has given it its stars
    old_win INTEGER NOT NULL DEFAULT 0,   -- the voyage has yet to score it by its old goals
    link TEXT,                            -- what a network game needs to rejoin: it holds secrets
    review TEXT,                          -- its mistakes as JSON, for practice
    record TEXT NOT NULL
);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    started INTEGER NOT NULL,
    saved REAL NOT NULL,
    ended REAL,                           -- NULL until it is solved or given up
    level TEXT,
    size INTEGER NOT NULL,
    daily TEXT,
    stage INTEGER,
    seconds INTEGER NOT NULL,
    solved INTEGER NOT NULL,              -- one that has ended unsolved was given up
    assisted INTEGER NOT NULL,
    seen_before INTEGER NOT NULL,
    scored INTEGER NOT NULL DEFAULT 0,
    old_win INTEGER NOT NULL DEFAULT 0,
    puzzle TEXT,                          -- as text, by which a second attempt finds the first
    record TEXT NOT NULL
);
CREATE TABLE stars (stage INTEGER PRIMARY KEY, stars INTEGER NOT NULL);
"""

# Damaged JSON is copied as it is, and read here as empty: it must not hold up the other rows.
# The time of the last write is the nearest thing that version 1 has to the time of finishing.
# A game that is over, or that Nemesis was made to forget, loses its copy of earlier duels,
# and keeps only whether the player hid their fleet as in one of them.
_COPY_VERSION_1 = """
INSERT INTO sqlite_sequence  -- so that the id of a deleted game is not given again
    SELECT substr(name, 5), seq FROM sqlite_sequence WHERE name IN ('old_games', 'old_puzzles');

INSERT INTO games
SELECT id, revision, started, saved, CASE WHEN finished THEN saved END, mode, opponent, rules,
    CASE WHEN opponent IN ('friend', 'network')
        THEN json_extract(facts, '$.seats[0].name', '$.seats[1].name') END,
    daily, json_extract(facts, '$.stage'), shots, won, cleared,
    json_extract(facts, '$.events[#-1].event') IS 'resign', assisted,
    json_extract(facts, '$.verdict'),
    json_extract(phases, '$.version'), shots_lost, CASE WHEN graded THEN skill IS NULL END,
    json_extract(phases, '$.searching.lost'), json_extract(phases, '$.finishing.lost'),
    0, 0, link, review,
    CASE WHEN json_type(facts, '$.memory') = 'array' AND (finished OR id <= (
            SELECT CAST(value AS INTEGER) FROM settings WHERE key = 'forgotten up to'))
        THEN json_set(record, '$.memory', json('[]'), '$.hid_as_before', json(
            CASE WHEN finished AND instr(json_extract(facts, '$.memory'),
                json_quote(json_extract(facts, '$.fleets[0]'))) THEN 'true' ELSE 'false' END))
        ELSE record END
FROM (
    SELECT *, CASE WHEN json_valid(record) THEN record END AS facts,
        CASE WHEN json_valid(review) THEN review END AS phases
    FROM old_games LEFT JOIN reviews ON game_id = id
);

INSERT INTO puzzles
SELECT id, revision, started, saved,
    CASE WHEN solved OR json_extract(facts, '$.given_up') THEN saved END,
    level, size, daily, json_extract(facts, '$.stage'), seconds, solved,
    hints OR checks OR json_extract(facts, '$.given_up') IS 1,
    json_extract(facts, '$.seen_before') IS 1, 0, 0, json_extract(facts, '$.puzzle'), record
FROM (SELECT *, CASE WHEN json_valid(record) THEN record END AS facts FROM old_puzzles);

DROP TABLE old_games;
DROP TABLE old_puzzles;
DROP TABLE reviews;
"""

# Version 1 kept the voyage in settings, and knew a stage by its name. Without the setting
# "old voyage wins", a database dates from when only a win earned a star at the last stage.
_MOVE_THE_STARS = """
CREATE TABLE old_settings AS SELECT key, value FROM settings WHERE json_valid(value);
CREATE TABLE old_stages AS SELECT key + 1 AS number, value AS name FROM json_each('[
    "Quick", "Hunt", "Fleet", "The line", "Open water", "Easy", "Chequers", "Medium", "Puzzle",
    "Hard", "Admiral", "Nemesis"
]');
CREATE TABLE old_tries AS SELECT key, number FROM old_settings, old_stages
    WHERE key GLOB 'voyage [0-9]*' AND value = json_quote(name);
CREATE TABLE old_labels AS SELECT old_settings.key AS list, item.value AS label
    FROM old_settings, json_each(old_settings.value) AS item
    WHERE list IN ('voyage tries counted', 'old voyage wins');

INSERT OR REPLACE INTO stars
    SELECT number, item.value FROM old_settings, json_each(old_settings.value) AS item, old_stages
    WHERE old_settings.key = 'stars' AND item.key = name AND item.value IN (1, 2, 3);
INSERT OR REPLACE INTO settings SELECT 'voyage home', 'true' FROM stars
    WHERE stage = 12 AND NOT EXISTS (SELECT * FROM old_settings WHERE key = 'old voyage wins');
"""

# SQL cannot run the coach, so this only marks the old wins: `voyage/scoring.py` scores them.
# The setting `voyage <seed>` named the stage of a try before its record did.
_MARK_THE_TRIES = """
UPDATE {table} SET old_win = 1 WHERE {won} AND NOT assisted AND (
    '{prefix}' || id IN (SELECT label FROM old_labels WHERE list = 'old voyage wins')
    OR NOT EXISTS (SELECT * FROM old_settings WHERE key = 'old voyage wins')
);
UPDATE {table} SET scored = 1
    WHERE '{prefix}' || id IN (SELECT label FROM old_labels WHERE list = 'voyage tries counted');
UPDATE {table} SET (stage, record, scored, old_win) = (
    SELECT number, json_set(record, '$.stage', number), ended IS NOT NULL, {won} AND NOT assisted
    FROM old_tries WHERE key = 'voyage ' || json_extract(record, '$.seed')
) WHERE EXISTS (SELECT * FROM old_tries) AND CASE WHEN json_valid(record)
    THEN 'voyage ' || json_extract(record, '$.seed') IN (SELECT key FROM old_tries) END;
"""

# Each puzzle's clock becomes a setting. One under the text of a puzzle that has a row is stale.
_TIDY_THE_SETTINGS = """
INSERT OR REPLACE INTO settings
    SELECT 'clock ' || item.key, item.value FROM old_settings, json_each(old_settings.value) AS item
    WHERE old_settings.key = 'puzzle clocks' AND item.type = 'real'
        AND item.key NOT IN (SELECT puzzle FROM puzzles WHERE puzzle IS NOT NULL);
DELETE FROM settings WHERE key GLOB 'voyage [0-9]*'
    OR key IN ('stars', 'voyage tries counted', 'old voyage wins', 'puzzle clocks');
DROP TABLE old_settings;
DROP TABLE old_stages;
DROP TABLE old_tries;
DROP TABLE old_labels;
"""

_VERSION_2_INDEXES = """
CREATE INDEX {table}_by_end ON {table} (ended);
CREATE INDEX daily_{table} ON {table} (daily) WHERE daily IS NOT NULL;
CREATE INDEX voyage_{table} ON {table} (stage) WHERE stage IS NOT NULL;
CREATE INDEX old_{table}_won ON {table} (old_win) WHERE old_win;
"""

_VERSION_2 = "".join(
    (
        _SET_VERSION_1_ASIDE,
        _VERSION_2_TABLES,
        _COPY_VERSION_1,
        _MOVE_THE_STARS,
        _MARK_THE_TRIES.format(table="games", prefix="", won="cleared"),
        _MARK_THE_TRIES.format(table="puzzles", prefix="p", won="solved AND NOT seen_before"),
        _TIDY_THE_SETTINGS,
        _VERSION_2_INDEXES.format(table="games"),
        _VERSION_2_INDEXES.format(table="puzzles"),
        "CREATE INDEX games_by_rules ON games (rules, mode, ended);\n",
        "CREATE INDEX linked_games ON games (saved) WHERE link IS NOT NULL;\n",
    )
)

MIGRATIONS = (_VERSION_1, _VERSION_2)
"""Each is a script in which a semicolon at the end of a line ends a statement."""
