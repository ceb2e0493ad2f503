//! Joins a page's [`Store`] to the browser: actions in, effects out after the render.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Deref;
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

use super::page_address::PageAddress;
use super::{address, focus, session};
use crate::state::route::{Page, Route};
use crate::state::store::{Effect, HistoryEntry, LONG_TEXT, Store};

/// Carries out a page's own tasks, and holds what they need, such as running jobs.
pub trait TaskRunner<S: Store>: Default + 'static {
    /// What comes of the task is sent back as actions.
    fn run(&mut self, task: S::Task, send: &Callback<S::Action>);
}

/// A page's state as it stood at one render, and the way to change it. Views take it as a property.
pub struct Handle<S: Store> {
    state: Rc<S>,
    send: Callback<S::Action>,
}

/// For a page, or a part of one that needs nothing but the state.
#[derive(Properties)]
pub struct PageProps<S: Store> {
    pub store: Handle<S>,
}

impl<S: Store> PartialEq for PageProps<S> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

/// Lets `html!` take a borrowed handle.
impl<S: Store> ImplicitClone for Handle<S> {}

impl<S: Store> Handle<S> {
    pub fn send(&self, action: impl Into<S::Action>) {
        self.send.emit(action.into());
    }

    /// A handler that makes an action of each event.
    pub fn on<Input, Action: Into<S::Action>>(
        &self,
        action: impl Fn(Input) -> Action + 'static,
    ) -> Callback<Input> {
        self.send.reform(move |input| action(input).into())
    }

    /// A handler for events of which only some are actions.
    pub fn on_some<Input, Action: Into<S::Action>>(
        &self,
        action: impl Fn(Input) -> Option<Action> + 'static,
    ) -> Callback<Input> {
        let send = self.send.clone();
        Callback::from(move |input| {
            action(input).into_iter().for_each(|action| send.emit(action.into()))
        })
    }
}

impl<S: Store> Deref for Handle<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S: Store> Clone for Handle<S> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), send: self.send.clone() }
    }
}

impl<S: Store> PartialEq for Handle<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// The state of a page, as it was before any reload. The app calls this once for each page, so
/// the state and its tasks go on behind the other pages.
#[hook]
pub fn use_store<S, Runner>() -> Handle<S>
where
    S: Store,
    Runner: TaskRunner<S>,
{
    let redraw = use_force_update();
    let driver = use_memo((), |()| Driver::<S, Runner> {
        latest: RefCell::new(Latest::restored()),
        runner: RefCell::default(),
        redraw,
    });
    let send = use_memo((), |()| driver.sender());
    let handle = Handle { state: driver.latest.borrow().state.clone(), send: (*send).clone() };

    use_effect_with((), {
        let (driver, handle) = (driver.clone(), handle.clone());
        move |()| {
            driver.run_tasks();
            let arriving = driver.clone();
            address::on_arrival(handle.on_some(move |route: Route| {
                let route = Some(route).filter(|route| shows::<S>(route.page()))?;
                S::arrival(arriving.latest.borrow_mut().arrive(route))
            }));
            session::before_leaving(move || driver.latest.borrow().keep());
        }
    });
    use_effect_with(handle.clone(), move |drawn| {
        let effects = driver.latest.borrow_mut().take_effects_of(&drawn.state);
        if shows::<S>(address::page()) {
            effects.into_iter().for_each(|effect| carry_out(effect, &driver.latest));
        }
    });
    handle
}

fn shows<S: Store>(page: Option<Page>) -> bool {
    page.is_some_and(|page| S::PAGES.contains(&page))
}

struct Driver<S: Store, Runner> {
    latest: RefCell<Latest<S>>,
    runner: RefCell<Runner>,
    redraw: UseForceUpdateHandle,
}

impl<S: Store, Runner: TaskRunner<S>> Driver<S, Runner> {
    fn sender(self: &Rc<Self>) -> Callback<S::Action> {
        let driver = self.clone();
        Callback::from(move |action| {
            driver.latest.borrow_mut().apply(action);
            driver.run_tasks();
            driver.redraw.force_update();
        })
    }

    /// Where a task sends an action at once, the tasks of that take their place in the line.
    fn run_tasks(self: &Rc<Self>) {
        let Ok(mut runner) = self.runner.try_borrow_mut() else { return };
        let next = || self.latest.borrow_mut().tasks.pop_front();
        while let Some(task) = next() {
            runner.run(task, &self.sender());
        }
    }
}

struct Latest<S: Store> {
    state: Rc<S>,
    tasks: VecDeque<S::Task>,
    /// The effects that wait for the render.
    waiting: Vec<Effect<S::Task>>,
    address: PageAddress,
    /// [`focus::users_moves`] when the focus was last asked for.
    users_moves: u32,
}

impl<S: Store> Latest<S> {
    fn restored() -> Self {
        let saved = session::load::<S>(S::PAGES[0].title());
        let is_resumed = saved.is_some() && session::is_resumed();
        let address: PageAddress =
            session::load_of_any_release(&Self::name("address")).unwrap_or_default();
        let mut route = address::current();
        // Another release's state cannot be read, but its question and its texts can.
        let question = address.last().filter(|_| saved.is_none() && !shows::<S>(route.page()));
        let state = saved.unwrap_or_else(|| {
            let mut state = S::default();
            state
                .take_texts(session::load_of_any_release(&Self::name("texts")).unwrap_or_default());
            state
        });
        let mut latest = Self {
            state: Rc::new(state),
            tasks: VecDeque::new(),
            waiting: Vec::new(),
            address,
            users_moves: focus::users_moves(),
        };
        route = question.unwrap_or(route);
        if shows::<S>(route.page()) {
            route = if is_resumed { latest.resume(route) } else { latest.arrive(route) };
        }
        S::arrival(route).into_iter().for_each(|arrival| latest.apply(arrival));
        latest
    }

    /// Where an arrival at this page leads.
    fn arrive(&mut self, route: Route) -> Route {
        let missed = self.address.arrive(&route);
        self.redirect(missed).unwrap_or(route)
    }

    /// Where a reload of this page leads. The saved state has the question.
    fn resume(&mut self, route: Route) -> Route {
        let missed = self.address.resume(&route);
        self.redirect(missed).unwrap_or(route).without_question()
    }

    fn redirect(&mut self, missed: Option<Route>) -> Option<Route> {
        let route = missed?;
        self.address.want(&route);
        self.waiting.push(Effect::Address(route.clone(), HistoryEntry::Same));
        Some(route)
    }

    fn name(part: &str) -> String {
        format!("{} {part}", S::PAGES[0].title())
    }

    fn keep(&self) {
        session::save(&Self::name("address"), &self.address);
        let mut texts = self.state.texts();
        texts.iter_mut().filter(|text| text.len() > LONG_TEXT).for_each(String::clear);
        session::save(&Self::name("texts"), &texts);
        let mut state = S::clone(&self.state);
        state.prepare_for_reload();
        while !session::save(S::PAGES[0].title(), &state) && state.lighten() {}
    }

    fn apply(&mut self, action: S::Action) {
        let effects = Rc::make_mut(&mut self.state).apply(action);
        if effects.iter().any(moves_focus) {
            self.waiting.retain(|earlier| !moves_focus(earlier));
            self.users_moves = focus::users_moves();
        }
        for effect in effects {
            if let Effect::Address(route, _) = &effect {
                self.address.want(route);
            }
            match effect {
                Effect::Task(task) => self.tasks.push_back(task),
                effect => self.waiting.push(effect),
            }
        }
    }

    /// Nothing, if the state has changed again since it was `drawn`: another render follows.
    fn take_effects_of(&mut self, drawn: &Rc<S>) -> Vec<Effect<S::Task>> {
        if !Rc::ptr_eq(drawn, &self.state) {
            return Vec::new();
        }
        // On a slow device the user can get ahead of the render, and then has the last word.
        if focus::users_moves() != self.users_moves {
            self.waiting.retain(|effect| !moves_focus(effect));
        }
        std::mem::take(&mut self.waiting)
    }
}

fn moves_focus<Task>(effect: &Effect<Task>) -> bool {
    matches!(effect, Effect::Focus(_) | Effect::SelectText(_))
}

fn carry_out<S: Store>(effect: Effect<S::Task>, latest: &RefCell<Latest<S>>) {
    match effect {
        Effect::Task(_) => unreachable!("tasks do not wait"),
        Effect::Focus(id) => focus::move_to(&id),
        Effect::SelectText(id) => focus::select_text(&id),
        Effect::Reveal(id) => focus::reveal(&id),
        Effect::BringIntoView(id) => focus::bring_into_view(&id),
        Effect::Address(route, entry) => latest.borrow_mut().address.write(&route, entry),
    }
}
