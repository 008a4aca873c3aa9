sudoku_front_daily = Ein Rätsel pro Tag
sudoku_front_daily_begun = Heute begonnen
sudoku_front_daily_solved = Heute gelöst
sudoku_front_games =
    { $count ->
        [0] Keins offen
       *[other] { $count } offen
    }
sudoku_front_drills_name = Übungen
sudoku_front_drills =
    { $count ->
        [0] Einen Schritt üben
       *[other] { $count } fällig
    }
sudoku_front_history = Deine Zeiten je Stufe
sudoku_front_last = Zuletzt: Stufe { $level } in { $time }
sudoku_front_import = Aus Text, Datei oder Link
