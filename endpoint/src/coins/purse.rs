//! The only code that changes a balance.

use crate::app::App;
use crate::database::{Engine, Transaction};
use crate::error::{ApiError, ApiResult};

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Welcome,
    Daily,
    Invite,
    Unlock,
    Question,
    Refund,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Welcome => "welcome",
            Self::Daily => "daily",
            Self::Invite => "invite",
            Self::Unlock => "unlock",
            Self::Question => "question",
            Self::Refund => "refund",
        }
    }
}

/// A transaction that holds one account's lock, so what it reads about the account stays true
/// until it ends. Dropping it undoes everything.
pub(crate) struct Purse<'a> {
    app: &'a App,
    account: &'a str,
    pub transaction: Transaction,
    /// Read once the lock is held, so that an account's entries are in order of time.
    pub now: i64,
    balance: i64,
    entries: i64,
    appended: Vec<Kind>,
}

impl<'a> Purse<'a> {
    pub async fn open(app: &'a App, account: &'a str) -> ApiResult<Self> {
        Self::open_in(app, app.database.begin().await?, account).await?.ok_or(ApiError::SignedOut)
    }

    /// `None` if the account has been deleted.
    pub async fn open_in(app: &'a App, mut transaction: Transaction, account: &'a str) -> sqlx::Result<Option<Self>> {
        let lock = match app.database.engine {
            // The transaction has the whole database already.
            Engine::Sqlite => "SELECT balance, entries FROM accounts WHERE id = $1",
            Engine::Postgres => "SELECT balance, entries FROM accounts WHERE id = $1 FOR NO KEY UPDATE",
        };
        let row = sqlx::query_as(lock).bind(account).fetch_optional(&mut *transaction).await?;
        let now = app.clock.now();
        Ok(row.map(|(balance, entries)| Self {
            app,
            account,
            transaction,
            now,
            balance,
            entries,
            appended: Vec::new(),
        }))
    }

    /// Returns false, and changes nothing, if an entry has this key already. A trigger copies the
    /// new balance to the account.
    pub async fn append(&mut self, kind: Kind, key: &str, subject: &str, amount: i64) -> sqlx::Result<bool> {
        let (balance, number) = (self.balance + amount, self.entries + 1);
        let inserted = sqlx::query(
            "INSERT INTO ledger (account_id, number, idempotency_key, kind, subject, amount, balance, at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (account_id, idempotency_key) DO NOTHING",
        )
        .bind(self.account)
        .bind(number)
        .bind(key)
        .bind(kind.name())
        .bind(subject)
        .bind(amount)
        .bind(balance)
        .bind(self.now)
        .execute(&mut *self.transaction)
        .await?;
        if inserted.rows_affected() == 0 {
            return Ok(false);
        }
        (self.balance, self.entries) = (balance, number);
        self.appended.push(kind);
        Ok(true)
    }

    /// `max_price` is what the reader was shown.
    pub async fn spend(
        &mut self,
        kind: Kind,
        key: &str,
        subject: &str,
        price: i64,
        max_price: Option<i64>,
    ) -> ApiResult<()> {
        if max_price.is_some_and(|agreed| price > agreed) {
            Err(ApiError::PriceHigher { price })
        } else if price > self.balance {
            Err(ApiError::TooFewCoins { price, balance: self.balance })
        } else if self.append(kind, key, subject, -price).await? {
            Ok(())
        } else {
            Err(ApiError::KeyUsed)
        }
    }

    /// Returns the balance.
    pub async fn commit(self) -> sqlx::Result<i64> {
        self.transaction.commit().await?;
        for kind in self.appended {
            self.app.metrics.ledger_entry(kind.name());
        }
        Ok(self.balance)
    }
}
