//! The Samedoku browser app.

pub mod browser;
pub mod components;
pub mod state;

mod app;
mod pages;

/// Replaces the page's loading shape with the app.
pub fn start() {
    browser::double_click::drop_second_clicks();
    browser::focus::watch();
    browser::session::begin();
    browser::scrolling::watch();
    browser::address::watch();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
