chess_placed =
    { $role ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    } de { $square }
    .el =
        { $role ->
            [pawn] el peón
            [knight] el caballo
            [bishop] el alfil
            [rook] la torre
            [queen] la dama
           *[king] el rey
        } de { $square }
    .al =
        { $role ->
            [pawn] al peón
            [knight] al caballo
            [bishop] al alfil
            [rook] a la torre
            [queen] a la dama
           *[king] al rey
        } de { $square }
    .gender =
        { $role ->
            [pawn] m
            [knight] m
            [bishop] m
            [rook] f
            [queen] f
           *[king] m
        }

chess_clue = { $prize } { $feature }
chess_prize_mate =
    Las { LOWER($side) } pueden dar mate en { $moves ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_prize_promotion = Un peón puede decidir la partida.
chess_prize_piece =
    Puedes ganar { $role ->
        [knight] un caballo
        [bishop] un alfil
        [rook] una torre
       *[queen] la dama
    }.
chess_prize_material = Puedes ganar material.
chess_prize_best_move = Hay una jugada claramente mejor.
chess_prize_hold = Una sola jugada salva la partida.
chess_feature_mate_threat = Te amenazan mate en { $square }.
chess_feature_mate_to_threaten = Una amenaza de mate en { $square } es difícil de parar.
chess_feature_attacked = Están atacando tu { $piece }.
chess_feature_in_check =
    { $count ->
        [one] Solo tienes una forma de salir del jaque.
       *[other] Compara tus { $count } formas de salir del jaque.
    }
chess_feature_fork = Puedes atacar a la vez { FORM($piece, "el") } y { FORM($other, "el") }.
chess_feature_in_line = { CAPITAL(FORM($piece, "el")) } y { FORM($other, "el") } están en la misma línea.
chess_feature_pinned =
    { CAPITAL(FORM($piece, "el")) } está { FORM($piece, "gender") ->
        [f] clavada
       *[m] clavado
    } ante su rey.
chess_feature_masked = Tu { $piece } apunta { FORM($other, "al") }, con una pieza tuya en medio.
chess_feature_overworked = { CAPITAL(FORM($piece, "el")) } defiende { $square }. Haz que se mueva.
chess_feature_defender = { CAPITAL(FORM($piece, "el")) } defiende { $square }. ¿Y si no estuviera?
chess_feature_distant_guard = { CAPITAL(FORM($piece, "el")) } defiende { FORM($other, "al") } por una línea que se puede cortar.
chess_feature_lure = Puedes atraer { FORM($piece, "al") } a una casilla peor.
chess_feature_needs_room = Tu { $piece } necesita espacio, y una pieza tuya le estorba.
chess_feature_x_ray = Tu { $piece } apunta a { $square } a través de una pieza rival.
chess_feature_recapture = Recapturar en { $square } puede esperar.
chess_feature_trapped = { CAPITAL(FORM($piece, "al")) } le faltan casillas seguras.
chess_feature_loose = { CAPITAL(FORM($piece, "el")) } no tiene defensa.
chess_feature_target = { CAPITAL(FORM($piece, "el")) } corre más peligro del que parece.
chess_feature_runner =
    { $steps ->
        [one] Tu peón de { $square } está a un paso de coronar.
       *[other] Tu peón de { $square } está a { $steps } pasos de coronar.
    }
chess_feature_king_shut_in = El rey de { $square } no tiene adónde ir.
chess_feature_king_flights = El rey de { $square } solo puede ir a { $flights }.
chess_feature_key_square = Fíjate en lo que puede pasar en { $square }.
chess_task_defend = Encuentra la única jugada que salva.

chess_comment_with_reason = { $finding } { $reason }
chess_reason_covers = { CAPITAL(FORM($piece, "el")) } controla { $square }.
chess_reason_pinned =
    Tu { $piece } está { FORM($piece, "gender") ->
        [f] clavada
       *[m] clavado
    } y no puede capturar.
chess_reason_left_its_post = Tu { $piece } defendía { $square }.
chess_reason_opened_line = Tu jugada le abrió { FORM($piece, "al") } el camino a { $square }.
chess_reason_still_attacked = Tu { $piece } seguía bajo ataque.
chess_reason_still_threatened = Ya te amenazaban mate en { $square }.
chess_reason_forks = Tu { $piece } y tu { $other } sufren un ataque doble.
chess_reason_king_escapes = El rey escapa a { $square }.
chess_reason_blocks_check = { CAPITAL(FORM($piece, "el")) } tapa el jaque.
chess_reason_only_trades = { CAPITAL(FORM($piece, "el")) } recaptura, así que solo es un cambio.
chess_reason_saved = { CAPITAL(FORM($piece, "el")) } se puso a salvo.
chess_reason_guards = { CAPITAL(FORM($piece, "el")) } ahora defiende { $square }.
chess_reason_closes_line = { CAPITAL(FORM($piece, "el")) } cierra la línea que necesitabas.
chess_reason_makes_room = Ahora el rey puede huir a { $square }.
chess_reason_checks_first = { CAPITAL(FORM($piece, "el")) } da jaque antes de que puedas golpear.
chess_reason_unpinned =
    { CAPITAL(FORM($piece, "el")) } ya no está { FORM($piece, "gender") ->
        [f] clavada
       *[m] clavado
    }.

chess_caption = { $scene }, { $standing }
chess_scene_facing_mate = Amenaza de mate
chess_scene_in_check = En jaque
chess_scene_attacked =
    { $role ->
        [knight] Caballo atacado
        [bishop] Alfil atacado
        [rook] Torre atacada
       *[queen] Dama atacada
    }
chess_scene_duel =
    { $ours ->
        [knight] Caballo
        [bishop] Alfil
        [rook] Torre
       *[queen] Dama
    } contra { $theirs ->
        [knight] caballo
        [bishop] alfil
        [rook] torre
       *[queen] dama
    }
chess_scene_king_in_the_centre = Rey en el centro
chess_scene_opposite_wings = Enroques opuestos
chess_scene_opening = En la apertura
chess_scene_heavy_pieces = Piezas pesadas
chess_scene_queens_off = Sin damas
chess_scene_open_board = Tablero abierto
chess_scene_closed_board = Muchos peones
chess_standing_level = material igualado
chess_standing_pawns =
    { $count ->
        [one] un peón
       *[other] { $count } peones
    } de { $side ->
        [up] más
       *[down] menos
    }
chess_standing_points =
    { $count ->
        [one] un punto
       *[other] { $count } puntos
    } de { $side ->
        [up] más
       *[down] menos
    }
chess_standing_exchange =
    calidad de { $side ->
        [up] más
       *[down] menos
    }
chess_standing_piece =
    pieza de { $side ->
        [up] más
       *[down] menos
    }
chess_standing_rook =
    torre de { $side ->
        [up] más
       *[down] menos
    }
chess_standing_queen =
    dama de { $side ->
        [up] más
       *[down] menos
    }
