//! Getting a position onto the analysis board, and off it.

use leptos::prelude::*;

use super::Flow;
use crate::{
    app::analysis::Intent,
    chess::{
        analysis::{ROOT, lichess_address},
        fen,
    },
    i18n::Words,
    ui::{
        chess::settings::BoardFields,
        widgets::{Button, Dialog, Icon, Look, Problem, Switch, copy},
    },
};

#[component]
pub fn OpenDialog(flow: Flow, open: RwSignal<bool>) -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    let (refusal, openings) = (
        flow.select(|it| it.refusal.as_ref().map(Words::words)),
        flow.select(|it| it.openings),
    );
    Effect::new(move || {
        openings.with(|_| ());
        open.set(false);
        pasted.set(String::new());
    });
    let is_blank = Signal::derive(move || pasted.read().trim().is_empty());
    view! {
        <Dialog open title=t!(analysis_open_title)>
            {move || refusal.get().map(|message| view! { <Problem message /> })}
            <label class="library-field">
                {t!(analysis_paste)}
                <textarea
                    rows="5"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=pasted.get_untracked()
                    on:input=move |event| pasted.set(event_target_value(&event))
                />
            </label>
            <p class="muted">{t!(analysis_replaces)}</p>
            <div class="actions">
                <Button label=t!(analysis_new_game) on_press=move || flow.send(Intent::NewGame) />
                <Button look=Look::Primary label=t!(analysis_analyse) disabled=is_blank on_press=move || flow.send(Intent::Paste(pasted.get_untracked())) />
            </div>
        </Dialog>
    }
}

#[component]
pub fn MoreDialog(flow: Flow) -> impl IntoView {
    let open = RwSignal::new(false);
    let (is_main, at_start) = (
        flow.select(|it| it.tree.variation_start(it.at).is_none()),
        flow.select(|it| it.at == ROOT),
    );
    let checked = flow.select(|it| !it.is_engine_off);
    let closing = move |act: fn(Flow)| {
        move || {
            open.set(false);
            act(flow);
        }
    };
    view! {
        <Button look=Look::Icon icon=Icon::MORE label=t!(analysis_more) on_press=move || open.set(true) />
        <Dialog open title=t!(analysis_more)>
            <div class="actions">
                <Button label=t!(analysis_copy_fen) on_press=closing(|flow| copy(flow.peek(|it| fen::write(it.position())))) />
                <Button label=t!(analysis_copy_pgn) on_press=closing(|flow| copy(flow.peek(|it| it.tree.pgn()))) />
                <a class="button" target="_blank" rel="noopener noreferrer" href=flow.peek(|it| lichess_address(it.position(), it.bottom()))>
                    {t!(analysis_lichess)}
                </a>
            </div>
            <div class="actions">
                <Button label=t!(analysis_promote) disabled=is_main on_press=closing(|flow| flow.send(Intent::Promote)) />
                <Button label=t!(analysis_delete) disabled=at_start on_press=closing(|flow| flow.send(Intent::Delete)) />
            </div>
            <Switch label=t!(analysis_engine) hint=t!(analysis_engine_hint) checked on_change=move |on| flow.send(Intent::SetEngine(on)) />
            <BoardFields />
        </Dialog>
    }
}
