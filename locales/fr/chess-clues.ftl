chess_placed =
    { $role ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
       *[king] roi
    } en { $square }
    .the =
        { $role ->
            [pawn] le pion
            [knight] le cavalier
            [bishop] le fou
            [rook] la tour
            [queen] la dame
           *[king] le roi
        } en { $square }
    .your =
        { $role ->
            [pawn] ton pion
            [knight] ton cavalier
            [bishop] ton fou
            [rook] ta tour
            [queen] ta dame
           *[king] ton roi
        } en { $square }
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
    Les { $side } peuvent mater en { $moves ->
        [1] un coup
        [2] deux coups
        [3] trois coups
        [4] quatre coups
        [5] cinq coups
        [6] six coups
       *[other] { $moves } coups
    }.
chess_prize_promotion = Un pion peut décider de la partie.
chess_prize_piece =
    Tu peux gagner { $role ->
        [knight] un cavalier
        [bishop] un fou
        [rook] une tour
       *[queen] la dame
    }.
chess_prize_material = Tu peux gagner du matériel.
chess_prize_best_move = Un coup est nettement meilleur.
chess_prize_hold = Un seul coup sauve la partie.
chess_feature_mate_threat = L’adversaire menace mat en { $square }.
chess_feature_mate_to_threaten = Une menace de mat en { $square } est difficile à parer.
chess_feature_attacked =
    { CAPITAL(FORM($piece, "your")) } est { FORM($piece, "gender") ->
        [f] attaquée
       *[m] attaqué
    }.
chess_feature_in_check =
    { $count ->
        [one] Tu n’as qu’une façon de parer l’échec.
       *[other] Compare tes { $count } façons de parer l’échec.
    }
chess_feature_fork = On peut attaquer à la fois { FORM($piece, "the") } et { FORM($other, "the") }.
chess_feature_in_line = { CAPITAL(FORM($piece, "the")) } et { FORM($other, "the") } sont dans le même axe.
chess_feature_pinned =
    { CAPITAL(FORM($piece, "the")) } est { FORM($piece, "gender") ->
        [f] clouée
       *[m] cloué
    } sur son roi.
chess_feature_masked = { CAPITAL(FORM($piece, "your")) } vise { FORM($other, "the") }, mais une de tes pièces fait écran.
chess_feature_overworked =
    { CAPITAL(FORM($piece, "the")) } défend { $square }. { FORM($piece, "gender") ->
        [f] Force-la
       *[m] Force-le
    } à bouger.
chess_feature_defender =
    { CAPITAL(FORM($piece, "the")) } défend { $square }. Et { FORM($piece, "gender") ->
        [f] si elle
       *[m] s’il
    } disparaissait ?
chess_feature_distant_guard = { CAPITAL(FORM($piece, "the")) } défend { FORM($other, "the") } par une ligne qu’on peut couper.
chess_feature_lure = On peut attirer { FORM($piece, "the") } sur une moins bonne case.
chess_feature_needs_room =
    { CAPITAL(FORM($piece, "your")) } a besoin de place, et une de tes pièces { FORM($piece, "gender") ->
        [f] la
       *[m] le
    } gêne.
chess_feature_x_ray = { CAPITAL(FORM($piece, "your")) } agit sur { $square } à travers une pièce adverse.
chess_feature_recapture = La reprise en { $square } peut attendre.
chess_feature_trapped = { CAPITAL(FORM($piece, "the")) } manque de cases sûres.
chess_feature_loose = { CAPITAL(FORM($piece, "the")) } n’a aucun défenseur.
chess_feature_target = { CAPITAL(FORM($piece, "the")) } est moins à l’abri qu’il n’y paraît.
chess_feature_runner =
    Ton pion en { $square } est à { $steps ->
        [one] un pas
       *[other] { $steps } pas
    } de la dernière rangée.
chess_feature_king_shut_in = Le roi en { $square } n’a aucune case de fuite.
chess_feature_king_flights = Le roi en { $square } ne peut aller qu’en { $flights }.
chess_feature_key_square = Regarde ce qui peut se passer en { $square }.
chess_task_defend = Trouve le seul coup qui tient.

chess_comment_with_reason = { $finding } { $reason }
chess_reason_covers = { CAPITAL(FORM($piece, "the")) } contrôle { $square }.
chess_reason_pinned =
    { CAPITAL(FORM($piece, "your")) } est { FORM($piece, "gender") ->
        [f] clouée
       *[m] cloué
    } et ne peut pas prendre.
chess_reason_left_its_post = { CAPITAL(FORM($piece, "your")) } défendait { $square }.
chess_reason_opened_line = Ton coup a ouvert la voie vers { $square } pour { FORM($piece, "the") }.
chess_reason_still_attacked =
    { CAPITAL(FORM($piece, "your")) } est { FORM($piece, "gender") ->
        [f] restée
       *[m] resté
    } en prise.
chess_reason_still_threatened = L’adversaire menaçait déjà mat en { $square }.
chess_reason_forks = Il y a fourchette sur { FORM($piece, "your") } et { FORM($other, "your") }.
chess_reason_king_escapes = Le roi s’échappe en { $square }.
chess_reason_blocks_check = { CAPITAL(FORM($piece, "the")) } s’interpose et pare l’échec.
chess_reason_only_trades = { CAPITAL(FORM($piece, "the")) } reprend : ce n’est qu’un échange.
chess_reason_saved = { CAPITAL(FORM($piece, "the")) } est maintenant hors de danger.
chess_reason_guards = { CAPITAL(FORM($piece, "the")) } défend maintenant { $square }.
chess_reason_closes_line = { CAPITAL(FORM($piece, "the")) } ferme la ligne dont tu avais besoin.
chess_reason_makes_room = Le roi peut maintenant fuir en { $square }.
chess_reason_checks_first = { CAPITAL(FORM($piece, "the")) } fait échec avant que tu puisses frapper.
chess_reason_unpinned =
    { CAPITAL(FORM($piece, "the")) } n’est plus { FORM($piece, "gender") ->
        [f] clouée
       *[m] cloué
    }.

chess_caption = { $scene }, { $standing }
chess_scene_facing_mate = Menace de mat
chess_scene_in_check = En échec
chess_scene_attacked =
    { $role ->
        [knight] Cavalier attaqué
        [bishop] Fou attaqué
        [rook] Tour attaquée
       *[queen] Dame attaquée
    }
chess_scene_duel =
    { $ours ->
        [knight] Cavalier
        [bishop] Fou
        [rook] Tour
       *[queen] Dame
    } contre { $theirs ->
        [knight] cavalier
        [bishop] fou
        [rook] tour
       *[queen] dame
    }
chess_scene_king_in_the_centre = Roi au centre
chess_scene_opposite_wings = Roques opposés
chess_scene_opening = Dans l’ouverture
chess_scene_heavy_pieces = Pièces lourdes
chess_scene_queens_off = Sans les dames
chess_scene_open_board = Position ouverte
chess_scene_closed_board = Beaucoup de pions
chess_standing_level = matériel égal
chess_standing_pawns =
    { $count ->
        [one] un pion
       *[other] { $count } pions
    } { $side ->
        [up] de plus
       *[down] de moins
    }
chess_standing_points =
    { $count ->
        [one] un point
       *[other] { $count } points
    } { $side ->
        [up] d’avance
       *[down] de retard
    }
chess_standing_exchange =
    une qualité { $side ->
        [up] de plus
       *[down] de moins
    }
chess_standing_piece =
    une pièce { $side ->
        [up] de plus
       *[down] de moins
    }
chess_standing_rook =
    une tour { $side ->
        [up] de plus
       *[down] de moins
    }
chess_standing_queen =
    une dame { $side ->
        [up] de plus
       *[down] de moins
    }
