### Sudoku: its screens.

## Levels

sudoku_level_title =
    Level { $level } · { $level ->
        [1] Beginner
        [2] Gentle
        [3] Easy
        [4] Moderate
        [5] Medium
        [6] Tricky
        [7] Hard
        [8] Expert
        [9] Master
       *[10] Extreme
    }
sudoku_level_meaning =
    { $fewest }–{ $most } clues. { $level ->
        [1] Last cells and singles in boxes.
        [2] Singles in boxes.
        [3] Singles in rows and columns.
        [4] Naked singles and first patterns.
        [5] Pointing and claiming.
        [6] Pairs, triples and X-Wings.
        [7] Skyscrapers, kites and wings.
        [8] Rectangles, W-Wings and big wings.
        [9] Almost locked sets and loops.
       *[10] Long chains and 3D Medusa.
    }
sudoku_level_spoken = { $title }. { $meaning }
sudoku_daily_level = Daily · Level { $level }

## Home

sudoku_home_new = Ten levels, each solved by logic alone
sudoku_home_solved = Level { $level } · Solved
sudoku_home_time = Level { $level } · { $time }
sudoku_games_link = Games
sudoku_history = History
sudoku_techniques = Techniques
sudoku_import_link = Import

## The board

sudoku_board = Sudoku board
sudoku_making_puzzle = Making a puzzle…
sudoku_error_count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
sudoku_full_but_wrong = The board is full, but not right
sudoku_paused = Paused
sudoku_paused_manual = The timer is stopped.
sudoku_paused_automatic = Tap or press any key to go on.
sudoku_resume = Resume

## Tools

sudoku_undo = Undo
sudoku_redo = Redo
sudoku_notes = Notes
sudoku_hint = Hint
sudoku_check = Check
sudoku_pause = Pause
sudoku_erase = Erase
sudoku_fill_notes = Fill notes
sudoku_fill_all_notes = Fill in all notes
sudoku_auto_notes = Auto notes
sudoku_auto_candidates = Auto candidates
sudoku_digit_first = Digit first
sudoku_pad = Number pad
sudoku_digits_left = { $count } left
sudoku_restart = Restart
sudoku_restart_title = Restart this puzzle?
sudoku_restart_message = Your digits, notes and colours will be cleared. The timer and the error count go on.

## What the board answers

sudoku_set_aside = Your other game is kept in Games in progress.
sudoku_choose_a_cell = Choose a cell first, then its digit.
sudoku_notes_are_off = Candidates are turned off in Preferences.
sudoku_conflict = { $digit } conflicts with another cell.
sudoku_undone = Undid the change at { $cell }.
sudoku_redone = Redid the change at { $cell }.
sudoku_all_right = Everything on the board is right so far.

## The panel of a hint or a check

sudoku_panel = Help with this board
sudoku_where_to_look = Where to look
sudoku_show_more = Show more
sudoku_show_answer = Show answer
sudoku_apply = Apply
sudoku_learn = Learn this technique
sudoku_wrong_digits =
    { $count ->
        [one] { $count } wrong digit
       *[other] { $count } wrong digits
    }
sudoku_wrong_digits_advice = You can go back to just before the first mistake, or look for it yourself.
sudoku_go_back = Go back

## New game, and the menu

sudoku_new_game = New game
sudoku_difficulty = Difficulty
sudoku_start = Start
sudoku_daily_puzzle = Daily puzzle
sudoku_menu = Menu
sudoku_preferences = Preferences
sudoku_share = Share puzzle
sudoku_print = Print

## How to play

sudoku_help_figure = A cell with its row, column and box shaded
sudoku_help_goal = Fill the grid so that every row, column and box holds each digit from 1 to 9 once. You never have to guess.
sudoku_help_entry = Choose a cell, then a digit. With Digit first, choose the digit and tap each cell it goes in. Notes pencils in small digits.
sudoku_help_errors = A digit that breaks a rule is marked, and counts as an error if you leave it there. Hint teaches the next step, and Check finds mistakes; a game that uses either sets no best.
sudoku_keys_move = Arrows
sudoku_help_move = Move
sudoku_keys_digit = 1–9
sudoku_help_digit = Enter a digit
sudoku_keys_note = Shift+1–9
sudoku_help_note = Make a note
sudoku_keys_erase = Delete

## The result

sudoku_solved = Solved
sudoku_solved_again = Solved again
sudoku_solved_with_hints = Solved with hints
sudoku_solved_with_check = Solved with Check
sudoku_time = Time
sudoku_errors = Errors
sudoku_new_best = New best
sudoku_level_bests =
    Level { $level } bests: { $time }, { $errors ->
        [one] { $errors } error.
       *[other] { $errors } errors.
    }
sudoku_help_sets_no_bests = Replays, hints and Check set no bests.
sudoku_continued_sets_no_bests = A game that was begun elsewhere sets no bests.
sudoku_next_game = Next game

## Dailies and links

sudoku_daily_title = Daily Sudoku
sudoku_getting_puzzle = Getting the puzzle…
sudoku_not_out_yet = The puzzle for { $day } is not out yet. Come back on the day.
sudoku_link_cut = This link is incomplete: it does not hold all 81 cells of a puzzle.
sudoku_link_no_solution = The puzzle in this link has no solution. Paste the link into Import to see where it goes wrong.
sudoku_link_several_solutions = The puzzle in this link has more than one solution. Paste the link into Import to see where.
sudoku_link_full = The grid in this link is already full, so there is nothing to solve.
sudoku_go_to_game = Go to my game
sudoku_daily_solved = Daily solved
sudoku_solved_board = The solved puzzle
sudoku_my_game = My game

## Games in progress

sudoku_games_title = Games in progress
sudoku_games_empty = No games in progress. Any game that you leave unfinished waits here.
sudoku_games_daily = Daily · { $date }
sudoku_games_progress =
    { $count ->
        [one] { $count } cell left
       *[other] { $count } cells left
    }
sudoku_games_progress_timed =
    { $count ->
        [one] { $count } cell left · { $time }
       *[other] { $count } cells left · { $time }
    }
sudoku_games_on_board = On the board
sudoku_continue = Continue
sudoku_give_up = Give up
sudoku_give_up_title = Give up this game?
sudoku_give_up_message = Its digits and notes will be lost. Your other games, history and bests are safe.
sudoku_play = Play Sudoku

## History

sudoku_history_title = Sudoku history
sudoku_history_empty = No finished games to show. Solve a puzzle, and its time will be here.
sudoku_show = Show
sudoku_show_level = Show level
sudoku_all_levels = All levels
sudoku_games_played = Games played
sudoku_best_time = Best time
sudoku_average_time = Average time
sudoku_average_errors = Average errors
sudoku_average = { NUMBER($value, minimumFractionDigits: 1) }
sudoku_none_yet = None yet
sudoku_archive_included =
    { $count ->
        [one] These figures include { $count } older game from the archive.
       *[other] These figures include { $count } older games from the archive.
    }
sudoku_archive_unread = The archive of older games could not be read, so the count and the averages leave them out.
sudoku_chart_label = Times from { $quickest } to { $slowest }
sudoku_chart_caption =
    { $count ->
        [one] Time of the last game
       *[other] Times and trend of the last { $count } games
    }
sudoku_finished_games = Finished games
sudoku_date = Date
sudoku_level = Level
sudoku_best = Best
sudoku_replay = Replay
sudoku_mark_replay = Replay
sudoku_mark_continued = Begun elsewhere
sudoku_mark_hints = Hints
sudoku_mark_check = Check

## Lessons

sudoku_techniques_introduction = These are the steps that hints use, from the first you need to the last.
sudoku_working_example = Working out the example…
sudoku_no_such_technique = There is no technique by that name.
sudoku_all_techniques = See all techniques
sudoku_worked_example = The worked example
sudoku_example = Example
sudoku_stage_look = Look
sudoku_stage_pattern = Pattern
sudoku_stage_result = Result
sudoku_legend_primary = The pattern, or supposed true
sudoku_legend_secondary = Its other part, or supposed false
sudoku_legend_removed = Ruled out
sudoku_legend_placed = Proved
sudoku_legend_links = A solid arrow reads “if this is false, that is true”. A dashed one reads “if this is true, that is false”.
sudoku_next_lesson = Next: { $technique }
sudoku_back_to_game = Back to my game

## Preferences

sudoku_preferences_title = Sudoku preferences
sudoku_preferences_play = Play
sudoku_default_difficulty = Default difficulty
sudoku_candidates = Candidates
sudoku_candidates_manual = Manual
sudoku_candidates_auto = Automatic
sudoku_candidates_off = Off
sudoku_digit_first_hint = Choose a digit, then the cells it goes in
sudoku_show_timer = Show the timer
sudoku_idle = Pause when idle
sudoku_idle_hint = After this many minutes
sudoku_idle_refused = The idle time has to be a whole number of minutes, from 1.
sudoku_colours = Colours
sudoku_dark_mode = Dark mode
sudoku_highlight_colour = Highlight colour
sudoku_error_colour = Error colour
sudoku_usual_colours = Use the usual colours
sudoku_shortcuts_advice = Choose a shortcut, then press its new keys.
sudoku_usual_shortcuts = Use the usual shortcuts
sudoku_shortcut_label = { $command }: { $keys }
sudoku_press_keys = Press keys…
sudoku_no_keys = None
sudoku_keys_rebound = { $command } is now { $keys }.
sudoku_keys_taken = { $keys } is already the shortcut for { $command }.
sudoku_keys_of_board = { $keys } is needed to play the board.
sudoku_keys_of_browser = The browser keeps { $keys } for itself.
