# The letters with which a player types the king, queen, rook, bishop and knight, in that order.
chess_piece_letters = K Q R B N

## A written move, as a screen reader says it. $role and $piece are chess_role, and $to is a square.

chess_spoken_move = { $piece } { $to }
chess_spoken_capture = { $piece } takes { $to }
# It stands for $piece where the move names the file, the rank or the square that the piece leaves.
chess_spoken_piece_from = { $role } { $from }
chess_spoken_kingside = castles kingside
chess_spoken_queenside = castles queenside
chess_spoken_check = { $deed }, check
chess_spoken_mate = { $deed }, checkmate

## What stands in for a title, a task or a label that an imported file lacks.

# $name is a number, or the puzzle's id.
chess_default_title = Puzzle { $name }
chess_default_task = Mate in { $moves }
chess_default_collection = Imported puzzles
# Another accepted line of a puzzle. $name is a letter or a number.
chess_default_line = Line { $name }
