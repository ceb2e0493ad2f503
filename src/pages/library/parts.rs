//! Small pieces that the Library's views share.

use samedoku_library::{Collection, Gap, Id, NAME_CHARACTERS, Placed};
use samedoku_puzzle::Ownership;
use samedoku_render::drawing::Mark;
use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::library::Review;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::browser::store::{Handle, PageProps};
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::cause::Cause;
use crate::components::puzzle_view::PuzzleView;
use crate::components::user_text::UserText;
use crate::state::library::{Action, CollectionsAction, FocusTarget, LibraryState, Progress, View};

pub type Store = Handle<LibraryState>;
pub type Props = PageProps<LibraryState>;

/// A handler for a form that the browser should not send anywhere.
pub fn on_submit<Made: Into<Action>>(
    store: &Store,
    action: impl Fn() -> Made + 'static,
) -> Callback<SubmitEvent> {
    store.on(move |event: SubmitEvent| {
        event.prevent_default();
        action()
    })
}

/// A handler for typing in a field.
pub fn on_input<Made: Into<Action>>(
    store: &Store,
    action: impl Fn(String) -> Made + 'static,
) -> Callback<InputEvent> {
    store.on(move |event: InputEvent| action(value_of(&event)))
}

/// "2,000 puzzles · 3 set aside · public"
pub fn size_of(collection: &Collection) -> String {
    let counts = [(collection.sparse, "set aside"), (Gap::count(&collection.gaps), "skipped")];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let mut parts = vec![counted(collection.puzzles, "puzzle", "puzzles")];
    parts.extend(counts.map(|(count, what)| format!("{} {what}", grouped(count))));
    parts.extend((collection.ownership == Ownership::Public).then(|| "public".into()));
    parts.join(" · ")
}

#[derive(Properties, PartialEq)]
pub struct GapsProps {
    pub gaps: Vec<Gap>,
}

#[component]
pub fn Gaps(GapsProps { gaps }: &GapsProps) -> Html {
    html! { <ul class="small">for gap in gaps { <li><Cause text={gap.to_string()} /></li> }</ul> }
}

#[derive(Properties, PartialEq)]
pub struct ViewHeadProps {
    pub title: AttrValue,
    pub children: Html,
}

/// The top of any view but the home view.
#[component]
pub fn ViewHead(ViewHeadProps { title, children }: &ViewHeadProps) -> Html {
    html! {
        <header class="page-head">
            <a class="library-back" href={View::Home.address()}>{ "Back to the library" }</a>
            <h1>{ title }</h1>
            <p>{ children.clone() }</p>
        </header>
    }
}

#[derive(Properties, PartialEq)]
pub struct TickProps {
    /// Makes it a radio button of this set.
    #[prop_or_default]
    pub set: Option<AttrValue>,
    pub checked: bool,
    pub onchange: Callback<Event>,
    pub children: Html,
}

#[component]
pub fn Tick(TickProps { set, checked, onchange, children }: &TickProps) -> Html {
    let kind = if set.is_some() { "radio" } else { "checkbox" };
    html! {
        <label class="tick">
            <input type={kind} name={set} checked={*checked} {onchange} />
            <span>{ children.clone() }</span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps<Value: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(Value, String)>,
    pub chosen: Value,
    pub on_choose: Callback<Value>,
}

#[component]
pub fn Select<Value: Copy + PartialEq + 'static>(props: &SelectProps<Value>) -> Html {
    let values: Vec<Value> = props.options.iter().map(|&(value, _)| value).collect();
    let chosen = props.chosen;
    let (node, position) = (use_node_ref(), values.iter().position(|&value| value == chosen));
    // The `selected` attribute counts only until the user has chosen.
    use_effect({
        let node = node.clone();
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_selected_index(position.unwrap_or(0) as i32);
            }
        }
    });
    let onchange = props.on_choose.reform(move |event: Event| {
        value_of(&event)
            .parse()
            .ok()
            .and_then(|index: usize| values.get(index).copied())
            .unwrap_or(chosen)
    });
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <select ref={node} {onchange}>
                for (index, (_, label)) in props.options.iter().enumerate() {
                    <option value={index.to_string()}>{ label }</option>
                }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct NameFieldProps {
    pub name: AttrValue,
    pub on_type: Callback<String>,
    #[prop_or_default]
    pub required: bool,
}

#[component]
pub fn NameField(NameFieldProps { name, on_type, required }: &NameFieldProps) -> Html {
    html! {
        <label class="field">
            <span>{ "Name" }</span>
            <input
                id={FocusTarget::FirstField.id()}
                type="text"
                maxlength={NAME_CHARACTERS.to_string()}
                value={name}
                required={*required}
                oninput={on_type.reform(|event: InputEvent| value_of(&event))}
            />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct ReviewButtonProps {
    pub store: Store,
    pub collection: Id,
}

/// Leads through those puzzles of a collection that ask for a look, if it has any.
#[component]
pub fn ReviewButton(&ReviewButtonProps { ref store, collection }: &ReviewButtonProps) -> Html {
    let doubtful = store.shared.collection(collection).map_or(0, |collection| collection.doubtful);
    anchored(html! {
        if doubtful > 0 {
            <Button onclick={store.on(move |_| CollectionsAction::Review(Review::NextDoubtful(collection, 0)))}>
                { format!("Check {}", counted(doubtful, "doubtful puzzle", "doubtful puzzles")) }
            </Button>
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct ProgressBarProps {
    pub progress: Progress,
    /// Stands in the place of the percentage.
    #[prop_or_default]
    pub page: Option<String>,
}

#[component]
pub fn ProgressBar(
    &ProgressBarProps { progress: (stage, percent), ref page }: &ProgressBarProps,
) -> Html {
    html! {
        <div class="library-progress">
            <span>{ stage.label() }</span>
            <span>{ page.clone().unwrap_or_else(|| format!("{percent}%")) }</span>
            <progress max="100" value={percent.to_string()} aria-label={stage.label()} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PuzzleCardProps {
    pub placed: Placed,
    /// The cells in which it differs from its match.
    #[prop_or_default]
    pub differing: Vec<usize>,
    /// Ends the caption.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PuzzleCard(PuzzleCardProps { placed, differing, children }: &PuzzleCardProps) -> Html {
    let marks: Vec<_> = differing.iter().map(|&cell| (cell, Mark::Differing)).collect();
    html! {
        <figure class="library-card">
            <div><PuzzleView puzzle={placed.record.puzzle().clone()} {marks} /></div>
            <figcaption>
                <strong><UserText text={placed.title()} /></strong>
                for line in placed.caption() {
                    <p><UserText text={line} /></p>
                }
                if let Some(badge) = placed.badge() {
                    <p class="library-badge">{ badge }</p>
                }
                if !placed.record.warnings().is_empty() {
                    <details class="library-warnings">
                        <summary>{ counted(placed.record.warnings().len(), "warning", "warnings") }</summary>
                        for warning in placed.record.warnings() {
                            <p><UserText text={warning.to_string()} /></p>
                        }
                    </details>
                }
                { children.clone() }
            </figcaption>
        </figure>
    }
}
