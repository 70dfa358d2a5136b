-- Frozen: records with signed reasoning and with each kind of remark, added to sessions.sql.
INSERT INTO records (session, body) SELECT '00000000abcd', column1 FROM (VALUES
('{"kind":"summary","before":4,"text":"They echoed.","usage":{"input":9,"output":3,"cached":4}}'),
('{"kind":"model","baseUrl":"http://127.0.0.1:1/v1","name":"m","apiKeyEnv":null,"api":"anthropic"}'),
('{"kind":"user","text":"taboo","images":[]}'),
('{"kind":"stopped","reason":"No.","isRefused":true}'),
('{"kind":"user","text":"Read","images":[]}'),
('{"kind":"withheld","from":4,"before":6}'),
('{"kind":"failedSummary","reason":"No credit."}'),
('{"kind":"unseenImage","reason":"this model takes text only"}'),
('{"kind":"cutPrompt","tokens":4096}'),
('{"kind":"assistant","text":"","reasoning":"Hmm","calls":[{"id":"c","name":"echo","arguments":"{}"}],"native":{"model":"anthropic MOCK_SITE m","parts":[{"type":"thinking","thinking":"Hmm","signature":"sealed"},{"type":"tool_use"}],"isFirst":true},"usage":{"input":10,"output":5},"estimate":12,"isCut":false,"span":{"start":1790000001000,"ms":1}}'),
('{"kind":"result","index":0,"result":{"outcome":{"ok":true,"cut":true,"attachments":[]},"text":"' || hex(zeroblob(100)) || '","attachments":[],"span":{"start":1790000001001,"ms":1}}}'),
('{"kind":"shortened","before":13,"bytes":3}'));
