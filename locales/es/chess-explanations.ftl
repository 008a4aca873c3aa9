chess_found_checkmate = Es jaque mate.
chess_found_stalemate = Es rey ahogado: tablas.
chess_found_too_few_pieces = No quedan piezas suficientes para dar mate: tablas.
chess_found_allows_mate =
    Eso permite mate en { $moves ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_found_promotes =
    Las { LOWER($side) } coronan { $role ->
        [knight] un caballo
        [bishop] un alfil
        [rook] una torre
       *[queen] una dama
    }.
chess_found_takes =
    Las { LOWER($side) } capturan { $role ->
        [pawn] un peón
        [knight] el caballo
        [bishop] el alfil
        [rook] la torre
       *[queen] la dama
    }.
chess_found_wins =
    Las { LOWER($side) } ganan { $role ->
        [pawn] un peón
        [knight] el caballo
        [bishop] el alfil
        [rook] la torre
       *[queen] la dama
    }.
chess_found_wins_for =
    Las { LOWER($side) } ganan { $won ->
        [knight] el caballo
        [bishop] el alfil
        [rook] la torre
       *[queen] la dama
    } por { $paid ->
        [pawn] un peón
        [knight] un caballo
        [bishop] un alfil
       *[rook] una torre
    }.
chess_found_wins_exchanges = Las { LOWER($side) } salen ganando de los cambios.
chess_found_slower_mate =
    También da mate, pero tenías mate en { $moves ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_found_other_mate = También lleva al mate, pero no es la línea del problema.
chess_found_not_the_move = No es la jugada del problema.
chess_found_has_mate =
    Las { LOWER($side) } tienen mate en { $moves ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_found_well_ahead = Las { LOWER($side) } tienen clara ventaja.
chess_found_better = Las { LOWER($side) } parecen estar mejor.
chess_found_level = La partida parece igualada.

chess_answers_unclear = Las { LOWER($side) } responden { $reply }. A primera vista no se ve más.
chess_answers_missed_mate =
    Las { LOWER($side) } responden { $reply }. Parece que sigues mejor, pero tenías mate en { $moves ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_answers_good_too = Las { LOWER($side) } responden { $reply }. Tu jugada también parece buena, pero no es la del problema.
chess_answers_edge = Las { LOWER($side) } responden { $reply }. Conservas algo de ventaja, pero no se ve una victoria clara.
chess_answers_well_ahead = Las { LOWER($side) } responden { $reply } y tienen clara ventaja.
chess_answers_mate_gone = Las { LOWER($side) } responden { $reply } y ya no hay mate.
chess_answers_chance_gone = Las { LOWER($side) } responden { $reply } y la ocasión se esfuma.
chess_answers_no_fault = Las { LOWER($side) } responden { $reply }. A primera vista no hay un error claro, pero no es la jugada del problema.
