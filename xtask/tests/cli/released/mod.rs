//! Code that the user docs of the release `2d56b91` show. It must compile unchanged, so never edit it.

mod example;
pub mod template;
