chess_white = Weiß
chess_black = Schwarz
chess_role =
    { $role ->
        [pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }
    .den =
        { $role ->
            [pawn] den Bauern
            [knight] den Springer
            [bishop] den Läufer
            [rook] den Turm
            [queen] die Dame
           *[king] den König
        }
    .dem =
        { $role ->
            [pawn] dem Bauern
            [knight] dem Springer
            [bishop] dem Läufer
            [rook] dem Turm
            [queen] der Dame
           *[king] dem König
        }
chess_white_piece =
    { $role ->
        [pawn] weißer Bauer
        [knight] weißer Springer
        [bishop] weißer Läufer
        [rook] weißer Turm
        [queen] weiße Dame
       *[king] weißer König
    }
chess_black_piece =
    { $role ->
        [pawn] schwarzer Bauer
        [knight] schwarzer Springer
        [bishop] schwarzer Läufer
        [rook] schwarzer Turm
        [queen] schwarze Dame
       *[king] schwarzer König
    }
chess_beginner = Leicht
chess_intermediate = Mittel
chess_advanced = Schwer
