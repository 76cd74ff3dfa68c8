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
CREATE TABLE public.entries (
    id bigint NOT NULL,
    board text NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    score double precision NOT NULL,
    sort_key double precision NOT NULL,
    points integer NOT NULL
);
CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.tallies (
    board text NOT NULL,
    sort_key double precision NOT NULL,
    entries integer NOT NULL
);
CREATE TABLE public.write_lock (
    id integer NOT NULL,
    held integer NOT NULL
);
ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);
INSERT INTO public.entries VALUES (3, 'twordle-game/normal/level/1', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 5, 5, 0);
INSERT INTO public.entries VALUES (4, 'twordle-game/normal/level/1', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 4, 4, 0);
INSERT INTO public.entries VALUES (5, 'twordle-game/normal/level/1', 'MwP5OTR-ngC_chzo8lyE6h', 'Player 5', 3, 3, 0);
INSERT INTO public.entries VALUES (6, 'twordle-game/normal/level/1', 'qDU-0L3pfnhF8JltYCZ-pU', 'Player 6', 2, 2, 0);
INSERT INTO public.entries VALUES (7, 'twordle-game/normal/level/1', 'a3vpJkGuwgsA-cQCgEM-Cv', 'Player 7', 7, 7, 0);
INSERT INTO public.entries VALUES (8, 'twordle-game/normal/level/1', '_p7v9VTqbJispIMHbZdhSp', 'Player 8', 6, 6, 0);
INSERT INTO public.entries VALUES (9, 'twordle-game/normal/level/1', '8-AoqqZTAFXwGl4ehJ9nZY', 'Player 9', 5, 5, 0);
INSERT INTO public.entries VALUES (10, 'twordle-game/normal/level/1', 'hdAn3mBhct7vOPpaeHcPg9', 'Player 10', 4, 4, 0);
INSERT INTO public.entries VALUES (11, 'twordle-game/normal/level/1', '3X3xFkaBgbZOYSbH_sVvgl', 'Player 11', 3, 3, 0);
INSERT INTO public.entries VALUES (12, 'twordle-game/normal/level/1', 'W6ObfPpTfqSYYu8qqRBH0A', 'Player 12', 2, 2, 0);
INSERT INTO public.entries VALUES (13, 'twordle-game/normal/level/1', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 3, 3, 0);
INSERT INTO public.entries VALUES (2, 'twordle-game/normal/level/1', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2 <b>é</b> '' 春', 6, 6, 0);
INSERT INTO public.entries VALUES (14, 'twordle-game/normal/daily/2025-03-01', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 3, 3, 5);
INSERT INTO public.entries VALUES (16, 'twordle-game/normal/daily/2025-03-02', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 3, 3, 5);
INSERT INTO public.entries VALUES (18, 'twordle-game/normal/daily/2025-03-03', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 3, 3, 5);
INSERT INTO public.entries VALUES (19, 'twordle-game/normal/all-time', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 15, -15, 0);
INSERT INTO public.entries VALUES (20, 'twordle-game/normal/level/7/"spring"', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 3, 3, 0);
INSERT INTO public.entries VALUES (21, 'twordle-game/normal/daily/2025-03-01', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 4, 4, 4);
INSERT INTO public.entries VALUES (23, 'twordle-game/normal/daily/2025-03-02', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 4, 4, 4);
INSERT INTO public.entries VALUES (24, 'twordle-game/normal/all-time', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 8, -8, 0);
INSERT INTO public.entries VALUES (25, 'twordle-game/normal/level/7/"spring"', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 4, 4, 0);
INSERT INTO public.entries VALUES (26, 'twordle-game/normal/daily/2025-03-01', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 5, 5, 3);
INSERT INTO public.entries VALUES (27, 'twordle-game/normal/all-time', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 3, -3, 0);
INSERT INTO public.entries VALUES (28, 'twordle-game/normal/level/7/"spring"', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 5, 5, 0);
INSERT INTO public.entries VALUES (29, 'twordle-game/easy/daily/2025-03-01', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 4, 4, 4);
INSERT INTO public.entries VALUES (31, 'twordle-game/easy/daily/2025-03-02', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 4, 4, 4);
INSERT INTO public.entries VALUES (33, 'twordle-game/easy/daily/2025-03-03', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 4, 4, 4);
INSERT INTO public.entries VALUES (34, 'twordle-game/easy/all-time', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 12, -12, 0);
INSERT INTO public.entries VALUES (35, 'twordle-game/easy/level/7/"spring"', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 4, 4, 0);
INSERT INTO public.entries VALUES (36, 'twordle-game/easy/daily/2025-03-01', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 5, 5, 3);
INSERT INTO public.entries VALUES (38, 'twordle-game/easy/daily/2025-03-02', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 5, 5, 3);
INSERT INTO public.entries VALUES (39, 'twordle-game/easy/all-time', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 6, -6, 0);
INSERT INTO public.entries VALUES (40, 'twordle-game/easy/level/7/"spring"', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 5, 5, 0);
INSERT INTO public.entries VALUES (41, 'twordle-game/easy/daily/2025-03-01', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 2, 2, 6);
INSERT INTO public.entries VALUES (42, 'twordle-game/easy/all-time', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 6, -6, 0);
INSERT INTO public.entries VALUES (43, 'twordle-game/easy/level/7/"spring"', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 2, 2, 0);
INSERT INTO public.entries VALUES (44, 'twordle-game/hard/daily/2025-03-01', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 2, 2, 6);
INSERT INTO public.entries VALUES (46, 'twordle-game/hard/daily/2025-03-02', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 2, 2, 6);
INSERT INTO public.entries VALUES (48, 'twordle-game/hard/daily/2025-03-03', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 2, 2, 6);
INSERT INTO public.entries VALUES (49, 'twordle-game/hard/all-time', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 18, -18, 0);
INSERT INTO public.entries VALUES (50, 'twordle-game/hard/level/7/"spring"', 'EeWU9IGVjBDjAV0L8ER6Iv', 'Player 1', 2, 2, 0);
INSERT INTO public.entries VALUES (51, 'twordle-game/hard/daily/2025-03-01', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 2, 2, 6);
INSERT INTO public.entries VALUES (53, 'twordle-game/hard/daily/2025-03-02', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 2, 2, 6);
INSERT INTO public.entries VALUES (54, 'twordle-game/hard/all-time', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 12, -12, 0);
INSERT INTO public.entries VALUES (55, 'twordle-game/hard/level/7/"spring"', '55rNl6yICGZl2Fp2L0PVM6', 'Player 2', 2, 2, 0);
INSERT INTO public.entries VALUES (56, 'twordle-game/hard/daily/2025-03-01', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 2, 2, 6);
INSERT INTO public.entries VALUES (57, 'twordle-game/hard/all-time', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 6, -6, 0);
INSERT INTO public.entries VALUES (58, 'twordle-game/hard/level/7/"spring"', 'mTIktP6FmQ32TbkmylwDRn', 'Player 3', 2, 2, 0);
INSERT INTO public.entries VALUES (59, 'bird-sort/-/level/2', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 9, 9, 0);
INSERT INTO public.entries VALUES (60, 'caterpillar-game/-/level/2', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 4, 4, 0);
INSERT INTO public.entries VALUES (61, 'bridge-builder/-/level/2', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 1456, 1456, 0);
INSERT INTO public.entries VALUES (62, 'eggy-car/-/level/2', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 120, -120, 0);
INSERT INTO public.entries VALUES (63, 'eggy-car/-/level/2', 'MwP5OTR-ngC_chzo8lyE6h', 'Player 5', 120, -120, 0);
INSERT INTO public.entries VALUES (64, 'eggy-car/-/level/2', 'qDU-0L3pfnhF8JltYCZ-pU', 'Player 6', 120, -120, 0);
INSERT INTO public.entries VALUES (65, 'bird-sort/-/level/3/"strasse/\"春\" 🐛"', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 10, 10, 0);
INSERT INTO public.entries VALUES (66, 'caterpillar-game/-/level/3/"strasse/\"春\" 🐛"', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 9, 9, 0);
INSERT INTO public.entries VALUES (67, 'bridge-builder/-/level/3/"strasse/\"春\" 🐛"', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 2172, 2172, 0);
INSERT INTO public.entries VALUES (68, 'eggy-car/-/level/3/"strasse/\"春\" 🐛"', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 168, -168, 0);
INSERT INTO public.entries VALUES (69, 'eggy-car/-/level/3/"strasse/\"春\" 🐛"', 'MwP5OTR-ngC_chzo8lyE6h', 'Player 5', 168, -168, 0);
INSERT INTO public.entries VALUES (70, 'eggy-car/-/level/3/"strasse/\"春\" 🐛"', 'qDU-0L3pfnhF8JltYCZ-pU', 'Player 6', 176, -176, 0);
INSERT INTO public.entries VALUES (71, 'bird-sort/-/daily/2025-03-01', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 25, 25, 0);
INSERT INTO public.entries VALUES (72, 'caterpillar-game/-/daily/2025-03-01', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 37, 37, 0);
INSERT INTO public.entries VALUES (73, 'bridge-builder/-/daily/2025-03-01', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 9448, 9448, 0);
INSERT INTO public.entries VALUES (74, 'eggy-car/-/daily/2025-03-01', 'AIv2C5MJ5hQa5-uYrLKjXX', 'Player 4', 120, -120, 0);
INSERT INTO public.entries VALUES (75, 'eggy-car/-/daily/2025-03-01', 'MwP5OTR-ngC_chzo8lyE6h', 'Player 5', 121, -121, 0);
INSERT INTO public.entries VALUES (76, 'eggy-car/-/daily/2025-03-01', 'qDU-0L3pfnhF8JltYCZ-pU', 'Player 6', 121, -121, 0);
INSERT INTO public.kysely_migration VALUES ('001-boards', '2026-12-25T15:36:39.293Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/1', 6, 2);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/1', 5, 2);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/1', 4, 2);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/1', 7, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/1', 3, 3);
INSERT INTO public.tallies VALUES ('twordle-game/normal/daily/2025-03-01', 3, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/daily/2025-03-02', 3, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/all-time', -5, 0);
INSERT INTO public.tallies VALUES ('twordle-game/normal/daily/2025-03-03', 3, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/all-time', -10, 0);
INSERT INTO public.tallies VALUES ('twordle-game/normal/all-time', -15, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/7/"spring"', 3, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/daily/2025-03-01', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/daily/2025-03-02', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/all-time', -4, 0);
INSERT INTO public.tallies VALUES ('twordle-game/normal/all-time', -8, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/7/"spring"', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/daily/2025-03-01', 5, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/all-time', -3, 1);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/7/"spring"', 5, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/daily/2025-03-01', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/daily/2025-03-02', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/all-time', -4, 0);
INSERT INTO public.tallies VALUES ('twordle-game/easy/daily/2025-03-03', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/all-time', -8, 0);
INSERT INTO public.tallies VALUES ('twordle-game/easy/all-time', -12, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/level/7/"spring"', 4, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/daily/2025-03-01', 5, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/daily/2025-03-02', 5, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/all-time', -3, 0);
INSERT INTO public.tallies VALUES ('twordle-game/easy/level/7/"spring"', 5, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/daily/2025-03-01', 2, 1);
INSERT INTO public.tallies VALUES ('twordle-game/easy/all-time', -6, 2);
INSERT INTO public.tallies VALUES ('twordle-game/easy/level/7/"spring"', 2, 1);
INSERT INTO public.tallies VALUES ('twordle-game/hard/daily/2025-03-03', 2, 1);
INSERT INTO public.tallies VALUES ('twordle-game/hard/all-time', -18, 1);
INSERT INTO public.tallies VALUES ('twordle-game/hard/daily/2025-03-02', 2, 2);
INSERT INTO public.tallies VALUES ('twordle-game/hard/all-time', -12, 1);
INSERT INTO public.tallies VALUES ('twordle-game/hard/daily/2025-03-01', 2, 3);
INSERT INTO public.tallies VALUES ('twordle-game/hard/all-time', -6, 1);
INSERT INTO public.tallies VALUES ('twordle-game/hard/level/7/"spring"', 2, 3);
INSERT INTO public.tallies VALUES ('bird-sort/-/level/2', 9, 1);
INSERT INTO public.tallies VALUES ('caterpillar-game/-/level/2', 4, 1);
INSERT INTO public.tallies VALUES ('bridge-builder/-/level/2', 1456, 1);
INSERT INTO public.tallies VALUES ('eggy-car/-/level/2', -120, 3);
INSERT INTO public.tallies VALUES ('bird-sort/-/level/3/"strasse/\"春\" 🐛"', 10, 1);
INSERT INTO public.tallies VALUES ('caterpillar-game/-/level/3/"strasse/\"春\" 🐛"', 9, 1);
INSERT INTO public.tallies VALUES ('bridge-builder/-/level/3/"strasse/\"春\" 🐛"', 2172, 1);
INSERT INTO public.tallies VALUES ('eggy-car/-/level/3/"strasse/\"春\" 🐛"', -168, 2);
INSERT INTO public.tallies VALUES ('eggy-car/-/level/3/"strasse/\"春\" 🐛"', -176, 1);
INSERT INTO public.tallies VALUES ('bird-sort/-/daily/2025-03-01', 25, 1);
INSERT INTO public.tallies VALUES ('caterpillar-game/-/daily/2025-03-01', 37, 1);
INSERT INTO public.tallies VALUES ('bridge-builder/-/daily/2025-03-01', 9448, 1);
INSERT INTO public.tallies VALUES ('eggy-car/-/daily/2025-03-01', -120, 1);
INSERT INTO public.tallies VALUES ('eggy-car/-/daily/2025-03-01', -121, 2);
INSERT INTO public.tallies VALUES ('twordle-game/normal/level/1', 2, 2);
INSERT INTO public.write_lock VALUES (1, 1);
SELECT pg_catalog.setval('public.entries_id_seq', 77, true);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_by_player UNIQUE (player, board);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_key PRIMARY KEY (board, sort_key);
ALTER TABLE ONLY public.write_lock
    ADD CONSTRAINT write_lock_pkey PRIMARY KEY (id);
CREATE INDEX entries_in_order ON public.entries USING btree (board, sort_key, id);
