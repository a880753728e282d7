use std::collections::BTreeSet;

use cldc::Named;
use handset::lcd::{Face, Font};

use super::*;
use crate::fixture::shipped;
use crate::{Difficulty, Rider};

const CHINESE: &str = include_str!("zh.txt");

/// With solid squares for glyphs, which take the same room as the real ones.
pub fn chinese() -> Language {
    let characters: BTreeSet<_> = CHINESE.chars().filter(|&it| it > '↓').collect();
    let rows = vec![u16::MAX; characters.len() * Ideographs::SIZES.iter().sum::<usize>()];
    let ideographs = Ideographs {
        characters: Vec::from_iter(characters).leak(),
        rows: rows.leak(),
    };
    Language::read(CHINESE, ideographs)
}

#[test]
fn chinese_has_every_phrase_and_name_once_and_nothing_else() {
    let campaign = shipped::campaign(Difficulty::Normal);
    let acts = campaign.stages.iter().flat_map(|it| &it.acts);
    let wanted: BTreeSet<_> = (ALL.iter().map(|it| it.0))
        .chain(Difficulty::ALL.iter().map(|it| it.label()))
        .chain(Rider::ALL.iter().map(|it| it.label()))
        .chain(
            campaign
                .scenes()
                .chain(campaign.scene("campaign"))
                .map(|it| it.name),
        )
        .chain(campaign.stages.iter().map(|it| &*it.verse))
        .chain(acts.filter_map(|it| Some(&*it.boss()?.name)))
        .collect();
    let found: Vec<_> = chinese().entries.iter().map(|it| it.0).collect();
    assert_eq!(found, Vec::from_iter(wanted));
}

#[test]
fn a_translation_has_the_same_values_as_its_phrase() {
    let places =
        |text: &str| BTreeSet::from_iter(text.split('{').skip(1).map(|it| it.as_bytes()[0]));
    for (english, chinese) in chinese().entries {
        assert_eq!(places(english), places(chinese), "{english}");
    }
}

#[test]
fn values_go_where_each_language_puts_them() {
    let said = [Language::default(), chinese()].map(|it| it.fill(SIGN_ONE, &[&7, &"X"]));
    assert!(said[0].starts_with("For 7 on X.") && said[1].starts_with("X难度7分"));
}

#[test]
fn chinese_breaks_between_characters_but_not_before_a_stop() {
    let mut font = Font::bake(Face::Regular, 1);
    font.ideographs = chinese().ideographs;
    let lines: Vec<_> = font.wrap("只练一招。整关练习。", 40).collect();
    assert_eq!(lines, ["只练一", "招。整关", "练习。"]);
}
