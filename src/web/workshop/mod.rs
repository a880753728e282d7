//! The Bench and the Lab: one run in a [`playback`], shown and costed on a [`handset_set`]. Those
//! two are for any Midlet. The other files are what the pages call, and are Kunlun's.

mod controls;
mod handset_set;
mod handsets;
mod loading;
mod pilot_run;
mod playback;
mod readings;
