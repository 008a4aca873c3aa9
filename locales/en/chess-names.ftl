### These go into other messages as $side, $role and $taken. Give them the forms that those need.

chess_white = White
chess_black = Black
chess_role =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
chess_white_piece =
    { $role ->
        [pawn] white pawn
        [knight] white knight
        [bishop] white bishop
        [rook] white rook
        [queen] white queen
       *[king] white king
    }
chess_black_piece =
    { $role ->
        [pawn] black pawn
        [knight] black knight
        [bishop] black bishop
        [rook] black rook
        [queen] black queen
       *[king] black king
    }
chess_beginner = Beginner
chess_intermediate = Intermediate
chess_advanced = Advanced
