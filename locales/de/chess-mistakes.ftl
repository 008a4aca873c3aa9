mistakes_of = Fehler von { $name }
mistakes_description = Die Stellungen, in denen eine Partie kippte. Finde jeweils einen besseren Zug.
mistakes_found =
    { $puzzles ->
        [one] { $puzzles } Aufgabe
       *[other] { $puzzles } Aufgaben
    } aus { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
mistakes_not_games = Die Datei enthält keine PGN-Partien
mistakes_too_large = Die Grenze von { $megabytes } MB oder { $games } Partien ist überschritten. Exportiere weniger auf einmal
mistakes_added =
    { $count ->
        [0] Keine neuen Partien.
        [one] { $count } neue Partie.
       *[other] { $count } neue Partien.
    }
mistakes_known =
    { $count ->
        [one] { $count } Partie war schon da.
       *[other] { $count } Partien waren schon da.
    }
mistakes_variants =
    { $count ->
        [one] { $count } Partie in Chess960 oder einer anderen Schachvariante wurde übersprungen.
       *[other] { $count } Partien in Chess960 oder anderen Schachvarianten wurden übersprungen.
    }
mistakes_others =
    { $count ->
        [one] { $count } Partie stammt von anderen Spielern.
       *[other] { $count } Partien stammen von anderen Spielern.
    }
mistakes_skipped =
    { $count ->
        [one] { $count } Partie ließ sich nicht nachspielen.
       *[other] { $count } Partien ließen sich nicht nachspielen.
    }
mistakes_left_out =
    Für die { $count ->
        [one] älteste Partie
       *[other] ältesten { $count } Partien
    } ist noch kein Platz: Füge die Datei erneut hinzu, wenn diese hier fertig sind.
mistakes_task = Hier hast du { $san } gespielt. Finde etwas Besseres.
mistakes_show_punishment = Was ging schief?
mistakes_in_the_game = Deine Partie: { $san }?
mistakes_punished = Das erlaubt { $moves }.
mistakes_drew = Damit endete die Partie remis.
mistakes_all_solved = Du hast alle Fehler korrigiert, die bisher in deinen Partien gefunden wurden.
mistakes_fact_opponent = Gegner
mistakes_fact_date = Gespielt
mistakes_title = Meine Fehler
mistakes_link = Aufgaben aus deinen Partien
mistakes_introduction = Füge deine Partien hinzu, und jede Stellung, in der du fehlgegriffen hast, wird zur Aufgabe. Sie werden auf diesem Gerät untersucht und verlassen es nie.
mistakes_add_games = Partien laden
mistakes_choose_file = Partiedateien wählen oder hier ablegen
mistakes_formats = PGN, mit oder ohne Bewertungen
mistakes_paste = Oder Partien einfügen
mistakes_add_pasted = Eingefügtes laden
mistakes_exports = Wo du deine Partien findest
mistakes_export_lichess = Wähle in deinem Profil „Partien exportieren“. Mit Bewertung sind analysierte Partien schneller fertig.
mistakes_export_chess_com = Hake die Partien in deinem Archiv an und drücke auf Herunterladen.
mistakes_export_chessbase = Markiere die Partien in einer Liste und wähle Ausgabe, Auswahl in Textdatei, PGN.
mistakes_reading = Lese die Partien…
mistakes_refused = Nichts wurde hinzugefügt: { $cause }.
mistakes_file_holds =
    { $count ->
        [one] { $count } Partie gefunden.
       *[other] { $count } Partien gefunden.
    }
mistakes_player = Du bist
mistakes_choose_name = Wähle deinen Namen
mistakes_name_and_games =
    { $name } ({ $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    })
mistakes_your_side = Du hattest
mistakes_side_and_name = { $side } ({ $name })
mistakes_will_download = Dafür wird die Schach-Engine geladen ({ $size }). Danach läuft sie offline.
mistakes_find = Meine Fehler finden
mistakes_problems = Übersprungene Partien
mistakes_add_more = Mehr Partien laden
mistakes_your_games = Deine Partien
mistakes_stat_puzzles = Aufgaben
mistakes_stat_examined = Partien geprüft
mistakes_stat_waiting = Partien offen
mistakes_all_examined = Alle Partien sind geprüft.
mistakes_paused = Pausiert.
mistakes_needs_engine = Warte auf die Schach-Engine.
mistakes_left_moments = Keine Minute mehr. Du kannst solange spielen.
mistakes_left_minutes =
    Noch etwa { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }. Du kannst solange spielen.
mistakes_left_hours =
    Noch etwa { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }. Du kannst solange spielen.
mistakes_solve = Lösen
mistakes_pause = Pause
mistakes_resume = Weiter
mistakes_drop = Offene Partien entfernen
mistakes_drop_message = Die noch nicht geprüften Partien werden entfernt. Deine Aufgaben bleiben, und du kannst die Datei erneut hinzufügen.
mistakes_drop_action = Entfernen
mistakes_too_many = Diese Sammlung hat die Grenze von { $limit } Aufgaben erreicht. Exportiere sie aus der Bibliothek und lösche sie dort, um weiterzumachen.
mistakes_costs = Deine teuersten Fehler
mistakes_costs_themes = Verpasste oder zugelassene Motive
mistakes_costs_phases = Partie­phasen
mistakes_cost_count = { $count } Fehler
mistakes_cost_share = { $percent } % deiner verlorenen Gewinnchancen
engine_download = Engine laden ({ $size })
engine_downloading = Engine wird geladen ({ $size })…
engine_not_loaded = Die Engine ließ sich nicht starten. Nichts ist verloren.
engine_crashed = Die Engine stürzt immer wieder ab. Nichts ist verloren.
engine_hung = Die Engine antwortet nicht mehr. Nichts ist verloren.
