CREATE TABLE public.appearances (
    auth text NOT NULL COLLATE pg_catalog."C",
    ended_at double precision NOT NULL,
    match_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.log (
    place integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    record text NOT NULL
);
CREATE TABLE public.matches (
    id text NOT NULL COLLATE pg_catalog."C",
    ended_at double precision NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.players (
    auth text NOT NULL COLLATE pg_catalog."C",
    search_key text NOT NULL COLLATE pg_catalog."C",
    record text NOT NULL
);
CREATE TABLE public.receipts (
    id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.replays (
    match_id text NOT NULL COLLATE pg_catalog."C",
    place integer NOT NULL,
    bytes integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.set_aside (
    key text NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.standings (
    auth text NOT NULL COLLATE pg_catalog."C",
    period integer NOT NULL,
    rating double precision,
    "bestStreak" double precision,
    games double precision,
    wins double precision,
    draws double precision,
    losses double precision,
    "flagGames" double precision,
    "flagWins" double precision,
    "flagDraws" double precision,
    "flagLosses" double precision,
    goals double precision,
    assists double precision,
    "ownGoals" double precision,
    "cleanSheets" double precision,
    mvps double precision,
    playtime double precision,
    shots double precision,
    saves double precision,
    passes double precision,
    interceptions double precision,
    captures double precision,
    tags double precision,
    releases double precision,
    "flagPlaytime" double precision
);
CREATE TABLE public.touchline (
    key text NOT NULL,
    value text NOT NULL
);
INSERT INTO public.appearances VALUES ('Ann________________________________________', 1780488000000, 'last week');
INSERT INTO public.appearances VALUES ('Bob________________________________________', 1780488000000, 'last week');
INSERT INTO public.appearances VALUES ('Bob________________________________________', 1781092798000, 'flag');
INSERT INTO public.appearances VALUES ('Ann________________________________________', 1781092799000, 'today');
INSERT INTO public.appearances VALUES ('Bob________________________________________', 1781092799000, 'today');
INSERT INTO public.log VALUES (1, 'first', '{"id":"first","at":1781092800000,"by":"Ann","action":"kick","target":"Eve","detail":""}');
INSERT INTO public.log VALUES (2, 'second', '{"id":"second","at":1781092800000,"by":"Ann","action":"kick","target":"Eve","detail":""}');
INSERT INTO public.matches VALUES ('last week', 1780488000000, '{"id":"last week","endedAt":1780488000000,"sport":"football","stadium":"Classic","seconds":180,"score":{"red":1,"blue":0},"winner":1,"forfeit":false,"rated":true,"redPossession":0.5,"lines":[{"auth":"Ann________________________________________","name":"Ann","side":1,"result":"win","rated":true,"earned":{"goals":1,"playtime":180}},{"auth":"Bob________________________________________","name":"Bob","side":2,"result":"loss","rated":true,"earned":{"playtime":180}}],"shots":[{"x":300,"y":-12.5,"side":1,"name":"Ann","scored":true}],"pitch":{"width":370,"height":170},"ratingChanges":[{"auth":"Ann________________________________________","before":1000,"after":1105,"placementLeft":4},{"auth":"Bob________________________________________","before":1000,"after":895,"placementLeft":4}]}');
INSERT INTO public.matches VALUES ('flag', 1781092798000, '{"id":"flag","endedAt":1781092798000,"sport":"flag","stadium":"Classic","seconds":180,"score":{"red":1,"blue":0},"winner":1,"forfeit":false,"rated":false,"redPossession":0.5,"lines":[{"auth":"Bob________________________________________","name":"Bob","side":1,"result":"win","rated":true,"earned":{"captures":1}}],"shots":[],"pitch":null,"ratingChanges":[]}');
INSERT INTO public.matches VALUES ('today', 1781092799000, '{"id":"today","endedAt":1781092799000,"sport":"football","stadium":"Classic","seconds":180,"score":{"red":1,"blue":0},"winner":1,"forfeit":false,"rated":true,"redPossession":0.5,"lines":[{"auth":"Ann________________________________________","name":"Ann","side":1,"result":"win","rated":true,"earned":{"goals":1,"playtime":180}},{"auth":"Bob________________________________________","name":"Bob","side":2,"result":"loss","rated":true,"earned":{"playtime":180}}],"shots":[{"x":300,"y":-12.5,"side":1,"name":"Ann","scored":true}],"pitch":{"width":370,"height":170},"ratingChanges":[{"auth":"Ann________________________________________","before":1105,"after":1186,"placementLeft":3},{"auth":"Bob________________________________________","before":895,"after":814,"placementLeft":3}]}');
INSERT INTO public.players VALUES ('Cyd________________________________________', 'cyd', '{"version":1,"auth":"Cyd________________________________________","name":"Cyd","seenAt":0,"shares":[{"origin":"dump:old room","revision":6,"totals":{"games":6,"wins":3,"playtime":1020,"losses":3}}]}');
INSERT INTO public.players VALUES ('Ann________________________________________', 'ann', '{"version":1,"auth":"Ann________________________________________","name":"Ann","seenAt":1781092799000,"rating":{"mu":29.656297488526157,"sigma":7.82288719288111,"matches":2},"streak":{"current":2,"best":2,"at":1781092799000},"shares":[{"origin":"6db1f3e0-8877-469a-8c62-74d31f7b422d","revision":12,"totals":{"goals":2,"playtime":360,"games":2,"wins":2},"lastWeek":{"week":2946,"totals":{"goals":1,"playtime":180,"games":1,"wins":1},"ratingGain":81,"bestStreak":1}},{"origin":"dump:old room","revision":10,"totals":{"games":10,"wins":5,"goals":4,"playtime":1700,"losses":5}}]}');
INSERT INTO public.players VALUES ('Bob________________________________________', 'bob', '{"version":1,"auth":"Bob________________________________________","name":"Bob","seenAt":1781092799000,"rating":{"mu":20.343702511473843,"sigma":7.82288719288111,"matches":2},"streak":{"current":0,"best":0,"at":1781092799000},"shares":[{"origin":"6db1f3e0-8877-469a-8c62-74d31f7b422d","revision":13,"totals":{"playtime":360,"games":2,"losses":2,"captures":1,"flagGames":1,"flagWins":1},"lastWeek":{"week":2946,"totals":{"captures":1,"flagGames":1,"flagWins":1,"playtime":180,"games":1,"losses":1},"ratingGain":-81,"bestStreak":0}}]}');
INSERT INTO public.receipts VALUES ('0001781092800003-920d740e-e605-4496-84c9-20da902cff49.json');
INSERT INTO public.receipts VALUES ('0001781092800004-30b27322-a8ba-4da8-8e8a-2b130f46b044.json');
INSERT INTO public.receipts VALUES ('0001781092800005-849628ed-dd2d-427c-bcb4-08cfcb434c9e.json');
INSERT INTO public.replays VALUES ('flag', 1, 2, '\x0102');
INSERT INTO public.replays VALUES ('today', 2, 3, '\x030405');
INSERT INTO public.standings VALUES ('Cyd________________________________________', 0, NULL, NULL, 6, 3, NULL, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1020, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.standings VALUES ('Ann________________________________________', 0, NULL, 2, 12, 7, NULL, 5, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, 2060, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.standings VALUES ('Ann________________________________________', 2946, NULL, 1, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, 180, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.standings VALUES ('Bob________________________________________', 0, NULL, NULL, 2, NULL, NULL, 2, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 360, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL);
INSERT INTO public.standings VALUES ('Bob________________________________________', 2946, NULL, NULL, 1, NULL, NULL, 1, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 180, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL);
INSERT INTO public.touchline VALUES ('salt', 'c3c8cace-62e3-472b-a2f1-4c558abec085');
INSERT INTO public.touchline VALUES ('version', '1');
INSERT INTO public.touchline VALUES ('origin', '6db1f3e0-8877-469a-8c62-74d31f7b422d');
INSERT INTO public.touchline VALUES ('seal', '726 16384 1798884387.848902');
INSERT INTO public.touchline VALUES ('access', '{"roles":[{"auth":"Ann________________________________________","name":"Ann","role":2}],"sanctions":[{"id":"ban","kind":"ban","auth":"Eve________________________________________","address":"hash-of-an-address","name":"Eve","reason":"spam","by":"Ann","byRole":2,"at":1781092800000,"until":null},{"id":"mute","kind":"mute","auth":"Eve________________________________________","address":"hash-of-an-address","name":"Eve","reason":"spam","by":"Ann","byRole":2,"at":1781092800000,"until":1781697600000}]}');
ALTER TABLE ONLY public.appearances
    ADD CONSTRAINT appearances_pkey PRIMARY KEY (auth, ended_at, match_id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_id_key UNIQUE (id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (place);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (auth);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (auth, period);
ALTER TABLE ONLY public.touchline
    ADD CONSTRAINT touchline_pkey PRIMARY KEY (key);
CREATE INDEX matches_by_time ON public.matches USING btree (ended_at, id);
CREATE INDEX players_by_name ON public.players USING btree (search_key);
CREATE INDEX standings_by_assists ON public.standings USING btree (period, assists) WHERE (assists IS NOT NULL);
CREATE INDEX "standings_by_bestStreak" ON public.standings USING btree (period, "bestStreak") WHERE ("bestStreak" IS NOT NULL);
CREATE INDEX standings_by_captures ON public.standings USING btree (period, captures) WHERE (captures IS NOT NULL);
CREATE INDEX "standings_by_cleanSheets" ON public.standings USING btree (period, "cleanSheets") WHERE ("cleanSheets" IS NOT NULL);
CREATE INDEX standings_by_draws ON public.standings USING btree (period, draws) WHERE (draws IS NOT NULL);
CREATE INDEX "standings_by_flagDraws" ON public.standings USING btree (period, "flagDraws") WHERE ("flagDraws" IS NOT NULL);
CREATE INDEX "standings_by_flagGames" ON public.standings USING btree (period, "flagGames") WHERE ("flagGames" IS NOT NULL);
CREATE INDEX "standings_by_flagLosses" ON public.standings USING btree (period, "flagLosses") WHERE ("flagLosses" IS NOT NULL);
CREATE INDEX "standings_by_flagPlaytime" ON public.standings USING btree (period, "flagPlaytime") WHERE ("flagPlaytime" IS NOT NULL);
CREATE INDEX "standings_by_flagWins" ON public.standings USING btree (period, "flagWins") WHERE ("flagWins" IS NOT NULL);
CREATE INDEX standings_by_games ON public.standings USING btree (period, games) WHERE (games IS NOT NULL);
CREATE INDEX standings_by_goals ON public.standings USING btree (period, goals) WHERE (goals IS NOT NULL);
CREATE INDEX standings_by_interceptions ON public.standings USING btree (period, interceptions) WHERE (interceptions IS NOT NULL);
CREATE INDEX standings_by_losses ON public.standings USING btree (period, losses) WHERE (losses IS NOT NULL);
CREATE INDEX standings_by_mvps ON public.standings USING btree (period, mvps) WHERE (mvps IS NOT NULL);
CREATE INDEX "standings_by_ownGoals" ON public.standings USING btree (period, "ownGoals") WHERE ("ownGoals" IS NOT NULL);
CREATE INDEX standings_by_passes ON public.standings USING btree (period, passes) WHERE (passes IS NOT NULL);
CREATE INDEX standings_by_playtime ON public.standings USING btree (period, playtime) WHERE (playtime IS NOT NULL);
CREATE INDEX standings_by_rating ON public.standings USING btree (period, rating) WHERE (rating IS NOT NULL);
CREATE INDEX standings_by_releases ON public.standings USING btree (period, releases) WHERE (releases IS NOT NULL);
CREATE INDEX standings_by_saves ON public.standings USING btree (period, saves) WHERE (saves IS NOT NULL);
CREATE INDEX standings_by_shots ON public.standings USING btree (period, shots) WHERE (shots IS NOT NULL);
CREATE INDEX standings_by_tags ON public.standings USING btree (period, tags) WHERE (tags IS NOT NULL);
CREATE INDEX standings_by_wins ON public.standings USING btree (period, wins) WHERE (wins IS NOT NULL);
