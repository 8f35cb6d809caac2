//! The BASIC prompt, its files, its X-ray and the article's disc.

mod disc;
mod files;
mod language;
mod listings;
mod noise;
mod typing;
mod xray;
