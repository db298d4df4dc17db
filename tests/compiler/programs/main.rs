//! Programs that are written here, and then compiled and run.

mod manual;
#[path = "../../library/common/oracle.rs"]
#[expect(dead_code, reason = "the written programs use the rest")]
mod oracle;
mod systems;
mod tables;
