## Why a position cannot be used. Each is a clause, to follow a colon.

chess_fen_missing = the position (FEN) is missing
chess_fen_bad_board = the position is not valid FEN: the pieces must fill eight ranks of eight squares
chess_fen_bad_turn = the position is not valid FEN: the side to move must be w or b
chess_fen_bad_castling = the position is not valid FEN: the castling rights cannot be read
chess_fen_bad_en_passant = the position is not valid FEN: the en passant square cannot be read
chess_fen_empty_board = the position is impossible: the board is empty
chess_fen_missing_king = the position is impossible: a king is missing
chess_fen_too_many_kings = the position is impossible: a side has two kings
chess_fen_too_many_queens = the position is impossible: a side has more than { $limit } queens
chess_fen_pawn_on_back_rank = the position is impossible: a pawn stands on the first or last rank
chess_fen_opposite_check = the position is impossible: the side that is not to move is in check
chess_fen_not_standard = the position is impossible: it is not standard chess

## Why a move cannot be played. Each follows the move as it was written.

chess_move_unreadable = is not a move in chess notation
chess_move_illegal = is not a legal move in that position
chess_move_ambiguous = could be played by more than one piece
chess_move_no_promotion_piece = does not say what the pawn becomes

## Why a puzzle cannot be used. $line is one of the first two.

chess_line_solution = the solution
chess_line_variant = variant “{ $id }”
chess_puzzle_no_id = it has no id
chess_puzzle_long_title = its title is longer than { $limit } characters
chess_puzzle_too_many_tags = it has more than { $limit } tags
chess_puzzle_too_many_variants = it has more than { $limit } variants
chess_puzzle_empty_line = { $line } has no moves
chess_puzzle_long_line = { $line } has more than { $limit } moves
chess_puzzle_bad_move = in { $line }, move { $number }, “{ $text }”, { $fault }
chess_puzzle_repeats_solution = variant “{ $id }” is the same as the solution
chess_puzzle_repeated_variant = two variants have the id “{ $id }”
