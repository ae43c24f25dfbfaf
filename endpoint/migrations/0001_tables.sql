-- Times are seconds since 1970, and days are whole days since then, in UTC.

CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    invite_code TEXT NOT NULL UNIQUE,
    -- Cleared once the inviter is paid. Not a foreign key: deleting an inviter would then lock
    -- the two accounts in the opposite order to paying one.
    unpaid_inviter TEXT,
    created_at BIGINT NOT NULL,
    balance BIGINT NOT NULL DEFAULT 0 CHECK (balance >= 0),
    entries BIGINT NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX accounts_by_name ON accounts (lower(name));

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account_id);

CREATE TABLE ledger (
    account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number BIGINT NOT NULL,
    idempotency_key TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    amount BIGINT NOT NULL,
    balance BIGINT NOT NULL CHECK (balance >= 0),
    at BIGINT NOT NULL,
    PRIMARY KEY (account_id, number),
    UNIQUE (account_id, idempotency_key)
);
CREATE INDEX ledger_by_time ON ledger (account_id, kind, at);

CREATE TABLE progress (
    account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    document TEXT NOT NULL
);

-- Questions that are paid for and not yet answered.
CREATE TABLE open_questions (
    account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    idempotency_key TEXT NOT NULL,
    price BIGINT NOT NULL,
    day BIGINT NOT NULL,
    reserved_tokens BIGINT NOT NULL,
    lease_ends_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, idempotency_key)
);

CREATE TABLE provider_spending (
    day BIGINT PRIMARY KEY,
    tokens BIGINT NOT NULL
);

CREATE TABLE rate_limits (
    bucket TEXT PRIMARY KEY,
    hits BIGINT NOT NULL,
    resets_at BIGINT NOT NULL
);
