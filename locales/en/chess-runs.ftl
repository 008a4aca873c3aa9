## Storm, Streak and Cycles. A run is one go at any of them. A combo is right moves in a row.

chess_mode_storm = Storm
chess_mode_streak = Streak
chess_mode_cycles = Cycles
chess_storm_rules = Solve as many rising puzzles as you can in three minutes. A miss costs { $penalty } seconds. Combos of 5, 12, 20 and 30 right moves add 3, 5, 7 and 10 seconds.
chess_streak_rules = The puzzles get harder, and there is no clock. One miss ends the streak. You may skip one puzzle.
chess_cycle_rules = Solve the whole set, then solve it again, faster each time. A wrong move or the solution makes a puzzle a miss.
chess_run_help_kept = You can leave at any time: the run waits for you, with its clock stopped. Puzzles that you miss go to Review.

## Beside the board

chess_run_solved = { $count } solved
chess_run_best = Best { $count }
chess_run_tally = { $solved } solved, { $missed } missed
chess_time_left = Time left
chess_seconds_gained = +{ $count } s
chess_seconds_lost = −{ $count } s
chess_say_bonus = { $count } seconds added.
chess_combo = Combo { $count }
chess_combo_next = Combo { $count } · +{ $seconds } s at { $goal }
chess_combo_progress = The way to the next bonus
chess_skips_left =
    { $count ->
        [0] No skip left
       *[other] One skip left
    }
chess_storm_start = Three minutes, from your first move.
chess_storm_missed = That one was missed. Here is the next.
chess_streak_start = No clock, one skip, and one miss ends it.
chess_cycle_number = Cycle { $number }
chess_cycle_progress = This cycle so far
chess_cycle_shown = It comes back in the next cycle, and in Review.
chess_run_so_far = So far
chess_skip = Skip
chess_end_run = End run
chess_end_run_question = End this run?
chess_end_run_warning = Your score so far is kept. To carry on later, just leave the screen instead.

## The end of a run

chess_time_up = Time is up
chess_streak_over = Streak over
chess_out_of_puzzles = No puzzles left
chess_run_over = Run over
chess_cycle_finished = Cycle finished
chess_new_best = New best
chess_look_through = Look through
chess_play_again = Play again
chess_next_cycle = Next cycle
chess_start = Start
chess_continue = Continue
chess_compare_first = Your first score, and the one to beat.
# $best is the most puzzles solved in an earlier run.
chess_compare_ahead = { $count } more than your old best of { $best }.
chess_compare_level = Level with your best.
chess_compare_behind = { $count } short of your best of { $best }.
# $time is such as 1:07, and $percent is the accuracy of the cycle before.
chess_compare_faster = { $time } faster than last cycle, which had { $percent }%.
chess_compare_slower = { $time } slower than last cycle, which had { $percent }%.
chess_compare_as_fast = As fast as last cycle, which had { $percent }%.

## Results. $time is such as 12:07.

chess_results = Results
chess_results_of = Results of { $title }
chess_your_bests = Your bests
chess_stat_solved = Solved
chess_stat_best = Best
chess_stat_most_solved = Most solved
chess_stat_longest_combo = Longest combo
chess_stat_hardest = Hardest solved
chess_stat_time = Time
chess_stat_accuracy = Accuracy
chess_stat_best_cycle = Best cycle
chess_stat_first_cycle = First cycle
chess_cycle_score = { $time } · { $percent }%
chess_misses_title = To look at again
chess_misses_in_review = Your misses come back in Review.
chess_last_run = Your last run
chess_last_cycle = Your last cycle
chess_latest_runs = Latest runs
chess_by_cycle = Cycle by cycle
chess_column_cycle = Cycle
chess_column_date = Date
chess_verdict_missed = Missed
chess_verdict_skipped = Skipped
chess_look_through_title = { $mode } puzzles

## Sets

chess_cycles_intro = Fix a set of puzzles, and solve it again and again until you see the answers at a glance. This is the Woodpecker method.
chess_your_sets = Your sets
chess_new_set = New set
chess_set_from_collection = Make a set for Cycles
chess_set_size = Puzzles, at most
chess_set_start = Starting at number
chess_set_summary =
    { $count ->
        [one] The set will have { $count } puzzle: number { $first } of { $matches }.
       *[other] The set will have { $count } puzzles: numbers { $first } to { $last } of { $matches }.
    }
chess_set_past_end =
    { $matches ->
        [one] Only { $matches } puzzle matches. Start at a lower number.
       *[other] Only { $matches } puzzles match. Start at a lower number.
    }
chess_make_set = Make the set
chess_set_about =
    { $count ->
        [one] { $count } puzzle, number { $first }
       *[other] { $count } puzzles, from number { $first }
    }
chess_set_about_filtered =
    { $count ->
        [one] { $filter } · { $count } puzzle, number { $first }
       *[other] { $filter } · { $count } puzzles, from number { $first }
    }
chess_cycle_none = Not started
chess_cycle_under_way = Cycle { $number } · { $done } of { $count }
chess_cycle_last = Cycle { $number }: { $score }
chess_too_many_sets = There is room for { $count } sets. Delete one, from its results, to make another.
chess_delete_set = Delete set
chess_delete_set_question = Delete this set?
chess_delete_set_warning = Its cycles and their times will be removed. The collection and your reviews stay.

## Why there is no puzzle

chess_no_set = There is no such set on this device.
chess_run_no_puzzles = There are no puzzles left for this in your library.
chess_set_no_collection = This set’s collection is not on this device. Import it again, and the cycle goes on where it was.
