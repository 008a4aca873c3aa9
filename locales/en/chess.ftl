## The modes

chess_mode_rated = Rated
chess_mode_review = Review
chess_mode_daily = Daily puzzle

## Home's card. $side is White or Black.

chess_home_new = Find the winning move
chess_home_collection = { $title } · { $number } of { $count }
chess_home_mode = { $mode } · { $side } to move
chess_setting_up_board = Setting up the board…

## Settings

chess_auto_advance = Auto-advance
chess_auto_advance_hint = Go on to the next puzzle after a solve
chess_train_on_imported = Train on imported puzzles too
chess_train_on_imported_hint = In Rated, Themes, Storm and Streak
chess_level = Rated puzzles
chess_level_hint = Each step is 300 points from your rating, and starts with the next puzzle. An easier puzzle wins fewer points and loses more.
chess_level_easiest = Easiest
chess_level_easier = Easier
chess_level_normal = Normal
chess_level_harder = Harder
chess_level_hardest = Hardest
chess_rated_at_level = Rated · { $level }

## The prompt's heading. $san is a move, such as Nf3, and $side is chess_white or chess_black.

chess_prompt_label = What to do
chess_setting_up = Setting up…
chess_to_move = { $side } to move
chess_correct = Correct
chess_not_the_move = Not the move
chess_why_not_move = Why not { $san }?
chess_the_solution = The solution
chess_solved = Solved
chess_solution_shown = That is the solution
chess_trying = Trying { $moves }

## What stands under that heading

chess_task = Find the best move.
chess_replied = { $side } played { $san }. Keep going.
chess_replied_in_variant = { $side } played { $san } ({ $variant }). Keep going.
chess_hint_piece = Move the { $role } on { $square }.
chess_missed = { $san } is not the move. Try again.
chess_unproved = { $san } could not be checked, and does not count against you. Try again.
chess_replying = { $side } is replying…
chess_proving = Checking that move…
chess_taken_back = { $san } is taken back.
chess_watch = Watch how it goes.
chess_retry_to_solve = Retry to solve it yourself.
chess_thinking = Thinking…
chess_no_answer = The engine could not answer this time.
chess_checkmate = Checkmate.
chess_draw = A draw.
chess_play_on = Play on, or step back.
chess_effort_timed = { $time }, { $misses }, { $hints }
chess_effort_total = In all: { $misses }, { $hints }
chess_effort_after_solution = The solution was shown first.
chess_effort_unknown = There is a new puzzle every day.
chess_misses =
    { $count ->
        [0] no wrong moves
        [one] { $count } wrong move
       *[other] { $count } wrong moves
    }
chess_hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }

## The status line

chess_standing_place = { $number } of { $count }
chess_standing_rating = Your rating { $rating }
chess_standing_rating_change = Your rating { $rating } ({ $change })
chess_standing_due = { $count } due
chess_provisional_rating = { $rating }?
chess_theme_score = { $won } of { $tried } on first try

## Controls

chess_why_not = Why not?
chess_back_to_puzzle = Back to the puzzle
chess_another_defence = Try another defence
chess_previous = Previous
chess_flip = Flip
chess_hint = Hint
chess_solution = Solution
chess_rewind = Rewind
chess_forward = Forward
chess_retry = Retry
chess_next = Next
chess_sheet_label = Moves and themes
chess_entry_label = Type a move
# With this language's letter for the knight.
chess_entry_placeholder = Type a move, such as Nf3
chess_not_your_move = It is not your move.
# $fault is chess_move_illegal or one of its neighbours.
chess_bad_move = “{ $text }” { $fault }.
chess_filter_both = { $difficulty } · { $theme }
chess_filter_shown = Filter: { $filter }
chess_first_of_filter = This is the first puzzle that matches the filter.
chess_promote_to = Promote to

## A finished collection

chess_collection_finished = Collection finished
chess_collection_finished_text = You have solved every puzzle in { $title }.
chess_filter_finished = All solved
chess_filter_finished_text = You have solved every puzzle that matches the filter.
chess_no_match = No puzzle matches
chess_no_match_text = This collection has nothing for the filter “{ $filter }”.
chess_clear_filter = Clear the filter
chess_stay = Stay here
chess_more_puzzles = More puzzles

## Dialogs

chess_list_button = Puzzle list
chess_list_title = Puzzles
chess_details_button = Details and settings
chess_details_title = This puzzle
chess_fact_title = Title
chess_fact_task = Task
chess_fact_collection = Collection
chess_fact_difficulty = Difficulty
chess_fact_rating = Rating
chess_fact_themes = Themes
chess_fact_author = Author
chess_fact_source = Source
chess_facts_later = Its collection, rating and source show once you have solved it or seen the solution.

## Why there is no puzzle, and what to do

chess_no_collection = There is no such collection on this device.
chess_no_puzzle = That puzzle is not in this collection.
chess_puzzle_gone = That puzzle is no longer in your library.
chess_empty_collection = This collection has no puzzles.
chess_all_seen = You have seen every puzzle. Import more, and turn on training with imported puzzles in Settings.
chess_theme_exhausted = There are no more puzzles with this theme.
chess_no_reviews = Nothing to review. A puzzle that you miss comes back here until you know it.
chess_early_round_over = That was the last of your missed puzzles. They come back when they are due.
chess_next_review_minutes =
    Nothing is due. Your next review is in { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }.
chess_next_review_hours =
    Nothing is due. Your next review is in { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }.
chess_next_review_days =
    Nothing is due. Your next review is in { $count ->
        [one] { $count } day
       *[other] { $count } days
    }.
chess_future_day = That day has not come yet.
chess_daily_missing = This day’s puzzle is missing from this copy of the app.
chess_unplayable = This puzzle cannot be played: { $cause }. Your progress is safe.
chess_archive_unreadable = Your older results and reviews could not be read, and have been left as they are. { $cause }
chess_open_library = Open the library
chess_choose_another_theme = Choose another theme
chess_play_rated = Play rated puzzles
chess_review_early = Review early
chess_play_today = Play today’s puzzle

## The `error` of the event puzzle:persistence-warning

chess_unsaved_full = Storage is full.
chess_unsaved_blocked = Storage is blocked.
chess_unsaved_newer = The save is from a newer version of Triptych.
chess_database_blocked = The database is blocked.

## How to play

chess_help_example = White wins by moving the knight to c7. It attacks king and rook at once, and takes the rook once the king has moved.
chess_help_moving = You play the side at the bottom. Tap a piece and then a square, or drag it there.
chess_help_goal = Find the one move that wins, or that saves a lost game. Your opponent replies, and you go on until the gain is plain. Any checkmate counts.
chess_help_wrong = A wrong move is taken back. Ask “Why not?” to see how it would be punished.
chess_help_rating = Your rating and your reviews go by the first try. A wrong move, a hint or the solution makes it a miss.
# With this language's letter for the knight.
chess_keys_typing = Nf3, Enter
chess_keys_arrows = Arrows
chess_keys_enter = Enter
chess_keys_escape = Escape
chess_keys_left = Left
chess_keys_right = Right
chess_key_type = Play a move: just start typing
chess_key_move_around = Move around the board, once Tab is on it
chess_key_pick_up = Pick up or put down a piece
chess_key_solution = Show the solution
chess_key_next = Next puzzle
chess_key_previous = Previous puzzle
chess_key_step_back = Step back, after a solve
chess_key_step_forward = Step forward, after a solve
chess_key_flip = Flip the board
chess_key_list = List of puzzles
chess_key_entry = Go to the move field
chess_key_read = Read out the pieces

## For a screen reader. A square is named, then its piece, then each of these, with commas between.

chess_board_label = Chessboard, { $side } at the bottom
chess_square_empty = empty
chess_square_just_moved = just moved
chess_square_in_check = in check
chess_square_hint = hint
chess_square_selected = selected
chess_square_legal = legal move
chess_say_heading = { $heading }.
chess_say_piece = { $role } { $square }
chess_say_army = { $side }: { $pieces }.
# $side is chess_white or chess_black. $role and $taken are chess_role.
chess_say_move = { $side } { $role } { $from } to { $to }
chess_say_capture = { $side } { $role } { $from } takes { $taken } on { $to }
chess_say_en_passant = { $side } pawn { $from } takes en passant on { $to }
chess_say_kingside = { $side } castles kingside
chess_say_queenside = { $side } castles queenside
chess_say_promotion = { $deed }, becomes a { $role }
chess_say_quiet = { $deed }.
chess_say_check = { $deed }, check.
chess_say_mate = { $deed }, checkmate.

## After a solve. A first try is won with no wrong move and no hint. Keep each to one short line.

chess_form_first = Your first puzzle.
chess_form_in_a_row = { $count } in a row on first try
chess_form_overall = So far { $won } of { $tried } on first try

## Beside the board on a wide screen

chess_aside_moves = Moves
chess_aside_no_moves = The moves that you find appear here.
chess_aside_tries = Your latest first tries
chess_settings_link = Board and pieces

## A first visit. Each has two short lines.

chess_first_move = Follow the arrow: tap the piece, then its square.
chess_first_next = That wins. Press Next for another.
chess_first_alone = Now on your own. Stuck? Press Hint.
