//! Argon2id, on a fixed number of threads: each hash takes 19 MiB, so a burst must queue.

use std::sync::{Arc, Mutex, mpsc};

use argon2::password_hash::phc::PasswordHash;
use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use tokio::sync::oneshot;

use crate::http::{ApiError, ApiResult};

const THREADS: usize = 2;
const QUEUE: usize = 256;
const MIN_CHARACTERS: usize = 8;
const MAX_CHARACTERS: usize = 256;

type Job = Box<dyn FnOnce() + Send>;

pub(crate) struct Hasher(mpsc::SyncSender<Job>);

impl Hasher {
    pub fn start() -> Self {
        let (sender, jobs) = mpsc::sync_channel::<Job>(QUEUE);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..THREADS {
            let jobs = jobs.clone();
            let next = move || jobs.lock().ok()?.recv().ok();
            std::thread::spawn(move || std::iter::from_fn(next).for_each(|job| job()));
        }
        Self(sender)
    }

    pub(super) async fn hash(&self, password: NewPassword) -> ApiResult<String> {
        let hash =
            self.run(move || Argon2::default().hash_password(password.0.as_bytes()).map(|hash| hash.to_string()));
        hash.await?.map_err(ApiError::internal)
    }

    /// Does the same work with no hash, so that timing does not tell which names exist.
    pub(super) async fn verify(&self, password: String, hash: Option<String>) -> ApiResult<bool> {
        self.run(move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            None => {
                let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
                false
            }
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> ApiResult<T> {
        let (sender, result) = oneshot::channel();
        self.0.try_send(Box::new(move || drop(sender.send(work())))).map_err(|_| ApiError::Busy)?;
        result.await.map_err(ApiError::internal)
    }
}

pub(super) struct NewPassword(String);

impl NewPassword {
    pub fn new(password: String) -> ApiResult<Self> {
        if (MIN_CHARACTERS..=MAX_CHARACTERS).contains(&password.chars().count()) {
            Ok(Self(password))
        } else {
            Err(ApiError::Invalid(format!("A password has {MIN_CHARACTERS} to {MAX_CHARACTERS} characters.")))
        }
    }
}
