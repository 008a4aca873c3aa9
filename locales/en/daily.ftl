# These three stand for $game in this file.
game_short_sudoku = Sudoku
game_short_chess = Chess
game_short_one_line = One Line

## Home's Today strip

today_title = Today
today_play = Play
today_continue = Continue
today_solved = Solved
today_daily_label = { $game } daily: { $state }
streak_none = Solve any one to start a streak.
streak_safe = { $days }-day streak, safe for today.
streak_to_keep = { $days }-day streak. Solve any one to keep it.
streak_rescue = { $days }-day streak. Finish yesterday’s { $game } daily to keep it.

## A daily's result

daily_solved = Solved
daily_solved_with = Solved · { $detail }
daily_effort_and_help = { $effort }, { $help }
daily_tries =
    { $count ->
        [1] first try
       *[other] { $count } tries
    }
daily_hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
daily_solution_shown = solution shown
daily_killer = Daily Killer
daily_killer_share_title = Triptych daily Killer, { $date }
daily_share = Share
daily_share_title = Triptych daily: { $game }, { $date }
daily_share_with_streak = { $result } · { $days }-day streak

## The calendar

calendar_link = Calendar
calendar_title = Daily puzzles
# The day that a week begins with, from 1 for Monday to 7 for Sunday.
calendar_first_weekday = 1
calendar_previous = Previous month
calendar_next = Next month
calendar_day = Day
calendar_day_started = { $day }, { $game } started
calendar_day_solved = { $day }, { $game } solved
calendar_streak = Streak
calendar_best_streak = Best streak
calendar_days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
calendar_rule = A day joins the streak when you solve any of its puzzles on that day.
