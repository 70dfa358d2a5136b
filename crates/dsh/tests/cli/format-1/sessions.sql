-- Frozen: every later dsh must read this store as it stands.
CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL,
    title TEXT NOT NULL,
    created INTEGER NOT NULL,
    updated INTEGER NOT NULL
);
CREATE TABLE records (
    number INTEGER PRIMARY KEY,
    session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    body TEXT NOT NULL
);
CREATE INDEX records_of_session ON records (session);
PRAGMA user_version = 1;

INSERT INTO sessions VALUES ('00000000abcd', 'default', '你好', 1790000000000, 1790000000900);
INSERT INTO records (session, body) SELECT '00000000abcd', column1 FROM (VALUES
('{"kind":"tools","mode":"both","tools":[{"name":"echo","description":"An old echo.","inputSchema":{"type":"object","properties":{}}}]}'),
('{"kind":"user","text":"你好","images":[{"path":"/gone/0a.png","mediaType":"image/png","size":8}]}'),
('{"kind":"model","baseUrl":"http://127.0.0.1:1/v1","name":"old","apiKeyEnv":null}'),
('{"kind":"assistant","text":"","reasoning":"Hmm","calls":[{"id":"a","name":"echo","arguments":"{\"n\":1}"},{"id":"b","name":"run_code","arguments":"{\"code\":\"return (await tools.echo({n: 2})).n\"}"}],"usage":{"input":10,"output":5},"isCut":false,"span":{"start":1790000000000,"ms":300}}'),
('{"kind":"inner","index":1,"call":{"name":"echo","arguments":{"n":2},"outcome":{"ok":true,"value":{"n":2},"attachments":[]},"span":{"start":1790000000310,"ms":1}}}'),
('{"kind":"result","index":1,"result":{"outcome":{"ok":true,"value":2,"attachments":[]},"text":"2","attachments":[],"span":{"start":1790000000300,"ms":20}}}'),
('{"kind":"result","index":0,"result":{"outcome":{"ok":true,"value":{"n":1},"attachments":[]},"text":"{\"n\":1}","attachments":[],"span":{"start":1790000000300,"ms":30}}}'),
('{"kind":"assistant","text":"One and","reasoning":"","calls":[],"usage":null,"isCut":true,"span":{"start":1790000000400,"ms":500}}'),
('{"kind":"stopped","reason":null}'));
