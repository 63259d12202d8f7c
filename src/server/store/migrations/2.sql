-- A room's state is `rooms.state` with its edits applied in order.
CREATE TABLE edits (
    room   TEXT NOT NULL,
    -- From 1, with no gaps.
    number INTEGER NOT NULL,
    -- JSON: [length before, [[new text, start of a kept run, its length], ...]], counted in bytes.
    edit   TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

-- So that a room which is deleted by hand leaves no names behind either.
CREATE TRIGGER edits_go_with_their_room AFTER DELETE ON rooms BEGIN
    DELETE FROM edits WHERE room = old.code;
END;
