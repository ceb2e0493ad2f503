//! The outlines of digits and letters, from a folder with a folder for each family of fonts.

use std::collections::BTreeMap;
use std::path::{Path as FilePath, PathBuf};

use anyhow::{Context, ensure};
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::dice::Dice;

const DIGIT_NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// How the names of a digit's other forms end, such as those of an open 4 or an old-style 3.
const OTHER_FORMS: [&str; 8] = ["alt", "cv0", "cv1", "ss01", "osf", "onum", "oldstyle", "open"];
/// Words in the names of fonts in which no puzzle is set.
const UNSUITED: [&str; 7] = ["outline", "stencil", "hairline", "thin", "guides", "chorus", "math"];
/// The letters of large Sudokus that look like no digit.
const LETTERS: &str = "ACDEFHKMNPRXW?";

/// Outlines centred on the origin, in units of the height of the font's 8.
pub struct Font {
    /// The forms of each digit from 0, the usual one first.
    digits: Vec<Vec<Path>>,
    pub letters: Vec<Path>,
    /// All else that variants and their captions need, as far as the font has it.
    others: BTreeMap<char, Path>,
}

pub struct Fonts(Vec<Vec<Font>>);

impl Fonts {
    pub fn load(folder: &FilePath) -> anyhow::Result<Self> {
        let mut families = Vec::new();
        for family in entries(folder)? {
            let mut fonts = Vec::new();
            for file in font_files(&family)? {
                fonts.extend(Font::parse(&std::fs::read(file)?));
            }
            ensure!(!fonts.is_empty(), "{} holds no upright font", family.display());
            families.push(fonts);
        }
        ensure!(!families.is_empty(), "{} holds no fonts", folder.display());
        Ok(Self(families))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Half of the time all families are as likely; otherwise the larger ones are favoured.
    pub fn pick(&self, dice: &mut Dice) -> &Font {
        let (one, other) = (dice.pick(&self.0), dice.pick(&self.0));
        let family = if dice.chance(0.5) && other.len() > one.len() { other } else { one };
        dice.pick(family)
    }
}

impl Font {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let face = Face::parse(bytes, 0).ok().filter(|face| !face.is_italic())?;
        let height = f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.height());
        let outline = |glyph| {
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(glyph, &mut pen)?;
            centred(pen.0.finish()?.transform(Transform::from_scale(1.0 / height, -1.0 / height))?)
        };
        let character = |character| outline(face.glyph_index(character)?);
        let usual = ('0'..='9').map(|digit| Some(vec![character(digit)?]));
        let mut digits: Vec<Vec<Path>> = usual.collect::<Option<_>>()?;
        for glyph in (0..face.number_of_glyphs()).map(GlyphId) {
            if let Some(digit) = face.glyph_name(glyph).and_then(other_form_of) {
                let full_size = |path: &Path| (0.65..1.2).contains(&path.bounds().height());
                digits[digit].extend(outline(glyph).filter(full_size));
            }
        }
        let others = ('!'..='z').chain(['×', '÷']).filter_map(|it| Some((it, character(it)?)));
        let letters = LETTERS.chars().map(character).collect::<Option<_>>()?;
        Some(Self { digits, letters, others: others.collect() })
    }

    pub fn character(&self, character: char, dice: &mut Dice) -> Option<&Path> {
        match character.to_digit(10) {
            Some(digit) if dice.chance(0.3) => Some(self.digit(digit as usize, dice)),
            _ => self.others.get(&character),
        }
    }

    pub fn digit(&self, digit: usize, dice: &mut Dice) -> &Path {
        let forms = &self.digits[digit];
        if dice.chance(0.5) { &forms[0] } else { dice.pick(forms) }
    }
}

fn other_form_of(name: &str) -> Option<usize> {
    let (stem, ending) = name.split_once('.')?;
    let digit = DIGIT_NAMES.iter().position(|&name| name == stem)?;
    OTHER_FORMS.iter().any(|form| ending.starts_with(form)).then_some(digit)
}

fn centred(path: Path) -> Option<Path> {
    let bounds = path.bounds();
    let (x, y) = (bounds.left() + bounds.right(), bounds.top() + bounds.bottom());
    path.transform(Transform::from_translate(-x / 2.0, -y / 2.0))
}

/// In order, so that a seed means the same everywhere.
fn entries(folder: &FilePath) -> anyhow::Result<Vec<PathBuf>> {
    let listing = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn font_files(folder: &FilePath) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in entries(folder)?.into_iter().filter(|path| !path.is_symlink()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_font = name.ends_with(".ttf") || name.ends_with(".otf");
        if path.is_dir() {
            files.extend(font_files(&path)?);
        } else if is_font && !UNSUITED.iter().any(|word| name.contains(word)) {
            files.push(path);
        }
    }
    Ok(files)
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
