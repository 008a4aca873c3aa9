chess_white = Blancas
chess_black = Negras
chess_role =
    { $role ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }
    .el =
        { $role ->
            [pawn] el peón
            [knight] el caballo
            [bishop] el alfil
            [rook] la torre
            [queen] la dama
           *[king] el rey
        }
chess_white_piece =
    { $role ->
        [pawn] peón blanco
        [knight] caballo blanco
        [bishop] alfil blanco
        [rook] torre blanca
        [queen] dama blanca
       *[king] rey blanco
    }
chess_black_piece =
    { $role ->
        [pawn] peón negro
        [knight] caballo negro
        [bishop] alfil negro
        [rook] torre negra
        [queen] dama negra
       *[king] rey negro
    }
chess_beginner = Principiante
chess_intermediate = Intermedio
chess_advanced = Avanzado
