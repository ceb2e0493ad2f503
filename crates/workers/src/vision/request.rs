use samedoku_formats::import::Crop;
use samedoku_formats::pages::{PageEvent, PdfOptions};
use samedoku_puzzle::Record;
use serde::{Deserialize, Serialize};

/// The corners of a grid, each as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

/// A question about the file whose blob is attached.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// What do its pages hold, from this one on?
    Pages { first: usize, options: PdfOptions, crop: Crop },
    /// What puzzle stands between these corners of the picture?
    Within(Corners),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Pages(PageEvent),
    /// The puzzle, or why there is none.
    Within(Result<Record, String>),
}

impl Request {
    /// The name of the `vision` worker's one job.
    pub const JOB: &str = "look";
}
