//! The pictures of a document, each once for each way in which it is cropped.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use data_encoding::BASE64_MIME;

use super::archives::Zip;
use super::package::{self, has_ending, resolve};
use super::part::{ContainerPart, Content};
use crate::batch::FileStanding;
use crate::cause::Cause;
use crate::crop::Crop;
use crate::markup::{Picture, PictureSource, Targets};

const ENDINGS: [&str; 9] = ["png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "svg"];
/// What Windows makes of a pasted table or drawing.
const METAFILES: [&str; 4] = ["emf", "wmf", "emz", "wmz"];
/// A picture's size and resolution stand within so many bytes.
const HEADER_BYTES: u64 = 1 << 20;

/// A part that is made only when it is reached.
pub type Planned = Box<dyn FnOnce() -> ContainerPart + Send>;

pub struct Gallery {
    zip: Zip,
    /// The files that a page refers to, whether it shows them or not.
    mentioned: HashSet<String>,
    taken: HashSet<(String, Crop)>,
    inline: usize,
}

impl Gallery {
    pub fn new(zip: &Zip) -> Self {
        Self { zip: zip.clone(), mentioned: HashSet::new(), taken: HashSet::new(), inline: 0 }
    }

    /// The part for a picture on this page, unless it is not shown or has been taken.
    pub fn take(&mut self, picture: Picture, page: &str, targets: &Targets) -> Option<Planned> {
        let bytes = match picture.source {
            PictureSource::Svg(text) => text.into_bytes(),
            PictureSource::Reference(address) if address.starts_with("data:") => {
                let (_, data) = address.split_once("base64,")?;
                BASE64_MIME.decode(data.replace(' ', "").as_bytes()).ok()?
            }
            PictureSource::Reference(reference) => {
                let name = resolve(page, targets.get(&reference).unwrap_or(&reference));
                let index = self.zip.find(&name)?;
                self.mentioned.insert(name.clone());
                let crop = picture.cut.crop(|| {
                    let mut start = Vec::new();
                    // A fault is told when the whole file is read.
                    let _ = self
                        .zip
                        .open(index)
                        .map(|file| file.take(HEADER_BYTES).read_to_end(&mut start));
                    start
                });
                return picture.is_shown.then(|| self.file(name, crop))?;
            }
        };
        self.inline += usize::from(picture.is_shown);
        let name = format!("{page}/picture {}", self.inline);
        let content = Ok(Content::Bytes(Box::new(Cursor::new(bytes))));
        let part = ContainerPart::new(Some(name), FileStanding::Embedded, content);
        picture.is_shown.then(|| Box::new(|| part) as Planned)
    }

    pub fn file(&mut self, name: String, crop: Crop) -> Option<Planned> {
        self.mentioned.insert(name.clone());
        let mut zip = self.taken.insert((name.clone(), crop)).then(|| self.zip.clone())?;
        Some(Box::new(move || {
            let content = if has_ending(&name, &METAFILES) {
                Err(Cause::NotText(
                    "a Windows metafile, which is not read; save the document as a PDF",
                ))
            } else {
                package::open(&mut zip, &name).map(Content::Bytes)
            };
            ContainerPart {
                crop,
                ..ContainerPart::new(Some(name), FileStanding::Embedded, content)
            }
        }))
    }

    /// The pictures that no page was seen to place, such as a cover, a background or one in a cell.
    pub fn rest(mut self) -> Vec<Planned> {
        let mut names: Vec<String> = self.zip.files().into_iter().map(|(_, name)| name).collect();
        names.retain(|name| {
            has_ending(name, &ENDINGS)
                && !name.to_ascii_lowercase().contains("thumbnail")
                && !self.mentioned.contains(name)
        });
        names.into_iter().filter_map(|name| self.file(name, Crop::default())).collect()
    }
}
