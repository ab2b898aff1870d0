//! What is said to a relay and by it (NIP-01).

use serde_json::{Value, json};

use crate::event::{Json, KIND};

/// The most that is read of a message. Our own are far shorter.
pub(crate) const MAX_BYTES: usize = 16_384;
/// The subscription to the room's events.
const ROOM: &str = "room";
/// The subscription that reads an event back.
const CHECK: &str = "check";

pub(super) fn listen(tag: &str) -> String {
    json!(["REQ", ROOM, { "kinds": [KIND], "#d": [tag] }]).to_string()
}

pub(super) fn publish(event: &Json) -> String {
    serde_json::to_string(&("EVENT", event)).unwrap_or_default()
}

pub(super) fn read_back(id: &str) -> String {
    json!(["REQ", CHECK, { "ids": [id] }]).to_string()
}

pub(super) fn end_read_back() -> String {
    json!(["CLOSE", CHECK]).to_string()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subscription {
    Room,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Trying again soon will not help.
    Barred,
    /// The event's time is too far from the relay's.
    Clock,
    /// A rate limit, or a fault of the relay's.
    Passing,
}

#[derive(Debug)]
pub(super) enum Message {
    Event(Subscription, Json),
    /// The stored events have all been sent.
    Listed(Subscription),
    Closed(Subscription, Refusal),
    Answer {
        id: String,
        refusal: Option<Refusal>,
    },
}

impl Message {
    pub(super) fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let mut parts = serde_json::from_str::<Vec<Value>>(text).ok()?;
        let event = parts.get_mut(2).filter(|part| part.is_object()).map(Value::take);
        let text = |index: usize| parts.get(index).and_then(Value::as_str);
        let subscription = match text(1)? {
            ROOM => Some(Subscription::Room),
            CHECK => Some(Subscription::Check),
            _ => None,
        };
        Some(match text(0)? {
            "EVENT" => Self::Event(subscription?, serde_json::from_value(event?).ok()?),
            "EOSE" => Self::Listed(subscription?),
            "CLOSED" => Self::Closed(subscription?, refusal(text(2).unwrap_or_default())),
            "OK" => {
                let reason = text(3).unwrap_or_default();
                let is_taken = parts.get(2)?.as_bool()? || reason.starts_with("duplicate");
                Self::Answer { id: text(1)?.into(), refusal: (!is_taken).then(|| refusal(reason)) }
            }
            _ => return None,
        })
    }
}

fn refusal(reason: &str) -> Refusal {
    let (prefix, words) = reason.split_once(':').unwrap_or_default();
    // Only the prefix is standard. These words cover NIP-01's example and the common relays.
    let is_about_time = ["creat", "expire", "future", "time"].iter().any(|it| words.contains(it));
    match prefix {
        "invalid" | "blocked" if is_about_time => Refusal::Clock,
        "blocked" | "pow" | "restricted" | "auth-required" => Refusal::Barred,
        _ => Refusal::Passing,
    }
}
