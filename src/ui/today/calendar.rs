//! A month of dailies, from which any day so far can be played.

use leptos::prelude::*;

use super::{
    follow_streak, follow_today, long_date, stage,
    strip::{Dailies, stage_class},
};
use crate::{
    app::daily::{Game, Stage},
    common::daily::Day,
    i18n::{self, DayStyle, Words},
    platform::rewrite,
    ui::widgets::{Button, Icon, Look, Page, Stat},
};

/// It opens on `day`, or else on today.
#[component]
pub fn Calendar(day: Option<Day>) -> impl IntoView {
    // The address follows, so that Back from a puzzle returns to its day.
    let on_choose = Callback::new(|day| rewrite(&format!("#/calendar/{day}")));
    view! { <Page title=t!(calendar_title)><Month day on_choose /></Page> }
}

#[component]
pub fn Month(
    day: Option<Day>,
    #[prop(optional)] on_choose: Option<Callback<Day>>,
) -> impl IntoView {
    let today = follow_today();
    let streak = follow_streak(today);
    let chosen = RwSignal::new(day.map_or(today.get(), |day| day.min(today.get())));
    let month = Memo::new(move |_| chosen.get().first_of_month());
    let next_month = move || month.get().plus_days(31).first_of_month();
    let choose = Callback::new(move |day: Day| {
        chosen.set(day);
        on_choose.inspect(|it| it.run(day));
    });
    let week_start = today.get().plus_days(-column(today.get()));
    let weekday = move |offset| {
        let name = i18n::day(week_start.plus_days(offset), DayStyle::Weekday);
        view! { <small aria-hidden="true">{name}</small> }
    };
    let days = move || {
        let first = month.get();
        let days = (0..31).map(|offset| first.plus_days(offset));
        days.filter(|day| day.month() == first.month())
            .map(|day| view! { <CalendarDay day today=today.get() chosen choose /> })
            .collect_view()
    };
    view! {
        <div class="calendar">
            <div class="calendar-month">
                <header>
                    <Button look=Look::Icon icon=Icon::BACK label=t!(calendar_previous)
                        on_press=move || choose.run(month.get_untracked().plus_days(-1)) />
                    <h2 aria-live="polite">{move || i18n::day(month.get(), DayStyle::Month)}</h2>
                    <Button look=Look::Icon icon=Icon::FORWARD label=t!(calendar_next)
                        disabled=Signal::derive(move || next_month() > today.get())
                        on_press=move || choose.run(untrack(next_month)) />
                </header>
                <div class="calendar-days" role="radiogroup" aria-label=t!(calendar_day)>
                    {(0..7).map(weekday).collect_view()}
                    {days}
                </div>
            </div>
            <section class="today card">
                <h2>{move || long_date(chosen.get())}</h2>
                <Dailies day=chosen />
                <dl class="stats">
                    <Stat label=t!(calendar_streak) value=move || t!(calendar_days, count = streak.get().current) />
                    <Stat label=t!(calendar_best_streak) value=move || t!(calendar_days, count = streak.get().best) />
                </dl>
                <small>{t!(calendar_rule)}</small>
            </section>
        </div>
    }
}

/// From 0, on the day that the language begins its week with.
fn column(day: Day) -> i64 {
    let first = t!(calendar_first_weekday).parse().unwrap_or(1);
    (i64::from(day.weekday()) + 1 - first).rem_euclid(7)
}

/// A radio button, which makes the month one tab stop and gives it the arrow keys.
#[component]
fn CalendarDay(
    day: Day,
    today: Day,
    chosen: RwSignal<Day>,
    choose: Callback<Day>,
) -> impl IntoView {
    let name = move || {
        Game::ALL
            .into_iter()
            .fold(long_date(day), |name, game| match stage(game, day) {
                None => name,
                Some(Stage::Started) => t!(calendar_day_started, day = name, game = game.words()),
                Some(Stage::Won) => t!(calendar_day_solved, day = name, game = game.words()),
            })
    };
    let mark = |game: Game| view! { <i data-game=game.slug() data-stage=move || stage_class(game, day)></i> };
    view! {
        <label class="calendar-day" style=("--weekday", (column(day) + 1).to_string())>
            <input type="radio" name="day" aria-label=name aria-current=(day == today).then_some("date")
                disabled={day > today} prop:checked=move || chosen.get() == day on:change=move |_| choose.run(day) />
            <span aria-hidden="true">{day.day_of_month().to_string()} <span>{Vec::from(Game::ALL.map(mark))}</span></span>
        </label>
    }
}
