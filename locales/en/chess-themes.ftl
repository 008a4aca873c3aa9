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
        [anastasiaMate] Anastasia's mate
        [hookMate] Hook mate
        [arabianMate] Arabian mate
        [bodenMate] Boden's mate
        [doubleBishopMate] Double-bishop mate
        [dovetailMate] Dovetail mate
        [fork] Fork
        [pin] Pin
        [skewer] Skewer
        [discoveredAttack] Discovered attack
        [doubleCheck] Double check
        [sacrifice] Sacrifice
        [deflection] Deflection
        [attraction] Attraction
        [clearance] Clearance
        [interference] Interference
        [intermezzo] In-between move
        [capturingDefender] Capturing the defender
        [xRayAttack] X-ray
        [zugzwang] Zugzwang
        [hangingPiece] Hanging piece
        [trappedPiece] Trapped piece
        [promotion] Promotion
        [quietMove] Quiet move
        [defensiveMove] Defensive move
        [advancedPawn] Advanced pawn
        [enPassant] En passant
        [attackingF2F7] Attacking f2 or f7
        [exposedKing] Exposed king
        [kingsideAttack] Kingside attack
        [queensideAttack] Queenside attack
        [opening] Opening
        [middlegame] Middlegame
        [endgame] Endgame
        [pawnEndgame] Pawn ending
        [knightEndgame] Knight ending
        [bishopEndgame] Bishop ending
        [rookEndgame] Rook ending
        [queenEndgame] Queen ending
        [queenRookEndgame] Queen and rooks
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
        [anastasiaMate] A rook or queen mates down the edge, while a knight takes away the king's squares.
        [hookMate] A rook mates beside the king, held by a knight that a pawn holds.
        [arabianMate] A rook and a knight mate a king in the corner.
        [bodenMate] Two bishops mate on crossing diagonals.
        [doubleBishopMate] Two bishops mate on neighbouring diagonals.
        [dovetailMate] A queen mates from the king's diagonal, and its own pieces block the two ways out.
        [fork] One piece attacks two at once, and only one can be saved.
        [pin] A piece cannot move without exposing a more valuable one behind it.
        [skewer] A valuable piece must step aside, and the one behind it falls.
        [discoveredAttack] One piece moves out of the way and uncovers an attack by another.
        [doubleCheck] Two pieces give check at once, so the king has to move.
        [sacrifice] Give up material now to win more, or to mate.
        [deflection] Draw a defender away from what it guards.
        [attraction] Offer something to draw a piece onto a square where it can be hit.
        [clearance] Move a piece out of the way with a threat, so that another can pass.
        [interference] Cut the line between a defender and what it guards.
        [intermezzo] Before taking back, make a threat that must be answered.
        [capturingDefender] Take the guard first, and then what it guarded.
        [xRayAttack] A piece acts through an enemy on the same line.
        [zugzwang] The opponent would be safe if they could pass, but they have to move.
        [hangingPiece] A piece has too few defenders, and can be taken.
        [trappedPiece] A piece under attack has no safe square to go to.
        [promotion] Get a pawn to the last rank, and choose what it becomes.
        [quietMove] No check and no capture, but a threat that cannot be met.
        [defensiveMove] Find the one calm move that keeps the game or the gain.
        [advancedPawn] A pawn close to promotion decides the game.
        [enPassant] A pawn takes one that has just run past it.
        [attackingF2F7] Strike at the weak square beside an uncastled king.
        [exposedKing] Hunt a king that has lost its pawn cover.
        [kingsideAttack] Break through to a king that has castled short.
        [queensideAttack] Break through to a king that has castled long.
        [opening] Punish a mistake in the first moves of the game.
        [middlegame] Find the blow while the board is still full.
        [endgame] With few pieces left, one exact move decides the game.
        [pawnEndgame] Only kings and pawns are left.
        [knightEndgame] Only knights and pawns are left.
        [bishopEndgame] Only bishops and pawns are left.
        [rookEndgame] Only rooks and pawns are left.
        [queenEndgame] Only queens and pawns are left.
        [queenRookEndgame] One queen, rooks and pawns are left.
       *[other] { "" }
    }
