chess_found_checkmate = C’est échec et mat.
chess_found_stalemate = C’est pat : la partie est nulle.
chess_found_too_few_pieces = Il ne reste plus de quoi mater : la partie est nulle.
chess_found_allows_mate =
    Cela permet un mat en { $moves ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
       *[other] { $moves }
    }.
chess_found_promotes =
    Les { $side } font { $role ->
        [knight] un cavalier
        [bishop] un fou
        [rook] une tour
       *[queen] dame
    }.
chess_found_takes =
    Les { $side } prennent { $role ->
        [pawn] un pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
       *[queen] la dame
    }.
chess_found_wins =
    Les { $side } gagnent { $role ->
        [pawn] un pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
       *[queen] la dame
    }.
chess_found_wins_for =
    Les { $side } gagnent { $won ->
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
       *[queen] la dame
    } contre { $paid ->
        [pawn] un pion
        [knight] un cavalier
        [bishop] un fou
       *[rook] une tour
    }.
chess_found_wins_exchanges = Les échanges tournent à l’avantage des { $side }.
chess_found_slower_mate =
    Cela mate aussi, mais tu avais un mat en { $moves ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
       *[other] { $moves }
    }.
chess_found_other_mate = Cela mène aussi au mat, mais ce n’est pas la suite attendue.
chess_found_not_the_move = Ce n’est pas le coup attendu.
chess_found_has_mate =
    Les { $side } ont un mat en { $moves ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
       *[other] { $moves }
    }.
chess_found_well_ahead = Les { $side } ont un net avantage.
chess_found_better = Les { $side } semblent mieux.
chess_found_level = La position semble égale.

chess_answers_unclear = Les { $side } répondent { $reply }. Un examen rapide n’en dit pas plus.
chess_answers_missed_mate =
    Les { $side } répondent { $reply }. Tu sembles garder l’avantage, mais tu avais un mat en { $moves ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
       *[other] { $moves }
    }.
chess_answers_good_too = Les { $side } répondent { $reply }. Ton coup semble bon aussi, mais ce n’est pas celui attendu.
chess_answers_edge = Les { $side } répondent { $reply }. Tu gardes un léger avantage, sans gain clair en vue.
chess_answers_well_ahead = Les { $side } répondent { $reply }, avec un net avantage.
chess_answers_mate_gone = Les { $side } répondent { $reply }, et il n’y a plus de mat.
chess_answers_chance_gone = Les { $side } répondent { $reply }, et l’occasion est passée.
chess_answers_no_fault = Les { $side } répondent { $reply }. À première vue, pas de faute nette, mais ce n’est pas le coup attendu.
