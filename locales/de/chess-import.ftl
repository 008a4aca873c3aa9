chess_import_unreadable = Die Datei ist unlesbar
chess_import_empty = Die Datei ist leer
chess_import_unknown_format = Das ist weder JSON, PGN, EPD, CSV noch eine Lucas-Chess-Datei, denn am Anfang steht keine Schachstellung
chess_import_zip = Das ist ein ZIP-Archiv oder eine Tabelle. Entpacke die Datei oder speichere sie als CSV
chess_import_spreadsheet = Das ist eine Tabelle. Speichere sie als CSV
chess_import_archive = Das ist ein { $kind }-Archiv. Entpacke es zuerst
chess_import_damaged_archive = Die komprimierten Daten sind beschädigt oder unvollständig. Lade sie erneut herunter
chess_import_large_window = Das Entpacken braucht mehr als { $limit } MB Arbeitsspeicher. Entpacke die Datei vorher
chess_import_json_cut_short = Das JSON ist in Zeile { $line } fehlerhaft: Die Datei endet vor der letzten Klammer
chess_import_json_text_after_end = Das JSON ist in Zeile { $line } fehlerhaft: Nach dem Ende folgt noch Text
chess_import_json_no_name = Das JSON ist in Zeile { $line } fehlerhaft: Hier fehlen ein Name in Anführungszeichen und ein Doppelpunkt
chess_import_json_no_value = Das JSON ist in Zeile { $line } fehlerhaft: Hier fehlt ein Wert
chess_import_json_bad_value = Das JSON ist in Zeile { $line } fehlerhaft: Dieser Wert ist ungültig, zu groß oder zu tief verschachtelt
chess_import_json_unclosed_quote = Das JSON ist in Zeile { $line } fehlerhaft: Ein Anführungszeichen wird nie geschlossen
chess_import_not_puzzles = Dieses JSON ist weder eine Liste von Aufgaben noch eine Sammlung mit der Liste „puzzles“
chess_import_no_moves_column = Dem Tabellenkopf in Zeile { $line } fehlt die Spalte „Moves“
chess_import_long_entry = Der Eintrag in Zeile { $line } überschreitet die Grenze von { $limit } MB
chess_import_too_large = Die Datei überschreitet die Grenze von { $limit } GB Text
chess_import_too_many_puzzles = Die Datei überschreitet die Grenze von { $limit } Mio. Aufgaben
chess_import_languages = Die Figurenbuchstaben passen zu { $languages } und ergeben je nach Sprache andere Züge
chess_import_english = Englisch ({ $letters })
chess_import_german = Deutsch ({ $letters })
chess_import_dutch = Nieder­ländisch ({ $letters })
chess_import_french = Französisch ({ $letters })
chess_import_spanish = Spanisch oder Italienisch ({ $letters })
chess_import_bad_move = „{ $text }“ { $fault }
chess_import_null_move = Eine Seite setzt aus, was die Regeln nicht erlauben
chess_import_no_moves = Die Züge fehlen
chess_import_only_opponents_move = Der einzige Zug ist der des Gegners
chess_import_long_line = Eine Variante hat mehr als { $limit } Züge
chess_import_too_many_parts = Der Eintrag hat mehr als { $limit } Züge oder Werte
chess_import_too_much_text = Der Eintrag hat mehr als { $limit } KB Text
chess_import_repeated_id = Eine frühere Aufgabe hat schon die ID „{ $id }“
chess_import_not_standard = Das ist { $name }, kein normales Schach
chess_import_no_fen = Ohne FEN-Tag ist das eine ganze Partie und keine Aufgabe
chess_import_no_best_move = Der beste Zug (bm) fehlt
chess_import_unclosed_comment = Die „{ "{" }“ eines Kommentars wird nie geschlossen
chess_import_unclosed_variation = Die „(“ einer Variante wird nie geschlossen
chess_import_unopened_variation = Eine „)“ schließt keine Variante
chess_import_too_deep = Varianten oder Klammern sind mehr als { $limit } Ebenen tief verschachtelt
chess_import_invalid_json = Das JSON ist in Zeile { $line } ungültig
chess_import_not_an_object = Das ist kein JSON-Objekt
chess_import_not_text = „{ $field }“ ist kein Text
chess_import_not_texts = „{ $field }“ ist keine Liste von Texten
chess_import_not_objects = „{ $field }“ ist keine Liste von Objekten
chess_import_unknown_difficulty = Die Schwierigkeit „{ $name }“ ist weder beginner noch intermediate noch advanced
chess_import_line = Zeile { $line }
chess_import_game_at_line = Partie { $number } in Zeile { $line }
chess_import_puzzle_at_line = Aufgabe { $number } in Zeile { $line }
chess_import_named_place = { $place } („{ $name }“)
chess_import_skipped = { $place } übersprungen: { $fault }
chess_import_variant_left_out = Eine Variante aus { $place } ausgelassen: { $fault }
chess_import_tally =
    { $imported ->
        [one] { $imported } Aufgabe
       *[other] { $imported } Aufgaben
    } importiert{ $skipped ->
        [0] { "" }
       *[other] , { $skipped } übersprungen
    }{ $filtered ->
        [0] { "" }
       *[other] , { $filtered } ausgefiltert
    }{ $variants ->
        [0] { "" }
        [one] , { $variants } Variante ausgelassen
       *[other] , { $variants } Varianten ausgelassen
    }
chess_import_not_a_number = „{ $text }“ ist keine ganze Zahl.
chess_import_ratings_crossed = Die niedrigste Wertung liegt über der höchsten.
chess_import_forge_refused = { $file } lässt sich nicht importieren: { $cause }
chess_import_forge_choose_language = { $file } lässt sich nicht importieren: { $cause }. Gib die Sprache mit --language an (en, de, nl, fr, es oder it)
chess_import_forge_no_puzzle = { $file } enthält keine importierbare Aufgabe
