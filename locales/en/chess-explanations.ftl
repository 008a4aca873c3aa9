## What the engine says of a move. $side is White or Black, and $moves counts the moves to mate.

chess_found_checkmate = That is checkmate.
chess_found_stalemate = That is stalemate, and the game is drawn.
chess_found_too_few_pieces = That leaves too few pieces to mate, and the game is drawn.
chess_found_allows_mate =
    That allows mate in { $moves ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $moves }
    }.
chess_found_promotes =
    { $side } makes a new { $role ->
        [knight] knight
        [bishop] bishop
        [rook] rook
       *[queen] queen
    }.
chess_found_takes =
    { $side } takes { $role ->
        [pawn] a pawn
        [knight] the knight
        [bishop] the bishop
        [rook] the rook
       *[queen] the queen
    }.
chess_found_wins =
    { $side } wins { $role ->
        [pawn] a pawn
        [knight] the knight
        [bishop] the bishop
        [rook] the rook
       *[queen] the queen
    }.
chess_found_wins_for =
    { $side } wins { $won ->
        [knight] the knight
        [bishop] the bishop
        [rook] the rook
       *[queen] the queen
    } for { $paid ->
        [pawn] a pawn
        [knight] a knight
        [bishop] a bishop
       *[rook] a rook
    }.
chess_found_wins_exchanges = { $side } comes out of the exchanges ahead.
chess_found_slower_mate =
    That still mates, but you had a mate in { $moves ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $moves }
    }.
chess_found_other_mate = That also leads to mate, but it is not the puzzle's line.
chess_found_not_the_move = That is not the puzzle's move.
chess_found_has_mate =
    { $side } has mate in { $moves ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $moves }
    }.
chess_found_well_ahead = { $side } is well ahead.
chess_found_better = { $side } looks better.
chess_found_level = The game looks level.

## A wrong move that loses nothing. $reply is a move, such as Nf6.

chess_answers_unclear = { $side } answers { $reply }. A quick look shows no more than that.
chess_answers_missed_mate =
    { $side } answers { $reply }. You still look better, but you had a mate in { $moves ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $moves }
    }.
chess_answers_good_too = { $side } answers { $reply }. That looks good too, but it is not the puzzle's move.
chess_answers_edge = { $side } answers { $reply }. You keep an edge, but no clear win is in sight.
chess_answers_well_ahead = { $side } answers { $reply }, and is well ahead.
chess_answers_mate_gone = { $side } answers { $reply }, and the mate is gone.
chess_answers_chance_gone = { $side } answers { $reply }, and the chance is gone.
chess_answers_no_fault = { $side } answers { $reply }. A quick look finds no clear fault, but it is not the puzzle's move.
