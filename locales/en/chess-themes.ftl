# $tag is the theme's tag on Lichess.
chess_theme_name =
    { $tag ->
        [mateIn1] Mate in 1
        [mateIn2] Mate in 2
        [mateIn3] Mate in 3
        [mateIn4] Mate in 4
        [mateIn5] Mate in 5 or more
        [backRankMate] Back-rank mate
        [smotheredMate] Smothered mate
        [fork] Fork
        [pin] Pin
        [skewer] Skewer
        [discoveredAttack] Discovered attack
        [doubleCheck] Double check
        [sacrifice] Sacrifice
        [deflection] Deflection
        [hangingPiece] Hanging piece
        [trappedPiece] Trapped piece
        [promotion] Promotion
        [quietMove] Quiet move
        [opening] Opening
        [middlegame] Middlegame
        [endgame] Endgame
       *[other] { $tag }
    }
chess_theme_description =
    { $tag ->
        [mateIn1] One move gives checkmate.
        [mateIn2] Force checkmate in two moves, whatever the defence.
        [mateIn3] Force checkmate in three moves, whatever the defence.
        [mateIn4] Force checkmate in four moves, whatever the defence.
        [mateIn5] Follow a long forcing line all the way to checkmate.
        [backRankMate] A king is mated on its home rank, shut in by its own pieces.
        [smotheredMate] A knight mates a king that its own pieces surround.
        [fork] One piece attacks two at once, and only one can be saved.
        [pin] A piece cannot move without exposing a more valuable one behind it.
        [skewer] A valuable piece must step aside, and the one behind it falls.
        [discoveredAttack] One piece moves out of the way and uncovers an attack by another.
        [doubleCheck] Two pieces give check at once, so the king has to move.
        [sacrifice] Give up material now to win more, or to mate.
        [deflection] Draw a defender away from what it guards.
        [hangingPiece] A piece has too few defenders, and can be taken.
        [trappedPiece] A piece under attack has no safe square to go to.
        [promotion] Get a pawn to the last rank, and choose what it becomes.
        [quietMove] No check and no capture, but a threat that cannot be met.
        [opening] Punish a mistake in the first moves of the game.
        [middlegame] Find the blow while the board is still full.
        [endgame] With few pieces left, one exact move decides the game.
       *[other] { "" }
    }
