//! Making files for the user a piece at a time, so that none is ever in memory whole.

use std::cell::RefCell;

use js_sys::{Array, Date, Uint8Array};
use samedoku_library::{Error, Timestamp};
use web_sys::{Blob, BlobPropertyBag, Url};

use super::indexed::failure;
use super::protocol::Reply;
use crate::job::Stop;

thread_local! {
    static OFFERED_URL: RefCell<String> = RefCell::default();
}

/// A file that the browser holds while it grows.
#[derive(Default)]
pub struct Download {
    pieces: Array,
    /// What the page should say of it.
    pub remark: Option<String>,
}

impl Download {
    pub fn push(&self, bytes: &[u8]) -> Result<(), Error> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.pieces.push(&piece.map_err(failure)?.into());
        Ok(())
    }

    pub fn offer(self, name: String, media_type: &str) -> Result<Reply, Stop> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let file = Blob::new_with_blob_sequence_and_options(&self.pieces, &options)?;
        let url = Url::create_object_url_with_blob(&file)?;
        Url::revoke_object_url(&OFFERED_URL.replace(url.clone()))?;
        Ok(Reply::File { name, url, remark: self.remark })
    }
}

/// The user's date at some moment, as 2031-01-09.
pub fn local_date(moment: Timestamp) -> String {
    let date = Date::new(&(moment as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
