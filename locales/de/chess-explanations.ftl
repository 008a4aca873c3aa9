chess_found_checkmate = Das ist Matt.
chess_found_stalemate = Das ist Patt, die Partie ist remis.
chess_found_too_few_pieces = Das Material reicht nicht mehr zum Matt, die Partie ist remis.
chess_found_allows_mate =
    Das erlaubt Matt in { $moves ->
        [1] einem Zug
        [2] zwei Zügen
        [3] drei Zügen
        [4] vier Zügen
        [5] fünf Zügen
        [6] sechs Zügen
       *[other] { $moves } Zügen
    }.
chess_found_promotes =
    { $side } holt sich { $role ->
        [knight] einen neuen Springer
        [bishop] einen neuen Läufer
        [rook] einen neuen Turm
       *[queen] eine neue Dame
    }.
chess_found_takes =
    { $side } schlägt { $role ->
        [pawn] einen Bauern
        [knight] den Springer
        [bishop] den Läufer
        [rook] den Turm
       *[queen] die Dame
    }.
chess_found_wins =
    { $side } gewinnt { $role ->
        [pawn] einen Bauern
        [knight] den Springer
        [bishop] den Läufer
        [rook] den Turm
       *[queen] die Dame
    }.
chess_found_wins_for =
    { $side } gewinnt { $won ->
        [knight] den Springer
        [bishop] den Läufer
        [rook] den Turm
       *[queen] die Dame
    } für einen { $paid ->
        [pawn] Bauern
        [knight] Springer
        [bishop] Läufer
       *[rook] Turm
    }.
chess_found_wins_exchanges = { $side } gewinnt beim Abtausch Material.
chess_found_slower_mate =
    Auch das führt zum Matt, aber es ging in { $moves ->
        [1] einem Zug
        [2] zwei Zügen
        [3] drei Zügen
        [4] vier Zügen
        [5] fünf Zügen
        [6] sechs Zügen
       *[other] { $moves } Zügen
    }.
chess_found_other_mate = Auch das führt zum Matt, ist aber nicht die gesuchte Lösung.
chess_found_not_the_move = Das ist nicht der gesuchte Zug.
chess_found_has_mate =
    { $side } setzt in { $moves ->
        [1] einem Zug
        [2] zwei Zügen
        [3] drei Zügen
        [4] vier Zügen
        [5] fünf Zügen
        [6] sechs Zügen
       *[other] { $moves } Zügen
    } matt.
chess_found_well_ahead = { $side } steht klar besser.
chess_found_better = { $side } steht wohl besser.
chess_found_level = Die Stellung wirkt ausgeglichen.
chess_answers_unclear = { $side } antwortet { $reply }. Mehr zeigt ein kurzer Blick nicht.
chess_answers_missed_mate =
    { $side } antwortet { $reply }. Du stehst wohl noch besser, hattest aber Matt in { $moves ->
        [1] einem Zug
        [2] zwei Zügen
        [3] drei Zügen
        [4] vier Zügen
        [5] fünf Zügen
        [6] sechs Zügen
       *[other] { $moves } Zügen
    }.
chess_answers_good_too = { $side } antwortet { $reply }. Auch das sieht gut aus, ist aber nicht der gesuchte Zug.
chess_answers_edge = { $side } antwortet { $reply }. Du behältst Vorteil, aber kein klarer Gewinn ist in Sicht.
chess_answers_well_ahead = { $side } antwortet { $reply } und steht klar besser.
chess_answers_mate_gone = { $side } antwortet { $reply }, und das Matt ist dahin.
chess_answers_chance_gone = { $side } antwortet { $reply }, und die Chance ist dahin.
chess_answers_no_fault = { $side } antwortet { $reply }. Auf den ersten Blick kein Fehler, aber nicht der gesuchte Zug.
