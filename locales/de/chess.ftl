chess_mode_rated = Gewertet
chess_mode_review = Wieder­holen
chess_mode_daily = Tages­aufgabe
chess_home_new = Finde den Gewinnzug
chess_home_collection = { $title } · { $number } von { $count }
chess_home_mode = { $mode } · { $side } am Zug
chess_setting_up_board = Brett wird aufgebaut…
chess_auto_advance = Automatisch weiter
chess_auto_advance_hint = Nach dem Lösen zur nächsten Aufgabe
chess_train_on_imported = Auch mit Importen trainieren
chess_train_on_imported_hint = In Gewertet, Motive, Storm und Streak
chess_level = Gewertete Aufgaben
chess_level_hint = Jede Stufe sind 300 Punkte Abstand zu deiner Wertung, ab der nächsten Aufgabe. Leichtere Aufgaben bringen weniger Punkte und kosten mehr.
chess_level_easiest = Sehr leicht
chess_level_easier = Leicht
chess_level_normal = Normal
chess_level_harder = Schwer
chess_level_hardest = Sehr schwer
chess_rated_at_level = Gewertet · { $level }
chess_prompt_label = Was zu tun ist
chess_setting_up = Aufbau…
chess_to_move = { $side } am Zug
chess_correct = Richtig
chess_not_the_move = Falscher Zug
chess_why_not_move = Warum nicht { $san }?
chess_the_solution = Die Lösung
chess_solved = Gelöst
chess_solution_shown = Das ist die Lösung
chess_trying = Versuch: { $moves }
chess_task = Finde den besten Zug.
chess_replied = { $side } zog { $san }. Weiter so.
chess_replied_in_variant = { $side } zog { $san } ({ $variant }). Weiter so.
chess_hint_piece = Zieh mit { FORM($role, "dem") } auf { $square }.
chess_missed = { $san } ist es nicht. Versuch es nochmal.
chess_unproved = { $san } ließ sich nicht prüfen und zählt nicht als Fehler. Versuch es nochmal.
chess_replying = { $side } antwortet…
chess_proving = Zug wird geprüft…
chess_taken_back = { $san } ist zurückgenommen.
chess_watch = Sieh zu, wie es geht.
chess_retry_to_solve = Löse sie mit „Nochmal“ selbst.
chess_thinking = Rechne…
chess_no_answer = Die Engine konnte diesmal nicht antworten.
chess_checkmate = Schachmatt.
chess_draw = Remis.
chess_play_on = Spiel weiter oder geh zurück.
chess_effort_timed = { $time }, { $misses }, { $hints }
chess_effort_total = Gesamt: { $misses }, { $hints }
chess_effort_after_solution = Die Lösung wurde vorher gezeigt.
chess_effort_unknown = Jeden Tag gibt es eine neue Aufgabe.
chess_misses =
    { $count ->
        [0] kein Fehlzug
        [one] { $count } Fehlzug
       *[other] { $count } Fehlzüge
    }
chess_hints =
    { $count ->
        [0] kein Tipp
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
chess_standing_place = { $number } von { $count }
chess_standing_rating = Wertung { $rating }
chess_standing_rating_change = Wertung { $rating } ({ $change })
chess_standing_due = { $count } fällig
chess_provisional_rating = { $rating }?
chess_theme_score = { $won } von { $tried } auf Anhieb
chess_why_not = Warum nicht?
chess_back_to_puzzle = Zurück zur Aufgabe
chess_another_defence = Andere Verteidigung
chess_previous = Vorige
chess_flip = Drehen
chess_hint = Tipp
chess_solution = Lösung
chess_rewind = Zurück
chess_forward = Vor
chess_retry = Nochmal
chess_next = Nächste
chess_sheet_label = Züge und Motive
chess_entry_label = Zug eingeben
chess_entry_placeholder = Zug eingeben, z. B. Sf3
chess_not_your_move = Du bist nicht am Zug.
chess_bad_move = „{ $text }“ { $fault }.
chess_filter_both = { $difficulty } · { $theme }
chess_filter_shown = Filter: { $filter }
chess_first_of_filter = Dies ist die erste Aufgabe, die zum Filter passt.
chess_promote_to = Umwandeln in
chess_collection_finished = Sammlung geschafft
chess_collection_finished_text = Du hast alle Aufgaben in „{ $title }“ gelöst.
chess_filter_finished = Alles gelöst
chess_filter_finished_text = Du hast alle Aufgaben gelöst, die zum Filter passen.
chess_no_match = Keine Aufgabe passt
chess_no_match_text = Diese Sammlung hat nichts zum Filter „{ $filter }“.
chess_clear_filter = Filter aufheben
chess_stay = Bleiben
chess_more_puzzles = Mehr Aufgaben
chess_list_button = Aufgaben­liste
chess_list_title = Aufgaben
chess_details_button = Details und Optionen
chess_details_title = Diese Aufgabe
chess_fact_title = Titel
chess_fact_task = Ziel
chess_fact_collection = Sammlung
chess_fact_difficulty = Niveau
chess_fact_rating = Wertung
chess_fact_themes = Motive
chess_fact_author = Autor
chess_fact_source = Quelle
chess_facts_later = Sammlung, Wertung und Quelle erscheinen, sobald du sie gelöst oder die Lösung gesehen hast.
chess_no_collection = Diese Sammlung gibt es auf diesem Gerät nicht.
chess_no_puzzle = Die Aufgabe ist nicht in dieser Sammlung.
chess_puzzle_gone = Die Aufgabe ist nicht mehr in deiner Bibliothek.
chess_empty_collection = Diese Sammlung hat keine Aufgaben.
chess_all_seen = Du kennst schon alle Aufgaben. Importiere weitere und schalte in den Einstellungen das Training mit Importen ein.
chess_theme_exhausted = Zu diesem Motiv gibt es keine Aufgaben mehr.
chess_no_reviews = Nichts zu wiederholen. Eine verfehlte Aufgabe kehrt hierher zurück, bis sie sitzt.
chess_early_round_over = Das war die letzte deiner verfehlten Aufgaben. Sie kommen wieder, wenn sie fällig sind.
chess_next_review_minutes =
    Nichts ist fällig. Die nächste Wiederholung kommt in { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }.
chess_next_review_hours =
    Nichts ist fällig. Die nächste Wiederholung kommt in { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }.
chess_next_review_days =
    Nichts ist fällig. Die nächste Wiederholung kommt in { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    }.
chess_future_day = Dieser Tag kommt erst noch.
chess_daily_missing = Die Aufgabe dieses Tages fehlt in dieser Kopie der App.
chess_unplayable = Diese Aufgabe ist nicht spielbar: { $cause }. Dein Fortschritt ist sicher.
chess_archive_unreadable = Deine älteren Ergebnisse und Wiederholungen ließen sich nicht lesen und bleiben unverändert. { $cause }
chess_open_library = Zur Bibliothek
chess_choose_another_theme = Anderes Motiv wählen
chess_play_rated = Gewertet spielen
chess_review_early = Jetzt schon üben
chess_play_today = Zur heutigen Aufgabe
chess_unsaved_full = Der Speicher ist voll.
chess_unsaved_blocked = Der Speicher ist gesperrt.
chess_unsaved_newer = Der Spielstand stammt aus einer neueren Version von Triptych.
chess_database_blocked = Die Datenbank ist gesperrt.
chess_help_example = Weiß gewinnt mit dem Springerzug nach c7. Er greift König und Turm zugleich an und schlägt den Turm, sobald der König gezogen hat.
chess_help_moving = Du spielst die untere Seite. Tippe auf eine Figur und dann auf ein Feld, oder zieh sie dorthin.
chess_help_goal = Finde den einen Zug, der gewinnt oder die Partie noch rettet. Dein Gegner antwortet, und du spielst weiter, bis der Vorteil klar ist. Jedes Matt zählt.
chess_help_wrong = Ein falscher Zug wird zurückgenommen. „Warum nicht?“ zeigt, wie er bestraft würde.
chess_help_rating = Für Wertung und Wiederholungen zählt der erste Versuch. Mit einem falschen Zug, einem Tipp oder der Lösung gilt er als verfehlt.
chess_keys_typing = Sf3, Enter
chess_keys_arrows = Pfeile
chess_keys_enter = Enter
chess_keys_escape = Esc
chess_keys_left = Links
chess_keys_right = Rechts
chess_key_type = Ziehen: einfach lostippen
chess_key_move_around = Übers Brett gehen, sobald Tab darauf steht
chess_key_pick_up = Figur aufnehmen oder absetzen
chess_key_solution = Lösung zeigen
chess_key_next = Nächste Aufgabe
chess_key_previous = Vorige Aufgabe
chess_key_step_back = Zug zurück, nach dem Lösen
chess_key_step_forward = Zug vor, nach dem Lösen
chess_key_flip = Brett drehen
chess_key_list = Liste der Aufgaben
chess_key_entry = Zur Zugeingabe
chess_key_read = Figuren vorlesen
chess_board_label = Schachbrett, { $side } unten
chess_square_empty = leer
chess_square_just_moved = eben gezogen
chess_square_in_check = im Schach
chess_square_hint = Tipp
chess_square_selected = ausgewählt
chess_square_legal = möglicher Zug
chess_say_heading = { $heading }.
chess_say_piece = { $role } { $square }
chess_say_army = { $side }: { $pieces }.
chess_say_move = { $side }: { $role } { $from } nach { $to }
chess_say_capture = { $side }: { $role } { $from } schlägt { FORM($taken, "den") } auf { $to }
chess_say_en_passant = { $side }: Bauer { $from } schlägt en passant auf { $to }
chess_say_kingside = { $side } rochiert kurz
chess_say_queenside = { $side } rochiert lang
chess_say_promotion = { $deed }, Umwandlung in { $role }
chess_say_quiet = { $deed }.
chess_say_check = { $deed }, Schach.
chess_say_mate = { $deed }, Schachmatt.
chess_form_first = Deine erste Aufgabe.
chess_form_in_a_row = { $count } in Folge auf Anhieb
chess_form_overall = Bisher { $won } von { $tried } auf Anhieb
chess_aside_moves = Züge
chess_aside_no_moves = Hier erscheinen die Züge, die du findest.
chess_aside_tries = Deine letzten Erstversuche
chess_settings_link = Brett und Figuren
chess_first_move = Folge dem Pfeil: Tippe auf die Figur, dann aufs Feld.
chess_first_next = Das gewinnt. Weiter mit „Nächste“.
chess_first_alone = Jetzt du allein. Zur Not hilft „Tipp“.
