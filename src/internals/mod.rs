//! Entry points for this project's own benchmarks and fuzz targets. They may change in any release.

pub mod measure;
pub mod readers;
