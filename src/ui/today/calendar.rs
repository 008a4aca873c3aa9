//! A month of dailies, from which any day so far can be played.

use leptos::prelude::*;

use super::{
    dates::{WEEKDAYS, count_of_days, first_of_month, long_date, month_and_year},
    follow_today, streak,
    strip::{dailies, stage_name},
};
use crate::{
    common::{daily::Day, streak::Game},
    ui::{
        platform::rewrite,
        widgets::{Button, Icon, Look, Page, Stat, live},
    },
};

/// The screen for the segments after `#/calendar`: none, or the day to show.
pub fn calendar(path: &[&str]) -> Option<AnyView> {
    let today = follow_today();
    let chosen = RwSignal::new(match path {
        [] => today.get(),
        [day] => day.parse::<Day>().ok()?.min(today.get()),
        _ => return None,
    });
    let month = Memo::new(move |_| first_of_month(chosen.get()));
    let next_month = move || first_of_month(month.get().plus_days(31));
    // The address follows, so that Back from a puzzle returns to its day.
    let choose = Callback::new(move |day: Day| {
        chosen.set(day);
        rewrite(&format!("#/calendar/{day}"));
    });
    let days = move || {
        let first = month.get();
        let days = (0..31).map(|offset| first.plus_days(offset));
        let days = days.filter(|day| day.month() == first.month());
        days.map(|day| cell(day, today.get(), chosen, choose))
            .collect_view()
    };
    let standing = move || {
        today.track();
        streak()
    };
    let screen = view! {
        <Page title="Daily puzzles">
            <div class="calendar">
                <div class="calendar-month">
                    <header>
                        <Button look=Look::Icon icon=Icon::BACK label="Previous month"
                            on_press=move || choose.run(month.get_untracked().plus_days(-1)) />
                        <h2 aria-live="polite">{live(move || month_and_year(month.get()))}</h2>
                        <Button look=Look::Icon icon=Icon::FORWARD label="Next month"
                            disabled=Signal::derive(move || next_month() > today.get())
                            on_press=move || choose.run(untrack(next_month)) />
                    </header>
                    <div class="calendar-days" role="radiogroup" aria-label="Day">
                        {Vec::from(WEEKDAYS.map(|name| view! { <small aria-hidden="true">{&name[..2]}</small> }))}
                        {live(days)}
                    </div>
                </div>
                <section class="today card">
                    <h2>{live(move || long_date(chosen.get()))}</h2>
                    {live(move || dailies(chosen.get()))}
                    <dl class="stats">
                        <Stat label="Streak" value=move || count_of_days(standing().current) />
                        <Stat label="Best streak" value=move || count_of_days(standing().best) />
                    </dl>
                    <small>"A day joins the streak when you solve any of its puzzles on that day."</small>
                </section>
            </div>
        </Page>
    };
    Some(screen.into_any())
}

/// A radio button, which makes the month one tab stop and gives it the arrow keys.
fn cell(day: Day, today: Day, chosen: RwSignal<Day>, choose: Callback<Day>) -> AnyView {
    let mut name = long_date(day);
    let pips = Game::ALL.map(|game| {
        let stage = stage_name(game, day);
        if super::stage(game, day).is_some() {
            name += &format!(", {} {stage}", game.title());
        }
        view! { <i data-game=game.slug() data-stage=stage></i> }
    });
    view! {
        <label class="calendar-day" style=("--weekday", (day.weekday() + 1).to_string())>
            <input type="radio" name="day" aria-label=name aria-current=(day == today).then_some("date")
                disabled={day > today} prop:checked=move || chosen.get() == day on:change=move |_| choose.run(day) />
            <span aria-hidden="true">{day.day_of_month().to_string()} <span>{Vec::from(pips)}</span></span>
        </label>
    }
    .into_any()
}
