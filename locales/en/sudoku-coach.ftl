### Sudoku: the coach. A cell is written r4c7, and a time 1:05.

## The panel of a hint or a check

sudoku_first_link = First link
sudoku_next_link = Next link
sudoku_previous = Previous
sudoku_skip_to_answer = Skip to the answer
sudoku_copy_eureka = Copy the Eureka line
sudoku_link_caption =
    { $kind ->
       *[strong] Link { $number } of { $count } is strong, and drawn solid.
        [weak] Link { $number } of { $count } is weak, and drawn dashed.
    }

## Levels

sudoku_compare_levels = Compare all levels
sudoku_bests_by_level = Bests by level
sudoku_bests_of_level =
    { $errors ->
        [one] { $time } · { $errors } error
       *[other] { $time } · { $errors } errors
    }
sudoku_history_none_at_level = No finished games at this level yet.
sudoku_show_all_levels = Show all levels

## Techniques and standings

sudoku_rank_new = Not tried
sudoku_rank_due = Due for review
sudoku_rank_missed = Comes back later
sudoku_rank_learning = Learning
sudoku_rank_solid = Solid
sudoku_standing = { $rank } · { $right } of { $tries } right
sudoku_solid_count = Solid in { $solid } of { $count } techniques
sudoku_review =
    { $count ->
        [one] Review { $count } missed technique
       *[other] Review { $count } missed techniques
    }
sudoku_mixed_practice = Mixed practice
sudoku_drill_this = Drill this technique
sudoku_drill_named = Drill: { $technique }
sudoku_play_needing = Play a puzzle that needs this
sudoku_no_puzzle_needing = There is no puzzle for this technique. Your game is as it was.
sudoku_back_to_hint = Back to the hint

## Drills

sudoku_drill = Drill
sudoku_drill_board = The drill's board
sudoku_drill_loading = Setting up the position…
sudoku_drill_none = There is no drill for this technique.
sudoku_drill_ask_removals = Mark all that it removes: choose a cell, then the candidate.
sudoku_drill_ask_digit = Place the digit that it proves: choose the cell, then the digit.
sudoku_drill_check = Check answer
sudoku_drill_give_up = Show me
sudoku_drill_mark_something = Mark your answer on the board first.
sudoku_drill_incomplete = Right so far, but that pattern removes more.
sudoku_drill_not_a_candidate = { $digit } is not a candidate in { $cell }.
sudoku_drill_marked = Marked { $digit } in { $cell }.
sudoku_drill_unmarked = Unmarked { $digit } in { $cell }.
sudoku_drill_right = Right
sudoku_drill_missed = Not this time
sudoku_drill_verdict = The drill's answer
sudoku_drill_comes_back = This technique will come back later.
sudoku_drill_next = Next drill
sudoku_drill_help = Any instance of the technique counts. With a mouse, a double click on a candidate marks it. To pick out one digit's candidates, choose a filled cell, or press the digit while no empty cell is chosen. A miss shows the pattern, and brings the technique back later.
sudoku_drill_key_arrows = Arrows
sudoku_drill_key_move = Move
sudoku_drill_key_digits = 1–9
sudoku_drill_key_mark = Mark or unmark a candidate
sudoku_drill_key_enter = Enter

## The debrief

sudoku_debrief = Debrief
sudoku_debrief_none = There is no finished game to go over here. Solve a puzzle, and its debrief will be ready.
sudoku_debrief_heading = { $level } · { $date }
sudoku_debrief_hints = Hints
sudoku_debrief_working = Going over the game…
sudoku_debrief_no_log = The moves of this game are not kept, so it has no times and no replay.
sudoku_debrief_log_full = This game had more moves than are kept. The times and the replay end at { $time }.
sudoku_debrief_longest = Your longest wait was { $time }, before the { $digit } in { $cell }. The way on was: { $step }.
sudoku_debrief_unnamed_step = Beyond the solver
sudoku_debrief_board = The board in the replay
sudoku_debrief_time = Where the time went
sudoku_debrief_chart = The wait before each digit, from the first to the last
sudoku_debrief_time_for =
    { $count ->
        [one] { $time } for { $count } digit
       *[other] { $time } for { $count } digits
    }
sudoku_debrief_waits = Longest waits
sudoku_debrief_find = { $step }, before the { $digit } in { $cell }
sudoku_debrief_find_hinted = { $step }, before the { $digit } in { $cell }, with a hint
sudoku_debrief_incidents = Errors and hints
sudoku_debrief_clean = No wrong digits, and no help.
# $stood is a time, or "unknown".
sudoku_debrief_wrong_digit =
    { $counted ->
        [yes] Wrong { $digit } in { $cell }, counted as an error.
       *[no] Wrong { $digit } in { $cell }, not counted.
    } { $stood ->
        [unknown] { "" }
       *[other] It stood for { $stood }.
    }
sudoku_debrief_hint = Hint: { $hint }
sudoku_debrief_check =
    { $count ->
        [0] Check: no wrong digits
        [one] Check: { $count } wrong digit
       *[other] Check: { $count } wrong digits
    }
sudoku_debrief_needed = Techniques it needed
sudoku_debrief_times =
    { $count ->
        [one] once
       *[other] { $count } times
    }
sudoku_replay_controls = Replay controls
sudoku_replay_play = Play the replay
sudoku_replay_pause = Pause the replay
sudoku_replay_back = Previous move
sudoku_replay_forward = Next move
sudoku_replay_move = Move
sudoku_replay_caption = { $time } · { $event }
sudoku_replay_start = The start
sudoku_replay_put = { $digit } in { $cell }
sudoku_replay_put_wrong = { $digit } in { $cell }, which is wrong
sudoku_replay_cleared = { $cell } cleared
