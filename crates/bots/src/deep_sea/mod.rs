//! Divers for Deep Sea Adventure.
