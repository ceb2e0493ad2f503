//! A component's state, changed by its own plain methods.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use samedoku_workers::Job;
use yew::prelude::*;

use crate::browser::worker::{self, Running};

pub struct Store<State>(Rc<Shared<State>>);

struct Shared<State> {
    state: RefCell<State>,
    errand: RefCell<Option<Running>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_store<State, Make>(make: Make) -> Store<State>
where
    State: 'static,
    Make: FnOnce() -> State,
{
    let redraw = use_force_update();
    Store(use_memo((), |()| Shared { state: make().into(), errand: None.into(), redraw }))
}

impl<State> Clone for Store<State> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<State: 'static> Store<State> {
    pub fn get(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    /// A change that needs no new drawing, since one is under way.
    pub fn settle<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        change(&mut self.0.state.borrow_mut())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = self.settle(change);
        self.0.redraw.force_update();
        result
    }

    /// A callback that changes the state.
    pub fn on<Input>(&self, change: impl Fn(&mut State, Input) + 'static) -> Callback<Input> {
        let store = self.clone();
        Callback::from(move |input| store.change(|state| change(state, input)))
    }

    pub fn on_click(&self, change: fn(&mut State)) -> Callback<MouseEvent> {
        self.on(move |state, _| change(state))
    }

    /// Sends a worker on an errand, in place of any earlier one.
    pub fn ask<J: Job>(&self, job: &J, take: fn(&mut State, Result<J::Reply, String>)) {
        let store = self.clone();
        let running = worker::run(job, move |update| {
            let Some(result) = update.outcome().map(|it| it.map_err(|it| it.to_string())) else {
                return;
            };
            store.change(|state| take(state, result));
        });
        self.0.errand.replace(Some(running));
    }
}
