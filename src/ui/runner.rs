//! The one place where a flow's effects are carried out.

use std::pin::Pin;

use leptos::prelude::*;

use super::{
    saved::{cue, storage, with_saves},
    widgets::{announce, notify, warn},
};
use crate::{
    app::flow::{self, Context, Flow},
    i18n::Words,
    platform::{self, Running, sleep},
};

type Outcome<F> = Pin<Box<dyn Future<Output = <F as Flow>::Intent>>>;
type Answer<F> = Box<dyn Fn(<F as Flow>::Request, Runner<F>) -> Outcome<F>>;

/// A flow that lives as long as the component that made it, and with it all that it waits for.
pub struct Runner<F: Flow> {
    flow: RwSignal<F, LocalStorage>,
    answer: StoredValue<Answer<F>, LocalStorage>,
    waits: StoredValue<Vec<(F::Task, Running)>, LocalStorage>,
}

impl<F: Flow> Clone for Runner<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Flow> Copy for Runner<F> {}

impl<F: Flow<Message: Words>> Runner<F> {
    /// `answer` does what a request asks, and names the outcome. It may also send progress.
    pub fn new<A>(flow: F, answer: impl Fn(F::Request, Self) -> A + 'static) -> Self
    where
        A: Future<Output = F::Intent> + 'static,
    {
        let answer: Answer<F> = Box::new(move |request, runner| Box::pin(answer(request, runner)));
        let runner = Self {
            flow: RwSignal::new_local(flow),
            answer: StoredValue::new_local(answer),
            waits: StoredValue::new_local(Vec::new()),
        };
        if F::on_saves_changed().is_some() {
            on_outside_change(Box::new(move || {
                F::on_saves_changed()
                    .into_iter()
                    .for_each(|it| runner.send(it));
            }));
        }
        runner
    }

    /// A flow that lasts for the visit, whichever screen first asks for it.
    pub fn for_the_visit<A>(flow: F, answer: impl Fn(F::Request, Self) -> A + 'static) -> Self
    where
        A: Future<Output = F::Intent> + 'static,
    {
        let runner = platform::with_app_owner(|| Self::new(flow, answer));
        platform::forget_readers_between_screens(runner.flow);
        runner
    }

    /// Does nothing once the component is gone.
    pub fn send(self, intent: F::Intent) {
        let (now, utc_offset) = (platform::now(), platform::utc_offset());
        let effects = self.flow.try_update(|flow| {
            with_saves(|saves| {
                let seed = platform::fresh_seed();
                flow.handle(
                    intent,
                    &mut Context {
                        saves,
                        now,
                        utc_offset,
                        seed,
                    },
                )
            })
        });
        for effect in effects.into_iter().flatten() {
            untrack(|| self.carry_out(effect));
        }
    }

    /// Reads the flow, and subscribes to it.
    pub fn with<R>(self, read: impl FnOnce(&F) -> R) -> R {
        self.flow.with(read)
    }

    /// Reads the flow without subscribing.
    pub fn peek<R>(self, read: impl FnOnce(&F) -> R) -> R {
        self.flow.with_untracked(read)
    }

    /// A part of the flow, which wakes its readers only when it differs.
    pub fn select<T>(self, read: impl Fn(&F) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(Box::new(move || self.with(&read)))
    }

    fn carry_out(self, effect: flow::Effect<F>) {
        use flow::Effect;
        match effect {
            Effect::Ask(task, request) => {
                let outcome = self.answer.try_with_value(|answer| answer(request, self));
                self.wait(task, outcome);
            }
            Effect::After(task, millis, intent) => {
                let outcome = async move {
                    sleep(millis).await;
                    intent
                };
                self.wait(task, Some(Box::pin(outcome)));
            }
            Effect::Cancel(task) => self.wait(task, None),
            Effect::Navigate(href) => platform::navigate(&href),
            Effect::Redirect(href) => platform::redirect(&href),
            Effect::Rewrite(href) => platform::rewrite(&href),
            Effect::Cue(kind) => cue(kind),
            Effect::Notify(message) => notify(message.words()),
            Effect::Warn(message) => warn(message.words()),
            Effect::Announce(message) => announce(message.words()),
            Effect::Emit(name, detail) => platform::dispatch(name, &detail),
        }
    }

    fn wait(self, task: F::Task, outcome: Option<Outcome<F>>) {
        self.waits.try_update_value(|waits| {
            waits.retain(|(held, _)| *held != task);
            waits.extend(outcome.map(|outcome| {
                let work = async move { self.send(outcome.await) };
                (task, Running::start(Box::pin(work)))
            }));
        });
    }
}

/// Boxed, so that Leptos's machinery is compiled once for each type and not for each closure.
fn memo<T: PartialEq + Send + Sync + 'static>(read: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    Memo::new(move |_| read())
}

fn on_outside_change(react: Box<dyn Fn()>) {
    let mut seen = untrack(storage::outside_changes);
    Effect::new(move || {
        if std::mem::replace(&mut seen, storage::outside_changes()) != seen {
            untrack(&react);
        }
    });
}
