//! The magazine and the puzzles' programs, driven by key scripts.

mod challenge;
mod first_minutes;
mod gallery;
mod lessons;
mod magazine;
mod moments;
mod playing;
mod saving;
mod searching;
