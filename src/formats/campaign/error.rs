//! What is wrong with a campaign, and where.

use std::fmt;

use crate::Error;

/// It prints as `file:line:column: cause`, or with as much of that as there is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CampaignError {
    /// `file` is a path within the campaign's folder, as below.
    InFile { file: String, error: Error },
    /// About a file or a folder as a whole.
    Layout { file: String, cause: String },
    /// This file is one too many, or too large.
    OverLimit { file: String },
    /// It has no stages, or more than 99.
    StageCount,
    /// The campaign is not at fault: this build has no XML reader.
    NeedsWorkshop,
}

impl CampaignError {
    /// The file or folder that it is about, if there is one.
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::InFile { file, .. } | Self::Layout { file, .. } | Self::OverLimit { file } => {
                Some(file)
            }
            Self::StageCount | Self::NeedsWorkshop => None,
        }
    }

    pub fn cause(&self) -> &str {
        match self {
            Self::InFile { error, .. } => error.cause(),
            Self::Layout { cause, .. } => cause,
            Self::OverLimit { .. } => {
                "this takes the campaign past its limit of 1024 files or 2 MB"
            }
            Self::StageCount => {
                "there must be from 1 to 99 stages, each a folder with a `stage.toml`"
            }
            Self::NeedsWorkshop => "it has BulletML in it, which the Bench page opens",
        }
    }
}

impl fmt::Display for CampaignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.file()) {
            (Self::InFile { file, error }, _) => write!(f, "{file}:{error}"),
            (_, Some(file)) => write!(f, "{file:.120}: {}", self.cause()),
            (_, None) => f.write_str(self.cause()),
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
