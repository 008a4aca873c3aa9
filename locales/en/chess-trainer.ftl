## The links on the library's page

chess_front_start = Start playing
chess_trainer_label = Trainer
chess_link_rated_new = Puzzles picked for your level
chess_link_rated = Your rating is { $rating }
chess_link_daily = Daily
chess_link_daily_open = One puzzle a day
chess_link_daily_solved = Solved today
chess_link_review =
    { $count ->
        [0] Nothing is due
       *[other] { $count } due now
    }
chess_link_review_unknown = Your missed puzzles
chess_link_themes = Practise one motif
chess_link_themes_weakest = Weakest: { $theme }
chess_link_storm = Three minutes against the clock
chess_link_streak = How far without a miss?
chess_link_cycles = One set, faster each time
chess_link_run_begun = Under way: { $count } solved
chess_link_run_best = Your best is { $count }
chess_link_dashboard = See your progress

## Themes

chess_themes = Themes
chess_group_tactics = Tactics and defence
chess_group_mates = Checkmates
chess_group_patterns = Mating patterns
chess_group_phases = Phases and endings
chess_theme_count =
    { $count ->
        [0] No puzzles
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
# The others are in a pack that has not been downloaded.
chess_theme_count_partly_here =
    { $count ->
        [one] { $count } puzzle, { $here } offline
       *[other] { $count } puzzles, { $here } offline
    }
chess_themes_uncounted = The puzzles could not all be counted. { $cause }
chess_own_collections = Your own collections

## The dashboard

chess_dashboard = Dashboard
chess_dashboard_empty = Play a few puzzles, and your rating and your strongest and weakest themes appear here.
chess_stat_rating = Rating
chess_stat_puzzles = Puzzles
chess_stat_first_try = First try
chess_stat_due = Due
chess_percent = { $percent }%
chess_only_rated = Only rated puzzles move your rating.
chess_provisional = The question mark goes once you have played enough for the rating to settle.
chess_chart_label =
    Your rating went from { $from } to { $to } over { $count ->
        [one] { $count } rated puzzle
       *[other] { $count } rated puzzles
    }
chess_latest_rated = Latest rated puzzles
chess_strongest = Strongest themes
chess_weakest = Weakest themes
chess_unranked = A theme is ranked here once you have tried three of its puzzles.
chess_choose_theme = Choose a theme

## On the Progress page

chess_progress_empty = Solve a few puzzles, and your rating and your bests appear here.
chess_stat_best_rating = Best rating
chess_stat_best_storm = Best Storm
chess_stat_best_streak = Best Streak
