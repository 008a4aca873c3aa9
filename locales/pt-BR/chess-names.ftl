chess_white = Brancas
    .the = as brancas
chess_black = Pretas
    .the = as pretas
chess_role =
    { $role ->
        [pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
       *[king] rei
    }
    .the =
        { $role ->
            [pawn] o peão
            [knight] o cavalo
            [bishop] o bispo
            [rook] a torre
            [queen] a dama
           *[king] o rei
        }
chess_white_piece =
    { $role ->
        [pawn] peão branco
        [knight] cavalo branco
        [bishop] bispo branco
        [rook] torre branca
        [queen] dama branca
       *[king] rei branco
    }
chess_black_piece =
    { $role ->
        [pawn] peão preto
        [knight] cavalo preto
        [bishop] bispo preto
        [rook] torre preta
        [queen] dama preta
       *[king] rei preto
    }
chess_beginner = Iniciante
chess_intermediate = Intermediário
chess_advanced = Avançado
