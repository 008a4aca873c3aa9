sudoku_level_title =
    Stufe { $level } · { $level ->
        [1] Einstieg
        [2] Sanft
        [3] Leicht
        [4] Mäßig
        [5] Mittel
        [6] Knifflig
        [7] Schwer
        [8] Experte
        [9] Meister
       *[10] Extrem
    }
sudoku_level_meaning =
    { $fewest }–{ $most } Vorgaben. { $level ->
        [1] Letzte Felder und Einer in Blöcken.
        [2] Einer in Blöcken.
        [3] Einer in Zeilen und Spalten.
        [4] Nackte Einer und erste Muster.
        [5] Pointing und Claiming.
        [6] Paare, Dreier und X-Wings.
        [7] Skyscraper, Kites und Wings.
        [8] Rectangles, W-Wings, große Wings.
        [9] Almost Locked Sets und Loops.
       *[10] Lange Ketten und 3D Medusa.
    }
sudoku_level_spoken = { $title }. { $meaning }
sudoku_daily_level = Täglich · Stufe { $level }
sudoku_home_new = Zehn Stufen, alle rein logisch lösbar
sudoku_home_solved = Stufe { $level } · Gelöst
sudoku_home_time = Stufe { $level } · { $time }
sudoku_games_link = Spiele
sudoku_history = Verlauf
sudoku_techniques = Techniken
sudoku_import_link = Import
sudoku_board = Sudoku-Gitter
sudoku_making_puzzle = Rätsel entsteht…
sudoku_error_count = { $count } Fehler
sudoku_full_but_wrong = Alles gefüllt, aber nicht richtig
sudoku_paused = Pause
sudoku_paused_manual = Die Uhr steht.
sudoku_paused_automatic = Tippe oder drücke eine Taste.
sudoku_resume = Weiter
sudoku_undo = Zurück
sudoku_redo = Vor
sudoku_notes = Notizen
sudoku_hint = Tipp
sudoku_check = Prüfen
sudoku_pause = Pause
sudoku_erase = Löschen
sudoku_fill_notes = Notieren
sudoku_fill_all_notes = Alle Notizen füllen
sudoku_auto_notes = Auto-Notiz
sudoku_auto_candidates = Auto-Kandidaten
sudoku_digit_first = Ziffer zuerst
sudoku_pad = Ziffernblock
sudoku_digits_left = noch { $count }
sudoku_restart = Neustart
sudoku_restart_title = Rätsel neu starten?
sudoku_restart_message = Deine Ziffern, Notizen und Farben werden gelöscht. Uhr und Fehlerzahl laufen weiter.
sudoku_set_aside = Dein anderes Spiel wartet unter „Offene Spiele“.
sudoku_choose_a_cell = Wähle erst ein Feld, dann die Ziffer.
sudoku_notes_are_off = Kandidaten sind in den Optionen ausgeschaltet.
sudoku_conflict = Die { $digit } kollidiert mit einem anderen Feld.
sudoku_undone = Änderung in { $cell } zurückgenommen.
sudoku_redone = Änderung in { $cell } wiederholt.
sudoku_all_right = Bisher ist alles richtig.
sudoku_panel = Hilfe zu diesem Gitter
sudoku_where_to_look = Wo du suchen musst
sudoku_show_more = Mehr
sudoku_show_answer = Zur Lösung
sudoku_apply = Anwenden
sudoku_learn = Technik lernen
sudoku_wrong_digits =
    { $count ->
        [one] { $count } falsche Ziffer
       *[other] { $count } falsche Ziffern
    }
sudoku_wrong_digits_advice = Du kannst vor den ersten Fehler zurückgehen oder ihn selbst suchen.
sudoku_go_back = Zurück­gehen
sudoku_new_game = Neues Spiel
sudoku_difficulty = Stufe
sudoku_start = Start
sudoku_daily_puzzle = Tages­rätsel
sudoku_menu = Menü
sudoku_preferences = Optionen
sudoku_share = Rätsel teilen
sudoku_print = Drucken
sudoku_help_figure = Ein Feld, dessen Zeile, Spalte und Block schattiert sind
sudoku_help_goal = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block die Ziffern 1 bis 9 je einmal enthält. Raten musst du nie.
sudoku_help_entry = Wähle ein Feld, dann eine Ziffer. Mit „Ziffer zuerst“ wählst du die Ziffer und tippst auf jedes Feld, in das sie gehört. „Notizen“ trägt kleine Ziffern ein.
sudoku_help_errors = Eine Ziffer, die eine Regel verletzt, wird markiert und zählt als Fehler, wenn du sie stehen lässt. „Tipp“ erklärt den nächsten Schritt, „Prüfen“ findet Fehler. Nutzt du eines davon, zählt das Spiel nicht für Rekorde.
sudoku_keys_move = Pfeile
sudoku_help_move = Bewegen
sudoku_keys_digit = 1–9
sudoku_help_digit = Ziffer eintragen
sudoku_keys_note = Umschalt+1–9
sudoku_help_note = Notiz setzen
sudoku_keys_erase = Entf
sudoku_solved = Gelöst
sudoku_solved_again = Erneut gelöst
sudoku_solved_with_hints = Mit Tipps gelöst
sudoku_solved_with_check = Mit Prüfung gelöst
sudoku_time = Zeit
sudoku_errors = Fehler
sudoku_new_best = Neuer Rekord
sudoku_level_bests = Rekorde auf Stufe { $level }: { $time }, { $errors } Fehler.
sudoku_help_sets_no_bests = Kein Rekord bei Wiederholung, Tipp oder Prüfung.
sudoku_continued_sets_no_bests = Ein anderswo begonnenes Spiel zählt nicht für Rekorde.
sudoku_next_game = Neues Spiel
sudoku_daily_title = Tages-Sudoku
sudoku_getting_puzzle = Rätsel wird geladen…
sudoku_not_out_yet = Das Rätsel für diesen Tag ({ $day }) ist noch nicht da. Komm dann wieder.
sudoku_link_cut = Dieser Link ist unvollständig: Er enthält nicht alle 81 Felder eines Rätsels.
sudoku_link_no_solution = Das Rätsel in diesem Link hat keine Lösung. Füge den Link unter „Import“ ein, um zu sehen, woran es liegt.
sudoku_link_several_solutions = Das Rätsel in diesem Link hat mehrere Lösungen. Füge den Link unter „Import“ ein, um zu sehen, wo.
sudoku_link_full = Das Gitter in diesem Link ist schon voll, es gibt nichts zu lösen.
sudoku_go_to_game = Zu meinem Spiel
sudoku_daily_solved = Tages­rätsel gelöst
sudoku_solved_board = Das gelöste Rätsel
sudoku_my_game = Mein Spiel
sudoku_games_title = Offene Spiele
sudoku_games_empty = Keine offenen Spiele. Was du nicht zu Ende spielst, wartet hier.
sudoku_games_daily = Täglich · { $date }
sudoku_games_progress =
    Noch { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
sudoku_games_progress_timed =
    Noch { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } · { $time }
sudoku_games_on_board = Läuft gerade
sudoku_continue = Weiter
sudoku_give_up = Aufgeben
sudoku_give_up_title = Spiel aufgeben?
sudoku_give_up_message = Seine Ziffern und Notizen gehen verloren. Deine anderen Spiele, der Verlauf und die Rekorde bleiben.
sudoku_play = Sudoku spielen
sudoku_history_title = Sudoku-Verlauf
sudoku_history_empty = Noch keine beendeten Spiele. Löse ein Rätsel, dann steht hier seine Zeit.
sudoku_show = Zeigen
sudoku_show_level = Stufe zeigen
sudoku_all_levels = Alle Stufen
sudoku_games_played = Spiele
sudoku_best_time = Bestzeit
sudoku_average_time = Zeit im Schnitt
sudoku_average_errors = Fehler im Schnitt
sudoku_average = { NUMBER($value, minimumFractionDigits: 1) }
sudoku_none_yet = Noch keine
sudoku_archive_included =
    Diese Zahlen enthalten { $count ->
        [one] { $count } älteres Spiel
       *[other] { $count } ältere Spiele
    } aus dem Archiv.
sudoku_archive_unread = Das Archiv älterer Spiele ließ sich nicht lesen, daher fehlen sie in Anzahl und Schnitt.
sudoku_chart_label = Zeiten von { $quickest } bis { $slowest }
sudoku_chart_caption =
    { $count ->
        [one] Zeit des letzten Spiels
       *[other] Zeiten und Trend der letzten { $count } Spiele
    }
sudoku_finished_games = Beendete Spiele
sudoku_date = Datum
sudoku_level = Stufe
sudoku_best = Rekord
sudoku_replay = Nochmal
sudoku_mark_replay = Erneut
sudoku_mark_continued = Anderswo begonnen
sudoku_mark_hints = Tipps
sudoku_mark_check = Geprüft
sudoku_techniques_introduction = Diese Schritte nutzen die Tipps, vom ersten, den du brauchst, bis zum letzten.
sudoku_working_example = Beispiel wird berechnet…
sudoku_no_such_technique = Eine Technik mit diesem Namen gibt es nicht.
sudoku_all_techniques = Alle Techniken
sudoku_worked_example = Das gelöste Beispiel
sudoku_example = Beispiel
sudoku_stage_look = Suche
sudoku_stage_pattern = Muster
sudoku_stage_result = Folge
sudoku_legend_primary = Das Muster, oder als wahr angenommen
sudoku_legend_secondary = Sein anderer Teil, oder als falsch angenommen
sudoku_legend_removed = Gestrichen
sudoku_legend_placed = Bewiesen
sudoku_legend_links = Ein durchgezogener Pfeil heißt „ist dies falsch, ist jenes wahr“, ein gestrichelter „ist dies wahr, ist jenes falsch“.
sudoku_next_lesson = Weiter: { $technique }
sudoku_back_to_game = Zurück zum Spiel
sudoku_preferences_title = Sudoku-Optionen
sudoku_preferences_play = Spiel
sudoku_default_difficulty = Standard­stufe
sudoku_candidates = Kandidaten
sudoku_candidates_manual = Manuell
sudoku_candidates_auto = Auto
sudoku_candidates_off = Aus
sudoku_digit_first_hint = Erst die Ziffer wählen, dann ihre Felder
sudoku_show_timer = Uhr anzeigen
sudoku_idle = Auto-Pause
sudoku_idle_hint = Nach so vielen Minuten ohne Eingabe
sudoku_idle_refused = Die Wartezeit muss eine ganze Zahl von Minuten sein, mindestens 1.
sudoku_colours = Farben
sudoku_dark_mode = Dunkles Design
sudoku_highlight_colour = Akzent­farbe
sudoku_error_colour = Fehler­farbe
sudoku_usual_colours = Standard­farben
sudoku_shortcuts_advice = Wähle ein Kürzel und drücke die neuen Tasten.
sudoku_usual_shortcuts = Standard­kürzel
sudoku_shortcut_label = { $command }: { $keys }
sudoku_press_keys = Drücke…
sudoku_no_keys = Keins
sudoku_keys_rebound = „{ $command }“ liegt jetzt auf { $keys }.
sudoku_keys_taken = { $keys } ist schon das Kürzel für „{ $command }“.
sudoku_keys_of_board = { $keys } wird zum Spielen gebraucht.
sudoku_keys_of_browser = { $keys } ist dem Browser vorbehalten.
