//! Which stages the page plays: Kunlun's, or those of a pack.

use std::rc::Rc;

use game::{Campaign, Difficulty};

use crate::built_in::built_in_campaign;

pub(super) struct PlayedStages {
    pub load: Rc<dyn Fn(Difficulty) -> Rc<Campaign>>,
    /// What the names of their save and stored runs begin with. Kunlun's have nothing.
    pub prefix: &'static str,
}

impl PlayedStages {
    pub fn built_in() -> Self {
        Self {
            load: Rc::new(built_in_campaign),
            prefix: "",
        }
    }

    #[cfg(feature = "workshop")]
    pub fn of_pack(file: &[u8]) -> Result<Self, wasm_bindgen::JsError> {
        let (id, stages) = crate::web::workshop::open_pack(file)?;
        let load =
            move |difficulty| Rc::new(stages.campaign(difficulty).expect("they have been checked"));
        Ok(Self {
            load: Rc::new(load),
            prefix: format!("kunlun.played.{id}.").leak(),
        })
    }
}
