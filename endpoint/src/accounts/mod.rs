//! Accounts: a name and a password, and nothing else about the reader.

mod credentials;
mod data;
mod sign_up;

pub(crate) use credentials::{change_password, recover, replace_recovery_code, sign_in};
pub(crate) use data::{delete, export, show};
pub(crate) use sign_up::sign_up;
