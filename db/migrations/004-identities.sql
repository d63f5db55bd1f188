-- Cards and workshops get identities that travel between catalogs. db/upgrade.c derives them for
-- what is stored. A stamp orders the changes of one thing: see stamp_now.

ALTER TABLE workshop ADD COLUMN uid BLOB;
ALTER TABLE workshop ADD COLUMN run_stamp INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX workshop_uid ON workshop (uid);

-- A card whose uid is null has its source for one, which spares a census an index.
ALTER TABLE card ADD COLUMN uid BLOB;
-- In a workshop: `entry` is a digest that a child's attempts share, and `identity` one of the
-- entry and its drawing.
ALTER TABLE card ADD COLUMN entry BLOB;
ALTER TABLE card ADD COLUMN inner_path TEXT;
ALTER TABLE card ADD COLUMN retired_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE card ADD COLUMN described_stamp INTEGER NOT NULL DEFAULT 0; -- 0 unless corrected
CREATE UNIQUE INDEX card_uid ON card (uid) WHERE uid IS NOT NULL;
CREATE INDEX card_entry ON card (workshop, entry) WHERE workshop IS NOT NULL;
CREATE INDEX card_place ON card (place) WHERE place IS NOT NULL;
CREATE INDEX card_shortest ON card (shortest);

ALTER TABLE card ADD COLUMN winning_moves INTEGER;
CREATE INDEX card_winning_moves ON card (winning_moves);

-- A card in a workshop that is not its own, such as a final.
CREATE TABLE guest (
    workshop INTEGER NOT NULL REFERENCES workshop,
    card INTEGER NOT NULL REFERENCES card,
    place INTEGER,
    score INTEGER,
    PRIMARY KEY (workshop, card)
) STRICT, WITHOUT ROWID;
CREATE INDEX guest_card ON guest (card);

-- What a card was reduced from: the uid or the source of another.
CREATE TABLE parent (
    mark BLOB NOT NULL,
    card INTEGER NOT NULL REFERENCES card,
    PRIMARY KEY (mark, card)
) STRICT, WITHOUT ROWID;
CREATE INDEX parent_card ON parent (card);

ALTER TABLE round ADD COLUMN winner TEXT; -- 'first' or 'second', if the table told
CREATE INDEX played_card ON played (card);
