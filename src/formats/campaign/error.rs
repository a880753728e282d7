//! What is wrong with a campaign, and where.

use std::fmt;

use crate::Error;

/// It prints as `file:line:column: cause`, or with as much of that as there is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CampaignError {
    /// `file` is a path within the campaign's folder, as below.
    InFile {
        file: String,
        error: Error,
    },
    Missing {
        file: String,
    },
    /// This file is one too many, or too large.
    OverLimit {
        file: String,
    },
    /// It has no stages, or more than 99.
    StageCount,
    /// The campaign is not at fault: this build has no XML reader.
    NeedsWorkshop,
}

impl fmt::Display for CampaignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InFile { file, error } => write!(f, "{file}:{error}"),
            Self::Missing { file } => write!(f, "{file} is missing"),
            Self::OverLimit { file } => write!(
                f,
                "{file:.120} takes the campaign past its limit of {} files or 2 MB",
                super::MAX_FILES
            ),
            Self::StageCount => {
                f.write_str("*/stage.toml: a campaign must have from 1 to 99 stages")
            }
            Self::NeedsWorkshop => f.write_str("it has BulletML in it, which the Bench page opens"),
        }
    }
}

impl std::error::Error for CampaignError {}

#[cfg(test)]
mod tests {
    use game::{Difficulty, tiny_campaign};

    use super::*;
    use crate::read_campaign;

    #[test]
    fn a_fault_has_its_file_line_and_column_as_fields() {
        let sources = tiny_campaign::sources("[[barrage]]\ncount = 0");
        let Err(CampaignError::InFile { file, error }) = read_campaign(sources, Difficulty::Easy)
        else {
            panic!("it has no place");
        };
        assert_eq!(file, "1-one/attack.toml");
        assert_eq!([error.line(), error.column()], [2, 9]);
    }
}
