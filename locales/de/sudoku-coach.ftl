sudoku_first_link = Erstes Glied
sudoku_next_link = Weiter
sudoku_previous = Zurück
sudoku_skip_to_answer = Direkt zur Lösung
sudoku_copy_eureka = Eureka-Zeile kopieren
sudoku_link_caption =
    Glied { $number } von { $count } ist { $kind ->
       *[strong] stark (durchgezogen)
        [weak] schwach (gestrichelt)
    }.
sudoku_compare_levels = Stufen vergleichen
sudoku_bests_by_level = Rekorde je Stufe
sudoku_bests_of_level = { $time } · { $errors } Fehler
sudoku_history_none_at_level = Auf dieser Stufe noch kein beendetes Spiel.
sudoku_show_all_levels = Alle Stufen zeigen
sudoku_rank_new = Ungeübt
sudoku_rank_due = Wieder fällig
sudoku_rank_missed = Kommt wieder
sudoku_rank_learning = In Arbeit
sudoku_rank_solid = Sitzt
sudoku_standing = { $rank } · { $right } von { $tries } richtig
sudoku_solid_count = Sicher in { $solid } von { $count } Techniken
sudoku_review =
    { $count ->
        [one] { $count } Technik
       *[other] { $count } Techniken
    } wiederholen
sudoku_mixed_practice = Gemischt üben
sudoku_drill_this = Diese Technik üben
sudoku_drill_named = Übung: { $technique }
sudoku_play_needing = Ein Rätsel dazu spielen
sudoku_no_puzzle_needing = Zu dieser Technik gibt es kein Rätsel. Dein Spiel ist unverändert.
sudoku_back_to_hint = Zurück zum Tipp
sudoku_drill = Übung
sudoku_drill_board = Das Gitter der Übung
sudoku_drill_loading = Übung wird aufgebaut…
sudoku_drill_none = Zu dieser Technik gibt es keine Übung.
sudoku_drill_ask_removals = Markiere alles, was wegfällt: erst das Feld, dann den Kandidaten.
sudoku_drill_ask_digit = Setze die Ziffer, die daraus folgt: erst das Feld, dann die Ziffer.
sudoku_drill_check = Prüfen
sudoku_drill_give_up = Auflösen
sudoku_drill_mark_something = Markiere erst deine Antwort im Gitter.
sudoku_drill_incomplete = Bisher richtig, aber das Muster streicht mehr.
sudoku_drill_not_a_candidate = { $digit } ist in { $cell } kein Kandidat.
sudoku_drill_marked = { $digit } in { $cell } markiert.
sudoku_drill_unmarked = { $digit } in { $cell } nicht mehr markiert.
sudoku_drill_right = Richtig
sudoku_drill_missed = Leider nein
sudoku_drill_verdict = Die Lösung der Übung
sudoku_drill_comes_back = Diese Technik kommt später wieder.
sudoku_drill_next = Nächste Übung
sudoku_drill_help = Jedes Vorkommen der Technik zählt. Mit der Maus markierst du einen Kandidaten per Doppelklick. Um die Kandidaten einer Ziffer hervorzuheben, wähle ein gefülltes Feld oder drücke die Ziffer, während kein leeres Feld gewählt ist. Nach einem Fehler siehst du das Muster, und die Technik kommt später wieder.
sudoku_drill_key_arrows = Pfeile
sudoku_drill_key_move = Bewegen
sudoku_drill_key_digits = 1–9
sudoku_drill_key_mark = Kandidaten markieren oder abwählen
sudoku_drill_key_enter = Enter
sudoku_debrief = Rückblick
sudoku_debrief_none = Hier gibt es kein beendetes Spiel. Löse ein Rätsel, dann steht sein Rückblick bereit.
sudoku_debrief_heading = { $level } · { $date }
sudoku_debrief_hints = Tipps
sudoku_debrief_working = Spiel wird ausgewertet…
sudoku_debrief_no_log = Die Züge dieses Spiels sind nicht gespeichert, daher fehlen Zeiten und Wiedergabe.
sudoku_debrief_log_full = Dieses Spiel hatte mehr Züge, als gespeichert werden. Zeiten und Wiedergabe enden bei { $time }.
sudoku_debrief_longest = Am längsten, { $time }, hast du vor der { $digit } in { $cell } überlegt. Weiter ging es mit: { $step }.
sudoku_debrief_unnamed_step = Zu schwer für den Löser
sudoku_debrief_board = Das Gitter in der Wiedergabe
sudoku_debrief_time = Wo die Zeit blieb
sudoku_debrief_chart = Die Denkzeit vor jeder Ziffer, von der ersten bis zur letzten
sudoku_debrief_time_for =
    { $time } für { $count ->
        [one] { $count } Ziffer
       *[other] { $count } Ziffern
    }
sudoku_debrief_waits = Längste Denk­pausen
sudoku_debrief_find = { $step }, vor der { $digit } in { $cell }
sudoku_debrief_find_hinted = { $step }, vor der { $digit } in { $cell }, mit Tipp
sudoku_debrief_incidents = Fehler und Tipps
sudoku_debrief_clean = Keine falsche Ziffer, keine Hilfe.
sudoku_debrief_wrong_digit =
    Falsche { $digit } in { $cell }, { $counted ->
        [yes] als Fehler gezählt
       *[no] nicht gezählt
    }. { $stood ->
        [unknown] { "" }
       *[other] Sie stand { $stood } lang.
    }
sudoku_debrief_hint = Tipp: { $hint }
sudoku_debrief_check =
    Prüfung: { $count ->
        [0] keine falsche Ziffer
        [one] { $count } falsche Ziffer
       *[other] { $count } falsche Ziffern
    }
sudoku_debrief_needed = Nötige Techniken
sudoku_debrief_times =
    { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
sudoku_replay_controls = Wiedergabe
sudoku_replay_play = Wiedergabe starten
sudoku_replay_pause = Wiedergabe anhalten
sudoku_replay_back = Voriger Zug
sudoku_replay_forward = Nächster Zug
sudoku_replay_move = Zug
sudoku_replay_caption = { $time } · { $event }
sudoku_replay_start = Der Anfang
sudoku_replay_put = { $digit } in { $cell }
sudoku_replay_put_wrong = { $digit } in { $cell }, falsch
sudoku_replay_cleared = { $cell } geleert
