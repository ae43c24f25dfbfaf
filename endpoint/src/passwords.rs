//! Argon2id, on a fixed number of threads: each hash takes 19 MiB, so a burst must queue.

use std::sync::{Arc, Mutex, mpsc};

use anyhow::{Context, Result};
use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, Version};
use tokio::sync::oneshot;

use crate::error::{ApiError, ApiResult};

const THREADS: usize = 2;
const QUEUE: usize = 256;
const MIN_CHARACTERS: usize = 8;
const MAX_CHARACTERS: usize = 256;

type Job = Box<dyn FnOnce(&mut Workspace) + Send>;

pub(crate) struct Hasher(mpsc::SyncSender<Job>);

impl Hasher {
    pub fn start() -> Self {
        let (sender, jobs) = mpsc::sync_channel::<Job>(QUEUE);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..THREADS {
            let jobs = jobs.clone();
            let next = move || jobs.lock().ok()?.recv().ok();
            let mut workspace = Workspace::default();
            std::thread::spawn(move || std::iter::from_fn(next).for_each(|job| job(&mut workspace)));
        }
        Self(sender)
    }

    pub async fn hash(&self, password: NewPassword) -> ApiResult<String> {
        self.run(move |workspace| workspace.hash(&password.0)).await
    }

    /// Does the same work with no hash, so that timing does not tell which names exist.
    pub async fn verify(&self, password: String, hash: Option<String>) -> ApiResult<bool> {
        self.run(move |workspace| match hash {
            Some(hash) => workspace.verify(&password, &hash),
            None => workspace.hash(&password).map(|_| false),
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> Result<T> + Send + 'static,
    ) -> ApiResult<T> {
        let (sender, result) = oneshot::channel();
        self.0.try_send(Box::new(move |workspace| drop(sender.send(work(workspace))))).map_err(|_| ApiError::Busy)?;
        result.await.map_err(ApiError::internal)?.map_err(ApiError::internal)
    }
}

/// One thread's memory. The library's own `hash_password` allocates it afresh each time, which
/// fragments glibc's heap to hundreds of megabytes.
#[derive(Default)]
struct Workspace(Vec<Block>);

impl Workspace {
    fn hash(&mut self, password: &str) -> Result<String> {
        let (salt, params) = (Salt::generate(), Params::DEFAULT);
        let hash = PasswordHash {
            algorithm: ARGON2ID_IDENT,
            version: Some(Version::V0x13.into()),
            params: (&params).try_into()?,
            hash: Some(self.derive(password, &salt, params)?),
            salt: Some(salt),
        };
        Ok(hash.to_string())
    }

    /// `Output` compares in constant time.
    fn verify(&mut self, password: &str, stored: &str) -> Result<bool> {
        let stored = PasswordHash::new(stored)?;
        let salt = stored.salt.as_ref().context("a password hash has no salt")?;
        Ok(stored.hash == Some(self.derive(password, salt, (&stored).try_into()?)?))
    }

    fn derive(&mut self, password: &str, salt: &Salt, params: Params) -> Result<Output> {
        self.0.resize(params.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        argon2.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, &mut self.0)?;
        Ok(Output::new(&output)?)
    }
}

pub(crate) struct NewPassword(String);

impl NewPassword {
    pub fn new(password: String) -> ApiResult<Self> {
        if (MIN_CHARACTERS..=MAX_CHARACTERS).contains(&password.chars().count()) {
            Ok(Self(password))
        } else {
            Err(ApiError::Invalid(format!("A password has {MIN_CHARACTERS} to {MAX_CHARACTERS} characters.")))
        }
    }
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn a_reused_workspace_agrees_with_the_library() {
        let mut workspace = Workspace::default();
        let theirs = Argon2::default().hash_password(b"first").unwrap().to_string();
        assert!(!workspace.verify("second", &theirs).unwrap());
        assert!(workspace.verify("first", &theirs).unwrap());

        let ours = workspace.hash("second").unwrap();
        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        Argon2::default().verify_password(b"second", &*ours).unwrap();
        assert_ne!(workspace.hash("second").unwrap(), ours, "each hash has its own salt");
    }
}
