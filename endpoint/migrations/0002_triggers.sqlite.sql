-- An account follows its newest entry.

CREATE TRIGGER ledger_sets_balance AFTER INSERT ON ledger
BEGIN
    UPDATE accounts SET balance = NEW.balance, entries = NEW.number WHERE id = NEW.account_id;
END;

-- An entry never changes, and goes only with its account.

CREATE TRIGGER ledger_no_update BEFORE UPDATE ON ledger
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger
WHEN EXISTS (SELECT 1 FROM accounts WHERE id = OLD.account_id)
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
