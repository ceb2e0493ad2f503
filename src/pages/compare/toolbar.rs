//! The buttons that act on both grids.

use samedoku_puzzle::{Both, Role};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::intake::role_in_focus;
use crate::browser::fresh_seed;
use crate::browser::store::{Handle, PageProps};
use crate::browser::undo_keys::use_undo_keys;
use crate::components::button::Button;
use crate::components::undo_buttons::UndoButtons;
use crate::state::compare::CompareState;
use crate::state::compare::action::Action;
use crate::state::compare::examples::{self, EXAMPLES};
use crate::state::history::Direction;

#[component]
pub fn Toolbar(PageProps { store }: &PageProps<CompareState>) -> Html {
    let shown = examples::number_of(Both::from_fn(|role| store.version().puzzle(role)));
    let menu = use_node_ref();
    // Once the user has chosen, an option's `selected` attribute has no say.
    use_effect_with((menu.clone(), shown), |(menu, shown)| {
        if let Some(menu) = menu.cast::<HtmlSelectElement>() {
            menu.set_selected_index(shown.map_or(0, |number| number as i32 + 1));
        }
    });
    let onchange = store.on_some(|event: Event| {
        let menu: HtmlSelectElement = event.target_unchecked_into();
        usize::try_from(menu.selected_index() - 1).ok().map(Action::Example)
    });
    html! {
        <div class="toolbar editing">
            <Button onclick={store.on(|_| Action::Swap)}>{ "Swap" }</Button>
            <Button
                enabled={!store.version().puzzle(Role::Original).is_empty()}
                onclick={store.on(|_| Action::Disguise { seed: fresh_seed() })}
            >{ "Disguise" }</Button>
            <select ref={menu} aria-label="Load an example" {onchange}>
                <option disabled=true>{ "Load an example" }</option>
                for (name, _) in EXAMPLES {
                    <option>{ name }</option>
                }
            </select>
            <span class="gap" />
            <UndoButtons
                can_undo={store.can_travel(Direction::Undo)}
                can_redo={store.can_travel(Direction::Redo)}
                on_travel={store.on(travel)}
            />
        </div>
    }
}

#[hook]
pub fn use_undo_shortcuts(store: &Handle<CompareState>) {
    use_undo_keys(store.on(travel));
}

fn travel(direction: Direction) -> Action {
    Action::Travel { direction, is_in_grid: role_in_focus().is_some() }
}
