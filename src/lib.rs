//! The Samedoku browser app.
