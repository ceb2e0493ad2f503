//! The site is two programs, so that the first verdict does not wait for the other pages' code.
//!
//! Each draws into an element of its own, and holds the state of its pages, so that none is lost by
//! a visit to another. They share nothing but the address.

pub mod first;
pub mod further;
