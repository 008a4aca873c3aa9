chess_found_checkmate = É xeque-mate.
chess_found_stalemate = O rei fica afogado, e a partida empata.
chess_found_too_few_pieces = Não sobra material para dar mate, e a partida empata.
chess_found_allows_mate =
    Isso permite mate em { $moves ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_found_promotes =
    { CAPITAL(FORM($side, "the")) } promovem a { $role ->
        [knight] cavalo
        [bishop] bispo
        [rook] torre
       *[queen] dama
    }.
chess_found_takes =
    { CAPITAL(FORM($side, "the")) } capturam { $role ->
        [pawn] um peão
        [knight] o cavalo
        [bishop] o bispo
        [rook] a torre
       *[queen] a dama
    }.
chess_found_wins =
    { CAPITAL(FORM($side, "the")) } ganham { $role ->
        [pawn] um peão
        [knight] o cavalo
        [bishop] o bispo
        [rook] a torre
       *[queen] a dama
    }.
chess_found_wins_for =
    { CAPITAL(FORM($side, "the")) } ganham { $won ->
        [knight] o cavalo
        [bishop] o bispo
        [rook] a torre
       *[queen] a dama
    } em troca de { $paid ->
        [pawn] um peão
        [knight] um cavalo
        [bishop] um bispo
       *[rook] uma torre
    }.
chess_found_wins_exchanges = { CAPITAL(FORM($side, "the")) } saem ganhando nas trocas.
chess_found_slower_mate =
    Isso ainda dá mate, mas você tinha mate em { $moves ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_found_other_mate = Isso também leva ao mate, mas não é a linha do problema.
chess_found_not_the_move = Esse não é o lance do problema.
chess_found_has_mate =
    { CAPITAL(FORM($side, "the")) } têm mate em { $moves ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_found_well_ahead = { CAPITAL(FORM($side, "the")) } têm grande vantagem.
chess_found_better = { CAPITAL(FORM($side, "the")) } parecem estar melhor.
chess_found_level = A partida parece equilibrada.

chess_answers_unclear = { CAPITAL(FORM($side, "the")) } respondem { $reply }. Uma análise rápida não mostra mais que isso.
chess_answers_missed_mate =
    { CAPITAL(FORM($side, "the")) } respondem { $reply }. Você ainda parece estar melhor, mas tinha mate em { $moves ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $moves }
    }.
chess_answers_good_too = { CAPITAL(FORM($side, "the")) } respondem { $reply }. Seu lance também parece bom, mas não é o do problema.
chess_answers_edge = { CAPITAL(FORM($side, "the")) } respondem { $reply }. Você mantém vantagem, mas sem vitória clara à vista.
chess_answers_well_ahead = { CAPITAL(FORM($side, "the")) } respondem { $reply } e ficam com grande vantagem.
chess_answers_mate_gone = { CAPITAL(FORM($side, "the")) } respondem { $reply }, e não há mais mate.
chess_answers_chance_gone = { CAPITAL(FORM($side, "the")) } respondem { $reply }, e a chance se vai.
chess_answers_no_fault = { CAPITAL(FORM($side, "the")) } respondem { $reply }. Uma análise rápida não acha erro claro, mas seu lance não é o do problema.
