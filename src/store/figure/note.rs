//! What a writer says and draws at one position, and how much of it there may be.

use serde::{Deserialize, Serialize};

use super::Flaw;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub(crate) step: usize,
    /// A diagram's caption. Where there is a question, it waits for the answer, as the marks do.
    #[serde(default)]
    pub(crate) comment: String,
    /// Each is a place's key, or for an arrow two of them with a hyphen between.
    #[serde(default)]
    pub(crate) marks: Vec<String>,
    #[serde(default)]
    pub(crate) odds: bool,
    #[serde(default)]
    pub(crate) question: String,
    /// To choose from. Blank ones are not offered.
    #[serde(default)]
    pub(crate) answers: Vec<String>,
    /// Counted from 1.
    pub(crate) right: Option<usize>,
}

impl Note {
    pub(crate) fn blank(step: usize) -> Self {
        Self { step, ..Self::default() }
    }

    pub(crate) fn asks(&self) -> bool {
        !self.question.trim().is_empty()
    }

    /// Adds a mark if there is room, or takes it off if it is there.
    pub(crate) fn toggle(&mut self, mark: String) {
        if self.marks.iter().any(|other| other.eq_ignore_ascii_case(&mark)) {
            self.marks.retain(|other| !other.eq_ignore_ascii_case(&mark));
        } else if self.marks.len() < Limit::Marks.most() {
            self.marks.push(mark);
        }
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        Limit::Comment.check(self.comment.chars().count())?;
        Limit::Question.check(self.question.chars().count())?;
        Limit::Marks.check(self.marks.len())?;
        Limit::Answers.check(self.answers.len())?;
        self.answers.iter().try_for_each(|answer| Limit::Answer.check(answer.chars().count()))?;
        match self.right {
            Some(right) if !(1..=self.answers.len()).contains(&right) => {
                Err(Flaw::NoSuchAnswer(self.step))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Title,
    Comment,
    Question,
    Answer,
    Answers,
    Marks,
    Notes,
}

impl Limit {
    /// Of a text, in characters.
    pub(crate) fn most(self) -> usize {
        match self {
            Self::Title => 100,
            Self::Comment => 600,
            Self::Question => 140,
            Self::Answer => 60,
            Self::Answers => 4,
            Self::Marks => 24,
            Self::Notes => 200,
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), Flaw> {
        if count > self.most() { Err(Flaw::Over(self)) } else { Ok(()) }
    }

    pub(crate) fn explain(self) -> String {
        let most = self.most();
        match self {
            Self::Title => t!("figure-limit-title", most = most),
            Self::Comment => t!("figure-limit-comment", most = most),
            Self::Question => t!("figure-limit-question", most = most),
            Self::Answer => t!("figure-limit-answer", most = most),
            Self::Answers => t!("figure-limit-answers", most = most),
            Self::Marks => t!("figure-limit-marks", most = most),
            Self::Notes => t!("figure-limit-notes", most = most),
        }
    }
}
