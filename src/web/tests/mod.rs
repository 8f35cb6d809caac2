//! Tests of the browser's host, with memory for its storage. The page itself is tested from `web/tests`.

mod editing;
mod files;
mod links;
mod page;
mod typing;
mod work;
