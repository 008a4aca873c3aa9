sudoku_front_daily = Une grille par jour
sudoku_front_daily_begun = Commencée
sudoku_front_daily_solved = Résolue ce jour
sudoku_front_games =
    { $count ->
        [0] Aucune en cours
       *[other] { $count } en cours
    }
sudoku_front_drills_name = Exercices
sudoku_front_drills =
    { $count ->
        [0] Travaille une étape
       *[other] { $count } à réviser
    }
sudoku_front_history = Tes temps par niveau
sudoku_front_last = Dernière : niveau { $level } en { $time }
sudoku_front_import = Texte, fichier ou lien
