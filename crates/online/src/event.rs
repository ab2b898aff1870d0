//! A device's one addressable Nostr event (NIP-01), whose content is sealed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use serde::{Deserialize, Serialize};

use crate::Invite;
use crate::keys::{Hash, Identity, Key, Signature, sha256};

pub(crate) const KIND: u16 = 37_433;
/// How long relays are asked to keep an event (NIP-40).
const KEPT_SECONDS: u64 = 30 * 24 * 3600;
const NONCE_BYTES: usize = 12;

/// The kind, the tags and the id follow from this and the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(crate) author: Key,
    pub(crate) created_at: u32,
    /// The nonce, then the ciphertext.
    pub(crate) sealed: Vec<u8>,
    pub(crate) signature: Signature,
}

/// An event as relays spell it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Json {
    pub(crate) id: String,
    pubkey: String,
    created_at: u32,
    kind: u16,
    tags: Vec<Vec<String>>,
    content: String,
    sig: String,
}

impl Event {
    pub(crate) fn seal(plain: &[u8], room: &Invite, by: &Identity, created_at: u32) -> Self {
        let author = by.key();
        // A nonce comes back only with the very same content.
        let secret = by.secret("nonce", &(created_at, sha256(plain)));
        let nonce: [u8; NONCE_BYTES] = std::array::from_fn(|index| secret[index]);
        let ciphertext =
            cipher(room).encrypt(&nonce.into(), Payload { msg: plain, aad: &author.0 });
        let sealed = [&nonce[..], &ciphertext.unwrap_or_default()].concat();
        let unsigned = Self { author, created_at, sealed, signature: Signature::default() };
        Self { signature: by.sign(&unsigned.id(room)), ..unsigned }
    }

    /// The content, if somebody with the invite sealed it for this author.
    pub(crate) fn open(&self, room: &Invite) -> Option<Vec<u8>> {
        let (&nonce, msg) = self.sealed.split_first_chunk::<NONCE_BYTES>()?;
        cipher(room).decrypt(&nonce.into(), Payload { msg, aad: &self.author.0 }).ok()
    }

    /// What the author signs.
    pub(crate) fn id(&self, room: &Invite) -> Hash {
        let (author, content) = (hex::encode(self.author.0), STANDARD.encode(&self.sealed));
        let fields = (0, author, self.created_at, KIND, self.tags(room), content);
        sha256(&serde_json::to_vec(&fields).unwrap_or_default())
    }

    fn tags(&self, room: &Invite) -> Vec<Vec<String>> {
        let expiry = u64::from(self.created_at) + KEPT_SECONDS;
        vec![vec!["d".into(), room.tag()], vec!["expiration".into(), expiry.to_string()]]
    }

    pub(crate) fn to_json(&self, room: &Invite) -> Json {
        Json {
            id: hex::encode(self.id(room)),
            pubkey: hex::encode(self.author.0),
            created_at: self.created_at,
            kind: KIND,
            tags: self.tags(room),
            content: STANDARD.encode(&self.sealed),
            sig: hex::encode(self.signature.0.as_flattened()),
        }
    }

    /// The stated id, kind and tags are not believed: the signature must fit the room's own.
    pub(crate) fn from_json(json: &Json) -> Option<Self> {
        let (mut author, mut signature) = (Key([0; 32]), Signature::default());
        hex::decode_to_slice(&json.pubkey, &mut author.0).ok()?;
        hex::decode_to_slice(&json.sig, signature.0.as_flattened_mut()).ok()?;
        let sealed = STANDARD.decode(&json.content).ok()?;
        Some(Self { author, created_at: json.created_at, sealed, signature })
    }
}

fn cipher(room: &Invite) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&room.cipher_key().into())
}
