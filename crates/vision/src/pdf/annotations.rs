//! What is laid on a page: links, form fields, notes and stamps.

use hayro::hayro_interpret::RectExt;
use hayro::hayro_syntax::object::{self, Array, Dict, Name, ObjectIdentifier};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, Rect};

use super::content;
use super::text::decoded;

/// The flags of an annotation that is not shown.
const HIDDEN: u32 = 1 << 1 | 1 << 5;
/// The flag of a field that cannot be changed.
const READ_ONLY: u32 = 1;
/// A field inherits from so many others at most.
const MOST_ANCESTORS: usize = 16;

#[derive(Default)]
pub struct Annotations {
    pub links: Vec<(Rect, String)>,
    pub fields: Vec<Field>,
    /// Whether there are notes, shapes or stamps, and drawing them all would show none that is
    /// hidden. The renderer does not heed an annotation's layer.
    pub are_worth_drawing: bool,
}

/// A field for text, or for a choice.
pub struct Field {
    pub bounds: Rect,
    /// The digits that it holds, and that it holds when the form is reset.
    pub value: Option<u8>,
    pub default: Option<u8>,
    pub is_fixed: bool,
    /// The commands that set its font and colour.
    pub style: String,
}

impl Annotations {
    /// `transform` leads from the PDF's coordinates to those that are wanted.
    pub fn of(page: &Page<'_>, transform: Affine) -> Self {
        let (mut all, mut has_hidden_layer) = (Self::default(), false);
        let Some(annotations) = page.raw().get::<Array<'_>>("Annots") else { return all };
        for annotation in annotations.raw_iter().filter_map(|item| dictionary(page, item)) {
            let Some(bounds) = annotation.get::<object::Rect>("Rect") else { continue };
            let bounds = transform.transform_rect_bbox(bounds.to_kurbo());
            if annotation.get::<u32>("F").unwrap_or(0) & HIDDEN != 0 {
                continue;
            }
            if annotation.get_ref("OC").is_some_and(|layer| is_off(page, layer.into())) {
                has_hidden_layer = true;
                continue;
            }
            let action = annotation.get::<Dict<'_>>("A");
            let address = action.and_then(|action| action.get::<object::String<'_>>("URI"));
            all.links.extend(address.map(|address| (bounds, decoded(&address))));
            match annotation.get::<Name<'_>>("Subtype").as_deref() {
                Some(b"Widget") => all.fields.push(Field::of(&annotation, bounds)),
                Some(
                    b"Stamp" | b"FreeText" | b"Square" | b"Circle" | b"Polygon" | b"Watermark",
                ) => {
                    all.are_worth_drawing = true;
                }
                _ => {}
            }
        }
        all.are_worth_drawing &= !has_hidden_layer;
        all
    }
}

impl Field {
    fn of(widget: &Dict<'_>, bounds: Rect) -> Self {
        let line = std::iter::successors(Some(widget.clone()), |field| field.get("Parent"));
        let line: Vec<Dict<'_>> = line.take(MOST_ANCESTORS).collect();
        let text = |key: &str| {
            line.iter()
                .find_map(|field| field.get::<object::String<'_>>(key))
                .map(|it| decoded(&it))
        };
        let digit = |key| content::digit(text(key)?.trim().parse().ok()?).filter(|&it| it != 0);
        let flags = line.iter().find_map(|field| field.get::<u32>("Ff")).unwrap_or(0);
        Self {
            bounds,
            value: digit("V"),
            default: digit("DV"),
            is_fixed: flags & READ_ONLY != 0,
            style: text("DA").unwrap_or_default(),
        }
    }
}

/// An item of a list, which may be missing without ending the list.
fn dictionary<'a>(page: &Page<'a>, item: object::MaybeRef<object::Object<'a>>) -> Option<Dict<'a>> {
    match item {
        object::MaybeRef::Ref(reference) => page.xref().get(reference.into()),
        object::MaybeRef::NotRef(object) => object.into_dict(),
    }
}

/// Whether a layer is hidden when the file opens. One that stands for several is if they all are.
fn is_off(page: &Page<'_>, layer: ObjectIdentifier) -> bool {
    let xref = page.xref();
    let root = xref.get::<Dict<'_>>(xref.root_id());
    let view = root.and_then(|root| root.get::<Dict<'_>>("OCProperties")?.get::<Dict<'_>>("D"));
    let Some(view) = view else { return false };
    let listed = |holder: &Dict<'_>, key: &str| -> Vec<ObjectIdentifier> {
        match holder.get::<Array<'_>>(key) {
            Some(list) => {
                list.raw_iter().filter_map(|it| it.as_obj_ref()).map(Into::into).collect()
            }
            None => holder.get_ref(key).map(Into::into).into_iter().collect(),
        }
    };
    let mut members = xref.get(layer).map(|layer| listed(&layer, "OCGs")).unwrap_or_default();
    if members.is_empty() {
        members.push(layer);
    }
    let starts_off = view.get::<Name<'_>>("BaseState").as_deref() == Some(b"OFF");
    let (off, on) = (listed(&view, "OFF"), listed(&view, "ON"));
    members.iter().all(|member| off.contains(member) || starts_off && !on.contains(member))
}
