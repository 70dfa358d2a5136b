use sha2::{Digest, Sha256};

/// A file name that stands for `content`.
pub(crate) fn digest(content: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(content)[..10])
}
