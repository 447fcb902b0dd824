CREATE TABLE riposte_records (
    key   bytea PRIMARY KEY,
    value bytea NOT NULL
);
-- Records are compressed already.
ALTER TABLE riposte_records ALTER value SET STORAGE EXTERNAL;

-- Each writer's latest batch and what became of it, so that a batch can be sent again when its answer is lost.
CREATE TABLE riposte_writers (
    id      text PRIMARY KEY,
    batch   bigint NOT NULL,
    applied boolean NOT NULL,
    at      timestamptz NOT NULL
);

-- As store.Revision.
CREATE FUNCTION riposte_revision(value bytea) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN length(value) < 13 THEN int8send(0) ELSE substring(value FROM 2 FOR 8) END
$$;

-- Applies a batch once, and returns whether its guards held. The arrays run in step, sorted by key.
-- A null guard always holds. A null value leaves the record as it is, and an empty one deletes it.
--
-- Every key is written, as an empty row if need be, so it stays locked to the end whether or not it existed.
-- All batches lock in the same order, so none deadlock.
-- Scans are off because a plan made while the table is small is kept as it grows.
CREATE FUNCTION riposte_commit(writer text, number bigint, keys bytea[], guards bigint[], vals bytea[]) RETURNS boolean
LANGUAGE plpgsql SET lock_timeout = '5s' SET enable_seqscan = off AS $$
DECLARE
    c record;
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;

    -- This waits for an earlier sending of the batch that is still running.
    INSERT INTO riposte_writers AS w VALUES (writer, number, true, now())
        ON CONFLICT (id) DO UPDATE SET batch = number, applied = true, at = now() WHERE w.batch < number;
    IF NOT FOUND THEN
        RETURN (SELECT applied FROM riposte_writers WHERE id = writer);
    END IF;

    BEGIN
        FOR c IN SELECT * FROM unnest(keys, guards, vals) AS u (key, guard, value) LOOP
            IF c.guard <> 0 THEN
                UPDATE riposte_records SET value = coalesce(c.value, value)
                    WHERE key = c.key AND riposte_revision(value) = int8send(c.guard);
            ELSE
                INSERT INTO riposte_records AS r VALUES (c.key, coalesce(c.value, ''))
                    ON CONFLICT (key) DO UPDATE SET value = coalesce(c.value, r.value)
                    WHERE c.guard IS NULL OR riposte_revision(r.value) = int8send(0);
            END IF;
            IF NOT FOUND THEN
                RAISE SQLSTATE 'RP001';
            ELSIF coalesce(c.value, '') = '' THEN
                DELETE FROM riposte_records WHERE key = c.key AND length(value) = 0;
            END IF;
        END LOOP;
        RETURN true;
    EXCEPTION WHEN SQLSTATE 'RP001' THEN
        UPDATE riposte_writers SET applied = false WHERE id = writer;
        RETURN false;
    END;
END
$$;
