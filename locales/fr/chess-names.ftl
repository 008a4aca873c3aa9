chess_white = Blancs
    .m = blanc
    .f = blanche
chess_black = Noirs
    .m = noir
    .f = noire
chess_role =
    { $role ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
       *[king] roi
    }
    .the =
        { $role ->
            [pawn] le pion
            [knight] le cavalier
            [bishop] le fou
            [rook] la tour
            [queen] la dame
           *[king] le roi
        }
    .gender =
        { $role ->
            [pawn] m
            [knight] m
            [bishop] m
            [rook] f
            [queen] f
           *[king] m
        }
chess_white_piece =
    { $role ->
        [pawn] pion blanc
        [knight] cavalier blanc
        [bishop] fou blanc
        [rook] tour blanche
        [queen] dame blanche
       *[king] roi blanc
    }
chess_black_piece =
    { $role ->
        [pawn] pion noir
        [knight] cavalier noir
        [bishop] fou noir
        [rook] tour noire
        [queen] dame noire
       *[king] roi noir
    }
chess_beginner = Débutant
chess_intermediate = Intermédiaire
chess_advanced = Avancé
