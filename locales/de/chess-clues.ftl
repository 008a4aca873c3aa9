chess_placed =
    { $role ->
        [pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    } auf { $square }
    .der =
        { $role ->
            [pawn] der Bauer
            [knight] der Springer
            [bishop] der Läufer
            [rook] der Turm
            [queen] die Dame
           *[king] der König
        } auf { $square }
    .den =
        { $role ->
            [pawn] den Bauern
            [knight] den Springer
            [bishop] den Läufer
            [rook] den Turm
            [queen] die Dame
           *[king] den König
        } auf { $square }
    .dein =
        { $role ->
            [pawn] dein Bauer
            [knight] dein Springer
            [bishop] dein Läufer
            [rook] dein Turm
            [queen] deine Dame
           *[king] dein König
        } auf { $square }
    .gender =
        { $role ->
            [queen] f
           *[king] m
        }
chess_clue = { $prize } { $feature }
chess_prize_mate =
    { $side } kann in { $moves ->
        [1] einem Zug
        [2] zwei Zügen
        [3] drei Zügen
        [4] vier Zügen
        [5] fünf Zügen
        [6] sechs Zügen
       *[other] { $moves } Zügen
    } mattsetzen.
chess_prize_promotion = Ein Bauer kann die Partie entscheiden.
chess_prize_piece =
    Du kannst { $role ->
        [knight] einen Springer
        [bishop] einen Läufer
        [rook] einen Turm
       *[queen] die Dame
    } gewinnen.
chess_prize_material = Du kannst Material gewinnen.
chess_prize_best_move = Ein Zug ist klar der beste.
chess_prize_hold = Nur ein Zug hält die Partie.
chess_feature_mate_threat = Dir droht Matt auf { $square }.
chess_feature_mate_to_threaten = Eine Mattdrohung auf { $square } ist schwer abzuwehren.
chess_feature_attacked = { CAPITAL(FORM($piece, "dein")) } ist angegriffen.
chess_feature_in_check =
    { $count ->
        [one] Du hast nur einen Weg aus dem Schach.
       *[other] Vergleiche deine { $count } Wege aus dem Schach.
    }
chess_feature_fork = { CAPITAL(FORM($piece, "der")) } und { FORM($other, "der") } lassen sich zugleich angreifen.
chess_feature_in_line = { CAPITAL(FORM($piece, "der")) } und { FORM($other, "der") } stehen auf einer Geraden.
chess_feature_pinned = { CAPITAL(FORM($piece, "der")) } ist an den König gefesselt.
chess_feature_masked = { CAPITAL(FORM($piece, "dein")) } zielt auf { FORM($other, "den") }, doch ein eigener Stein steht im Weg.
chess_feature_overworked =
    { CAPITAL(FORM($piece, "der")) } deckt { $square }. Lenke { FORM($piece, "gender") ->
        [f] sie
       *[m] ihn
    } ab.
chess_feature_defender =
    { CAPITAL(FORM($piece, "der")) } deckt { $square }. Und wenn { FORM($piece, "gender") ->
        [f] sie
       *[m] er
    } weg wäre?
chess_feature_distant_guard = { CAPITAL(FORM($piece, "der")) } deckt { FORM($other, "den") } aus der Ferne. Das lässt sich unterbrechen.
chess_feature_lure = { CAPITAL(FORM($piece, "der")) } lässt sich auf ein schlechteres Feld lenken.
chess_feature_needs_room = { CAPITAL(FORM($piece, "dein")) } braucht Platz, doch ein eigener Stein steht im Weg.
chess_feature_x_ray = { CAPITAL(FORM($piece, "dein")) } wirkt durch eine gegnerische Figur bis { $square }.
chess_feature_recapture = Das Zurückschlagen auf { $square } kann warten.
chess_feature_trapped = { CAPITAL(FORM($piece, "der")) } hat kaum sichere Felder.
chess_feature_loose = { CAPITAL(FORM($piece, "der")) } ist ungedeckt.
chess_feature_target = { CAPITAL(FORM($piece, "der")) } steht nicht so sicher, wie es scheint.
chess_feature_runner =
    Dein Bauer auf { $square } steht { $steps ->
        [one] einen Schritt
       *[other] { $steps } Schritte
    } vor der Umwandlung.
chess_feature_king_shut_in = Der König auf { $square } hat kein Fluchtfeld.
chess_feature_king_flights = Der König auf { $square } kann nur nach { $flights }.
chess_feature_key_square = Sieh dir an, was auf { $square } passieren kann.
chess_task_defend = Finde den einzigen Zug, der hält.
chess_comment_with_reason = { $finding } { $reason }
chess_reason_covers = { CAPITAL(FORM($piece, "der")) } deckt { $square }.
chess_reason_pinned = { CAPITAL(FORM($piece, "dein")) } ist gefesselt und kann nicht schlagen.
chess_reason_left_its_post = { CAPITAL(FORM($piece, "dein")) } hatte { $square } gedeckt.
chess_reason_opened_line = Dein Zug hat für { FORM($piece, "den") } den Weg nach { $square } geöffnet.
chess_reason_still_attacked = { CAPITAL(FORM($piece, "dein")) } blieb angegriffen.
chess_reason_still_threatened = Das Matt auf { $square } drohte schon.
chess_reason_forks = { CAPITAL(FORM($piece, "dein")) } und { FORM($other, "dein") } geraten in eine Gabel.
chess_reason_king_escapes = Der König entkommt nach { $square }.
chess_reason_blocks_check = { CAPITAL(FORM($piece, "der")) } blockt das Schach.
chess_reason_only_trades = { CAPITAL(FORM($piece, "der")) } schlägt zurück, es ist also nur ein Abtausch.
chess_reason_saved = { CAPITAL(FORM($piece, "der")) } ist nun außer Gefahr.
chess_reason_guards = { CAPITAL(FORM($piece, "der")) } deckt jetzt { $square }.
chess_reason_closes_line = { CAPITAL(FORM($piece, "der")) } versperrt den Weg, den du brauchst.
chess_reason_makes_room = Der König kann jetzt nach { $square } fliehen.
chess_reason_checks_first = { CAPITAL(FORM($piece, "der")) } gibt Schach, bevor du zuschlagen kannst.
chess_reason_unpinned = { CAPITAL(FORM($piece, "der")) } ist nicht mehr gefesselt.
chess_caption = { $scene }, { $standing }
chess_scene_facing_mate = Matt droht
chess_scene_in_check = Im Schach
chess_scene_attacked =
    { $role ->
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
       *[queen] Dame
    } bedroht
chess_scene_duel =
    { $ours ->
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
       *[queen] Dame
    } gegen { $theirs ->
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
       *[queen] Dame
    }
chess_scene_king_in_the_centre = König in der Mitte
chess_scene_opposite_wings = Heterogene Rochaden
chess_scene_opening = In der Eröffnung
chess_scene_heavy_pieces = Schwer­figuren
chess_scene_queens_off = Ohne Damen
chess_scene_open_board = Offene Stellung
chess_scene_closed_board = Viele Bauern
chess_standing_level = Material gleich
chess_standing_pawns =
    { $count ->
        [one] ein Bauer
       *[other] { $count } Bauern
    } { $side ->
        [up] mehr
       *[down] weniger
    }
chess_standing_points =
    { $count ->
        [one] ein Punkt
       *[other] { $count } Punkte
    } { $side ->
        [up] mehr
       *[down] weniger
    }
chess_standing_exchange =
    Qualität { $side ->
        [up] mehr
       *[down] weniger
    }
chess_standing_piece =
    eine Figur { $side ->
        [up] mehr
       *[down] weniger
    }
chess_standing_rook =
    ein Turm { $side ->
        [up] mehr
       *[down] weniger
    }
chess_standing_queen =
    eine Dame { $side ->
        [up] mehr
       *[down] weniger
    }
