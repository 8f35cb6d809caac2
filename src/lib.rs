#![allow(dead_code, unused_imports)]
mod beeb;
mod engine;
mod puzzles;
mod words;
