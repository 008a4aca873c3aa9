chess_mode_storm = Storm
chess_mode_streak = Streak
chess_mode_cycles = Zyklen
chess_storm_rules = Löse in drei Minuten möglichst viele, immer schwerere Aufgaben. Ein Fehler kostet { $penalty } Sekunden. Kombos aus 5, 12, 20 und 30 richtigen Zügen bringen 3, 5, 7 und 10 Sekunden.
chess_streak_rules = Die Aufgaben werden schwerer, eine Uhr gibt es nicht. Ein Fehler beendet den Lauf. Mit dem Joker darfst du eine Aufgabe auslassen.
chess_cycle_rules = Löse das ganze Set und dann noch einmal, jedes Mal schneller. Nach einem falschen Zug oder einem Blick auf die Lösung zählt die Aufgabe als Fehler.
chess_run_help_kept = Du kannst jederzeit gehen: Der Lauf wartet mit angehaltener Uhr. Verfehlte Aufgaben landen unter „Wiederholen“.
chess_run_solved = { $count } gelöst
chess_run_best = Rekord { $count }
chess_run_tally = { $solved } gelöst, { $missed } falsch
chess_time_left = Restzeit
chess_seconds_gained = +{ $count } s
chess_seconds_lost = −{ $count } s
chess_say_bonus = { $count } Sekunden dazu.
chess_combo = Kombo { $count }
chess_combo_next = Kombo { $count } · +{ $seconds } s bei { $goal }
chess_combo_progress = Der Weg zum nächsten Bonus
chess_skips_left =
    { $count ->
        [0] Kein Joker mehr
       *[other] Noch ein Joker
    }
chess_storm_start = Drei Minuten, ab deinem ersten Zug.
chess_storm_missed = Das war falsch. Hier ist die nächste.
chess_streak_start = Keine Uhr, ein Joker, Schluss beim ersten Fehler.
chess_cycle_number = Zyklus { $number }
chess_cycle_progress = Dieser Zyklus bisher
chess_cycle_shown = Sie kehrt im nächsten Zyklus und unter „Wiederholen“ zurück.
chess_skip = Joker
chess_end_run = Beenden
chess_end_run_question = Lauf beenden?
chess_end_run_warning = Dein bisheriges Ergebnis bleibt erhalten. Willst du später weitermachen, verlass einfach die Seite.
chess_time_up = Zeit ist um
chess_streak_over = Streak vorbei
chess_out_of_puzzles = Keine Aufgaben mehr
chess_run_over = Lauf vorbei
chess_cycle_finished = Zyklus beendet
chess_new_best = Neuer Rekord
chess_look_through = Durchsehen
chess_play_again = Nochmal
chess_next_cycle = Neuer Zyklus
chess_start = Start
chess_continue = Weiter
chess_results = Ergebnisse
chess_results_of = Ergebnisse: { $title }
chess_your_bests = Deine Rekorde
chess_stat_solved = Gelöst
chess_stat_best = Rekord
chess_stat_most_solved = Meiste gelöst
chess_stat_longest_combo = Längste Kombo
chess_stat_hardest = Schwerste gelöst
chess_stat_time = Zeit
chess_stat_accuracy = Quote
chess_stat_best_cycle = Bester Zyklus
chess_stat_first_cycle = Erster Zyklus
chess_cycle_score = { $time } · { $percent } %
chess_misses_title = Nochmal ansehen
chess_misses_in_review = Deine Fehler kehren unter „Wiederholen“ zurück.
chess_last_run = Dein letzter Lauf
chess_last_cycle = Dein letzter Zyklus
chess_latest_runs = Letzte Läufe
chess_by_cycle = Zyklus für Zyklus
chess_column_cycle = Zyklus
chess_column_date = Datum
chess_verdict_missed = Falsch
chess_verdict_skipped = Joker
chess_look_through_title = { $mode }: Aufgaben
chess_cycles_intro = Lege ein Set von Aufgaben fest und löse es immer wieder, bis du die Lösungen auf einen Blick siehst. Das ist die Woodpecker-Methode.
chess_your_sets = Deine Sets
chess_new_set = Neues Set
chess_set_from_collection = Set für Zyklen erstellen
chess_set_size = Aufgaben, maximal
chess_set_start = Ab Nummer
chess_set_summary =
    Das Set umfasst { $count ->
        [one] { $count } Aufgabe: Nummer { $first }
       *[other] { $count } Aufgaben: Nummer { $first } bis { $last }
    } von { $matches }.
chess_set_past_end =
    Nur { $matches ->
        [one] { $matches } Aufgabe passt
       *[other] { $matches } Aufgaben passen
    }. Beginne bei einer kleineren Nummer.
chess_make_set = Set erstellen
chess_set_about =
    { $count ->
        [one] { $count } Aufgabe, Nr. { $first }
       *[other] { $count } Aufgaben, ab Nr. { $first }
    }
chess_set_about_filtered =
    { $filter } · { $count ->
        [one] { $count } Aufgabe, Nr. { $first }
       *[other] { $count } Aufgaben, ab Nr. { $first }
    }
chess_cycle_none = Nicht begonnen
chess_cycle_under_way = Zyklus { $number } · { $done } von { $count }
chess_cycle_last = Zyklus { $number }: { $score }
chess_too_many_sets = Es ist Platz für { $count } Sets. Lösche eines bei seinen Ergebnissen, um ein neues zu erstellen.
chess_delete_set = Set löschen
chess_delete_set_question = Dieses Set löschen?
chess_delete_set_warning = Seine Zyklen und ihre Zeiten werden entfernt. Die Sammlung und deine Wiederholungen bleiben.
chess_no_set = Dieses Set gibt es auf diesem Gerät nicht.
chess_run_no_puzzles = Dafür hat deine Bibliothek keine Aufgaben mehr.
chess_set_no_collection = Die Sammlung dieses Sets ist nicht auf diesem Gerät. Importiere sie erneut, dann geht der Zyklus an derselben Stelle weiter.
chess_run_so_far = Bisher
chess_compare_first = Dein erstes Ergebnis. Das gilt es zu schlagen.
chess_compare_ahead = { $count } mehr als dein alter Rekord von { $best }.
chess_compare_level = Rekord eingestellt.
chess_compare_behind = { $count } unter deinem Rekord von { $best }.
chess_compare_faster = { $time } schneller als im letzten Zyklus (Quote: { $percent } %).
chess_compare_slower = { $time } langsamer als im letzten Zyklus (Quote: { $percent } %).
chess_compare_as_fast = So schnell wie im letzten Zyklus (Quote: { $percent } %).
