analysis_title = Analysis
analysis_link = Ask the engine “what if?”
analysis_analyse = Analyse
analysis_bar = Evaluation
analysis_lines = The engine’s best lines
analysis_no_line = No line yet
analysis_moves = Moves and variations
analysis_no_moves = Make a move, or open a FEN or PGN.
analysis_turn_on = Turn the engine on
analysis_impossible = No game could reach this position, so the engine cannot judge it.

## An evaluation is for White, in pawns or in moves to mate.

analysis_white_leads = +{ NUMBER($pawns, minimumFractionDigits: 1) }
analysis_black_leads = −{ NUMBER($pawns, minimumFractionDigits: 1) }
analysis_level = { NUMBER($pawns, minimumFractionDigits: 1) }
analysis_white_mates = #{ $moves }
analysis_black_mates = #−{ $moves }
analysis_scored = { $score } · Depth { $depth }
analysis_mated = Checkmate: { $side } wins
analysis_drawn = The game is drawn
analysis_say_line = { $score }: { $moves }.
analysis_at_start = The first position.

## Opening a position.

analysis_open = Open
analysis_open_title = Open a position or a game
analysis_paste = Paste a FEN or PGN
analysis_replaces = It takes the place of the moves on the board.
analysis_new_game = Starting position
analysis_refused = This could not be opened: { $cause }.
analysis_not_chess = it is neither a FEN nor PGN
analysis_too_long = it is past the limit of { $moves } moves or { $megabytes } MB
analysis_first_game = This is the first of several games.
analysis_cut =
    { $count ->
        [one] { $count } variation ends early, at a move that cannot be played.
       *[other] { $count } variations end early, at moves that cannot be played.
    }
analysis_bad_address = That link holds no position that can be played. This is your last analysis.
analysis_full = The board holds { $moves } moves at most. Delete a variation to go on.

## The menu.

analysis_more = Share and options
analysis_copy_fen = Copy FEN
analysis_copy_pgn = Copy PGN
analysis_lichess = Open on Lichess
analysis_promote = Make this the main line
analysis_delete = Delete from this move
analysis_engine = Engine
analysis_engine_hint = Stockfish runs on this device.

## Making a puzzle.

analysis_puzzle = Puzzle
analysis_puzzle_title = Make this a puzzle
analysis_play_first = Play the solution on the board first, with the opponent’s replies.
analysis_sound = A puzzle is sound if it forces the fastest mate, or if each of its moves is the only one that wins or saves the game.
analysis_first_move = First move to find
analysis_last_move = Last move to find
analysis_own_title = Title, if you like
analysis_check_and_add = Check and add
analysis_checking = Checking…
analysis_unsound = This line is not sound: { $flaw }. Its moves are counted from the first to find.
analysis_added = The line is sound. It is in your collection “My puzzles”.
analysis_play_it = Play it
analysis_collection = My puzzles
analysis_collection_description = Made on the analysis board.

## Help.

analysis_help_moves = Move for either side. A move that leaves the line starts a variation, and the list takes you to any move.
analysis_help_engine = The bar and the figures are for White: +1.0 is about a pawn ahead, and #3 is mate in three. The arrow is the best move. Press one of the three lines to play its first move.
analysis_help_puzzle = To make a puzzle, play its solution on the board and press Puzzle.
analysis_keys_across = Left, Right
analysis_keys_up_down = Up, Down
analysis_keys_ends = Home, End
analysis_key_step = Step back or forward
analysis_key_alternatives = Another variation in place of this move
analysis_key_ends = First position, or the end of the line
analysis_key_lines = Play one of the engine’s moves
analysis_key_engine = Turn the engine on or off
analysis_key_read = Read out the lines and the pieces

## Every board.

board_draw = Draw
board_help_drawing = Drag with the right button for an arrow, and click with it for a circle. By touch or keyboard, turn on Draw first. The same again removes it.
board_colours = Colours
board_green = Green
board_brown = Brown
board_blue = Blue
board_grey = Grey
board_pieces = Pieces
board_classic = Classic
board_celtic = Celtic
board_spatial = Spatial
board_coordinates = Coordinates
chess_settings_board = Board
