chess_front_start = Losspielen
chess_trainer_label = Training
chess_link_rated_new = Aufgaben für deine Stärke
chess_link_rated = Deine Wertung: { $rating }
chess_link_daily = Täglich
chess_link_daily_open = Eine Aufgabe pro Tag
chess_link_daily_solved = Heute gelöst
chess_link_review =
    { $count ->
        [0] Nichts fällig
       *[other] { $count } fällig
    }
chess_link_review_unknown = Verfehlte Aufgaben
chess_link_themes = Ein Motiv üben
chess_link_themes_weakest = Schwäche: { $theme }
chess_link_storm = Drei Minuten gegen die Uhr
chess_link_streak = Wie weit ohne Fehler?
chess_link_cycles = Ein Set, immer schneller
chess_link_run_begun = Läuft: { $count } gelöst
chess_link_run_best = Dein Rekord: { $count }
chess_link_dashboard = Dein Fortschritt
chess_themes = Motive
chess_group_tactics = Taktik und Verteidigung
chess_group_mates = Matt­aufgaben
chess_group_patterns = Mattbilder
chess_group_phases = Phasen und Endspiele
chess_theme_count =
    { $count ->
        [0] Keine Aufgaben
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
chess_theme_count_partly_here =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }, { $here } offline
chess_themes_uncounted = Nicht alle Aufgaben ließen sich zählen. { $cause }
chess_own_collections = Eigene Sammlungen
chess_dashboard = Statistik
chess_dashboard_empty = Spiele ein paar Aufgaben, dann erscheinen hier deine Wertung und deine stärksten und schwächsten Motive.
chess_stat_rating = Wertung
chess_stat_puzzles = Aufgaben
chess_stat_first_try = Auf Anhieb
chess_stat_due = Fällig
chess_percent = { $percent } %
chess_only_rated = Nur gewertete Aufgaben ändern deine Wertung.
chess_provisional = Das Fragezeichen verschwindet, sobald sich deine Wertung eingependelt hat.
chess_chart_label =
    Deine Wertung ging in { $count ->
        [one] { $count } gewerteten Aufgabe
       *[other] { $count } gewerteten Aufgaben
    } von { $from } auf { $to }
chess_latest_rated = Zuletzt gewertet
chess_strongest = Stärkste Motive
chess_weakest = Schwächste Motive
chess_unranked = Ein Motiv erscheint hier, sobald du drei seiner Aufgaben versucht hast.
chess_choose_theme = Motiv wählen
chess_progress_empty = Löse ein paar Aufgaben, dann erscheinen hier deine Wertung und deine Rekorde.
chess_stat_best_rating = Beste Wertung
chess_stat_best_storm = Storm-Rekord
chess_stat_best_streak = Streak-Rekord
