//! Tests that run the real command on small sites. They share one binary, because linking is slow.

mod authoring;
mod claims;
mod debugger;
mod faults;
mod grade;
mod output;
mod pages;
mod publishing;
mod support;
mod theme;
mod variants;
