use sha2::{Digest, Sha256};

pub(crate) fn random_hex<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has a random source");
    hex::encode(bytes)
}

/// For random secrets, which are too long to guess and so need no slow hash.
pub(crate) fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// 128 random bits in groups of four, to be written down.
pub(crate) fn recovery_code() -> String {
    [(); 8].map(|()| random_hex::<2>()).join("-")
}

/// Forgives case, spaces and dashes.
pub(crate) fn recovery_digest(code: &str) -> String {
    digest(&code.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_ascii_lowercase())
}
