//! Reads the profiles and the campaign with the readers that any user's files go through, so that
//! a faulty one stops the build, and writes them as compact data for `built_in.rs`.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    #[cfg(feature = "host")]
    if let Err(error) = data::write() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "host")]
mod data {
    use std::error::Error;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use cldc::Named;
    use formats::{NamedText, Stages, read_catalogue, read_folder, read_profile};
    use game::Difficulty;
    use game::campaign::FOLDER;

    type Result<T> = std::result::Result<T, Box<dyn Error>>;

    pub fn write() -> Result<()> {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let profiles = profiles()?;
        let mut catalogue = read_catalogue(&fs::read_to_string("profiles/catalogue.csv")?)?;
        catalogue.retain(|(id, ..)| profiles.iter().all(|(known, ..)| known != id));
        fs::write(out.join("profiles"), postcard::to_allocvec(&profiles)?)?;
        fs::write(out.join("catalogue"), postcard::to_allocvec(&catalogue)?)?;
        let files: Vec<_> = read(FOLDER)?.into_iter().map(without_comments).collect();
        let stages = Stages::check(&files);
        fs::write(
            out.join("campaign-files"),
            postcard::to_allocvec(stages.sources())?,
        )?;
        for &difficulty in Difficulty::ALL {
            let campaign = stages.campaign(difficulty);
            let campaign = campaign.map_err(|error| format!("{FOLDER}/{error}"))?;
            fs::write(
                out.join(difficulty.name()),
                postcard::to_allocvec(&campaign)?,
            )?;
        }
        Ok(())
    }

    /// Each one's id and text.
    fn profiles() -> Result<Vec<(String, String)>> {
        let mut profiles = Vec::new();
        for (name, text) in read("profiles")? {
            read_profile(&text).map_err(|error| format!("profiles/{name}:{error}"))?;
            profiles.push((name.replace(".toml", ""), text));
        }
        Ok(profiles)
    }

    fn read(folder: &str) -> Result<Vec<NamedText>> {
        println!("cargo::rerun-if-changed={folder}");
        let files = read_folder(Path::new(folder));
        Ok(files.map_err(|(path, error)| format!("{}: {error}", path.display()))?)
    }

    /// The text travels in the download and in every replay. Its lines keep their numbers, for errors.
    /// A `#` in a name would leave its quotes open, and so stop the build.
    fn without_comments((path, text): NamedText) -> NamedText {
        let code = text.lines().flat_map(|line| line.split('#').next());
        let lines: Vec<_> = code.map(str::trim_end).collect();
        (path, lines.join("\n"))
    }
}
