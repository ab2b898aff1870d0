//! Hashes, signatures, and the secrets that one device has in one room.

use std::iter::successors;

use k256::schnorr::{self, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::wire;

pub(crate) type Hash = [u8; 32];

/// The most turns that a device can play in a game: about twice what any game allows.
const CHAIN_LINKS: usize = 1024;

/// `purpose` keeps a hash or signature that was made for one thing from serving for another.
pub(crate) fn hash(purpose: &str, value: &impl Serialize) -> Hash {
    sha256(&wire::to_bytes(&("tidetable", purpose, value)))
}

pub(crate) fn sha256(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

/// A link of a hash chain, then each that was revealed before it, and on to the commitment.
pub(crate) fn links_back_from(link: Hash) -> impl Iterator<Item = Hash> {
    successors(Some(link), |link| Some(sha256(link)))
}

/// A device's public key (BIP-340).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key(pub(crate) [u8; 32]);

/// In halves, since serde stops at arrays of 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature(pub(crate) [[u8; 32]; 2]);

impl Key {
    pub(crate) fn has_signed(&self, digest: &Hash, signature: &Signature) -> bool {
        let verify = || {
            let signature = schnorr::Signature::from_slice(signature.0.as_flattened())?;
            VerifyingKey::from_slice(&self.0)?.verify_raw(digest, &signature)
        };
        verify().is_ok()
    }
}

/// All that follows from a device's seed.
#[derive(Clone)]
pub(crate) struct Identity {
    seed: Hash,
    signer: SigningKey,
}

impl Identity {
    pub(crate) fn new(seed: Hash) -> Self {
        // One hash in 2^128 is no key.
        let mut secret = hash("signing key", &seed);
        loop {
            match SigningKey::from_slice(&secret) {
                Ok(signer) => return Self { seed, signer },
                Err(_) => secret = sha256(&secret),
            }
        }
    }

    pub(crate) fn key(&self) -> Key {
        Key(self.signer.verifying_key().to_bytes().into())
    }

    pub(crate) fn sign(&self, digest: &Hash) -> Signature {
        let mut signature = Signature::default();
        if let Ok(signed) = self.signer.sign_raw(digest, &self.secret("signing", digest)) {
            signature.0.as_flattened_mut().copy_from_slice(&signed.to_bytes());
        }
        signature
    }

    /// Bytes that nobody else can foresee, and that are the same whenever they are asked for.
    pub(crate) fn secret(&self, purpose: &str, about: &impl Serialize) -> Hash {
        hash(purpose, &(self.seed, about))
    }

    /// The link for this device's turn number `turn`, from 1, in the room's game number `game`.
    /// Link 0 is the commitment.
    pub(crate) fn link(&self, game: u32, turn: usize) -> Option<Hash> {
        links_back_from(self.secret("dice", &game)).nth(CHAIN_LINKS.checked_sub(turn)?)
    }

    pub(crate) fn commitment(&self, game: u32) -> Hash {
        self.link(game, 0).unwrap_or_default()
    }
}
