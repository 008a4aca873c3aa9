chess_placed =
    { $role ->
        [pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
       *[king] rei
    } de { $square }
    .the =
        { $role ->
            [pawn] o peão
            [knight] o cavalo
            [bishop] o bispo
            [rook] a torre
            [queen] a dama
           *[king] o rei
        } de { $square }
    .your =
        { $role ->
            [pawn] seu peão
            [knight] seu cavalo
            [bishop] seu bispo
            [rook] sua torre
            [queen] sua dama
           *[king] seu rei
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
    { CAPITAL(FORM($side, "the")) } podem dar mate em { $moves ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_prize_promotion = Um peão pode decidir a partida.
chess_prize_piece =
    Você pode ganhar { $role ->
        [knight] um cavalo
        [bishop] um bispo
        [rook] uma torre
       *[queen] a dama
    }.
chess_prize_material = Você pode ganhar material.
chess_prize_best_move = Um lance é claramente o melhor.
chess_prize_hold = Um lance segura a partida.

chess_feature_mate_threat = Você está sob ameaça de mate em { $square }.
chess_feature_mate_to_threaten = Uma ameaça de mate em { $square } é difícil de defender.
chess_feature_attacked = { CAPITAL(FORM($piece, "your")) } está sob ataque.
chess_feature_in_check =
    { $count ->
        [1] Você só tem um jeito de sair do xeque.
       *[other] Compare as { $count } maneiras de sair do xeque.
    }
chess_feature_fork = Dá para atacar { FORM($piece, "the") } e { FORM($other, "the") } de uma só vez.
chess_feature_in_line = { CAPITAL(FORM($piece, "the")) } e { FORM($other, "the") } estão na mesma linha.
chess_feature_pinned =
    { CAPITAL(FORM($piece, "the")) } está { FORM($piece, "gender") ->
        [f] cravada
       *[m] cravado
    } contra o rei.
chess_feature_masked = { CAPITAL(FORM($piece, "your")) } mira { FORM($other, "the") }, com uma peça sua no caminho.
chess_feature_overworked =
    { CAPITAL(FORM($piece, "the")) } defende { $square }. { FORM($piece, "gender") ->
        [f] Tire-a
       *[m] Tire-o
    } de lá.
chess_feature_defender =
    { CAPITAL(FORM($piece, "the")) } defende { $square }. E se { FORM($piece, "gender") ->
        [f] ela
       *[m] ele
    } sumisse?
chess_feature_distant_guard = { CAPITAL(FORM($piece, "the")) } defende { FORM($other, "the") } por uma linha que pode ser cortada.
chess_feature_lure = Dá para atrair { FORM($piece, "the") } para uma casa pior.
chess_feature_needs_room = { CAPITAL(FORM($piece, "your")) } precisa de espaço, e há uma peça sua no caminho.
chess_feature_x_ray = { CAPITAL(FORM($piece, "your")) } atua sobre { $square } através de uma peça inimiga.
chess_feature_recapture = A recaptura em { $square } pode esperar.
chess_feature_trapped = Faltam casas seguras para { FORM($piece, "the") }.
chess_feature_loose = { CAPITAL(FORM($piece, "the")) } está sem defesa.
chess_feature_target = { CAPITAL(FORM($piece, "the")) } corre mais perigo do que parece.
chess_feature_runner =
    Seu peão de { $square } está a { $steps ->
        [1] um passo
       *[other] { $steps } passos
    } da última fileira.
chess_feature_king_shut_in = O rei de { $square } não tem para onde ir.
chess_feature_king_flights = O rei de { $square } só pode ir para { $flights }.
chess_feature_key_square = Veja o que pode acontecer em { $square }.
chess_task_defend = Ache o único lance que segura.

chess_comment_with_reason = { $finding } { $reason }
chess_reason_covers = { CAPITAL(FORM($piece, "the")) } cobre { $square }.
chess_reason_pinned =
    { CAPITAL(FORM($piece, "your")) } está { FORM($piece, "gender") ->
        [f] cravada
       *[m] cravado
    } e não pode capturar.
chess_reason_left_its_post = { CAPITAL(FORM($piece, "your")) } defendia { $square }.
chess_reason_opened_line = Seu lance abriu o caminho até { $square } para { FORM($piece, "the") }.
chess_reason_still_attacked = { CAPITAL(FORM($piece, "your")) } continuou sob ataque.
chess_reason_still_threatened = Já havia ameaça de mate em { $square }.
chess_reason_forks = { CAPITAL(FORM($piece, "your")) } e { FORM($other, "your") } levam um garfo.
chess_reason_king_escapes = O rei escapa para { $square }.
chess_reason_blocks_check = { CAPITAL(FORM($piece, "the")) } bloqueia o xeque.
chess_reason_only_trades = { CAPITAL(FORM($piece, "the")) } recaptura, então é só uma troca.
chess_reason_saved = { CAPITAL(FORM($piece, "the")) } saiu do perigo.
chess_reason_guards = { CAPITAL(FORM($piece, "the")) } agora defende { $square }.
chess_reason_closes_line = { CAPITAL(FORM($piece, "the")) } fecha a linha de que você precisava.
chess_reason_makes_room = Agora o rei pode fugir para { $square }.
chess_reason_checks_first = { CAPITAL(FORM($piece, "the")) } dá xeque antes do seu golpe.
chess_reason_unpinned =
    { CAPITAL(FORM($piece, "the")) } não está mais { FORM($piece, "gender") ->
        [f] cravada
       *[m] cravado
    }.

chess_caption = { $scene }, { $standing }
chess_scene_facing_mate = Ameaça de mate
chess_scene_in_check = Em xeque
chess_scene_attacked =
    { $role ->
        [knight] Cavalo atacado
        [bishop] Bispo atacado
        [rook] Torre atacada
       *[queen] Dama atacada
    }
chess_scene_duel =
    { $ours ->
        [knight] Cavalo
        [bishop] Bispo
        [rook] Torre
       *[queen] Dama
    } contra { $theirs ->
        [knight] cavalo
        [bishop] bispo
        [rook] torre
       *[queen] dama
    }
chess_scene_king_in_the_centre = Rei no centro
chess_scene_opposite_wings = Roques opostos
chess_scene_opening = Na abertura
chess_scene_heavy_pieces = Peças pesadas
chess_scene_queens_off = Sem damas
chess_scene_open_board = Posição aberta
chess_scene_closed_board = Muitos peões

chess_standing_level = material igual
chess_standing_pawns =
    { $count ->
        [1] um peão
       *[other] { $count } peões
    } a { $side ->
        [up] mais
       *[down] menos
    }
chess_standing_points =
    { $count ->
        [1] um ponto
       *[other] { $count } pontos
    } a { $side ->
        [up] mais
       *[down] menos
    }
chess_standing_exchange =
    qualidade a { $side ->
        [up] mais
       *[down] menos
    }
chess_standing_piece =
    peça a { $side ->
        [up] mais
       *[down] menos
    }
chess_standing_rook =
    torre a { $side ->
        [up] mais
       *[down] menos
    }
chess_standing_queen =
    dama a { $side ->
        [up] mais
       *[down] menos
    }
